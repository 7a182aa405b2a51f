import { memoized, memoizedByText } from "../basics/memoized.js";
import type { Line } from "../report/document/lines.js";
import { compileRegex, foldedParts, foldText, holdsWords } from "./patterns.js";
import { type Hashes, hashesOfGlob, type Runs } from "./runs.js";
import type { Pattern } from "./schema.js";

/** A log may repeat a message thousands of times; the first few tell all. */
const MAX_HITS = 20;
const NO_LINES: readonly SearchedLine[] = [];

/** What is looked for to find a pattern. */
export interface Needle {
  pattern: Pattern;
  parts: readonly string[];
  hashes: Hashes;
  /** The words of the parts, the longest first. */
  words: string[];
  firstWord: string;
}

function newNeedle(pattern: Pattern): Needle {
  const parts = foldedParts(pattern);
  const words = parts.flatMap((part) => part.split(" "));
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  return { pattern, parts, hashes: hashesOfGlob(parts.join("*")), words: longestFirst, firstWord: words[0] ?? "" };
}

const needleOfGlob = memoizedByText(newNeedle);
const needleOfRegex = memoized<Exclude<Pattern, string>, Needle>(newNeedle);

export function needleOf(pattern: Pattern): Needle {
  return typeof pattern === "string" ? needleOfGlob(pattern) : needleOfRegex(pattern);
}

export type SearchedLine = Pick<Line, "text" | "kind" | "gap"> & Partial<Pick<Line, "post">>;

/** A report's lines, prepared for finding many patterns. */
export class Lines {
  /** All the lines as one text in lower case, in which a single search finds a word. */
  private readonly whole: string;
  /** Where each line starts in that text, and then where one more would. */
  private readonly starts = [0];
  private readonly found = new Map<Needle, SearchedLine[]>();

  /** `runs` must include those of the lines. They rule most patterns out without any search. */
  constructor(
    private readonly lines: readonly SearchedLine[],
    private readonly runs?: Runs,
  ) {
    const texts = lines.map(({ text }) => text);
    const joined = texts.join("\n");
    this.whole = joined.toLowerCase();
    // Only `İ` changes its length in lower case.
    const measured = this.whole.length === joined.length ? texts : texts.map((text) => text.toLowerCase());
    let start = 0;
    for (const text of measured) {
      start += text.length + 1;
      this.starts.push(start);
    }
  }

  /** The lines that hold a pattern, as they were written. A line that was wrapped is joined to the next. */
  matching(pattern: Pattern, needle = needleOf(pattern)): readonly SearchedLine[] {
    if (this.runs && !this.runs.hasAll(needle.hashes)) return NO_LINES;
    const hits = this.found.get(needle) ?? this.search(needle);
    this.found.set(needle, hits);
    return hits;
  }

  private search(needle: Needle): SearchedLine[] {
    if (!needle.words.every((word) => this.whole.includes(word))) return [];
    const hits: SearchedLine[] = [];
    // A hit is on a line with the longest word, or on the one above it, which may have been wrapped before the word.
    const word = needle.words[0] ?? "";
    let at = this.whole.indexOf(word);
    for (let index = 0; at >= 0 && index < this.lines.length; index++) {
      if (at >= (this.starts[index + 2] ?? Infinity)) continue;
      const hit = this.hitAt(index, needle);
      if (hit && hits.push(hit) === MAX_HITS) break;
      const end = this.starts[index + 1] as number;
      if (at < end) at = this.whole.indexOf(word, end);
    }
    return hits;
  }

  private hitAt(index: number, needle: Needle): SearchedLine | null {
    // Wrapped or not, a hit has the pattern's first word on its line. That spares folding most lines.
    if (!this.whole.slice(this.starts[index], this.starts[index + 1]).includes(needle.firstWord)) return null;
    const line = this.lines[index] as SearchedLine;
    const next = this.lines[index + 1];
    const folded = foldText(line.text);
    if (holds(line.text, folded, needle)) return line;
    const mayWrap = typeof needle.pattern === "string" && next?.gap === 0;
    const isWrapped = mayWrap && wrapsAcross(folded, foldText(next.text), needle.parts);
    return isWrapped ? { ...line, text: `${line.text} ${next.text}` } : null;
  }
}

/** Whether values that stand apart, such as the title or the names of the GPUs, hold one of some patterns. */
export function holdsAnyOf(values: string[], needles: Needle[]): boolean {
  return values.some((value) => {
    const text = value.replaceAll("\n", " ");
    const folded = foldText(text);
    return needles.some((needle) => holds(text, folded, needle));
  });
}

function holds(text: string, folded: string, { pattern, parts }: Needle): boolean {
  if (typeof pattern === "string") return holdsWords(folded, parts);
  return parts.every((part) => folded.includes(part)) && compileRegex(pattern).test(text);
}

export function printedAlone(text: string): SearchedLine {
  return { text: text.replaceAll("\n", " "), kind: "output", gap: 1 };
}

/** Only a space of the pattern may fall on the break: a `*` that crossed it would tie unrelated lines together. */
function wrapsAcross(line: string, next: string, parts: readonly string[]): boolean {
  const joined = `${line} ${next}`;
  const spansBreak = (part: string) => {
    const at = joined.indexOf(part, line.length - part.length + 2);
    return at >= 0 && at < line.length;
  };
  return parts.some(spansBreak) && holdsWords(joined, parts);
}
