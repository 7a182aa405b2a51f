import { printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** Unlike in a traceback, no comma comes before `in`. */
const FRAME = /^File "([^"]*)", line (\d+|\?+) in (\S+)/;
const CRASHING = /(?:Current thread 0x[\da-fA-F]+.{0,40}|^Stack) \(most recent call first\)|^Fatal Python error: /;
const OTHER_THREAD = /Thread 0x[\da-fA-F]+.{0,40} \(most recent call first\)/;

export const faulthandler: TraceFormat = {
  name: "faulthandler",
  hints: [/", line \d+ in /],
  read: (lines) =>
    scan(lines, {
      heading: (line) => (CRASHING.test(line) ? "crash" : OTHER_THREAD.test(line) ? "other" : null),
      frame(text) {
        const [, file, line, symbol] = FRAME.exec(text) ?? [];
        return symbol ? printedFrame({ symbol, file, line, language: "python" }) : null;
      },
    }),
};
