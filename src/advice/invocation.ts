import { redact } from "../report/redact.js";
import type { Report } from "../report/report.js";
import { isListed } from "./search-text.js";
import type { GivenValues, Runtime } from "./vocabulary.js";

const LONGEST_COMMAND = 2000;
const LONGEST_ARGUMENTS = 240;
/** Stands for arguments that cannot be repeated safely. */
export const OMITTED_ARGUMENTS = "YOUR_ARGUMENTS";

/** No character here means anything to sh, cmd or PowerShell, except `~/` for the home directory. */
const PLAIN_WORD = /^(?:~\/)?[\w./=:+-]+$/;
const SENSITIVE_WORD = /:\/\/|api.?key|secret|passw|[-_]token(?:=|$)/i;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const INTERPRETERS: Partial<Record<Runtime, RegExp>> = {
  python: /^python[\d.]{0,5}$/,
  julia: /^julia$/,
  node: /^node$/,
  r: /^Rscript$/,
};
const SCRIPT = /^\w[\w./-]{0,99}\.(?:py|jl|[cm]?js|R)$/;
const LOCAL_PROGRAM = /^\.\/(?:\w[\w-]{0,39}\/){0,4}\w[\w-]{0,39}(?:\.out|\.exe)?$/;
const PLAIN_PATH = /^(?:[.~]?\/)?\w[\w./-]{0,119}$/;
const BUILD_SCRIPT = /(?:^|\/)(?:setup|build|configure|collect_env|diagnose)\.py$/;
const BUILD_TOOL = /^(?:configure|gradlew|mvnw|bazel\w*)$/;

/**
 * The parts of the reporter's command line that may be repeated in ours: a script, a program in their own directory,
 * or one that a playbook lists. Anything else yields nothing, and the playbook's stand-in is used.
 */
export function invocationOf(report: Report, runtime: Runtime, programs: string[]): GivenValues {
  const {
    clues: { command },
    environment,
  } = report;
  if (!command || command.length > LONGEST_COMMAND) return {};
  const words = redact(command).trim().split(/\s+/);
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const [typedPath = "", ...rest] = words.slice(start);
  const path = typedPath.replaceAll("\\", "/");
  const program =
    path
      .split("/")
      .at(-1)
      ?.replace(/\.exe$/i, "") ?? "";

  if (INTERPRETERS[runtime]?.test(program))
    return { typed_interpreter: program, typed_script: scriptOf(rest, programs) };
  if (program === "pytest" && runtime === "python")
    return { typed_script: scriptOf(["-m", program, ...rest], [program]) };
  if (!PLAIN_WORD.test(program) || BUILD_TOOL.test(program)) return {};
  const isLocal = LOCAL_PROGRAM.test(path);
  if (!isLocal && !isListed(program, programs)) return {};
  // A program that was started by its path is seldom on the PATH.
  const kept = isLocal || PLAIN_PATH.test(path) ? path : program;
  const spelled = environment.os === "windows" ? onWindows(kept, program) : kept;
  return { typed_program: spelled, typed_arguments: argumentsOf(rest) };
}

/** Neither cmd nor a debugger expands `~`. */
function onWindows(path: string, program: string): string {
  return path.startsWith("~") ? program : path.replaceAll("/", "\\");
}

function scriptOf(words: string[], programs: string[]): string | undefined {
  const [first = "", second = ""] = words;
  if (first === "-m") {
    const listed = PLAIN_WORD.test(second) && isListed(second, programs);
    return listed ? `-m ${second} ${argumentsOf(words.slice(2))}`.trim() : undefined;
  }
  const at = words.findIndex((word) => !word.startsWith("-"));
  const script = words[at]?.replace(/^\.[/\\]/, "") ?? "";
  if (!SCRIPT.test(script) || script.includes("..") || BUILD_SCRIPT.test(script) || words.slice(0, at).includes("-c"))
    return undefined;
  return `${script} ${argumentsOf(words.slice(at + 1))}`.trim();
}

function argumentsOf(words: string[]): string {
  const text = words.join(" ");
  const plain = words.every((word) => PLAIN_WORD.test(word) && !SENSITIVE_WORD.test(word));
  return plain && text.length <= LONGEST_ARGUMENTS ? text : OMITTED_ARGUMENTS;
}
