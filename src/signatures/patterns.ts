import { createRequire } from "node:module";
import type { RE2JS } from "re2js";
import { memoized, memoizedByText } from "../basics/memoized.js";
import type { Pattern } from "./schema.js";

const WORD_CHARACTER = /[a-z0-9]/;

/** Wherever one value may stand, a list of alternatives may. */
export function alternatives<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** Letter case and the width of spaces do not survive pasting, so they do not count. */
export function foldText(text: string): string {
  return text.toLowerCase().replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");
}

/** The pieces of folded text that a line must hold to match a pattern. */
export function foldedParts(pattern: Pattern): string[] {
  return typeof pattern === "string" ? foldText(pattern.trim()).split("*") : literalsOfRegex(pattern).map(foldText);
}

/** Whether a line holds a glob's parts in order, starting and ending on whole words. Both are folded. */
export function holdsWords(line: string, parts: readonly string[]): boolean {
  let from = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] as string;
    const splitsWord = (at: number) =>
      (index === 0 && joined(line[at - 1], part[0])) ||
      (index === parts.length - 1 && joined(part.at(-1), line[at + part.length]));
    let at = line.indexOf(part, from);
    while (at >= 0 && splitsWord(at)) at = line.indexOf(part, at + 1);
    if (at < 0) return false;
    from = at + part.length;
  }
  return true;
}

function joined(left = "", right = ""): boolean {
  return WORD_CHARACTER.test(left) && WORD_CHARACTER.test(right);
}

const piecesOfGlob = memoizedByText((glob) => {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop() ?? "";
  return { first, middle, last };
});

/** Whether a glob covers a whole name. */
export function fitsGlob(name: string, glob: string): boolean {
  if (!glob.includes("*")) return name === glob;
  const { first, middle, last } = piecesOfGlob(glob);
  if (!name.startsWith(first) || !name.endsWith(last)) return false;
  let from = first.length;
  for (const part of middle) {
    const at = name.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return from <= name.length - last.length;
}

type Regex = Exclude<Pattern, string>;

/** Compiles a maintainer's regex with RE2. It throws where the syntax is wrong or needs backtracking. */
export const compileRegex = memoized(({ regex }: Regex): RE2JS => {
  // RE2 is loaded on first use, since `analyze` has to start fast.
  const engine = createRequire(import.meta.url)("re2js") as typeof import("re2js");
  return engine.RE2JS.compile(regex);
});

const CHARACTER_CLASS = /^\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]/;
const QUANTIFIER = /^(?:[*?]|\{\d[\d,]*\})/;
/** Escapes that run on past their letter, as `\x41` and `\p{Greek}` do. */
const LONG_ESCAPE = /\\[\dxpPQ]/;

/** Pieces of plain text that every match of a regular expression holds. It may find none. */
export const literalsOfRegex = memoized(({ regex }: Regex): readonly string[] => {
  if (LONG_ESCAPE.test(regex)) return [];
  let plain = "";
  let depth = 0;
  for (let at = 0; at < regex.length; ) {
    const rest = regex.slice(at);
    const token =
      CHARACTER_CLASS.exec(rest)?.[0] ?? QUANTIFIER.exec(rest)?.[0] ?? rest.slice(0, rest[0] === "\\" ? 2 : 1);
    at += token.length;
    if (token === "|" && depth === 0) return [];
    if (token === "(") depth++;
    if (token === ")") depth--;
    // A quantifier makes the character before it optional.
    if (QUANTIFIER.test(token)) plain = plain.slice(0, -1);
    plain += depth === 0 && /^[\w :-]$/.test(token) ? token : "\n";
  }
  return plain.split("\n").filter(Boolean);
});
