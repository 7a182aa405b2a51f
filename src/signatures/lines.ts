import { compileRegex, foldText, holdsWords, literalsOfRegex } from "./patterns.js";
import type { Pattern } from "./schema.js";

/** A log may repeat a message thousands of times; the first few tell all. */
const MAX_HITS = 20;

/** A text prepared for finding many patterns. */
export class Lines {
  private readonly folded: string;
  private readonly lines: string[];
  private readonly foldedLines: string[];
  private readonly found = new Map<string, string[]>();

  constructor(text: string) {
    this.folded = foldText(text);
    this.lines = text.split("\n");
    this.foldedLines = this.folded.split("\n");
  }

  /** The lines that hold a pattern, as they were written. */
  matching(pattern: Pattern): string[] {
    const key = typeof pattern === "string" ? `glob ${pattern}` : `regex ${pattern.regex}`;
    const hits = this.found.get(key) ?? this.search(pattern);
    this.found.set(key, hits);
    return hits;
  }

  private search(pattern: Pattern): string[] {
    const parts = typeof pattern === "string" ? globParts(pattern) : literalsOfRegex(pattern).map(foldText);
    if (!parts.every((part) => this.folded.includes(part))) return [];
    const hits: string[] = [];
    for (const [index, folded] of this.foldedLines.entries()) {
      if (!folded.includes(parts[0] ?? "")) continue;
      const line = this.lines[index] ?? "";
      const holds = typeof pattern === "string" ? holdsWords(folded, parts) : compileRegex(pattern).test(line);
      if (holds && hits.push(line.trim()) === MAX_HITS) break;
    }
    return hits;
  }
}

export function globParts(glob: string): string[] {
  return foldText(glob.trim()).split("*");
}
