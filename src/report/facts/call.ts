// The library call that a repro crashes in, and the argument that looks responsible.
import type { Document, Line } from "../document/document.js";
import { matchesOf, pattern } from "../patterns.js";
import type { CodeState, CrashingCall } from "./facts.js";

/** In a longer program, an odd value may have nothing to do with the call. */
const MAX_REPRO_LINES = 45;
const MAX_LINE_LENGTH = 400;
const INT32_MAX = 2 ** 31 - 1;

const NAME_IN_TITLE = /(?<![\w./-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*/g;
/** A dot, an underscore or a capital inside a word marks it as a name from code. */
const LOOKS_LIKE_CODE = /[._]|[a-z][A-Z]/;
/** A title blames the name that it starts with, or that follows one of these words. */
const BEFORE_THE_BLAMED =
  /(?:^(?:the )?|[\]:] |\b(?:in|within|of|for|on|with|to|by|from|using|calling|running|exception) )`?$/i;
/** A title that says "in" before a name is sure of the place. */
const SAYS_IN = /\b(?:in|within) `?$/i;
/** A statement that calls something, other than to print a result. */
const STARTS_A_CALL = /^(?!print\()(?:[\w, ]+= ?)?[\w.]+\(/;
const CALLED_NAME = /\b\w+(?=\()/g;
const DEFINED_NAME = /(?<=\b(?:def|class) )\w+/g;
const OPERATOR_OF_A_FRAMEWORK = /^(?:tf|tensorflow|torch|mx|mxnet|jax|paddle)(?:\.\w+){2,}$/;

/** A random seed, a hash's key, a comment or a string. */
const NO_ARGUMENT = /^.*(?:seed|hash).*|#.*|\/\/.*|"[^"]*"|'[^']*'/gi;
/** From 2**31 to 2**69. */
const POWER_OF_TWO = /2 ?\*\* ?(?:3[1-9]|[4-6]\d)/;
const LONG_NUMBER = pattern("gi")`(?<![\w.-])-?(?:\d{10,}|\d(?:\.\d)?e\+?\d{2,3}|${POWER_OF_TWO})(?![\w.])`;
const TAKES_A_SHAPE = /\.(?:ones|zeros|empty|randn?|uniform|normal)\(?(?=[[(])|\bshape ?= ?/;
const SHAPE_WITH_A_ZERO = /[[(](?:\d+, ?)*0(?:, ?\d*)*[\])]/;
/** `uniform(0, 1)` and `normal(0, 1)` give a range, and no shape. */
const EMPTY_TENSOR = pattern()`${TAKES_A_SHAPE}(?<!uniform|normal)(${SHAPE_WITH_A_ZERO})`;

const FAILURE = /(?:seg)?fault|crash(?:es)?|abort|sigsegv|dumped|exception|fpe|fail(?:ure)?|dereference/;
const LEADS_TO_THE_PLACE = /in|inside|(?:when|while) (?:calling|running)/;
/** A C++ name, a framework's operator, or a C function in snake case. A file's name has another dot after it. */
const FUNCTION = /(?:\w+::)+~?\w+|(?:tf|tensorflow|torch|mx|mxnet|jax)(?:\.\w+){2,}|[a-z]+(?:_[a-z\d]+){2,}/;
const FAILS_IN = pattern(
  "i",
)`\b${FAILURE}\)?(?: ${LEADS_TO_THE_PLACE} | (?=\w+::))[\x60']?(${FUNCTION})(?![\w/-]|\.\w)`;

/** The function in which a title says that the program fails, as in "Segfault in Pool::take". */
export function functionInTitle(title: string): string | null {
  return FAILS_IN.exec(title)?.[1] ?? null;
}

export function readCall(document: Document, code: CodeState): CrashingCall | null {
  if (code !== "self-contained" && code !== "linked") return null;
  const lines = document.of("code").filter(({ message }) => message.length <= MAX_LINE_LENGTH);
  const [name, ...others] = namesInTitle(document.title).filter(
    (one) => isCalled(one, lines) || (lines.length === 0 && OPERATOR_OF_A_FRAMEWORK.test(one)),
  );
  if (!name || others.length > 0) return null;
  document.note("call", name, {
    rule: "the title names a function that the repro calls",
    line: document.lines[0] ?? null,
  });
  const last = lines.findLast(({ message }) => STARTS_A_CALL.test(message));
  const isFollowed =
    last !== undefined && !isCalled(name, [last]) && !SAYS_IN.test(document.title.split(name)[0] ?? "");
  return { name, isFollowed, oddArgument: lines.length <= MAX_REPRO_LINES ? oddArgumentIn(lines) : null };
}

function namesInTitle(title: string): string[] {
  const names = [...matchesOf(title, NAME_IN_TITLE)].filter(
    ({ 0: name, index }) =>
      (LOOKS_LIKE_CODE.test(name) || title.startsWith("()", index + name.length)) &&
      BEFORE_THE_BLAMED.test(title.slice(0, index)),
  );
  return [...new Set(names.map(([name]) => name))];
}

/** The title and the code often spell the module differently, so only the last part of the name is compared. */
function isCalled(name: string, lines: Line[]): boolean {
  const last = name.slice(name.lastIndexOf(".") + 1);
  const naming = lines.filter(({ message }) => message.includes(last));
  const isAmong = (names: RegExp) => naming.some(({ message }) => message.match(names)?.includes(last));
  return isAmong(CALLED_NAME) && !isAmong(DEFINED_NAME);
}

function oddArgumentIn(lines: Line[]): CrashingCall["oddArgument"] {
  const statements = lines.map(({ message }) => message.replace(NO_ARGUMENT, ""));
  const huge = statements
    .flatMap((text) => text.match(LONG_NUMBER) ?? [])
    .find((text) => POWER_OF_TWO.test(text) || Math.abs(Number(text)) >= INT32_MAX);
  if (huge) return { kind: "huge", text: huge };
  const empty = statements.map((text) => EMPTY_TENSOR.exec(text)?.[1]).find(Boolean);
  return empty ? { kind: "empty", text: empty } : null;
}
