import type { Role, TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { symbolizerFrame } from "../symbolizer-line.js";

/** gdb pads its addresses to 16 digits, or to 8 on a small machine; the sanitizers do not. */
const FRAME = /^#?(\d{1,3}) 0x(?:[\da-f]{1,7}|[\da-f]{9,15}|[\da-f]{8}(?!.* \((?:\)|\w+=))) (?:in |(?=\())(.*)$/;
/** ThreadSanitizer leaves the address out. */
const RACE_FRAME = /^#(\d{1,3}) (?!0x)(.* \(\S+\+0x[\da-f]+\).*)$/;
const ERROR = /(?:ERROR|WARNING): (\w+)Sanitizer|: runtime error: /;
const ELSEWHERE =
  /^(?:freed by thread|previously allocated|allocated by thread|Previous (?:atomic )?(?:read|write)|Thread T\d+.* created by|Location is|Mutex M\d+|Address 0x\w+ is located|Uninitialized value was|(?:Direct|Indirect) leak of)/;

/** AddressSanitizer and its siblings. Only a report's first stack is the faulting access. */
export const sanitizer: TraceFormat = {
  name: "sanitizer",
  hints: [/#\d+ 0x[\da-f]{1,15}\s/, "Sanitizer"],
  read: (lines) =>
    scan(lines, {
      heading(line): Role | null {
        const error = ERROR.exec(line);
        if (error) return error[1] ? "crash" : "raised";
        return ELSEWHERE.test(line) ? "other" : null;
      },
      frame(line) {
        const [, number, described = ""] = FRAME.exec(line) ?? RACE_FRAME.exec(line) ?? [];
        return number === undefined ? null : symbolizerFrame(described, number);
      },
    }),
};
