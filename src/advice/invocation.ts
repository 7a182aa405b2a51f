// The reporter's command, in the forms that playbooks put after `gdb --args` or run again.
// Only a program that is known to be harmless is repeated, and each of its words only as plain text.
import { type CommandLine, commandsOn, nameOf, parseCommand } from "../report/facts/command/command-line.js";
import { ENTRY_POINTS, FRAMEWORK_MODULE, FRAMEWORK_TOOL, MLIR_TOOL } from "../report/facts/command/programs.js";
import { commandOfTest } from "../report/facts/failing-test.js";
import { anyOf, pattern } from "../report/patterns.js";
import type { Report } from "../report/report.js";
import { juliaValuesOf, withPytestInTheOpen } from "./runner-options.js";
import { isListed } from "./search-text.js";
import { IR_STAND_IN, safeArguments, safeVariables, safeWord } from "./shell-words.js";
import type { GivenValues, Runtime } from "./vocabulary.js";

interface CommandContext {
  runtime: Runtime;
  /** The programs and modules that the playbooks list. */
  programs: string[];
  onWindows: boolean;
}

const INTERPRETERS: Partial<Record<Runtime, RegExp>> = {
  python: /^python[\d.]{0,5}$/,
  julia: /^julia$/,
  node: /^node$/,
  r: /^Rscript$/,
};
const SCRIPT = /\.(?:py|jl|[cm]?js|R)["']?$/;
const PATH_NAME = /\w[\w.+-]*/;
const HOME_UP_TO_A_BUILD = /~\/(?:[\w.-]+\/)*?(?=build|bazel-bin)/;
/** A file below the working directory or the home directory, or one that the reporter's own build made. */
const OWN_PROGRAM = anyOf([
  pattern()`^(?:\./|${HOME_UP_TO_A_BUILD})?${PATH_NAME}(?:/${PATH_NAME}){0,8}$`,
  /^\/[\w./-]+\/build[\w-]*\/[\w/-]+$/,
]);
/** Programs that start a shell, build or install, so that their arguments could be any command. */
const RUNS_ANYTHING =
  /^(?:(?:ba|z|da)?sh|configure|gradlew|mvnw|bazel\w*|pip[\d.]*|python.*|perl|ruby|node|env|rm)$|\.(?:sh|bat)$/;
/** A file that is run from one of these source directories is a shell script, which a debugger cannot load. */
const IN_SCRIPTS_DIRECTORY = /^(?:\.\/)?(?:examples|scripts)\/[^/]+$/;
const BUILD_SCRIPT = /^(?:setup|build|configure|collect_env|diagnose)\.py$/;

/** An MPI launcher runs whatever follows its options, so only options that are known not to name a program pass. */
const MPI_OPTION = anyOf(
  [
    / --?(?:np?|N|c|npernode|num-proc|gpus|ntasks|nodes|start-timeout)[ =]\d+/,
    / --?(?:H|hosts?|hostfile|bind-to|map-by)[ =][\w.:,/-]+/,
    / -x (?:NCCL|HOROVOD|CUDA)_\w+(?:=[\w,]+)?| -x (?:LD_LIBRARY_)?PATH(?= |$)/,
    / --?mca (?:pml|btl|coll)\w* [\w^,]+/,
    / --?(?:allow-run-as-root|oversubscribe|gloo|mpi|verbose|tag-output|)(?= |$)/,
  ],
  "g",
);
const SCRIPT_LAUNCHER =
  /^(?:torchrun|deepspeed|accelerate launch)(?: --?(?!-?(?:no.python|m\b|module))[\w-]+(?:[ =][^-]\S*)?)*$/;

export function invocationOf(report: Report, runtime: Runtime, programs: string[]): GivenValues {
  const { command, failingTest } = report.facts;
  const typed = command ?? (failingTest && commandOfTest(failingTest));
  if (!typed) return {};
  const [words = []] = commandsOn(typed);
  const line = withEntryPoint(parseCommand(words));
  const context = { runtime, programs, onWindows: report.environment.os === "windows" };
  const values = valuesOf(line, context);
  const variables = values.typed_script || values.typed_program ? safeVariables(line.variables) : "";
  return variables ? { ...values, typed_variables: variables } : values;
}

function withEntryPoint(line: CommandLine): CommandLine {
  const [program, ...start] = ENTRY_POINTS.find(([image]) => image.test(line.image ?? ""))?.[1] ?? [];
  return line.program === null && program && line.arguments[0]?.startsWith("-")
    ? { ...line, program, arguments: [...start, ...line.arguments] }
    : line;
}

function valuesOf(line: CommandLine, context: CommandContext): GivenValues {
  const { launcher } = line;
  const inner = innerValuesOf(line, context);
  if (launcher.length === 0 || !inner.typed_command) return inner;

  const name = nameOf(launcher[0]);
  const options = safeArguments(launcher.slice(1), context.onWindows);
  const typed = [name, ...launcher.slice(1)].join(" ");
  if (SCRIPT_LAUNCHER.test(typed) && inner.typed_script) {
    const rest = `${options} ${inner.typed_script}`.trim();
    // A script that torchrun starts fails without the variables that it sets.
    const script = name === "torchrun" ? `-m torch.distributed.run ${rest}` : inner.typed_script;
    return { typed_script: script, typed_program: name, typed_arguments: rest, typed_command: `${name} ${rest}` };
  }
  const isKnown = typed.replace(MPI_OPTION, "") === name;
  return {
    ...inner,
    typed_command: isKnown ? [name, options, inner.typed_command].filter(Boolean).join(" ") : undefined,
  };
}

function innerValuesOf({ program, arguments: rest }: CommandLine, context: CommandContext): GivenValues {
  if (program === null) return {};
  const { runtime, programs, onWindows } = context;
  const name = nameOf(program);
  const isInterpreter = INTERPRETERS[runtime]?.test(name) === true;
  if (isInterpreter || (runtime === "python" && (name === "pytest" || name.endsWith(".py")))) {
    const target = name === "pytest" ? ["-m", name, ...rest] : isInterpreter ? rest : [program, ...rest];
    const script = withPytestInTheOpen(scriptOf(target, context));
    // Windows has no `python3.12`, so such a command is from another of the reporter's machines.
    const interpreter = isInterpreter ? (onWindows ? name.replace(/^python\d\.\d+$/, "python") : name) : undefined;
    if (runtime === "julia") {
      const options = rest.slice(
        0,
        rest.findIndex((word) => SCRIPT.test(word)),
      );
      return script ? juliaValuesOf(options, script) : { typed_interpreter: interpreter };
    }
    const command = script && runtime === "python" ? `${interpreter ?? "python"} ${script}` : undefined;
    return { typed_interpreter: interpreter, typed_script: script, typed_command: command };
  }

  const path = program.replaceAll("\\", "/");
  const isKnown = FRAMEWORK_TOOL.test(name) || name === "vllm" || isListed(name, programs);
  const isOwn =
    OWN_PROGRAM.test(path) && /\/|\.exe$/.test(path) && !RUNS_ANYTHING.test(name) && !IN_SCRIPTS_DIRECTORY.test(path);
  // A program that was started by its path is seldom on the PATH.
  const kept =
    isKnown || isOwn
      ? (safeWord(onWindows ? path.replaceAll("/", "\\") : path, onWindows) ?? safeWord(name, onWindows))
      : null;
  if (!kept) return {};
  // Without a file, a compiler's tool would wait for its input.
  const lacksInput = MLIR_TOOL.test(name) && rest.every((word) => word.startsWith("-"));
  const safe = safeArguments(lacksInput ? [...rest, IR_STAND_IN] : rest, onWindows);
  // The `vllm` command is a Python script, and a debugger needs the interpreter.
  const script = name === "vllm" && runtime === "python" ? `-m vllm.entrypoints.cli.main ${safe}` : undefined;
  return { typed_program: kept, typed_arguments: safe, typed_command: `${kept} ${safe}`.trim(), typed_script: script };
}

/** What follows the interpreter, without the interpreter's own options. Code after `-c` is never repeated. */
function scriptOf(words: string[], { programs, onWindows }: CommandContext): string | undefined {
  const at = words.findIndex((word) => /^-[mce]$/.test(word) || SCRIPT.test(word));
  const [first = "", second = ""] = words.slice(Math.max(0, at));
  if (first === "-m") {
    const isKnown = /^[\w.]+$/.test(second) && (FRAMEWORK_MODULE.test(second) || isListed(second, programs));
    return isKnown ? `-m ${second} ${safeArguments(words.slice(at + 2), onWindows)}`.trim() : undefined;
  }
  const isScript = SCRIPT.test(first) && !/^-|\.\.[/\\]/.test(first) && !BUILD_SCRIPT.test(nameOf(first));
  const script = isScript ? safeWord(first.replace(/^\.[/\\](?=\w)/, ""), onWindows) : null;
  return script ? `${script} ${safeArguments(words.slice(at + 1), onWindows)}`.trim() : undefined;
}

function holdsTypedCommand(text: string, { typed_script, typed_program, typed_arguments }: GivenValues): boolean {
  const typed = [typed_script, typed_program && `${typed_program} ${typed_arguments}`.trim()];
  return typed.some((command) => command && text.includes(command));
}

/** Neither `docker run` nor `sudo` is ever repeated, so the reader has to be told how the rest of the command ran. */
export function wrapperNotes(block: string, { facts }: Report, values: GivenValues): string[] {
  if (!holdsTypedCommand(block, values)) return [];
  const [words = []] = commandsOn(facts.command ?? "");
  if (parseCommand(words).image !== null)
    return ["The report runs this inside its container, and the paths are those in there."];
  return words[0] === "sudo" ? ["The report runs the program with `sudo`, so this needs a root shell too."] : [];
}

/** Puts the reporter's variables before each line of a shell block that runs their command. The line's own win. */
export function withTypedVariables(block: string, values: GivenValues): string {
  const variables = values.typed_variables?.split(" ");
  if (!variables) return block;
  const runsTyped = (line: string) => holdsTypedCommand(line, values) && !/^(?:if|for|while|\s|#)/.test(line);
  const missing = (line: string) => variables.filter((variable) => !line.includes(variable.replace(/=.*/, "=")));
  return block
    .split("\n")
    .map((line) => (runsTyped(line) ? [...missing(line), line].join(" ") : line))
    .join("\n");
}
