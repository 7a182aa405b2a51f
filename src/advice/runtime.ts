import type { Report } from "../report/report.js";
import type { Runtime } from "./vocabulary.js";

const COMMANDS: [Runtime, RegExp][] = [
  ["python", /(?:^|[\s/\\])(?:python[\d.]*|pytest|torchrun)(?:\.exe)?(?:\s|$)|\.py(?:\s|$)/],
  ["julia", /(?:^|[\s/\\])julia(?:\s|$)/],
  ["jvm", /(?:^|[\s/\\])(?:java|mvn|gradlew?|spark-submit)(?:\s|$)/],
];

const PYTHON_FRAME = /^_?Py(?:Eval|Object|Run|CFunction|Function|_)/;
const JVM_REPORT = /Java Runtime Environment|hs_err_pid|^\s{0,16}import (?:org|java)\.[\w.]{1,200};/m;
const JULIA_CODE = /^julia> |^Julia Version \d|\.jl:\d/m;
const PYTHON_CODE =
  /^[ \t>]{0,16}(?:import [a-z_][\w.]{0,80}(?: as \w+|,.*)?\s*?$|from [a-z_][\w.]{0,80} import )|\.py", line \d|\bpython[\d.]{0,5} (?:-[cm] |[\w./-]{1,200}\.py\b)/m;
const NATIVE_CODE = /^[ \t]{0,16}(?:#include ?[<"]|int main ?\(|using (?:System|Microsoft)\b|fn main\(|func main\()/m;

/** What runs the crashing program, by the strongest evidence in the report; null where there is none. */
export function runtimeShownBy({ trace, clues, text, environment }: Report): Runtime | null {
  if (environment.os === "android" || environment.os === "ios") return "native";
  const frames = trace?.frames ?? [];
  if (frames.some((frame) => frame.language === "julia")) return "julia";
  if (JVM_REPORT.test(text)) return "jvm";
  const runsPython = frames.some((frame) => frame.language === "python" || PYTHON_FRAME.test(frame.function ?? ""));
  if (runsPython || trace?.python.length) return "python";
  const typed = COMMANDS.find(([, pattern]) => pattern.test(clues.command ?? ""));
  if (typed) return typed[0];
  if (JULIA_CODE.test(text)) return "julia";
  if (PYTHON_CODE.test(text)) return "python";
  return NATIVE_CODE.test(text) ? "native" : null;
}
