import { printedFrame, type TraceFormat } from "../format.js";
import { reversed, scan } from "../scan.js";

/** It looks like a Python traceback, but its files are not Python's. */
const FRAME = /^File "([^"]*)", line (\d+), in (.+)$/;
const PYTHON_FILE = /\.py[xwi]?$|^<(?!unknown>)|^[^.]*$(?<!<unknown>)/;
const BANNER = /Segfault encountered|TVM FFI encountered a Segfault/;
const OLD_BANNER = "TVM FFI encountered";

/** TVM's FFI library installs this handler in any process that loads it, such as vLLM's and SGLang's. */
export const segfaultEncountered: TraceFormat = {
  name: "segfault-encountered",
  hint: /Segfault encountered|encountered a Segfault|File "<unknown>", line 0, in /,
  read(lines) {
    const backtraces = scan(lines, {
      withoutHeading: "fragment",
      heading: (line) => (BANNER.test(line) ? "crash" : null),
      frame(text) {
        const [, file = "", line, symbol] = FRAME.exec(text) ?? [];
        return symbol && !PYTHON_FILE.test(file) ? printedFrame({ symbol, file, line }) : null;
      },
    });
    return lines.some((line) => line.includes(OLD_BANNER)) ? reversed(backtraces) : backtraces;
  },
};
