// Lists the errors that a report shows, one for each line, and tells what was printed from what a person retold.
import type { FatalLine } from "../../crash/messages.js";
import { type Document, type Line, TITLE } from "../../document/document.js";
import { isSentence, LINE_COMMENT } from "../../document/kinds.js";
import type { RuleMatch } from "../../document/rules.js";
import { anyOf, matchesOf, pattern } from "../../patterns.js";
import { PLACE, type PrintedError } from "./printed-error.js";
import { ERROR_RULES } from "./rules.js";

export interface ErrorMatch extends RuleMatch<PrintedError> {
  /** The error stands in a title or a person's sentence, where it is often shortened. */
  isRetold: boolean;
}

/** Source code that could print an error, as quoted from a file or a debugger's listing. */
const PRINTING_CODE = anyOf([
  pattern()`^[+-]?\s*(?:\d+\s+)?(?:#define|f?printf|${LINE_COMMENT}|throw |LOG\(|raise )`,
  /[ "]%[sdz]|<< "/, // A format's placeholder, or a stream
]);
/** Messages that healthy runs print too. */
const ROUTINE = anyOf([
  /Unable to register cu\w+ factory|failed call to cuInit|does not match DSO|dlerror|NUMA|computation placer/,
  /Could not attach|ptrace|\.[chS]: No such file or directory|[Ww]arning\b|Cannot access memory at|ERROR SUMMARY/,
  /^BFD: |\] NCCL INFO |^RAW: /, // A symbolizer's, NCCL's and a signal handler's chatter
  /failed to (?:mlock|munlock|allocate graph|allocate \S+ \(\d+ bytes\)|allocate .{0,20}pinned)/,
]);
/** Messages which only tell that a process or a step died. */
const ECHO = anyOf([
  /\bsignal\b|SIG[A-Z]{3,4}\b|[Ss]egmentation fault|core dumped|general protection|[Aa]ccess ?[Vv]iolation|ACCESS_VIOLATION|: Abort/,
  /[Ee]xit(?:ed)? ?(?:code|status|with)|\bdied\b|Died|return code|unexpectedly$/,
  /\d+ failed, |error executing command|tests? failed|[Bb]uild failed|[Cc]ommand failed|errored during testing|finished with errors/,
  /[Ss]ee (?:console|root cause|stack)|Sanitizer|Unhandled exception at/,
  /ChildFailed|CalledProcess|KeyboardInterrupt|EngineDead|DeadKernel|BrokenPipe|Connection(?:Reset|Refused| closed)|EOFError/,
]);
/** The places that loggers put before a message, of which the last is the message's own. */
const AFTER_PLACES = pattern()`^(?:.*\.h:\d+: )?${PLACE}[\]:](?: +|$)(?<text>.*)`;
const ANY_PLACE = pattern("g")`${PLACE}`;
/** assert() prints its place, the function's whole signature and the condition, which people break into lines. */
const STARTS_ASSERTION = pattern()`^(?:[\w.-]+: )?${PLACE}:(?: (?!.*failed)|$)`;
const MAX_SIGNATURE_LINES = 8;
const MAX_EXAMINED_LENGTH = 1000;
/** One of the steps to reproduce, which tells of an error without quoting it. */
const NUMBERED_STEP = /^\d\. [A-Z]/;
const THREE_WORDS = /[a-z] [a-z]+ [a-z]/i;

/** The errors in a document, in the order of their lines. */
export function errorsIn(document: Document, fatalLines: readonly FatalLine[]): ErrorMatch[] {
  const byLine = new Map<Line, ErrorMatch>();
  for (const { value, rule, line } of ERROR_RULES.all(document)) {
    const known = byLine.get(line);
    if (PRINTING_CODE.test(line.message) || isNoise(value, line)) continue;
    if (!known || (known.value.role === "signal" && value.role === "cause")) {
      byLine.set(line, { value, rule, line, isRetold: isRetold(value.text, line) });
    } else if (value.path && !known.value.path)
      known.value = { ...value, ...known.value, path: value.path, line: value.line };
    if (known && value.uncaught) known.value.uncaught = value.uncaught;
  }
  for (const { message, line, rule, isConsequence, isRetold } of fatalLines) {
    const role = byLine.get(line)?.value.role;
    if (isConsequence || (role && role !== "logged" && role !== "signal") || document.lines[line.index] !== line)
      continue;
    if (NUMBERED_STEP.test(message)) continue;
    const { text = message, path, line: number } = AFTER_PLACES.exec(message)?.groups ?? {};
    if (line.severity === "fatal" || !ECHO.test(text))
      byLine.set(line, { value: { role: "fatal", text, path, line: number }, rule, line, isRetold });
  }
  return [...byLine.values()].sort((one, other) => one.line.index - other.line.index);
}

function isNoise({ role, text, check }: PrintedError, { message, severity }: Line): boolean {
  if ((role !== "logged" && role !== "cause") || check) return false;
  return severity === "info" || severity === "warning" || ROUTINE.test(message) || ECHO.test(text);
}

/**
 * The error with its place, or null if it has none. Where a rule took no place, the last one on the error's line is
 * its own, or else the one that ends the line above.
 */
export function withPlace(match: ErrorMatch, { lines }: Document): ErrorMatch | null {
  const { value, line } = match;
  if (value.path) return match;
  const above = value.check ? lines.slice(Math.max(0, line.index - MAX_SIGNATURE_LINES), line.index) : [];
  const starts = above.findLast(({ text, severity }) => !severity && STARTS_ASSERTION.test(text))?.text ?? "";
  const lastPlaceIn = (text: string) => [...matchesOf(text, ANY_PLACE)].at(-1)?.groups;
  const place = lastPlaceIn(line.text.slice(0, MAX_EXAMINED_LENGTH)) ?? lastPlaceIn(starts);
  return place ? { ...match, value: { ...value, path: place.path, line: place.line } } : null;
}

function isRetold(text: string, line: Line): boolean {
  if (line.post === TITLE || /^#+ /.test(line.text)) return true;
  if (line.kind !== "prose" || line.fenced) return false;
  const around = line.text.split(text);
  const isEmbedded = around.length > 1 && around.some((words) => THREE_WORDS.test(words));
  return isEmbedded || isSentence(line.text);
}
