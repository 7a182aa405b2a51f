import { anyOf, anyText, pattern } from "../patterns.js";

/** Only tags that people and rich-text pastes really use: `<float>`, `<I>` and `<module>` belong to the trace. */
const TAG_NAMES = `details summary pre code p br div span b i em strong tt samp kbd sub sup font a blockquote ul ol li
  h1 h2 h3 h4 h5 h6 hr table thead tbody tr td th`.split(/\s+/);
const TAG = pattern("g")`<(/?)(${anyText(TAG_NAMES)})(?: [^<>\n]{0,2000})?/?>`;
const BLOCK_TAG = /^(?:details|summary|p|div|blockquote|ul|ol|hr|table)$/;

const ENTITY = /&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{2,3})|#x([\da-fA-F]{2}));/g;
const NAMED_ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };

/** The links that an editor makes by itself. Each pattern's group is the text that was typed. */
const AUTOMATIC_LINK = anyOf(
  [
    /\[([\w.+-]{1,100})\]\(https?:\/\/\1\/?\)/, // `libfoo.so`, taken for a Somali domain
    /\[(?:[\w./-]{0,100})(#\d{1,4})\]\(https?:[^\s()]{1,200}\)/, // `#1`, taken for an issue
  ],
  "g",
);

/** Moving an issue to another repository turns each `#1` into the address of the old one's issue 1. */
const LINKED_FRAME_NUMBER = /^https:\/\/github\.com\/[\w.-]+\/[\w.-]+\/(?:issues|pull)\/(\d{1,3})(?= +0x)/;

/** The text as the page shows it, without HTML or the template's hidden comments. */
export function withoutMarkup(body: string): string {
  let text = body;
  if (text.includes("<")) text = withoutTags(withoutComments(text));
  return text.includes("&") ? text.replace(ENTITY, decodeEntity) : text;
}

export function withoutAutomaticLinks(text: string): string {
  const unlinked = text.includes("](http") ? text.replace(AUTOMATIC_LINK, "$1$2") : text;
  return unlinked.startsWith("https") ? unlinked.replace(LINKED_FRAME_NUMBER, "#$1") : unlinked;
}

function withoutComments(text: string): string {
  let kept = "";
  let from = 0;
  for (let open = text.indexOf("<!--"); open >= 0; open = text.indexOf("<!--", from)) {
    const close = text.indexOf("-->", open);
    if (close < 0) break;
    kept += text.slice(from, open);
    from = close + "-->".length;
  }
  return kept + text.slice(from);
}

function withoutTags(text: string): string {
  // A fence inside <pre> would be closed by the one that stands for the tag.
  const preformatted = text.includes("```") ? "\n" : "\n```\n";
  return text.replace(TAG, (_tag, closing: string, name: string, at: number) => {
    if (name === "pre") return preformatted;
    if (name === "br") return inTableRow(text, at) ? " " : "\n";
    if (name === "tr") return closing ? "\n" : "|";
    if (name === "td" || name === "th") return closing ? " |" : " ";
    if (name === "li") return closing ? "\n" : "- ";
    if (/^h\d$/.test(name)) return closing ? "\n" : "\n### ";
    return BLOCK_TAG.test(name) ? "\n" : "";
  });
}

const MAX_TABLE_ROW_LENGTH = 500;

function inTableRow(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - MAX_TABLE_ROW_LENGTH), at);
  return before[before.lastIndexOf("\n") + 1] === "|";
}

function decodeEntity(entity: string, name?: string, decimal?: string, hex?: string): string {
  if (name) return NAMED_ENTITIES[name] ?? entity;
  const code = decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16);
  if (code === 0xa0) return " ";
  return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : entity;
}
