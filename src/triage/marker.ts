import { createHash } from "node:crypto";

export const COMMENT_MARKER = "<!-- crash-triage:v1 -->";

const HIDDEN_LINE = /<!-- crash-triage:.*? -->/g;

/** A comment's text between our marker and a checksum, which later shows whether a person has edited it. */
export function marked(text: string): string {
  return `${COMMENT_MARKER}\n${text.trimEnd()}\n${checksumOf(text)}`;
}

export function isEditedByHand(comment: string): boolean {
  return !comment.includes(checksumOf(comment));
}

/** Of letters and digits alone, so that GitHub's own changes to line ends and odd characters do not count. */
function checksumOf(text: string): string {
  const words = text.replace(HIDDEN_LINE, "").replace(/[^a-z\d]/gi, "");
  return `<!-- crash-triage:sum ${createHash("sha256").update(words).digest("hex").slice(0, 8)} -->`;
}
