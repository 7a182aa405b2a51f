// A report often shows several failures. These tests say whether two of its parts tell of the same one.
import type { Document, Line } from "../../document/document.js";
import { isSentence } from "../../document/kinds.js";
import { anyOf } from "../../patterns.js";
import type { Report } from "../../report.js";
import type { Frame } from "../../traces/trace.js";

const WORD = /[a-z_]{2,}/g;
const MIN_QUOTATION_LENGTH = 15;
const MIN_NAME_LENGTH = 5;
/** Words that a title and a message often share by chance. Each stands for its longer forms too. */
const USUAL_WORD = anyOf([
  /^(?:error|fail|crash|fault|segment|segfault|abort|dumped|exception|runtimeerror|check|internal|invalid)/, // Any failure
  /^(?:tensorflow|tensor$|tflite|mxnet|llama|python|model|memory|device|engine|operator|operation)/, // Any framework
  /^(?:issue|using|running|cannot|could|found|support)/, // Any sentence
]);
const MAX_EXAMINED_LENGTH = 400;
/** A traceback's last frame is followed by its source, a line of markers, and the exception. */
const MAX_LINES_TO_EXCEPTION = 3;
const EXCEPTION = /\w(?:Error|Exception): /;
const ON_THE_GPU = /cuda|hip|cublas|cudnn|nccl|illegal|launch|gpu sync/i;

/** Whether no command, fence mark or person's sentence parts two lines. */
export function inOnePaste({ lines }: Document, one: Line, other: Line): boolean {
  const between = lines.slice(Math.min(one.index, other.index) + 1, Math.max(one.index, other.index));
  const parts = (line: Line) => line.fenced !== one.fenced || line.kind === "command" || isRemark(line);
  return one.post === other.post && one.fenced === other.fenced && !between.some(parts);
}

/** Programs print sentences too, but a person's starts a paragraph or leads into the next paste. */
function isRemark({ kind, fenced, gap, text }: Line): boolean {
  return !fenced && kind === "prose" && (gap > 0 || text.endsWith(":")) && isSentence(text);
}

/**
 * Whether a text repeats a few words in a row of a message. Numbers are left out, since they differ between runs.
 * With `holding`, those words must match it too.
 */
export function quotes(text: string, message: string, holding = /./): boolean {
  const spaced = wordsOf(text).join(" ");
  return phrasesOf(message).some((phrase) => spaced.includes(phrase) && holding.test(phrase));
}

/** Whether a title and a message have a word in common that would not be in just any report. */
export function sharesAName(title: string, message: string): boolean {
  const names = wordsOf(title).filter((word) => word.length >= MIN_NAME_LENGTH && !USUAL_WORD.test(word));
  return wordsOf(message).some((word) => names.includes(word));
}

function wordsOf(text: string): string[] {
  return text.slice(0, MAX_EXAMINED_LENGTH).toLowerCase().match(WORD) ?? [];
}

/** Each run of three words in a message that is long enough to be a quotation of it. */
function phrasesOf(message: string): string[] {
  const words = wordsOf(message);
  return words
    .slice(2)
    .map((third, at) => `${words[at]} ${words[at + 1]} ${third}`)
    .filter((phrase) => phrase.length >= MIN_QUOTATION_LENGTH);
}

function holdsAPhrase(text: string, phrases: string[]): boolean {
  const spaced = phrases.length > 0 ? wordsOf(text).join(" ") : "";
  return phrases.some((phrase) => spaced.includes(phrase));
}

/** Whether the stack was pasted below another fatal message than the report's error. */
export function isStackOfAnotherError({ document, trace, fatalLines, facts: { error } }: Report): boolean {
  const name = trace?.site?.frame.function?.split("::").at(-1);
  const site = name && document.of("frame").find(({ text }) => text.includes(name));
  // A checker prints its own line above the stack of the access that it caught.
  if (!site || trace?.isCause) return false;
  const above = fatalLines.filter(({ line }) => line.index < site.index && inOnePaste(document, line, site));
  if (above.every(({ isConsequence }) => isConsequence)) return false;
  if (error === null) return true;
  const phrases = phrasesOf(error);
  const showsError = (line: Line) => line.text.includes(error) || holdsAPhrase(line.message, phrases);
  // The error mostly stands among those messages, which spares a search of the whole log.
  if (above.some(({ line }) => showsError(line))) return false;
  return !document.lines.some((line) => showsError(line) && inOnePaste(document, line, site));
}

/** Whether a frame ends the traceback of an exception from the GPU. A dump at the abort only shows where a thread stood. */
export function raisedGpuError(document: Document, { file, line }: Frame): boolean {
  const places = document.of("frame").filter(({ text }) => text.includes(`${file}", line ${line},`));
  const exceptions = places.flatMap(({ index }) =>
    document.lines.slice(index + 1, index + 1 + MAX_LINES_TO_EXCEPTION).filter(({ text }) => EXCEPTION.test(text)),
  );
  return exceptions.some(({ text }) => ON_THE_GPU.test(text));
}
