import { anyOf, pattern } from "../patterns.js";
import { FRAME_START } from "../text/frame-marks.js";
import type { Line, LineKind } from "./lines.js";

/** The start of a line tells its kind, so the rest of a very long one is not looked at. */
const MAX_EXAMINED_LENGTH = 300;

/** What a shell or a debugger prints before the command that is typed. */
export const PROMPT = pattern()`^(?:\(?[\w./-]+\) ?(?=\S*@)|\([\w./-]{1,40}\) ?)?${anyOf([
  /\[?[\w.-]+\]?@[^$#%]{1,120}[$#%]/, // user@host:~$
  /(?:PS )?[A-Z]:\\[^>:]{0,120}>/, // C:\work>
  /[~/][^\s$#]{0,80} ?[$#](?= )/, // ~/work$
  /➜ +(?:~\S*|\S+ git:\(\S+\)(?: ✗)?)(?= )/, // oh-my-zsh, with its directory and branch
  /[$%❯➜»](?= )|\$(?=\.\/)|!(?=[a-z.])|\((?:gdb|lldb|cuda-gdb)\)/,
])} *`;

const VARIABLES = /(?:[A-Z_][A-Z\d_]*=\S* +)*/;
const TOOL =
  /sudo|export|cd|git|pip3?|uv|conda|apt|cmake|make|docker|bazel|cargo|gdb|lldb|valgrind|java|julia|node|Rscript|bash/;
const LAUNCHER = /i?python[\d.]*|pytest|torchrun|mpirun|deepspeed|accelerate|srun|vllm|ollama|llama-[a-z-]+/;
const KNOWN_PROGRAM = pattern()`(?:\S*[/\\])?(?:${TOOL}|${LAUNCHER})(?:\.exe)? +[^\s\d=:(]`;
const RELATIVE_PATH = /\.[/\\][\w./\\-]+(?: |$)/;
/** The start of a command that has no prompt before it. */
const PROGRAM = pattern()`^${VARIABLES}(?:${KNOWN_PROGRAM}|${RELATIVE_PATH})`;
/** A program's name also begins rows of package lists, error messages and sentences. */
const NO_COMMAND = /^\S+ +(?:version|is|was|has|and|crashe[sd]|fails|segfaults|works|noticed)\b|^\S+ [\w ]{0,30}: /i;

/** A time, an address or a position in the source, which a person seldom types. */
export const TIME_ADDRESS_OR_PLACE = /\d\d:\d\d:\d\d|0x[\da-f]{5}|\.(?:cc|cpp|cu|[ch]|py|java|go):\d/;
/** How only a program's output starts. One alternative without `^` would have them all tried at every character. */
const PRINTED_START = anyOf([
  /^[\w.:]*(?:Error|Exception|Warning):|^Traceback \(|^terminate called|^what\(\):|^Fatal Python error/,
  /^\[?(?:INFO|WARN|WARNING|ERROR|DEBUG)\b|^-- |^\*\*\* /,
  /^[a-z]+_\w+ ?: |^Segmentation fault(?:: 11)?$/,
  /^(?:Requirement already|Using cached|Collecting|Downloading|Successfully installed) /,
]);

const PYTHON_WARNING = /\.py:\d+: \w*Warning: /;
/** The source below these is quoted even if it is not indented: ggml's failed call, and a traceback that lost its spaces. */
const QUOTES_ITS_SOURCE = /, in function \S+ at \S+:\d+$|", line \d+, in \S+$/;

/** A line of source after its number, as a debugger, a compiler or IPython quotes it. */
const NUMBERED_LISTING = /^(?:-+> )?\d{2,6}(?:\t| {3}| \| )/;

const CODE_START = anyOf([
  /^(?:>>>|julia>|In \[\d+\]:) /,
  /^import [\w.]+(?:$|[,;]| as | +#)|^from [\w.]+ import |^using [a-z]*[A-Z]\w+(?:, \w+)*$/,
  /^(?:def|class|if|elif|else|for|while|with|try|except)\b.*:$/,
  /^#(?:include|define) ?[<"A-Z]|^\/\/|^@[\w.]+(?:\(|$)/,
  /^[\w.[\], ]{1,60} [-+*]?= .*[([{]|^[a-z_][\w.]*\(.*[(),]$/,
  /^[)\]}]+[,;]?$/,
]);
const PROGRAMMING_LANGUAGE = /^(?:py|python3?|c|cc|cpp|c\+\+|cuda|julia|java|kotlin|swift|r|rust|go|js|csharp|diff)$/;

/** How a snippet without imports often opens. Further down in a paste, such a line may be a log's. */
const SETS_A_NUMBER = /^\w+(?:, \w+)* = \d[\d_, ]*$/;
const HEADING_OR_ROW = /^#{1,6} |^\||^\*\*[^*]*[^*.]\*\*:?$/;
const LABEL = /^(?:[-*+•] |\d{1,2}[.)] ?)?\**[A-Za-z](?:[^:：=()]|\([^()]*\)){0,100}[:：](?!\/\/)/;

const FIRST_PERSON = /\b(?:I|[Ww]e|[Mm]y)(?:['’]\w+)? [a-z]{2}/;
const SENTENCE_OPENING = /^\W?(?:I|The|This|It|When(?:ever)?|While|After|If|But|So|Here|There|Getting|Running) [\w`"]/;
const FOUR_WORDS = /(?:^| )(?:[A-Za-z'’]+,? ){3}[a-z]+\b/;
const WORKS = /\bwork(?:s|ed) (?:fine|well|with|in|on)\b/;
/** A person speaks, as opposed to a program, whose messages may be sentences too. */
const SPOKEN = anyOf([FIRST_PERSON, WORKS]);

function isPrinted(text: string): boolean {
  return PRINTED_START.test(text) || text.endsWith("(core dumped)") || TIME_ADDRESS_OR_PLACE.test(text);
}

function isSourceCode(text: string): boolean {
  return text.endsWith(";") || text.endsWith("{") || CODE_START.test(text);
}

/** Whether a line is a person's sentence, even though it may quote a message or a position in the source. */
export function isSentence(text: string): boolean {
  return SPOKEN.test(text) || SENTENCE_OPENING.test(text) || text.includes("](http");
}

type Unclassified = Pick<Line, "message" | "fenced" | "language" | "indent" | "gap"> & { hasHeader: boolean };

/**
 * Classifies one line. The surest signs are tried first. Without any, a line is what its surroundings are.
 * `previous` is the line before it on the same side of a fence.
 */
export function kindOfLine(line: Unclassified, previous: Line | undefined): LineKind {
  const text = line.message.slice(0, MAX_EXAMINED_LENGTH);
  const above = line.gap === 0 ? previous : undefined;
  if (FRAME_START.test(text)) return "frame";
  if (line.hasHeader) return "output";
  if (PROMPT.test(text) || (above?.kind === "command" && above.text.endsWith(" \\"))) return "command";
  // A traceback quotes the source of each frame below it, and a warning that of its line.
  if (above && line.indent > above.indent && (above.kind === "frame" || PYTHON_WARNING.test(above.text)))
    return "output";

  const isInCode = line.fenced && PROGRAMMING_LANGUAGE.test(line.language);
  if (isInCode && text.startsWith("#")) return "code";
  if (SPOKEN.test(text) && !isSourceCode(text)) return "prose";
  if (PROGRAM.test(text) && !NO_COMMAND.test(text)) return "command";
  if (isPrinted(text)) return !line.fenced && isSentence(text) ? "prose" : "output";
  if (isSourceCode(text))
    return NUMBERED_LISTING.test(text) || (above && QUOTES_ITS_SOURCE.test(above.text)) ? "output" : "code";
  if ((line.fenced ? previous : above)?.kind === "code" && continuesCode(text, isInCode)) return "code";
  if (line.fenced && !previous?.fenced && SETS_A_NUMBER.test(text)) return "code";
  if (HEADING_OR_ROW.test(text)) return "field";

  const label = text.includes(":") || text.includes("：") ? LABEL.exec(text)?.[0] : undefined;
  if (label && isValue(text.slice(label.length)) && !introduces(label, text)) return "field";
  if (!line.fenced) return belongsToPaste(text, above) ? "output" : "prose";
  return isInCode && !previous?.fenced && !FOUR_WORDS.test(text) ? "code" : "output";
}

/** What follows a label is its value where it is no sentence, or where a tool has aligned it in a column. */
function isValue(rest: string): boolean {
  return rest.startsWith("    ") || !FOUR_WORDS.test(rest);
}

/** "The crash happens with this script:" leads on to something, and labels nothing. */
function introduces(label: string, text: string): boolean {
  return label.length === text.length && FOUR_WORDS.test(label);
}

function continuesCode(text: string, isInCode: boolean): boolean {
  return text.startsWith("#") || /[=(,]|^(?:return|pass|del|end)\b/.test(text) || (isInCode && !FOUR_WORDS.test(text));
}

/** A row of aligned columns, or a few words directly below pasted text. */
function belongsToPaste(text: string, above: Line | undefined): boolean {
  const isBelowPaste = above !== undefined && ["output", "frame", "command"].includes(above.kind);
  return (isBelowPaste || text.includes("    ")) && !FOUR_WORDS.test(text);
}

/** The start of a comment in C or C++. A path with a line number, such as Ollama's `//ml/ops.cpp:12`, is none. */
export const LINE_COMMENT = /\/\/(?!\S+:\d)/;
