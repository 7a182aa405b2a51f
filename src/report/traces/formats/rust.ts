import type { Role, TraceFormat } from "../format.js";
import { joinSource, numberedFrame } from "../numbered-line.js";
import { scan } from "../scan.js";

const HEADING = /[Ss]tack backtrace:$/;
const ABORTS = /cannot unwind|non-unwinding panic|panicked while|fatal runtime error|SIGABRT|Aborted/;

/** A panic unwinds, and so is an exception, unless the text says that the process aborted. */
export const rust: TraceFormat = {
  name: "rust",
  hints: ["tack backtrace:"],
  read(lines) {
    const role: Role = lines.some((line) => ABORTS.test(line)) ? "crash" : "raised";
    return scan(lines, {
      withoutHeading: "other",
      heading: (line) => (HEADING.test(line) ? role : null),
      join: joinSource,
      frame: numberedFrame,
    }).filter((backtrace) => backtrace.role !== "other");
  },
};
