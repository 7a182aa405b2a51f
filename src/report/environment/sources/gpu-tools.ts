import { type Capture, capture } from "../captures.js";
import type { Source } from "../finding.js";

const CUDNN_HEADER = /CUDNN_MAJOR \d+\n#define CUDNN_MINOR \d+\n#define CUDNN_PATCHLEVEL \d+/;

// nvidia-smi's "CUDA Version" is the newest CUDA that the driver could run, so it is left out.
const CAPTURES: Capture[] = [
  ["driver", /NVIDIA-SMI [\d.]+ Driver Version: ([\d.]+)/],
  ["driver", /NVIDIA UNIX .{0,40}Kernel Module (?:for \w+ )?(\d[\d.]+)/],
  ["driver", /nvidia[\w-]{0,10}\.ko[.\w]{0,4}\n(?:.*\n){0,3}?version: (\d[\d.]+)/], // modinfo
  ["gpu", /^\| \d+ ([A-Za-z][\w .()-]{2,40}?)(?:\.\.\.)? (?:On|Off|WDDM|TCC) ?\|/gm],
  ["cuda", /Cuda compilation tools, release [\d.]+, V(\d[\d.]*\d)/],
  ["cuda", /CUDA Driver Version \/ Runtime Version [\d.]+ \/ (\d[\d.]+)/], // deviceQuery
  ["cudnn", CUDNN_HEADER, (defines) => defines.match(/\d+/g)?.join(".")],
  ["gpu", /^Marketing Name: ((?:AMD )?(?:Radeon|Instinct).{1,50})/gm], // rocminfo
];

/** nvidia-smi, nvcc, modinfo, deviceQuery, cuDNN's header and rocminfo. */
export const gpuTools: Source = ({ text }) => capture(text, "tool", CAPTURES);
