import { compileRegex, foldedParts, foldText, holdsWords } from "./patterns.js";
import type { Pattern } from "./schema.js";

/** A log may repeat a message thousands of times; the first few tell all. */
const MAX_HITS = 20;

/** A text prepared for finding many patterns. */
export class Lines {
  private readonly folded: string;
  private split?: { written: string[]; folded: string[] };
  private readonly found = new Map<string, string[]>();

  constructor(private readonly text: string) {
    this.folded = foldText(text);
  }

  /** The lines that hold a pattern, as they were written. */
  matching(pattern: Pattern): string[] {
    const key = typeof pattern === "string" ? `glob ${pattern}` : `regex ${pattern.regex}`;
    const hits = this.found.get(key) ?? this.search(pattern);
    this.found.set(key, hits);
    return hits;
  }

  private search(pattern: Pattern): string[] {
    const parts = foldedParts(pattern);
    if (!parts.every((part) => this.folded.includes(part))) return [];
    this.split ??= { written: this.text.split("\n"), folded: this.folded.split("\n") };
    const hits: string[] = [];
    for (const [index, folded] of this.split.folded.entries()) {
      if (!folded.includes(parts[0] ?? "")) continue;
      const line = this.split.written[index] ?? "";
      const holds = typeof pattern === "string" ? holdsWords(folded, parts) : compileRegex(pattern).test(line);
      if (holds && hits.push(line.trim()) === MAX_HITS) break;
    }
    return hits;
  }
}
