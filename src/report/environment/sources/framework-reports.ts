import { capturing } from "../captures.js";
import { knownKey } from "../known-packages.js";
import { architectureIn, systemIn } from "../systems.js";
import { decodeCuda, decodeCudnn } from "../version-text.js";

const COLLECTED_GPU =
  /^GPU (?:[\d,]+|models and configuration *): (?:GPU 0: )?([A-Z][\w /-]{2,50}?)(?:NoGCN| \(| GPU \d|$)/;
const GPU_MAKER = /^(?:NVIDIA|AMD|Tesla|GeForce|Quadro|TITAN|Radeon|GRID)/;
/** `diagnose.py` calls every version "Version", and lets the section say whose it is. */
const SECTION_VERSION = /^.*\n(?:(?!-{3}).*\n){0,4}?(?:\(')?Version ?:(?:', ')? ?(\d\.[\w.]+)/;
const BUILD_TARGET = /(?:\bbuilt|\([\da-f]{7,10}\)) with .{1,120} for (\w+-\w+-[\w.-]+|x64|[A-Z]\w+ \w+)/;
const yes = () => "true";

/** MSVC names only the processor, and Android's target names Linux too. */
function systemOfTarget(target: string): string | undefined {
  if (/^x64$|w64|mingw/.test(target)) return "windows";
  return target.includes("android") ? "android" : systemIn(target);
}

/** What frameworks print about themselves when asked. Their plain `Label: value` lines are read as a form's are. */
export const frameworkReports = capturing("tool", {
  collect_env: [
    // PyTorch brings its own CUDA. The "runtime version" further down is whichever nvcc the system has.
    {
      key: "cuda",
      keyword: "CUDA used to build",
      pattern: /^CUDA used to build PyTorch *: (\d+\.[\d.]+)/,
      example: "CUDA used to build PyTorch: 12.1",
    },
    {
      key: "rocm",
      keyword: "ROCM used to build",
      pattern: /^ROCM used to build PyTorch *: (\d+\.[\d.]+)/,
      example: "ROCM used to build PyTorch: 6.2.41133",
    },
    {
      key: "rocm",
      keyword: "HIP runtime version",
      pattern: /^HIP runtime version *: (\d+\.[\d.]+)/,
      example: "HIP runtime version: 6.2.41133",
    },
    {
      key: "cpuOnly",
      keyword: "CUDA available",
      pattern: /^(?:Is )?CUDA available *: False/,
      decode: yes,
      example: "Is CUDA available: False",
    },
    {
      key: "cudnn",
      keyword: "Probably one of",
      pattern: /^cuDNN version *:/,
      below: /^.*\n.*libcudnn\.so\.(\d[\d.]*)/,
      example: "cuDNN version: Probably one of the following:\n/lib/libcudnn.so.9.1.0",
    },
    {
      key: "gpu",
      keyword: "GPU ",
      pattern: COLLECTED_GPU,
      decode: (name) => (GPU_MAKER.test(name) ? name : undefined),
      example: "GPU 0: NVIDIA L4",
    },
    {
      key: "installer",
      keyword: "torch ",
      pattern: /^\[conda\] (?:py|lib)?torch +\d\S+ +(\S+)/,
      decode: (build) => (build.startsWith("pypi") ? "pip" : /^(?:dev_|<)/.test(build) ? "source" : "conda"),
      example: "[conda] pytorch 2.4.0 cpu_mkl_py312 conda-forge",
    },
    // Old vLLM runs this line into the one before.
    {
      key: "vllm",
      keyword: "vLLM Version",
      pattern: /vLLM Version *: (\d+\.\d[\w.+]*)/,
      example: "Neuron SDK Version: N/AvLLM Version: 0.4.1",
    },
  ],
  print_environment_info: [
    {
      key: "cpuOnly",
      keyword: "device info:",
      pattern: /^device info: cpu-\d/,
      decode: yes,
      example: "device info: cpu-1, 1 local devices",
    },
  ],
  get_available_providers: [
    {
      key: "cpuOnly",
      keyword: "CPUExecutionProvider']",
      pattern: /^\d\S+ \[(?:'AzureExecutionProvider', )?'CPUExecutionProvider'\]$/,
      decode: yes,
      example: "1.24.2 ['CPUExecutionProvider']",
    },
  ],
  "cupy.show_config": [
    // Its "CUDA Driver Version" is the newest CUDA that the driver could run, so it is left out.
    {
      key: "cuda",
      keyword: "CUDA Runtime Version",
      pattern: /^CUDA Runtime Version *: (\d{4,5})\b/,
      decode: decodeCuda,
      example: "CUDA Runtime Version : 12020",
    },
    {
      key: "cuda",
      keyword: "CUDA Build Version",
      pattern: /^CUDA Build Version *: (\d{4,5})\b/,
      decode: decodeCuda,
      example: "CUDA Build Version : 12020",
    },
    {
      key: "cudnn",
      keyword: "cuDNN ",
      pattern: /^cuDNN (?:Build )?Version *: (\d{4,5})\b/,
      decode: decodeCudnn,
      example: "cuDNN Version : 8907",
    },
    { key: "gpu", keyword: " Name ", pattern: /^Device \d+ Name *: (.{3,60})$/, example: "Device 0 Name : NVIDIA L4" },
  ],
  "diagnose.py": [
    {
      key: knownKey,
      keyword: " Info-",
      pattern: /-(?<name>Python|MXNet) Info-/,
      below: SECTION_VERSION,
      example: "----MXNet Info----\nVersion : 1.4.0",
    },
  ],
  "llama.cpp's banner": [
    // The run's own `build` line comes first: `--version` may have been asked of another build.
    {
      key: "llama.cpp",
      keyword: "build",
      pattern: /\bbuild(?: ?[:=] |=|":)([1-9]\d{2,4})(?: \([\da-f]{7,10}\)|[ ,]"?commit)/,
      example: "build: 4191 (0123abc)",
    },
    {
      key: "llama.cpp",
      keyword: "version:",
      pattern: /\bversion: ([1-9]\d{2,4}) \([\da-f]{7,10}\)/,
      example: "version: 4191 (0123abc)",
    },
    // A build from an archive, as conda makes them, has no number, and only its commit tells it apart.
    {
      key: "commit",
      keyword: "build",
      pattern: /\bbuild ?[:=] \d{1,5} \(([\da-f]{7,10})\)/,
      example: "build: 1 (3c585b3)",
    },
    {
      key: "commit",
      keyword: "version:",
      pattern: /\bversion: \d{1,5} \(([\da-f]{7,10})\)/,
      example: "version: 1 (3c585b3)",
    },
    {
      key: "os",
      keyword: " with ",
      pattern: BUILD_TARGET,
      decode: systemOfTarget,
      example: "built with MSVC 19.40 for x64",
    },
    {
      key: "arch",
      keyword: " with ",
      pattern: BUILD_TARGET,
      decode: architectureIn,
      example: "built with GNU 14.3.0 for Linux x86_64",
    },
    {
      key: "gpu",
      keyword: "Device ",
      pattern: /\bDevice \d+: ([^,]{3,60}), (?:compute capability|gfx)/,
      example: "Device 0: NVIDIA L4, compute capability 8.9",
    },
    {
      key: "gpu",
      keyword: "ggml_vulkan:",
      pattern: /ggml_vulkan: \d+ = (.{3,60}?) \((?!R\)|tm\)|TM\))/,
      example: "ggml_vulkan: 0 = Intel(R) Arc(tm) A770 (Intel)",
    },
    {
      key: "gpu",
      keyword: "ggml_metal",
      pattern: /ggml_metal\w+: (?:GPU name|found device|picking default device): +(.{3,40})/,
      example: "ggml_metal_init: GPU name: Apple M2",
    },
  ],
  ds_report: [
    {
      key: "torch",
      keyword: "torch version ..",
      pattern: /^torch version \.+ (\d\S+)/,
      example: "torch version .................... 2.4.1",
    },
    {
      key: "deepspeed",
      keyword: "deepspeed info ..",
      pattern: /^deepspeed info \.+ (\d[^\s,]+)/,
      example: "deepspeed info ................... 0.15.1, unknown, unknown",
    },
  ],
  "ollama --version": [
    {
      key: "ollama",
      keyword: "ollama version is",
      pattern: /\bollama version is (\d[\w.-]+)/,
      example: "ollama version is 0.5.7",
    },
  ],
});
