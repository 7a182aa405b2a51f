import { setImmediate as nextTurn } from "node:timers/promises";
import { readReport } from "../../report/read.js";
import { threadOfText } from "../../report/thread.js";

const PIECE_LENGTH = 64 * 1024;
const AROUND_THE_CRASH = [-1, 0, 1, 2];

/**
 * Of a long log: its start, which names the versions, the part around its first crash, and its end.
 * Reading megabytes in one go would keep a server from its webhooks for seconds.
 */
export async function excerptOf(log: string): Promise<string> {
  const pieces = piecesOf(log);
  if (pieces.length <= AROUND_THE_CRASH.length + 2) return log;
  const kept = new Set([0, pieces.length - 2, pieces.length - 1]);
  for (const [index, piece] of pieces.entries()) {
    await nextTurn();
    if (!readReport(threadOfText(piece)).crash) continue;
    for (const offset of AROUND_THE_CRASH) kept.add(index + offset);
    break;
  }
  return pieces.filter((_, index) => kept.has(index)).join("");
}

/** Cut at line ends, where a piece has one. */
function piecesOf(log: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < log.length; ) {
    const piece = log.slice(start, start + PIECE_LENGTH);
    const length = piece.length < PIECE_LENGTH ? piece.length : piece.lastIndexOf("\n") + 1 || PIECE_LENGTH;
    pieces.push(piece.slice(0, length));
    start += length;
  }
  return pieces;
}
