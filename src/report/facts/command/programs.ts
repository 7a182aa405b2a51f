// Which programs a report's crash can be in, and which only prepare or describe the machine.
import { anyOf, pattern } from "../../patterns.js";
import { type CommandLine, nameOf } from "./command-line.js";

/** The programs that run a compiler's passes on a file, such as `triton-opt` and `tf-mlir-translate`. */
export const MLIR_TOOL = /(?:tf|mlir|triton|iree|stablehlo)(?:-mlir)?-(?:opt|translate)/;

/** Compiled programs that list a machine's GPUs. */
export const GPU_LISTER = /rocminfo|(?:rocm-)?clinfo|vulkaninfo/;

export const PYTHON = /^(?:i?python[\d.]{0,5}|py)$/;

/** Tools of the ML frameworks, which run a model or a test and do nothing else to the machine. */
export const FRAMEWORK_TOOL = anyOf([
  /^(?:llama|whisper)-[a-z\d-]{3,24}$|^(?:llama|rpc-server|sd-cli|test-backend-ops)$/,
  /^(?:toco|tflite_convert|benchmark_model|saved_model_cli|tensorflow_model_server)$/,
  pattern()`^${MLIR_TOOL}$`,
  /^(?:trtexec|trtllm-\w+|tritonserver|onnxruntime_\w+|onnx_test_runner|mlx_lm\.\w+)$/,
  pattern()`^(?:${GPU_LISTER}|rocm-smi|amd-smi|rocm-bandwidth-test|rocblas-\w+|pytest|nosetests[\d.]*)$`,
]);

/** Python modules of the frameworks that are run with `-m`. */
export const FRAMEWORK_MODULE =
  /^(?:vllm|sglang|torch|tensorflow|tf2onnx|onnxruntime|jax|llama_cpp|mlx_lm|lmdeploy|fastchat|pytest|unittest)(?:\.\w+)*$/;

/** What the frameworks' own images run, where `docker run` names no program. */
export const ENTRY_POINTS: [image: RegExp, command: string[]][] = [
  [/\bvllm\/vllm-openai\b/, ["python3", "-m", "vllm.entrypoints.openai.api_server"]],
  [/\/llama\.cpp:server/, ["llama-server"]],
  [/\/llama\.cpp:light/, ["llama-cli"]],
];

/** How a program with subcommands, or an interpreter, starts something. */
const STARTS_SOMETHING = anyOf([
  /^(?:vllm (?:serve|bench|run-batch)|sglang serve|ollama (?:run|serve)|lmdeploy serve)\b/,
  /^(?:bazel(?: --\S+)*|cargo|dotnet|go) (?:run|test)\b|^adb shell (?:taskset \w+ )?\/data\/\S+ -/,
  /^(?:java -|julia (?:-|\S+\.jl)|Rscript \S|node \S+\.[cm]?js|rocprof\w* -)/,
]);
const PYTHON_TARGET = /^(?:-[\w-]+ (?:faulthandler |dev )?){0,4}?(?:\S+\.py\b|-m ?"?\w|-c ["'])/;
const PATH_OF_A_BUILD = anyOf([
  /^["']?(?:\.{1,2}[/\\]\w|~\/)/, // It starts in the working directory or at home
  /(?:^|[/\\])(?:build[\w-]*|bazel-bin|(?<!bazel-out\S+)bin)[/\\]/,
  /\.exe["']?$/,
]);
const LOADS_GGML_MODEL = /^(?:-m|--model) \S*(?:\.gguf|ggml\S*\.bin)\b/;
const PROGRAM_FILE = /^\w[\w+-]*(?:\.(?:out|sh|py|bat|bin|x))?$/;

const COMPILER = /nvcc|hipcc|g?cc|[gc]\+\+|clang\S*|ld/;
const SET_UP_SCRIPT = /(?:setup|build|install|download|configure|setvars|use_existing|get-pip)[\w-]*\.(?:py|sh|bat)\b/;
/** Commands that prepare or describe the machine. */
const NOT_THE_PROGRAM = anyOf([
  pattern()`^(?:pip[\d.]*|conda|git|c?make|ninja|configure|gradlew|mvnw|activate|bash|sh|${COMPILER})(?: |$)`,
  /-m (?:pip|venv|virtualenv|build|ensurepip)\b|-m (?:pdb|trace)$/,
  pattern()`^(?:\S+ )?(?:\S*[/\\])?${SET_UP_SCRIPT}|^build_`,
  /collect.env|diagnose\.py|env_collect|check_env|print_environment_info|__version__|[_.]VERSION\b/,
  /^\S+(?: \S+\.py)? (?:--?version|--help|-h|--list-devices|build)$/,
]);
const BUILDS = anyOf([
  /^(?:pip3? install .*\.$|python\S* setup\.py )/,
  /^(?:bazel build |cmake --build |make -|ninja -)/,
  /^(?:nvcc|hipcc|\w*clang\S*|g(?:cc|\+\+)) -\S/,
]);
const CLIENT = /bench(?:mark)?_serving|^vllm bench serve|client\w*\.py|^lm.eval/;
/** Tools that describe the machine far more often than they crash. */
const INSPECTOR = pattern()`^(?:${GPU_LISTER}|(?:rocm|amd)-smi|llama-ls-sycl-device)$`;

const LISTS_DEVICES = /^\S+ -c .*\b(?:is_available|device_count|get_device_\w+|list_\w+_devices)\(/;

/** Programs that handle files and logs, or start a session in which the real program runs. */
const NEVER_CRASHES =
  /^(?:cat|tail|head|less|grep|ls|cd|rm|mv|cp|mkdir|chmod|kill|wget|echo|export|source|dmesg|journalctl|docker|kubectl|adb|curl|coredumpctl|gdb|lldb|)$/;

function spelled({ program, arguments: rest }: CommandLine): string {
  return [nameOf(program), ...rest].join(" ");
}

/** Whether these words are a command even without a prompt before them. */
export function isRecognised(line: CommandLine): boolean {
  const { program, image, launcher, arguments: rest } = line;
  if (program === null) return image !== null && rest.some((word) => word.startsWith("--") || word === "-m");
  const name = nameOf(program);
  const after = rest.join(" ");
  if (PYTHON.test(name)) return PYTHON_TARGET.test(after) || launcher.length > 0;
  if (STARTS_SOMETHING.test(`${name} ${after}`)) return true;
  if (NEVER_CRASHES.test(program)) return false;
  if (!PROGRAM_FILE.test(name)) return FRAMEWORK_TOOL.test(name);
  if (launcher.length > 0 || INSPECTOR.test(name) || LOADS_GGML_MODEL.test(after)) return true;
  const hasOptionOrFile = () => rest.some((word) => /^--?[a-z]|\.[a-z]{2,8}$|\w\/\w/.test(word));
  // A framework's tools take options and files, so other words after one are a remark.
  if (FRAMEWORK_TOOL.test(name) && rest.length > 0) return hasOptionOrFile();
  if (/^\.[/\\]|^bazel-bin\//.test(program)) return true;
  const isScriptInDirectory = program.includes("/") && name.endsWith(".py");
  if (isScriptInDirectory && rest[0]?.startsWith("--")) return true;
  return PATH_OF_A_BUILD.test(program) && hasOptionOrFile();
}

/** A tool that we do not know, such as `demo-opt --strict`, is taken where the title names it. */
export function isNamedIn(title: string, { program, arguments: [first = ""] }: CommandLine): boolean {
  if (!/^-(?!-?(?:version|help|h)$)/.test(first)) return false;
  const name = nameOf(program);
  return /^[a-z]+(?:[-_][a-z]+)+$/.test(name) && title.includes(name);
}

/** Whether the command compiles something, so that it is the one to crash where a compiler does. */
export function isBuild(line: CommandLine): boolean {
  return BUILDS.test(spelled(line));
}

export function isSetUp(line: CommandLine): boolean {
  return NOT_THE_PROGRAM.test(spelled(line));
}

/** Whether a command that was typed right before a crash's output is what crashed. A script's own notice says more. */
export function mayCrash(line: CommandLine): boolean {
  const name = nameOf(line.program);
  const isInteractive = PYTHON.test(name) && line.arguments.length === 0;
  return !isSetUp(line) && !isInteractive && !NEVER_CRASHES.test(line.program ?? "") && !/\.(?:sh|bat)$/.test(name);
}

/** Whether the command is more likely to accompany the crashing one than to be it. */
export function isBystander(line: CommandLine): boolean {
  return CLIENT.test(spelled(line)) || INSPECTOR.test(nameOf(line.program)) || LISTS_DEVICES.test(spelled(line));
}
