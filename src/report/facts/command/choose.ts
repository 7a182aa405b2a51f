// Chooses the command that crashed among those that a report gives: the typed one, or none.
import { type Document, type Line, TITLE } from "../../document/document.js";
import { sentencesOf } from "../../prose/clauses.js";
import { inOnePaste } from "../error/agreement.js";
import { type CommandLine, commandsOn, nameOf, parseCommand } from "./command-line.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { FRAMEWORK_TOOL, isBuild, isBystander, isNamedIn, isRecognised, isSetUp, mayCrash } from "./programs.js";
import { redactCommand } from "./redaction.js";

const MAX_LEAD_LENGTH = 1000;
const MAX_COMMAND_LINES = 30;

/** A word that stands for more, or a test's id that was cut inside its brackets. */
const LEFT_OUT = /^(?:\.{3}|…)$|::\w+\[[^\]]*$/;
/** Reading sentences is slow, and few lines need it. */
const MAY_SAY_IT_WORKS = /work|fine|succe|\bok|\bno\b|not|n't|without/i;
const MADE_THE_INPUT = /\bI (?:used|ran|run)\b.{0,40} to (?:get|generate|create|export|freeze|produce)\b[^,]*$/;
const NEXT_STEP = /^(?:And )?(?:then|next|after that|afterwards)\b/i;
const DEBUGGERS_RUN = /^\((?:gdb|lldb)\) r(?:un)? (\S.*)/;
const ACCOUNT_IN_PROMPT = /([\w.-]{1,40})@/;

/** `death` is the first line of output that shows the process dying. Without one, a backtrace marks the crash. */
export function readCommand(document: Document, death: Line | undefined, inCompiler: boolean): string | null {
  const hasNotice = document.text.includes(": line ");
  const mentions = mentionsIn(document).filter(({ value }) => !(hasNotice && isStartingScript(value, document)));
  const crashLine = death ?? document.of("frame")[0];
  const chosen =
    (inCompiler ? mentions.find(({ value }) => isBuild(value)) : undefined) ??
    typedBefore(crashLine, mentions, document) ??
    likeliest(mentions, crashLine, document) ??
    mentions.find((each) => failsAtOnce(each, document));
  if (!chosen) return null;
  const { text, message } = chosen.line;
  const account = ACCOUNT_IN_PROMPT.exec(text.slice(0, text.length - message.length))?.[1];
  const command = redactCommand(withDebuggersArguments(chosen, document), account);
  document.note("command", command, chosen);
  return command;
}

/** In a pasted session, whatever was typed last before the crash's output crashed, even a program that we do not know. */
function typedBefore(crashLine: Line | undefined, mentions: Mention[], { lines }: Document): Mention | undefined {
  const last = mentions.findLast((each) => each.source === "prompt" && isBefore(each, crashLine));
  if (!last || !crashLine || !mayCrash(last.value)) return undefined;
  const between = lines.slice(last.line.index + 1, crashLine.index + 1);
  const isSamePaste = between.every((line) =>
    last.line.fenced ? line.fenced : line.kind !== "prose" || line.gap === 0,
  );
  return isSamePaste ? last : undefined;
}

/** The command that the output repeats, or else the last one before the crash's output, or else the first. */
function likeliest(mentions: Mention[], crashLine: Line | undefined, document: Document): Mention | undefined {
  // A failed assertion starts with the name of its program.
  const signsTheError = ({ program }: CommandLine) => crashLine?.text.startsWith(`${nameOf(program)}: `);
  const isBlamed = (mention: Mention) =>
    mention.source === "repeated" || signsTheError(mention.value) || leadsTo(crashLine, mention, document);
  const likely = mentions.filter(
    (each) =>
      ((isRecognised(each.value) && !isSetUp(each.value)) || isNamedIn(document.title, each.value)) &&
      (!isBystander(each.value) || isBlamed(each)) &&
      !isSaidToWork(each, document) &&
      !isEarlierStep(each, document),
  );
  // A program's path alone, within a log, is mostly only its mention.
  const isWhole = ({ value: { words }, line }: Mention) =>
    (words.length > 1 || line.kind !== "output") && !words.some((word) => LEFT_OUT.test(word));
  const whole = likely.filter(isWhole);
  const written = (whole.length > 0 ? whole : likely).filter(({ source }) => source !== "repeated");
  const repeated = likely.find(({ source }) => source === "repeated");
  // What was typed is kept where it is the same run, since it has the variables and the quotes too.
  if (repeated) return written.findLast(({ value }) => isSameRun(value, repeated.value)) ?? repeated;
  const steps = written.filter(({ line }) => line.kind !== "prose");
  // Of the programs in a list of steps, the title names the one that crashes.
  const titled = steps.filter(
    ({ value }) => document.title.includes(nameOf(value.program)) && FRAMEWORK_TOOL.test(nameOf(value.program)),
  );
  const onOwnLines = titled.length > 0 ? titled : steps;
  return onOwnLines.findLast((each) => isBefore(each, crashLine)) ?? lastOfFirstRun(onOwnLines) ?? written[0];
}

/** Whether the crash is in the output right below a command, or in the paste that its sentence announces. */
function leadsTo(crashLine: Line | undefined, { line }: Mention, document: Document): boolean {
  const below = document.lines[line.index + 1];
  if (!below || !crashLine || crashLine.index < below.index) return false;
  const announcesPaste = line.kind === "prose" && line.text.endsWith(":");
  return below === crashLine || (announcesPaste && inOnePaste(document, below, crashLine));
}

/** Of several steps in a row, those before the last only prepare its input. */
function lastOfFirstRun(mentions: Mention[]): Mention | undefined {
  return mentions.find(({ line }, at) => {
    const next = mentions[at + 1]?.line;
    return next?.index !== line.index + 1 || next.gap > 0;
  });
}

/** A program that we do not know counts where its own output, right below it, is an error. */
function failsAtOnce({ source, value, line }: Mention, { lines }: Document): boolean {
  const output = lines[line.index + 1];
  return (
    source === "prompt" && mayCrash(value) && output?.gap === 0 && /^(?:\w+: )?(?:fatal )?error: /i.test(output.message)
  );
}

function isBefore({ line }: Mention, crashLine: Line | undefined): boolean {
  return line.post === crashLine?.post && line.index < crashLine.index;
}

/** A script may run one program several times, each on other files. */
function isSameRun(typed: CommandLine, repeated: CommandLine): boolean {
  const scripts = repeated.arguments.filter((word) => word.endsWith(".py")).map(nameOf);
  return (
    startOf(typed) === startOf(repeated) && scripts.every((name) => typed.words.some((word) => word.includes(name)))
  );
}

/** The program without its version, and its first argument. */
function startOf(command: CommandLine): string {
  return `${nameOf(command.program).replace(/[\d.]+$/, "")} ${command.arguments[0]}`;
}

/** The shell's notice starts with the name of the script in which another program crashed. No debugger can load that. */
function isStartingScript({ program }: CommandLine, { text }: Document): boolean {
  return program !== null && !/\.(?:sh|bat)$/.test(program) && text.includes(`${program}: line `);
}

/** A program that was started bare in a debugger gets its arguments from `run`. */
function withDebuggersArguments({ value, line }: Mention, document: Document): CommandLine {
  if (value.arguments.length > 0) return value;
  const run = document.of("command").find(({ index, text }) => index > line.index && DEBUGGERS_RUN.test(text));
  const [words] = run ? commandsOn(run.text.replace(DEBUGGERS_RUN, "$1")) : [];
  return words ? parseCommand([...value.words, ...words]) : value;
}

/** A command between "I used this to get the model" and "Then I …" only led up to the crash. */
function isEarlierStep({ line }: Mention, { lines }: Document): boolean {
  if (!MADE_THE_INPUT.test(lines[line.index - 1]?.text ?? "")) return false;
  const after = lines.slice(line.index + 1, line.index + MAX_COMMAND_LINES).find(({ kind }) => kind !== "command");
  return NEXT_STEP.test(after?.text ?? "");
}

/** "This works:" above a command, or around it, makes it the control. */
function isSaidToWork({ line, value }: Mention, { lines }: Document): boolean {
  const isInSentence = line.kind === "prose" && line.message !== value.words.join(" ");
  const lead = isInSentence ? line : lines[line.index - 1];
  if (!lead || lead.post === TITLE || (lead !== line && !/:\**$|^#/.test(lead.text))) return false;
  if (!MAY_SAY_IT_WORKS.test(lead.text)) return false;
  const sentences = sentencesOf(lead.text.slice(0, MAX_LEAD_LENGTH));
  const sentence = lead === line ? sentences.find(({ text }) => text.includes(value.words[0] ?? "")) : sentences.at(-1);
  const results = sentence?.clauses.map(({ result }) => result) ?? [];
  return results.includes("works") && !results.includes("fails");
}
