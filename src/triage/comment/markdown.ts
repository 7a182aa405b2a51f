// Every text that we did not write in src/ enters a comment through this file.

import { clip } from "../../basics/printable.js";
import { anyOf, matchesOf } from "../../report/patterns.js";
import { redact } from "../../report/redact.js";

const MAX_QUOTE_LENGTH = 200;
const MAX_SENTENCE_LENGTH = 250;
/** `redact` sees this much of a text, which is enough to hold a whole secret that begins inside a quote. */
const MAX_REDACTED_LENGTH = 5000;
const MAX_PROSE_LENGTH = 3000;

/** Line breaks, control characters, and marks that hide or reorder text. */
const INVISIBLE = /[\s\p{Cc}\p{Cf}]+/gu;
/** A word that is too short and plain to hold a secret, a path or markup. */
const SHORT_WORD = /^[\w.+-]{1,16}$/;
const INLINE_LINK = /\[([^[\]]{1,100})\]\(http[^\s()]*\)/g;
const BOLD = /(?<!\w)\*\*([^*]{1,200})\*\*/g;
const BULLET_OR_CODE_MARK = /^[-*+•>] +|`/g;
/** A zero-width space, which keeps GitHub from seeing a mention or a reference. */
const BREAK = "&#8203;";

/** The parts of a maintainer's Markdown that are kept as they are. */
const VERBATIM = anyOf(
  [
    /(?<!`)(`{1,3})(?!`).*?(?<!`)\1(?!`)/, // A code span
    /\\[`\\]/, // An escaped backtick or backslash
    /<?https?:\/\/[\w./~%+=?&#:-]*[\w/]>?/, // An address
  ],
  "g",
);
/** Each of those parts holds one of these. */
const MAY_BE_VERBATIM = /[`\\]|:\/\//;
const GITHUB_THREAD = /^https?:\/\/(?:www\.)?github\.com(?=\/[^/]+\/[^/]+\/(?:issues|pull|discussions|commit)\/)/i;
const NEEDS_DEFUSING = /[&@#<`~]|GH-|github/i;
/** White space other than one plain space. */
const ODD_SPACE = / \s+|[^\S ]\s*/g;
const FENCED_BLOCK = /^ {0,3}```(\w*)\n([\s\S]*?)\n {0,3}```$/m;

/** Untrusted text as a code span on one line. */
export function quote(text: string, maxLength = MAX_QUOTE_LENGTH): string {
  if (SHORT_WORD.test(text)) return `\`${text}\``;
  const line = clip(redact(text.slice(0, MAX_REDACTED_LENGTH)).replace(INVISIBLE, " ").trim(), maxLength) || "?";
  const ticks = "`".repeat(longestBacktickRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** A reporter's sentence as a code span, without the Markdown that would only be clutter there, and with a full stop. */
export function quoteSentence(sentence: string): string {
  const text = sentence.replace(INLINE_LINK, "$1").replace(BOLD, "$1").replace(BULLET_OR_CODE_MARK, "");
  return `${quote(text, MAX_SENTENCE_LENGTH)}${/[.!?]$/.test(text) ? "" : "."}`;
}

export function codeBlock(text: string, language: string): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** A code block of text made from a report. */
export function quoteBlock(text: string, language: string): string {
  return codeBlock(redact(text).replace(/\p{Bidi_Control}/gu, ""), language);
}

/** A maintainer's Markdown, kept from pinging anyone, leaving backlinks, or opening anything that it does not close. */
export function prose(markdown: string): string {
  const text = clip(markdown.trim(), MAX_PROSE_LENGTH);
  const block = FENCED_BLOCK.exec(text);
  if (!block) return inlineProse(text);
  const [whole, language = "", code = ""] = block;
  const parts = [inlineProse(text.slice(0, block.index)), codeBlock(code, language)];
  return [...parts, prose(text.slice(block.index + whole.length))].filter(Boolean).join("\n\n");
}

/** A maintainer's Markdown on one line, made as harmless as `prose` makes it. */
export function inlineProse(markdown: string): string {
  const text = clip(markdown.replace(ODD_SPACE, " ").trim(), MAX_PROSE_LENGTH);
  if (!MAY_BE_VERBATIM.test(text)) return defuse(text);
  let result = "";
  let end = 0;
  for (const { 0: kept, index } of matchesOf(text, VERBATIM)) {
    result += defuse(text.slice(end, index));
    const url = /^<?(http.*?)>?$/.exec(kept)?.[1];
    const isLinkTarget = result.endsWith("](") && text[index + kept.length] === ")";
    if (url) result += isLinkTarget ? withoutBacklink(url) : link(url);
    else result += kept;
    end = index + kept.length;
  }
  return result + defuse(text.slice(end));
}

/** A link that leaves no trace in the thread that it points to. */
export function link(url: string): string {
  const address = withoutBacklink(url).replace(/[^\w./~%+=?&#:-]/g, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  );
  const label = url.replace(/^https?:\/\/(?:www\.)?(?:github\.com\/)?/, "");
  return /^https?:\/\//.test(address) ? `[${quote(label, 80)}](${address})` : quote(url);
}

/** A folded section. GitHub reads no Markdown in the summary, so its code spans become HTML. */
export function fold(summary: string, paragraphs: string[]): string {
  const html = summary
    .replace(ODD_SPACE, " ")
    .split("`")
    .map((part, at) => (at % 2 === 1 ? `<code>${defuse(part)}</code>` : defuse(part)));
  return `<details><summary>${html.join("")}</summary>\n\n${paragraphs.join("\n\n")}\n\n</details>`;
}

export function numberedList(items: string[]): string {
  return items
    .map((item, at) => {
      const marker = `${at + 1}. `;
      return marker + item.replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
    })
    .join("\n\n");
}

function defuse(text: string): string {
  if (!NEEDS_DEFUSING.test(text)) return text;
  return text
    .replace(/&(?=#|\w+;)/g, "&amp;")
    .replace(/\\?[@#](?=\w)|GH-(?=\d)|github(?=\.com\/)/gi, (opening) => opening + BREAK)
    .replaceAll("<", "&lt;")
    .replaceAll("`", "&#96;")
    .replaceAll("~~~", "&#126;~~");
}

function withoutBacklink(url: string): string {
  return url.replace(GITHUB_THREAD, "https://redirect.github.com");
}

function longestBacktickRun(text: string): number {
  return text.match(/`+/g)?.reduce((longest, run) => Math.max(longest, run.length), 0) ?? 0;
}
