import { hash } from "node:crypto";

export const COMMENT_MARKER = "<!-- crash-triage:v1 -->";

const HIDDEN_LINE = /<!-- crash-triage:.*? -->/g;
/** Characters that GitHub may drop or replace: controls other than a line feed, and broken Unicode. */
const UNSTABLE_CHARACTER = /[^\P{Cc}\n]|[\p{Cf}\p{Cs}\uFFFD]/gu;

/** A comment's text between our marker and a checksum, which later shows whether a person has edited it. */
export function marked(text: string): string {
  return `${COMMENT_MARKER}\n${text.trimEnd()}\n${checksumOf(text)}`;
}

export function isEditedByHand(comment: string): boolean {
  return !comment.includes(checksumOf(comment)) && !fitsShortChecksum(comment);
}

/** Whether the comment has the first release's checksum, which sees only changes to ASCII letters and digits. */
export function fitsShortChecksum(comment: string): boolean {
  return comment.includes(checksumLine(comment.replace(HIDDEN_LINE, "").replace(/[^a-z\d]/gi, ""), 8));
}

function checksumOf(text: string): string {
  return checksumLine(text.replace(HIDDEN_LINE, "").replace(UNSTABLE_CHARACTER, "").trim(), 16);
}

/** The number of digits tells the two methods apart. */
function checksumLine(text: string, digits: number): string {
  return `<!-- crash-triage:sum ${hash("sha256", text).slice(0, digits)} -->`;
}
