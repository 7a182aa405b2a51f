import { exceptionHeading } from "../exceptions.js";
import type { TraceFormat } from "../format.js";
import { joinSource, numberedFrame } from "../numbered-line.js";
import { scan } from "../scan.js";

/** TVM's exceptions since 0.8. Inside a Python traceback the frames count down. */
export const tvm: TraceFormat = {
  name: "tvm",
  hints: [": tvm::", ": mlc::"],
  read: (lines) =>
    scan(lines, { withoutHeading: "raised", heading: exceptionHeading, join: joinSource, frame: numberedFrame }).filter(
      ({ frames }) => frames.some((frame) => frame.function?.includes("::")),
    ),
};
