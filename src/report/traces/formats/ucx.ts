import { type PrintedFrame, placeOf, printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { glibcFrame } from "../symbol-lines.js";

/** A frame with debug information: ` 3 0x00000000000984b8 name()  file.c:348`. Any other is in glibc's format. */
const RESOLVED = /^(\d{1,3}) 0x[\da-f]{16} (?!in )(.*)\(\)(?: (\S*))?$/;
const NUMBERED = /^(\d{1,3}) (\S+ ?\[0x.*|\[0x.*)$/;
const HANDLER_DEPTH = 3;

export const ucx: TraceFormat = {
  name: "ucx",
  hints: ["==== backtrace", " 0x0000", "libucs"],
  confirm: /==== backtrace| 0x0000[\da-f]{12} (?!in\s)|libucs/,
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      heading: (line) => (line.includes("==== backtrace") ? "crash" : null),
      frame(line) {
        const [, number, symbol, location] = RESOLVED.exec(line) ?? [];
        if (number !== undefined) return printedFrame({ symbol, number, ...placeOf(location) });
        const numbered = NUMBERED.exec(line);
        return numbered && glibcFrame(numbered[2] ?? "", numbered[1]);
      },
    }).map((backtrace) => ({ ...backtrace, handlerDepth: ownFrames(backtrace.frames) })),
};

/** The handler's frames have no names, and the trampoline below them is often missing. */
function ownFrames(frames: PrintedFrame[]): number {
  const first = frames.slice(0, HANDLER_DEPTH).findIndex(({ module }) => !module?.startsWith("libucs"));
  return first < 0 ? HANDLER_DEPTH : first;
}
