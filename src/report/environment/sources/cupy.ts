import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";
import { decodeCuda, decodeCudnn } from "../version-text.js";

// Its "CUDA Driver Version" is the newest CUDA that the driver could run, so it is left out.
const CAPTURES: Capture[] = [
  ["cuda", /^CUDA Runtime Version ?: (\d{4,5})\b/m, decodeCuda],
  ["cuda", /^CUDA Build Version ?: (\d{4,5})\b/m, decodeCuda],
  ["cudnn", /^cuDNN (?:Build )?Version ?: (\d{4,5})\b/m, decodeCudnn],
  ["gpu", /^Device \d+ Name ?: (.{3,60})$/gm],
];

/** `cupy.show_config()`, which prints versions as integers. */
export const cupy: Source = ({ text }) => capture(text, "tool", CAPTURES);
