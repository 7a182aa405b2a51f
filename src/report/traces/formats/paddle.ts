import { printedFrame, type Role, type TraceFormat } from "../format.js";
import { reversed, scan } from "../scan.js";

const OUTERMOST_FIRST = "C++ Traceback (most recent call last)";
/** Before 2.0 the innermost call came first, and only exceptions had a trace. */
const INNERMOST_FIRST = /^(?:C\+\+ Call ?[Ss]tacks|PaddlePaddle Call Stacks)/;
const END = /^(?:Error Message Summary|Python Call Stacks)/;
const FRAME = /^(\d{1,3}) (?:0x[\da-f]+p ?)?([A-Za-z_(].*)?$/;
const FATAL = /^FatalError: (?!`Termination)/;
const LINES_TO_SUMMARY = 16;

export const paddle: TraceFormat = {
  name: "paddle",
  hints: ["C++ Traceback (most", "Call Stacks", "Callstacks"],
  read: (lines) => [
    ...reversed(framesAfter(lines, (line) => line.includes(OUTERMOST_FIRST))).map((backtrace) => {
      // The summary comes after the frames; a paste that stops short of it is taken at its word.
      const after = lines.slice(backtrace.end, backtrace.end + LINES_TO_SUMMARY);
      const summary = after.find((line) => /^\w*Error: /.test(line));
      const role: Role = summary === undefined || FATAL.test(summary) ? "crash" : "raised";
      return { ...backtrace, role };
    }),
    ...framesAfter(lines, (line) => INNERMOST_FIRST.test(line)),
  ],
};

function framesAfter(lines: readonly string[], isHeading: (line: string) => boolean) {
  let inside = false;
  let terminated = false;
  return scan(lines, {
    heading(line) {
      terminated ||= line.includes("terminate called");
      if (END.test(line)) inside = false;
      if (!isHeading(line)) return null;
      inside = true;
      return terminated ? "crash" : "raised";
    },
    frame(line) {
      const [, number, symbol] = (inside && FRAME.exec(line)) || [];
      return number === undefined ? null : printedFrame({ symbol, number });
    },
  });
}
