import type { TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { glibcFrame } from "../symbol-lines.js";

const HEADING = /^=+ Backtrace: =+|^Stack trace:|\*\*\* Begin stack trace|^BEGIN MANGLED|^\*\*\* BEGIN MANGLED/;
const CUT_FRAME = /^\.{0,3}\/\S+\([^\s[]*$/;

export const glibc: TraceFormat = {
  name: "glibc",
  hint: /\)\s{0,2}\[0x[\da-f]/,
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      heading: (line) => (HEADING.test(line) ? "crash" : null),
      join: (line, next) => (CUT_FRAME.test(line) && !next.startsWith("/") ? line + next : null),
      frame: (line) => glibcFrame(line),
    }),
};
