// The names that some lines of code use and never define. Such code ends in a NameError, and not in the crash.
import type { Document, Line } from "../document/document.js";
import { anyOf, pattern } from "../patterns.js";

export const MAX_LINE_LENGTH = 300;
const MAX_PROGRAM_LINES = 200;
const MAX_NAMES = 3;

/** The usual short names of packages, whose imports people leave out, and Python's own words. */
const KNOWN_NAMES = new Set(
  `tf torch mx nd npx gluon autograd jax jnp paddle np numpy keras nn F
  math os sys time random json copy signal logging warnings functools itertools traceback __name__ __file__
  print type zip enumerate assert range len list tuple dict int float complex bool str bytes object
  round hash slice iter next sorted reversed filter open input repr format
  True False None and or not in is if else elif for while with as
  def return yield lambda class self super pass del try except`.split(/\s+/),
);
const STRING_OR_COMMENT = /f?"[^"]*"|f?'[^']*'|#.*|^(?:>>>|julia>) /g;
/** The parts of a statement that give names their values. */
const DEFINITION = anyOf(
  [
    /(?<=^|; ?|: )\(?[\w, =[\]*:]+\)? ?(?==(?!=))/, // a, b: int = …
    /^[\w, ]+,$/, // A line within a list of imports
    /\b(?:for|as|def|class|lambda) .*?(?= in |:)/,
    /\b(?:import|function) .*/,
  ],
  "g",
);

/** Those of the `used` names to which no statement gives a value. */
export function undefinedAmong(used: string[], statements: string[]): string[] {
  const open = new Set(used.filter((name) => !KNOWN_NAMES.has(name)));
  for (const statement of statements) {
    if (open.size === 0) break;
    for (const name of statement.match(DEFINITION)?.join(" ").match(/\w+/g) ?? []) open.delete(name);
  }
  return [...open];
}

const PYTHON_IMPORT = /^(?:import|from) [a-z][\w.]*(?:$| as | import )/;
const WHOLE_STATEMENT = /^(?:[\w, ]+ = )?[\w.]+\(.*[),]$/;
/** Anyone can fill in a setting in capitals, or a short name such as `x`, which stands for any value. */
const NAME = /[a-z]\w{3,}/;
/** A name whose method is called, or which is passed as it is. */
const USED_VALUE = pattern("g")`(?<![\w.])${NAME}(?=\.\w+\()|(?<=[(=]|, )${NAME}(?=[,)])`;

/**
 * The first few values that a Python script uses at its top level, and that nothing in the report defines.
 * Lines within a function are left out, since it may never be called.
 */
export function undefinedValues({ lines, text }: Document): string[] {
  const start = lines.find(({ kind, message }) => kind === "code" && PYTHON_IMPORT.test(message));
  if (!start) return [];
  const below = lines.slice(start.index, start.index + MAX_PROGRAM_LINES);
  const end = below.findIndex(({ kind, indent }) => kind !== "code" && indent <= start.indent);
  const topLevel = below.slice(0, end < 0 ? undefined : end).filter(({ indent }) => indent <= start.indent);
  const statements = statementsOf(topLevel);
  const calls = statements.filter((statement) => WHOLE_STATEMENT.test(statement));
  const used = calls.flatMap((statement) => statement.match(USED_VALUE) ?? []);
  // Most names are defined right there, so the rest of the report is seldom searched.
  const open = undefinedAmong(used, statements).slice(0, MAX_NAMES);
  if (open.length === 0 || text.includes("import *")) return [];
  const elsewhere = lines.filter(({ message }) => open.some((name) => message.includes(name)));
  return undefinedAmong(open, statementsOf(elsewhere.slice(0, MAX_PROGRAM_LINES)));
}

/** The lines without their strings, comments and prompts. */
export function statementsOf(lines: Line[]): string[] {
  return lines.map(({ message }) => message.slice(0, MAX_LINE_LENGTH).replace(STRING_OR_COMMENT, ""));
}
