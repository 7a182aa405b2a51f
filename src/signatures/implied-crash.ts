import type { Crash } from "../report/crash/crash.js";
import { kindOf } from "../report/crash/signals.js";
import type { Hit } from "./conditions.js";
import { alternatives, foldedParts, foldText } from "./patterns.js";
import type { Signature } from "./schema.js";

/** The title of an issue that asks for something, where a message is quoted and not suffered. */
const REQUEST_TITLE =
  /^\W{0,5}(?:feat(?:ure)?|rfc|proposal|enhancement|docs?|documentation|roadmap|add|document|improve|support|allow|provide)\b|\bfeature request\b/i;
/** Words of a person, which a program does not put before its message. */
const PROSE = /\b(?:i|we|my|our|you|users?|people|the|an?|like|such as|e\.g|about|says?|prints?|of|for|if|when|with)\b/;
/** Log lines have such words too, but beside a time, a position in the source, an exception's name or a `key=value`. */
const LOG_MARKS = /\d\d:\d\d:\d\d|\.\w{1,3}:\d|(?:\werror|exception|what\(\)): |\w=["\w]/;
const SUFFERED =
  /\b(?:(?:i|we)(?: \w+){0,2} (?:get|got|getting|see|saw|hit|receive\w*|encounter\w*)|(?:fail|crash|die|abort|exit|stop|end)(?:s|d|ed|ing)? with)\b/;
const WISHED = /\b(?:would|should|could|might|may|if|never|not|no longer|instead|used to|suggest\w*|propos\w+)\b/;
const QUOTE_MARK = /["`“]/;
const WORDS_AFTER_QUOTE = /["`”] ?[a-z]+ [a-z]+ [a-z]+/;

/** The crash that a signature's fatal messages prove, where a program printed them and nobody merely quotes them. */
export function impliedCrash(signature: Signature, hits: Hit[], title: string): Crash | null {
  if (REQUEST_TITLE.test(title) || !hits.some(printedLine)) return null;
  const end = signature.implies ?? onlyOne(signature.match.signal);
  const signal = end === "gpu-fault" ? null : end;
  return { kind: end === "gpu-fault" ? end : kindOf(signal), signal, phase: onlyOne(signature.match.phase) };
}

/** The first of a pattern's lines that reads as output, or as output that the writer got. */
export function printedLine({ pattern, lines }: Hit): string | undefined {
  const parts = foldedParts(pattern);
  return lines.find((written) => {
    const line = foldText(written);
    const start = Math.max(0, line.indexOf(parts.find(Boolean) ?? ""));
    const before = line.slice(0, start);
    if (LOG_MARKS.test(before)) return true;
    if (SUFFERED.test(before)) return !WISHED.test(before);
    const isQuoted = QUOTE_MARK.test(before) && (/[a-z]/.test(before) || WORDS_AFTER_QUOTE.test(line.slice(start)));
    return !isQuoted && !PROSE.test(before);
  });
}

function onlyOne<T>(value: T | T[] | undefined): T | null {
  const [first, second] = alternatives(value);
  return second === undefined ? (first ?? null) : null;
}
