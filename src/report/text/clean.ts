// Undoes paste damage: colours, HTML, a terminal's wrapping, and the prefixes of launchers and log collectors.
// `cleanLines` runs the other files of this directory over a post, and gives a Document its lines.

import { plainCharacters } from "./characters.js";
import { withoutAutomaticLinks, withoutMarkup } from "./markup.js";
import { withoutPrefixes } from "./prefixes.js";
import { splitLines } from "./split-lines.js";
import { singleSpaced, unwrapped } from "./wrapping.js";

/** The mark that opens or closes a block of code, with the language where nothing else follows it. */
const FENCE = /^[> \t]{0,40}(?:`{3,9}|~{3,9})(?: ?([\w+#-]{1,20})$)?/;

/** A line's match of `FENCE`. The first character rules out most lines. */
export function fenceMarkOf(line: string): RegExpExecArray | null {
  const first = line[0];
  return first === "`" || first === "~" || first === ">" || first === " " || first === "\t" ? FENCE.exec(line) : null;
}

/**
 * Undoes what pasting did to a post, in the reverse of the order in which it happens: the page's markup, the
 * terminal's wrapping, then the launcher's prefixes. Headings, tables, lists, fences and images stay.
 */
export function cleanLines(body: string): string[] {
  const cleaned: string[] = [];
  for (const block of blocksOf(splitLines(withoutMarkup(plainCharacters(body))))) {
    for (const line of singleSpaced(withoutPrefixes(unwrapped(block)))) cleaned.push(withoutAutomaticLinks(line));
  }
  return cleaned;
}

/** Each paste has its own width and prefixes. A fence opens a block, so an unclosed one does no harm. */
function blocksOf(lines: string[]): string[][] {
  const blocks: string[][] = [];
  let start = 0;
  for (let at = 1; at <= lines.length; at++) {
    if (at < lines.length && !fenceMarkOf(lines[at] ?? "")) continue;
    blocks.push(lines.slice(start, at));
    start = at;
  }
  return blocks;
}
