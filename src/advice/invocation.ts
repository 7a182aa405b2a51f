import { redact } from "../report/redact.js";
import type { Report } from "../report/report.js";
import { isListed } from "./search-text.js";
import type { GivenValues } from "./vocabulary.js";

const LONGEST_COMMAND = 2000;
const LONGEST_ARGUMENTS = 240;
/** Stands for arguments that cannot be repeated safely. */
export const OMITTED_ARGUMENTS = "YOUR_ARGUMENTS";

/** No character here means anything to sh, cmd or PowerShell, except `~/` for the home directory. */
const PLAIN_WORD = /^(?:~\/)?[\w./=:+-]+$/;
const SENSITIVE_WORD = /:\/\/|api.?key|secret|passw|[-_]token(?:=|$)/i;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const INTERPRETER = /^(?:python[\d.]{0,5}|julia)$/;
const SCRIPT = /^\w[\w./-]{0,99}\.(?:py|jl)$/;
const LOCAL_PROGRAM = /^\.\/(?:\w[\w-]{0,39}\/){0,4}\w[\w-]{0,39}(?:\.out|\.exe)?$/;
const BUILD_SCRIPT = /(?:^|\/)(?:setup|build|configure|collect_env|diagnose)\.py$/;
const BUILD_TOOL = /^(?:configure|gradlew|mvnw|bazel\w*)$/;

/**
 * The parts of the reporter's command line that may be repeated in ours: a script, a program in their own directory,
 * or one that a playbook lists. Anything else yields nothing, and the playbook's stand-in is used.
 */
export function invocationOf({ clues: { command }, environment }: Report, programs: string[]): GivenValues {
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

  if (INTERPRETER.test(program)) return { typed_interpreter: program, typed_script: scriptOf(rest, programs) };
  if (program === "pytest") return { typed_script: scriptOf(["-m", program, ...rest], [program]) };
  if (!PLAIN_WORD.test(program) || BUILD_TOOL.test(program)) return {};
  if (!LOCAL_PROGRAM.test(path) && !isListed(program, programs)) return {};
  const local = environment.os === "windows" ? path.replaceAll("/", "\\") : path;
  return { typed_program: LOCAL_PROGRAM.test(path) ? local : program, typed_arguments: argumentsOf(rest) };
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
