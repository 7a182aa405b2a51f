import { compileRegex, foldedParts, foldText, holdsWords } from "./patterns.js";
import type { Pattern } from "./schema.js";

/** A log may repeat a message thousands of times; the first few tell all. */
const MAX_HITS = 20;
const LINE_BREAK = / ?\n ?/g;

/** A text prepared for finding many patterns. */
export class Lines {
  private readonly folded: string;
  private readonly unbroken: string;
  private split?: { written: string[]; folded: string[] };
  private readonly found = new Map<string, string[]>();

  constructor(private readonly text: string) {
    this.folded = foldText(text);
    this.unbroken = this.folded.replace(LINE_BREAK, " ");
  }

  /** The lines that hold a pattern, as they were written. A line that was wrapped is joined to the next. */
  matching(pattern: Pattern): string[] {
    const key = typeof pattern === "string" ? `glob ${pattern}` : `regex ${pattern.regex}`;
    const hits = this.found.get(key) ?? this.search(pattern);
    this.found.set(key, hits);
    return hits;
  }

  private search(pattern: Pattern): string[] {
    const parts = foldedParts(pattern);
    if (!parts.every((part) => this.unbroken.includes(part))) return [];
    this.split ??= { written: this.text.split("\n"), folded: this.folded.split("\n") };
    const { written, folded } = this.split;
    const [firstWord = ""] = (parts[0] ?? "").split(" ");
    const hits: string[] = [];
    for (const [index, line] of folded.entries()) {
      if (!line.includes(firstWord)) continue;
      const asWritten = written[index] ?? "";
      if (typeof pattern === "string" ? holdsWords(line, parts) : compileRegex(pattern).test(asWritten)) {
        hits.push(asWritten.trim());
      } else if (typeof pattern === "string" && wrapsAcross(line, folded[index + 1] ?? "", parts)) {
        hits.push(`${asWritten.trim()} ${written[index + 1]?.trim()}`);
      }
      if (hits.length === MAX_HITS) break;
    }
    return hits;
  }
}

/** Only a space of the pattern may fall on the break: a `*` that crossed it would tie unrelated lines together. */
function wrapsAcross(line: string, next: string, parts: string[]): boolean {
  const start = line.trimEnd();
  const joined = `${start} ${next.trimStart()}`;
  const spansBreak = (part: string) => {
    const at = joined.indexOf(part, start.length - part.length + 2);
    return at >= 0 && at < start.length;
  };
  return parts.some(spansBreak) && holdsWords(joined, parts);
}
