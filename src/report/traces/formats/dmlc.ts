import type { TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { joinUntilAddress, symbolFrame } from "../symbol-lines.js";

const FRAME = /^\[bt\] \((\d+)\) (.*)$/;
const FATAL =
  /^(?:Segmentation fault|Fatal Error|Bus error)|Segmentation fault: 11|terminate called|terminating (?:with|due)/;
const EXCEPTION = /(?:MXNet|TVM|XGBoost|DGL)Error/;

/** MXNet, TVM, XGBoost and DGL print it both for a signal and inside an ordinary exception. */
export const dmlc: TraceFormat = {
  name: "dmlc",
  hint: /\[bt\] \(/,
  selfPrinted: true,
  read: (lines) =>
    scan(lines, {
      withoutHeading: "raised",
      heading: (line) => (FATAL.test(line) ? "crash" : EXCEPTION.test(line) ? "raised" : null),
      join: joinUntilAddress(/^\[bt\]/),
      frame(line) {
        const [, number, rest = ""] = FRAME.exec(line) ?? [];
        return number === undefined ? null : symbolFrame(rest, number);
      },
    }),
};
