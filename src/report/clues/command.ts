import { anyOf } from "../patterns.js";

const PROMPT =
  /^\s{0,8}(?:\([\w./-]{1,40}\) ?)?(?:\[?[\w.-]{1,40}@[^$#%\n]{1,120}[$#%]|(?:PS )?[A-Z]:\\[^>\n]{0,120}>|[~/][^\s$#]{0,80} ?[$#]|[$%❯➜!]) {0,4}/;
const VARIABLES = /^(?:[A-Z_][A-Z\d_]{0,60}=\S{0,200} ){0,12}/;
const PROGRAM = anyOf([
  /^(?:\S{0,120}\/)?i?python[\d.]{0,5}(?:\.exe)? (?:-\w{1,2} )*(?:\S+\.py\b|-m \w|-c ["'])/,
  /^(?:torchrun|mpirun|mpiexec|horovodrun|deepspeed|srun) (?:-|\S+\.py)|^accelerate launch |^pytest (?:-|\S*[/._]\w)/,
  /^(?:vllm (?:serve|bench)|ollama run|docker run|bazel (?:run|test)|cargo (?:run|test)|java -|julia (?:-|\S+\.jl)|Rscript |node \S+\.m?js)/,
  /^(?:\S{0,120}[/\\])?(?:llama-[a-z-]{3,20}(?:\.exe)?|trtexec|toco|tflite_convert) -|^\.[/\\][\w./\\-]{1,120}(?: |$)(?!.*: )/,
]);
/** Commands that set up or describe the machine. */
const NOT_THE_PROGRAM =
  /-m (?:pip|venv)\b|collect_env|diagnose\.py|env_collect|check_env|setup\.py|--version|--help|__version__|_VERSION|\.VERSION|print_environment_info|^\.[/\\](?:configure|build\.|install|gradlew)|:\d+[:\]]|\.(?:cc|h|cpp|so)\b:|\$[{(@]/;

/** Shells and gdb repeat the command in their own notices. */
const NOTICE =
  /(?:^zsh: +(?:\d+ )?|^\[\d+\][ +]+\d+ |line \d+: +\d+ )(?:segmentation fault|abort(?:ed)?|bus error|illegal (?:hardware )?instruction|floating point exception)(?:: \d+)? +(?:\(core dumped\) +)?(\S.*)|^Starting program: (\S+ \S.*)/i;
const DEATH =
  /core dumped|^Segmentation fault|received signal|terminate called|Fatal Python error|GGML_ASSERT|Check failed/;
const LONGEST_COMMAND = 2000;
const MOST_CONTINUATIONS = 60;

/** The command typed last before the crash's output, or else the first in the text. */
export function crashingCommand(lines: string[]): string | null {
  let latest: string | null = null;
  let first: string | null = null;
  let beforeDeath: string | null = null;
  for (const [index, line] of lines.entries()) {
    if (line.length > LONGEST_COMMAND) continue;
    const typed = commandAt(lines, index);
    latest = typed ?? latest;
    first ??= typed;
    // The first line is the title.
    if (index > 0 && !typed && DEATH.test(line)) beforeDeath ??= latest;
    const [, inShell, inDebugger] = NOTICE.exec(line) ?? [];
    const repeated = (inShell ?? inDebugger)?.trim();
    if (repeated && isProgram(repeated)) latest ??= repeated;
    if (beforeDeath) break;
  }
  return beforeDeath ?? first ?? latest;
}

function commandAt(lines: string[], index: number): string | null {
  const line = (lines[index] ?? "").trim();
  const quoted = /(?:^|\b(?:run|ran|running|command|execute|with|using):? )`([^`]{4,})`/i.exec(line)?.[1];
  let command = (quoted ?? line).replace(PROMPT, "");
  if (!isProgram(command)) return null;
  for (let next = index + 1; command.endsWith("\\") && next < index + MOST_CONTINUATIONS; next++) {
    command = `${command.slice(0, -1).trimEnd()} ${(lines[next] ?? "").trim()}`;
  }
  return command.length > LONGEST_COMMAND || hasOpenQuote(command) ? null : command.replace(/ ?`{3}$/, "").trim();
}

function isProgram(command: string): boolean {
  return PROGRAM.test(command.replace(VARIABLES, "")) && !NOT_THE_PROGRAM.test(command);
}

/** The rest of such a command is on other lines, and half of it would only mislead. */
function hasOpenQuote(command: string): boolean {
  return /["']/.test(command.replace(/"[^"]*"|'[^']*'/g, ""));
}
