import { anyOf } from "../../patterns.js";
import type { Source } from "../finding.js";
import { readField } from "../labels.js";

/** A line near the top of each tool's `Label: value` report. */
const OPENING = anyOf([
  /^Is debug build ?:/, // torch and vLLM collect_env
  /^CUDA available: |^ROCM available: /, // SGLang
  /^jaxlib: \d/, // jax.print_environment_info
  /^(?:- )?transformers version: /, // transformers env
  /^CuPy Version ?:/, // cupy.show_config
  /^Paddle With CUDA: /, // Paddle's summary_env
  /^-+System Info-+$/, // MXNet's diagnose.py
  /^Platform Info:/, // Julia's versioninfo
  /^== check python =+/, // tf_env_collect.sh
]);
const CLOSING = /^(?:```|#{1,6} |<\/details>)/;
const LINES_ABOVE = 2;
const MOST_LINES = 160;

/** Reports that a tool prints as labelled values, which are read like a form but trusted more. */
export const toolReports: Source = ({ lines, fields }) => {
  const printed = new Set<number>();
  let left = 0;
  lines.forEach((line, index) => {
    if (OPENING.test(line)) {
      left = MOST_LINES;
      for (let above = 1; above <= LINES_ABOVE; above++) printed.add(index - above);
    } else if (CLOSING.test(line)) left = 0;
    if (left-- > 0) printed.add(index);
  });
  return fields.filter(({ line }) => printed.has(line)).flatMap((field) => readField(field, "tool"));
};
