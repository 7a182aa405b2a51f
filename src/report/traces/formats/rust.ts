import { placeOf, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

const FRAME = /^(\d{1,3}): (?:0x[\da-f]+ - )?(\S.*?)(?: at (\S+:\d+))?$/;
const SOURCE = /^at \S+:\d+$/;
const ABORTS =
  /cannot unwind|non-unwinding panic|panicked while (?:panicking|processing)|fatal runtime error|SIGABRT|Aborted/;

/** A panic unwinds, and so is an exception, unless the text says that the process aborted. */
export const rust: TraceFormat = {
  name: "rust",
  hint: /[Ss]tack backtrace:/,
  read(lines) {
    const role: Role = lines.some((line) => ABORTS.test(line)) ? "crash" : "raised";
    return scan(lines, {
      withoutHeading: "other",
      heading: (line) => (/[Ss]tack backtrace:$/.test(line) ? role : null),
      join: (line, next) =>
        SOURCE.test(next) && FRAME.test(line) && !line.includes(" at ") ? `${line} ${next}` : null,
      frame(line) {
        const [, number, symbol, location] = FRAME.exec(line) ?? [];
        return number === undefined ? null : printedFrame({ ...placeOf(location), symbol, number });
      },
    }).filter((backtrace) => backtrace.role !== "other");
  },
};
