import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";

const CAPTURES: Capture[] = [
  // PyTorch brings its own CUDA. The "runtime version" further down is whichever nvcc the system has.
  ["cuda", /^CUDA used to build PyTorch ?: (\d+\.[\d.]+)/m],
  ["rocm", /^ROCM used to build PyTorch ?: (\d+\.[\d.]+)/m],
  ["rocm", /^HIP runtime version ?: (\d+\.[\d.]+)/m],
  ["cudnn", /^cuDNN version ?: Probably one of the following:\n.*libcudnn\.so\.(\d[\d.]*)/m],
  [
    "gpu",
    /^(?:GPU models and configuration ?: (?:GPU 0: )?|GPU [\d,]+: )((?:NVIDIA|AMD|Tesla|GeForce|Quadro|TITAN|Radeon|GRID)[\w /-]{2,50}?)(?:NoGCN.*| \(.*| GPU \d.*)?$/gm,
  ],
  // Old vLLM runs this line into the one before.
  ["vllm", /vLLM Version ?: (\d+\.\d[\w.+]*)/],
];

/** What is particular to the `collect_env` of PyTorch and its descendants; the rest is read as a tool's report. */
export const collectEnv: Source = ({ text }) => capture(text, "tool", CAPTURES);
