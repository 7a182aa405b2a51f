import { pattern } from "../../patterns.js";
import { capturing } from "../captures.js";
import { decodeCudnn } from "../version-text.js";

const GPU_NAME =
  /((?:NVIDIA|GeForce|Tesla|Quadro|TITAN|GRID|A100|(?:AMD )?(?:Radeon|Instinct))[\w ()-]{1,50}?)(?:,| major| computeCap|$)/;

/** What frameworks log about themselves as they start. */
export const logs = capturing("tool", {
  "vLLM's log": [
    {
      key: "vllm",
      keyword: "LLM engine (v",
      pattern: /LLM engine \(v(\d+\.\d[\w.+]*)/,
      example: "Initializing an LLM engine (v0.6.1) with config",
    },
    {
      key: "vllm",
      keyword: "API server version",
      pattern: /vLLM API server version (\d+\.\d[\w.+]*)/,
      example: "vLLM API server version 0.6.1",
    },
    {
      key: "nccl",
      keyword: "using nccl==",
      pattern: /using nccl==(\d+\.\d+\.\d+)/,
      example: "vLLM is using nccl==2.20.5",
    },
  ],
  // The line starts with the version that xFormers was built for.
  "xFormers' warning": [
    {
      key: "torch",
      keyword: "(you have ",
      pattern: /^PyTorch \S+ with CUDA \w+ \(you have (\d+\.\d[\w.+]*)\)/,
      example: "PyTorch 2.4.0+cu121 with CUDA 1201 (you have 2.5.1+cpu)",
    },
  ],
  "Ollama's log": [
    {
      key: "ollama",
      keyword: "11434 (version ",
      pattern: /Listening on \S+ \(version (\d+\.\d[\w.-]*)\)/,
      example: 'msg="Listening on 127.0.0.1:11434 (version 0.5.7)"',
    },
  ],
  "NCCL's log": [
    {
      key: "nccl",
      keyword: "NCCL version",
      pattern: /NCCL version (\d+\.\d+\.\d+)/,
      example: "NCCL version 2.20.5+cuda12.4",
    },
  ],
  "TensorFlow's log": [
    {
      key: "cudnn",
      keyword: "Loaded cuDNN version",
      pattern: /Loaded cuDNN version (\d{4,5})\b/,
      decode: decodeCudnn,
      example: "Loaded cuDNN version 8907",
    },
    {
      key: "cudnn",
      keyword: "runtime CuDNN library",
      pattern: /CuDNN library: (\d+\.[\d.]*\d)/,
      example: "Loaded runtime CuDNN library: 8.1.0",
    },
    {
      key: "driver",
      keyword: "kernel reported version",
      pattern: /version is: (\d[\d.]+)/,
      example: "kernel reported version is: 550.54.15",
    },
    {
      key: "gpu",
      keyword: "name: ",
      pattern: pattern()`(?<!Model )\bname: ${GPU_NAME}`,
      example: "device: 0, name: Tesla T4, pci bus id: 0",
    },
    {
      key: "gpu",
      keyword: "StreamExecutor device",
      pattern: pattern()`device \(\d+\): ${GPU_NAME}`,
      example: "StreamExecutor device (0): Tesla T4, Compute Capability 7.5",
    },
  ],
  "Paddle's log": [
    {
      key: "cudnn",
      keyword: "cuDNN Version:",
      pattern: /device: \d+, cuDNN Version: (\d+\.[\d.]*\d)/,
      example: "device: 0, cuDNN Version: 8.9.",
    },
    {
      key: "cuda",
      keyword: "Runtime API Version",
      pattern: /Runtime API Version: (\d+\.\d+)/,
      example: "Driver API Version: 12.2, Runtime API Version: 11.8",
    },
  ],
});
