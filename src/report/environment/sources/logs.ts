import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";
import { decodeCudnn } from "../version-text.js";

const CAPTURES: Capture[] = [
  ["vllm", /(?:LLM engine \(v|vLLM API server version )(\d+\.\d[\w.+]*)/],
  ["nccl", /(?:NCCL version |using nccl==)(\d+\.\d+\.\d+)/],
  ["cudnn", /Loaded cuDNN version (\d{4,5})\b/, decodeCudnn],
  ["cudnn", /(?:Loaded runtime CuDNN library|device: \d+, cuDNN Version): (\d+\.[\d.]*\d)/],
  ["cuda", /Runtime API Version: (\d+\.\d+)/],
  ["driver", /kernel reported version is: (\d[\d.]+)/],
  [
    "gpu",
    /(?:\b(?<!odel )name: |StreamExecutor device \(\d+\): )((?:NVIDIA|GeForce|Tesla|Quadro|TITAN|GRID|A100|(?:AMD )?(?:Radeon|Instinct))[\w ()-]{1,50}?)(?:,| major| computeCap|$)/gm,
  ],
];

/** What frameworks log about themselves as they start. */
export const logs: Source = ({ text }) => capture(text, "tool", CAPTURES);
