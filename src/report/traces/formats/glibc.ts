import type { PrintedFrame, TraceFormat } from "../format.js";
import { mayBeRestOfFrame, scan } from "../scan.js";
import { glibcFrame } from "../symbol-lines.js";

const HEADING = /^=+ Backtrace: =+|^Stack trace:|\*\*\* Begin stack trace|BEGIN MANGLED/;
const CUT_FRAME = /^\.{0,3}\/\S+\([^\s[]*$/;
const MAX_REPORTERS = 2;

export const glibc: TraceFormat = {
  name: "glibc",
  traits: { showsLivePrograms: true },
  hints: ["[0x"],
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      heading: (line) => (HEADING.test(line) ? "crash" : null),
      join: (line, next) =>
        CUT_FRAME.test(line) && !next.startsWith("/") && mayBeRestOfFrame(next) ? line + next : null,
      frame: (line) => glibcFrame(line),
    }).map((backtrace) => ({ handlerDepth: namelessReporters(backtrace.frames), ...backtrace })),
};

/** malloc's own report begins with the functions that print it, which libc does not export. */
function namelessReporters(frames: PrintedFrame[]): number {
  const first = frames.findIndex((frame) => frame.function !== null || !frame.module?.startsWith("libc."));
  return Math.min(Math.max(first, 0), MAX_REPORTERS);
}
