import type { Report } from "../report/report.js";
import type { Frame } from "../report/traces/trace.js";
import type { Runtime } from "./vocabulary.js";

const COMMANDS: [Runtime, RegExp][] = [
  ["python", /(?:^|[\s/\\])(?:python[\d.]*|pytest|torchrun)(?:\.exe)?(?:\s|$)|\.py(?:\s|$)/],
  ["julia", /(?:^|[\s/\\])julia(?:\s|$)/],
  ["jvm", /(?:^|[\s/\\])(?:java|mvn|gradlew?|spark-submit)(?:\s|$)/],
  ["native", /^(?:\w+=\S{0,200} ){0,9}\.[/\\](?!\S{0,200}\.sh\b)/],
];

const COMPILER_CRASHES = [
  /internal compiler error: (?:Seg|Abort|Bus|Illegal)/,
  /frontend command failed (?:due to signal|with exit code 13)/,
  /nvcc error {1,5}: '\w{1,20}' died/,
  /Compiler killed by signal/,
  /Segmentation fault.{0,20}\n(?:ninja: build stopped|g?make\S{0,5} \*\*\* .{0,200}\.o\])/,
];
const PYTHON_FRAME = /^_?Py(?:Eval|Object|Run|CFunction|Function|_)/;
const PYTHON_MODULE = /^(?:lib)?python|\.cpython-|\.pyd$/i;
const JVM_REPORT = /Java Runtime Environment|hs_err_pid|\.java:\d+\)|^\s{0,16}import (?:org|java)\.[\w.]{1,200};/m;
const JULIA_CODE = /^julia> |^Julia Version \d|\.jl:\d/m;
const PYTHON_CODE =
  /^[ \t>]{0,16}(?:import [a-z_][\w.]{0,80}(?: as \w+|,.*)?\s*?$|from [a-z_][\w.]{0,80} import )|\.py", line \d|\bpython[\d.]{0,5} (?:-[cm] |[\w./-]{1,200}\.py\b)/m;
const NATIVE_TITLE = /\bC(?:\+\+)? API\b|\bC#|\blibtorch\b(?![_.])/i;
const PYTHON_WORDS = /python|\bpip3? install/i;
const NATIVE_CODE =
  /^[ \t]{0,16}(?:#include ?[<"]|int main ?\(|using (?:System|Microsoft)\b|fn main\(|func main\()|\bnode_modules\b|\b(?:tfjs|onnxruntime)-node\b/m;

export function isCompilerCrash(text: string): boolean {
  return COMPILER_CRASHES.some((pattern) => pattern.test(text));
}

/** What runs the crashing program, by the strongest evidence in the report. `usual` is the framework's own runtime. */
export function runtimeOf({ thread, trace, clues, text, environment }: Report, usual: Runtime | undefined): Runtime {
  if (isCompilerCrash(text)) return "compiler";
  if (environment.os === "android" || environment.os === "ios") return "native";
  const frames = trace?.frames ?? [];
  if (frames.some((frame) => frame.language === "julia")) return "julia";
  if (JVM_REPORT.test(text)) return "jvm";
  if (frames.some(belongsToPython) || trace?.python.length) return "python";
  if (frames.some((frame) => frame.function === "main") || NATIVE_TITLE.test(thread.title)) return "native";
  const typed = COMMANDS.find(([, pattern]) => pattern.test(clues.command ?? ""));
  if (typed) return typed[0];
  // A native program's reports often show scripts that only prepare its input, or call it over the network.
  if (usual === "native") return usual;
  if (JULIA_CODE.test(text)) return "julia";
  if (PYTHON_CODE.test(text)) return "python";
  if (NATIVE_CODE.test(text)) return "native";
  return usual ?? (environment.python || PYTHON_WORDS.test(text) ? "python" : "native");
}

function belongsToPython(frame: Frame): boolean {
  return (
    frame.language === "python" || PYTHON_FRAME.test(frame.function ?? "") || PYTHON_MODULE.test(frame.module ?? "")
  );
}
