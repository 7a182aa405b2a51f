/** Markup that is safe to write. Never make one from issue text: use `html`. */
export class Html {
  /** A function is called only as its turn to be written comes, so that a large page is never whole in memory. */
  constructor(readonly pieces: (string | (() => Html))[]) {}

  *chunks(): Generator<string> {
    for (const piece of this.pieces) yield typeof piece === "string" ? piece : [...piece().chunks()].join("");
  }
}

type Content = Html | (() => Html) | string | number | null | undefined | false | Content[];

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ESCAPES[character] ?? "");
}

/** A template whose values stay text, in elements and in quoted attributes, unless they are `Html` already. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.flatMap((part, index) => [part, ...piecesOf(values[index])]));
}

function piecesOf(content: Content): Html["pieces"] {
  if (content instanceof Html) return content.pieces;
  if (Array.isArray(content)) return content.flatMap(piecesOf);
  if (content === null || content === undefined || content === false) return [];
  return [typeof content === "function" ? content : escapeHtml(String(content))];
}

export function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url);
}
