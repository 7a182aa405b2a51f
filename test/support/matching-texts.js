// Texts that a pattern matches, to check that a quick test in front of the pattern lets them all through.
import fc from "fast-check";

/** One piece of a pattern: an escape, a class, the opening of a look-around, or a single character. */
const PIECE = /\\.|\[(?:\\.|[^\]])*\]|\(\?<?[=!]|./g;

/** A pattern without its look-arounds and anchors, which fast-check cannot follow. It matches all that the whole does. */
function loosened({ source }) {
  let depth = 0;
  // A look-ahead at the very end shows what the text holds after the match.
  const pieces = source.replace(/\(\?=([^()]*)\)$/, "$1").match(PIECE) ?? [];
  const kept = pieces.filter((piece) => {
    if (depth === 0 && !piece.startsWith("(?")) return piece !== "\\b" && piece !== "$";
    if (piece.startsWith("(")) depth++;
    else if (piece === ")") depth--;
    return false;
  });
  return new RegExp(kept.join(""));
}

export function textsMatching(pattern) {
  return fc.sample(fc.stringMatching(loosened(pattern), { size: "xsmall" }), { seed: 1, numRuns: 500 });
}
