import { printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

const FRAME = /^Binary file "([^"]*)"(?:, at ([^\s+]*)\+0x[\da-f]+)? \[0x/;

/** The native stack that faulthandler adds to its dump since Python 3.14. */
export const pythonCStack: TraceFormat = {
  name: "python-c-stack",
  hints: ['Binary file "'],
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      frame(line) {
        const [frame, module, symbol] = FRAME.exec(line) ?? [];
        return frame ? printedFrame({ module, symbol }) : null;
      },
    }),
};
