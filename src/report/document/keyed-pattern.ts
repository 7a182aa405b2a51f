import { type Document, KEYWORDS, type Line, type LineKind } from "./document.js";

/**
 * A pattern that few reports match. Every match must hold one of its keywords, in any letter case, so it is not tried
 * on a document without them.
 */
export class KeyedPattern {
  private readonly keywords: number[];

  constructor(
    keywords: string[],
    private readonly pattern: RegExp,
  ) {
    this.keywords = keywords.map((keyword) => KEYWORDS.add(keyword).id);
  }

  /** A report's `text` may go on after its document's, where no keywords were looked for. */
  isIn(document: Document, text = document.text): boolean {
    return (text.length > document.text.length || this.mayBeIn(document)) && this.pattern.test(text);
  }

  /** The first line of this kind whose text matches. */
  firstLine(document: Document, kind: LineKind): Line | undefined {
    return this.mayBeIn(document) ? document.of(kind).find(({ text }) => this.pattern.test(text)) : undefined;
  }

  private mayBeIn(document: Document): boolean {
    return this.keywords.some((id) => document.positionsOf(id).length > 0);
  }
}
