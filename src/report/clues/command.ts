import { anyOf } from "../patterns.js";
import { NARROWEST_TERMINAL } from "../text/wrapping.js";

const PROMPT =
  /^(?:\([\w./-]{1,40}\) ?)?(?:\[?[\w.-]{1,40}@[^$#%\n]{1,120}[$#%]|(?:PS )?[A-Z]:\\[^>\n]{0,120}>|[~/][^\s$#]{0,80} ?[$#]|[$%❯➜!]) {0,4}/;
const DEBUGGER = /^(?:gdb (?:-\w+ )*--args|lldb --) /;
const VARIABLES = /^(?:[A-Z_][A-Z\d_]{0,60}=\S{0,200} ){0,12}/;
const IN_SENTENCE = /(?:^|\b(?:run|ran|running|command|execute|with|using):? )`([^`]{4,})`/i;
const SAID_TO_DIE = /`([^`]{4,})` (?:\w+ ){0,2}(?:dies|crashes|aborts|segfaults|dumps core)/;

const PROGRAM = anyOf([
  /^(?:\S{0,120}\/)?i?python[\d.]{0,5}(?:\.exe)? (?:-\w{1,2} ){0,4}(?:\S+\.py\b|-m \w|-c ["'])/,
  /^(?:torchrun|mpirun|mpiexec|horovodrun|deepspeed|srun) (?:-|\S+\.py)|^accelerate launch |^pytest (?:-|\S*[/._]\w)/,
  /^(?:vllm (?:serve|bench)|ollama run|docker run|bazel (?:run|test)|cargo (?:run|test))/,
  /^(?:java -|julia (?:-|\S+\.jl)|Rscript |node \S+\.m?js)/,
  /^(?:\S{0,120}[/\\])?(?:llama-[a-z-]{3,20}(?:\.exe)?|trtexec|toco|tflite_convert) -/,
  /^\.[/\\][\w./\\-]{1,120}(?: |$)(?!.*: )/,
]);
const NOT_THE_PROGRAM = anyOf([
  // Set-up
  /-m (?:pip|venv)\b|\b(?:setup|build|install|download)\w*\.(?:py|sh)\b|^\.[/\\](?:configure|gradlew)|^docker .*\bb?a?sh$/,
  // Descriptions of the machine
  /collect_env|diagnose\.py|env_collect|check_env|--version|--help|__version__|[_.]VERSION|print_environment_info/,
  // A compiler's or logger's mention of a file, and a script's unexpanded line
  /\.(?:cc|h|cpp|so|py):\d|\$[{(@]/,
]);
const SET_UP_STEP = /^(?:sudo )?(?:(?:uv )?pip3?|conda|git|cmake|make|apt(?:-get)?) /;

/** bash and gdb repeat the whole command; zsh cuts it at the terminal's width. */
const NOTICE =
  /line \d+: +\d+ (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating point exception) +(?:\(core dumped\) +)?(\S.*)|^Starting program: (\S+ \S.*)/;
/** One that ends with its script's name was not cut. */
const ZSH_NOTICE = /^(?:zsh:|\[\d+\][ +]{1,8}\d+) [a-z ]{5,30}(?:\(core dumped\))? {2}(\S.*\.py)$/;
const DEATH = /core dumped|^Segmentation fault|received signal|terminate called|Fatal Python error|GGML_ASSERT/;
const MORE_OPTIONS = /^(?:[\w./-]{1,80} )?--?[a-z]/;
const LONGEST_COMMAND = 2000;
const MOST_CONTINUATIONS = 60;

/** The command typed last before the crash's output, or the one that the output names, or else the first. */
export function crashingCommand(text: string): string | null {
  const lines = text.split("\n").map((line) => (line.length > LONGEST_COMMAND ? "" : line.trim()));
  let first: string | null = null;
  let latest: string | null = null;
  for (const [index, line] of lines.entries()) {
    const typed = commandAt(lines, index);
    first ??= typed;
    latest = typed ?? repeatedCommand(line, latest) ?? latest;
    const isTitle = index === 0;
    if (latest && !typed && !isTitle && DEATH.test(line)) return latest;
  }
  return first ?? latest;
}

function commandAt(lines: string[], index: number): string | null {
  const line = lines[index] ?? "";
  const quoted = line.includes("`") ? (IN_SENTENCE.exec(line) ?? SAID_TO_DIE.exec(line))?.[1] : undefined;
  let command = (quoted ?? line).replace(PROMPT, "").replace(DEBUGGER, "");
  if (!isProgram(command)) return null;
  // A line that continues another is part of that command.
  if (lines[index - 1]?.endsWith("\\")) return null;
  let next = index + 1;
  for (; command.endsWith("\\") && next < index + MOST_CONTINUATIONS; next++) {
    command = `${command.slice(0, -1).trimEnd()} ${lines[next] ?? ""}`;
  }
  const isSetUp = SET_UP_STEP.test((lines[next] ?? "").replace(PROMPT, ""));
  if (isSetUp || isWrapped(line, lines[next] ?? "") || command.length > LONGEST_COMMAND || hasOpenQuote(command))
    return null;
  return command.replace(/`{1,3}$/, "").trim();
}

/** The terminal broke the line, so that more options stand on the next. */
function isWrapped(line: string, next: string): boolean {
  return line.length >= NARROWEST_TERMINAL && MORE_OPTIONS.test(next) && !isProgram(next);
}

/** What was typed is kept where it is the same command, since it has the variables too. */
function repeatedCommand(line: string, typed: string | null): string | null {
  const [, inShell, inDebugger] = NOTICE.exec(line) ?? [];
  const repeated = inShell ?? (typed ? undefined : (inDebugger ?? ZSH_NOTICE.exec(line)?.[1]));
  return repeated && isProgram(repeated) && !typed?.includes(repeated) ? repeated : null;
}

function isProgram(command: string): boolean {
  return PROGRAM.test(command.replace(VARIABLES, "")) && !NOT_THE_PROGRAM.test(command);
}

/** The rest of such a command is on other lines, and half of it would only mislead. */
function hasOpenQuote(command: string): boolean {
  return /["']/.test(command.replace(/"[^"]*"|'[^']*'/g, ""));
}
