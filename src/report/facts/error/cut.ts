// Cuts an error's text free of whatever was printed or written around it.
import type { Document } from "../../document/document.js";
import { isSentence } from "../../document/kinds.js";
import { anyOf } from "../../patterns.js";
import { redact } from "../../redact.js";
import type { ErrorMatch } from "./printed.js";

const MAX_ERROR_LENGTH = 300;
/** More than is kept, so that a secret is never cut into something that `redact` does not know. */
const MAX_EXAMINED_LENGTH = 1000;

/** Where a message ends although its line goes on: another thread wrote, line breaks were lost, or advice follows. */
const NEXT_MESSAGE = anyOf([
  /(?<![\w\\:]\\\w+|[A-Z]:)\\[nr]|\^M|```|<\/?(?:br|pre|code)>/,
  /\d{4}-\d\d-\d\d[ T]\d\d:\d\d|\b[IWEF]\d{4} \d\d:|\[rank\d+\]/,
  /Fatal Python error|Abort(?:ed|ing) \(core|Segmentation fault|Stack trace|Traceback \(|\*\*\* |terminate called/,
  /CUDA kernel errors might|Search for `cuda|For debugging consider|Compile with `TORCH|Exception raised from/,
  /(?<=supervisor privilege\.)\S/, // The end of a progress bar that the message was printed over
  /current device: -?\d|Please (?:report|file|submit)|This should not happen|\(\w+ at \S+:\d+\)/,
]);
/** What differs from one run of the same crash to the next. */
const ONE_RUN_ONLY = / ?\((?:pid:? ?\d+|Agent handle: [\w.]+)\)|\[PID: \d+\] [\d:.-]+ |\[(?:PG ID|Rank) [\w ]+\] /g;
/** Where a person's sentence goes on after the error that it tells. */
const SENTENCE_GOES_ON = /[,.;]? (?:when|while|after|but|during|using|inside|error(?!:| \d)|I)\b.*/;
/** The long arguments in TensorFlow's `Non-OK-status: Launch(…) status: …`, where the status is what counts. */
const ARGUMENTS_BEFORE_STATUS = /(?<=^Non-OK-status: [^(]{1,80})\(.{40,}?\)(?= [Ss]tatus: )/;
/** Such as `EZ9999: [PID: 12] 2024-01-02-03:04:05.678.901`. */
const CANN_HEADER = /^E\w{5}: (?:\[PID: \d+\] )?[\d:.-]+ +/;
const APOSTROPHE = /(?<=[a-z])'(?=[a-z])/g;
const QUOTATION_MARKS = ["`", '"', "**"];

/** The error on one line, redacted; empty where only a sentence about it is there. */
export function cutError({ value, line, isRetold }: ErrorMatch, { lines }: Document): string {
  const start = line.text.indexOf(value.text);
  const before = line.text.slice(0, Math.max(0, start));
  // The message of a logger's line, or of a check, is sometimes pasted below it. XLA and CANN print it there.
  const next = lines[line.index + 1]?.text ?? "";
  const goesOn =
    /^$|failed:$/.test(value.text) ||
    (value.text.startsWith("Non-OK-status") && next.startsWith("Status: ")) ||
    (value.text.endsWith("Inner Error!") && CANN_HEADER.test(next));
  const below = goesOn ? next.replace(/^\] /, "").replace(CANN_HEADER, "") : "";
  let text = `${value.text} ${below}`.slice(0, MAX_EXAMINED_LENGTH).trim();

  const opened = QUOTATION_MARKS.find((mark) => before.split(mark).length % 2 === 0);
  const quotesItself = value.check !== undefined && !value.text.startsWith("Check");
  if (opened && !quotesItself) text = text.split(opened)[0] ?? "";
  else if (isRetold && !quotesItself) text = text.replace(SENTENCE_GOES_ON, "");
  if (isRetold && !opened && !quotesItself && isSentence(text)) return "";

  const end = text.slice(1).search(NEXT_MESSAGE);
  const message = (end < 0 ? text : text.slice(0, end + 1)).replace(ONE_RUN_ONLY, "").replace(/\s+/g, " ");
  return shortened(redact(withoutLooseEnds(message)));
}

/** Removes markup and punctuation at the ends, and a quotation mark that closes nothing. */
function withoutLooseEnds(message: string): string {
  const text = message.replace(/^\*\*|[\s*,;:]+$/g, "").replace(/^"([^"]*)"$/, "$1");
  const last = text.at(-1) ?? "";
  const marks = text.replace(APOSTROPHE, "").split(last).length - 1;
  const isLoose = "`\"'".includes(last) && marks % 2 === 1 && !/`[^`]*'$/.test(text);
  return (isLoose ? text.slice(0, -1) : text).trim();
}

/** A long message loses the arguments of the call that failed, and keeps its whole sentences, or else its whole words. */
function shortened(whole: string): string {
  const text = whole.length > MAX_ERROR_LENGTH ? whole.replace(ARGUMENTS_BEFORE_STATUS, "(…)") : whole;
  if (text.length <= MAX_ERROR_LENGTH) return text;
  const start = text.slice(0, MAX_ERROR_LENGTH - 1);
  const lastSentenceEnd = start.replaceAll("vs. ", "vs  ").lastIndexOf(". ");
  return lastSentenceEnd > MAX_ERROR_LENGTH / 4
    ? start.slice(0, lastSentenceEnd + 1)
    : `${start.replace(/ \S{0,40}$/, "")}…`;
}
