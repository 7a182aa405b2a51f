import { exceptionHeading } from "../exceptions.js";
import { printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { glibcFrame } from "../symbol-lines.js";

const FRAME = /^(\d{1,3}) 0x[\da-f]{6,12} (.+(?: \+ \d+|\]))$/;

/** A frame with a name is `1 0x7f… symbol + 82`; one without has glibc's line in the symbol's place. */
export const tensorrtLlm: TraceFormat = {
  name: "tensorrt-llm",
  hints: [" tensorrt_llm::", "TllmException"],
  read: (lines) =>
    scan(lines, {
      withoutHeading: "raised",
      heading: exceptionHeading,
      frame(line) {
        const [, number, symbol = ""] = FRAME.exec(line) ?? [];
        return number === undefined ? null : (glibcFrame(symbol, number) ?? printedFrame({ symbol, number }));
      },
    }),
};
