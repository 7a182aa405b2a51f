import { printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

const FRAME = /^frame #(\d+): (?!0x)([^`]+)$/;
const PLACE = /\(0x[\da-f]+ ?in ?([^()]*)\)/;
const OFFSET = / ?\+ ?(?:0x[\da-f]+|\d+) ?$/;
const FATAL = /terminate called|terminating (?:with|due)|terminated with exception/;
const EXCEPTION = /^[\w.]*Error: |^\[W/;

/** PyTorch's, which it also prints inside exceptions and warnings. */
export const c10: TraceFormat = {
  name: "c10",
  hint: /frame #\d+: (?!0x)/,
  read: (lines) =>
    scan(lines, {
      withoutHeading: "raised",
      heading: (line) => (FATAL.test(line) ? "crash" : EXCEPTION.test(line) ? "raised" : null),
      join: (line, next) => (FRAME.test(line) && !PLACE.test(line) && !next.startsWith("frame #") ? line + next : null),
      frame(line) {
        const [, number, rest = ""] = FRAME.exec(line) ?? [];
        if (number === undefined) return null;
        const place = PLACE.exec(rest);
        return printedFrame({ symbol: rest.slice(0, place?.index).replace(OFFSET, ""), module: place?.[1], number });
      },
    }),
};
