import { exceptionHeading } from "../exceptions.js";
import { placeOf, printedFrame, type TraceFormat } from "../format.js";
import { mayBeRestOfFrame, scan } from "../scan.js";

const FRAME = /^frame #(\d+): (?!0x)([^`]+)$/;
const PLACE = /\(0x[\da-f]+ ?in ?([^()]*)\)/;
const OFFSET = / ?\+ ?(?:0x[\da-f]+|\d+) ?$/;
/** A frame as it is printed with TORCH_SHOW_CPP_STACKTRACES=1. */
const CAPTURED = /^#(\d+) (?!0x)(.+) from (\S*:\d+)$/;

/** PyTorch's backtrace, which it also prints inside exceptions and warnings. */
export const c10: TraceFormat = {
  name: "c10",
  hints: ["frame #", "CapturedTraceback:"],
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      withoutHeading: "raised",
      heading: exceptionHeading,
      join: (line, next) => (FRAME.test(line) && !PLACE.test(line) && mayBeRestOfFrame(next) ? line + next : null),
      frame(line) {
        const captured = CAPTURED.exec(line);
        if (captured) return printedFrame({ symbol: captured[2], number: captured[1], ...placeOf(captured[3]) });
        const [, number, rest = ""] = FRAME.exec(line) ?? [];
        if (number === undefined) return null;
        const place = PLACE.exec(rest);
        return printedFrame({ symbol: rest.slice(0, place?.index).replace(OFFSET, ""), module: place?.[1], number });
      },
    }),
};
