// The grammar of a typed command: its words, and which of them are variables, a launcher, the program and its arguments.
// Nothing here expands or runs anything.
import { anyOf } from "../../patterns.js";

/** Every word is spelled as it was typed, with its quotes. */
export interface CommandLine {
  words: string[];
  /** `NAME=value`, also from `env` and from a container's `-e`. */
  variables: string[];
  /** What starts several copies of the program, with its options: `mpirun -np 4`, `torchrun --nnodes 2`. */
  launcher: string[];
  /** The image of a `docker run`. */
  image: string | null;
  /** Null where an image's own entry point is run. */
  program: string | null;
  arguments: string[];
}

const WORD = /(?:"(?:\\"(?=.*")|[^"])*"|'[^']*'|\$\([^()]*\)|\\ |[^\s"';|])+|\|\|?|;|["']/g;
const SEPARATORS = ["&", "&&", "||", ";"];
const LOOP_WORDS = ["do", "while", "until"];
const PASSES_OUTPUT_ON = /^(?:[12&]?>|\|)/;
/** A name from which `nameOf` has nothing to take. */
const PLAIN_NAME = /^[\w-]+$/;
const VARIABLE = /^[A-Za-z_]\w*=/;

/** Programs that run the rest of the line unchanged. A debugger is among them, since our own steps add theirs. */
const WRAPPER = /^(?:sudo|env|time|nohup|exec|timeout|numactl|taskset|nice|uv|poetry|conda|pixi)$/;
const DEBUGGER = /^(?:(?:cuda-|roc)?gdb|lldb|valgrind|compute-sanitizer|cuda-memcheck|catchsegv|strace)$/;
const LAUNCHER = /^(?:mpirun|mpiexec|horovodrun|srun|torchrun|deepspeed|accelerate)$/;
const CONTAINER_TOOL = /^(?:docker|podman|nvidia-docker)$/;
const RUNS_ANOTHER = anyOf([WRAPPER, DEBUGGER, LAUNCHER, CONTAINER_TOOL]);
/** The options of `docker run` that take no value. */
const CONTAINER_SWITCH = /^(?:-[itdP]+|--(?:rm|privileged|init|detach|interactive|tty|read-only))$|^--?[\w-]+=/;
/** What tells the program from the values of a wrapper's or launcher's options. */
const STARTS_PROGRAM =
  /^(?:\S*[/\\])?(?:python[\d.]*|pytest|vllm|julia|torchrun|llama-[\w-]+|[\w.-]+\.py)$|^\.\.?[/\\]|bin\/|^\/\S*\/main$/;
const TAKES_A_FILE = /^--?(?:hostfile|config.file|log.(?:file|dir)|H)$/;

/** The commands of one line, split at `&&` and `;`, without pipes and redirections. None where a quote is left open. */
export function commandsOn(line: string): string[][] {
  const words = line.match(WORD) ?? [];
  const commands: string[][] = [[]];
  let isOver = false;
  for (const word of words) {
    if (word.startsWith("#")) break;
    if (word === '"' || word === "'") return [];
    const isSeparator = SEPARATORS.includes(word);
    isOver = !isSeparator && (isOver || PASSES_OUTPUT_ON.test(word));
    if (isSeparator) commands.push([]);
    else if (!isOver) commands.at(-1)?.push(word);
  }
  // A flaky crash is often run in a loop.
  for (const command of commands) if (LOOP_WORDS.includes(command[0] ?? "")) command.shift();
  return commands.filter((command) => command.length > 0);
}

/** A program's name, without its directory, quotes and `.exe`. */
export function nameOf(program: string | null | undefined): string {
  if (!program || PLAIN_NAME.test(program)) return program ?? "";
  return program.replace(/^.*[/\\]|\.exe["']?$|["']$/gi, "");
}

export function parseCommand(typed: string[]): CommandLine {
  const [first = ""] = typed;
  // Most commands start with their program, and the loop below would find only that.
  if (first && !VARIABLE.test(first) && !RUNS_ANOTHER.test(nameOf(first)))
    return { words: typed, variables: [], launcher: [], image: null, program: first, arguments: typed.slice(1) };
  const line: CommandLine = { words: [], variables: [], launcher: [], image: null, program: null, arguments: [] };
  const rest = [...typed];
  const take = (count: number) => {
    const taken = rest.splice(0, count);
    line.words.push(...taken);
    return taken;
  };
  while (rest.length > 0) {
    const name = nameOf(rest[0]);
    const inner = rest.findIndex((_word, at) => at > 0 && startsProgram(rest, at));
    if (VARIABLE.test(rest[0] ?? "")) line.variables.push(...take(1));
    else if (DEBUGGER.test(name) && inner > 0) rest.splice(0, inner);
    else if (WRAPPER.test(name) && rest.length > 1) take(wrapperLength(rest, inner));
    else if (LAUNCHER.test(name) && inner > 0) line.launcher.push(...take(inner));
    else if (CONTAINER_TOOL.test(name) && rest[1] === "run") {
      const entryPoint = readContainer(take(containerLength(rest)), line);
      line.program = entryPoint;
      if (entryPoint || !startsProgram(rest, 0)) break;
    } else {
      line.program = take(1)[0] ?? null;
      break;
    }
  }
  line.arguments = take(rest.length);
  return line;
}

function startsProgram(words: string[], at: number): boolean {
  const before = words[at - 1] ?? "";
  const word = words[at] ?? "";
  if (word.startsWith("-") || VARIABLE.test(word) || TAKES_A_FILE.test(before)) return false;
  return before === "--" || before === "--args" || STARTS_PROGRAM.test(word);
}

/** `sudo` and `env` are followed by variables or by any program; the others have options of their own. */
function wrapperLength(words: string[], inner: number): number {
  const hasOptions = /^(?:-|\d|run$)/.test(words[1] ?? "");
  return hasOptions ? (inner > 0 ? inner : words.length) : 1;
}

/** How many words there are up to and including the image. */
function containerLength(words: string[]): number {
  let at = 2;
  while (words[at]?.startsWith("-")) at += CONTAINER_SWITCH.test(words[at] ?? "") ? 1 : 2;
  return at + 1;
}

/** Notes the image and the variables of `docker run … IMAGE`, and returns the entry point that it names. */
function readContainer(words: string[], line: CommandLine): string | null {
  const options = words.flatMap((word) => word.split(/(?<=^--(?:env|entrypoint))=/));
  const valuesOf = (option: RegExp) => options.filter((_word, at) => option.test(options[at - 1] ?? ""));
  line.image = words.at(-1) ?? null;
  const variables = valuesOf(/^(?:-e|--env)$/).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  line.variables.push(...variables.filter((word) => VARIABLE.test(word)));
  return valuesOf(/^--entrypoint$/)[0] ?? null;
}
