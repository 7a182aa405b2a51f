// Chooses, among the errors that a report shows, the first real one, and tells it from its fallout.
import type { FatalLine } from "../../crash/messages.js";
import { type Document, type Line, TITLE } from "../../document/document.js";
import { inOnePaste, quotes, sharesAName } from "./agreement.js";
import { cutError } from "./cut.js";
import { type ErrorMatch, errorsIn, withPlace } from "./printed.js";
import type { ErrorRole } from "./printed-error.js";

export interface Errors {
  error: string | null;
  fallout: string | null;
  uncaught: string | null;
  titledError: string | null;
  /** The errors of this death that name a place in the source, the most telling first. */
  placed: ErrorMatch[];
  /** The first line of output that shows the process dying. */
  crashLine: Line | undefined;
}

/** How many lines, other than a traceback's, may lie between a logged error and the death that it explains. */
const MAX_LINES_TO_DEATH = 4;
/** Further apart, the program got over the first of two logged errors. */
const MAX_LINES_IN_A_ROW = 1;
/** A cause is often followed by the clean-up of a failed start. */
const MAX_LINES_FROM_CAUSE = 40;
/** A message and its place, or an exception's type and its message, stand this close. */
const MAX_LINES_APART = 12;
/** One death is repeated by every thread and worker, and the first few tell all. */
const MAX_REPEATS = 8;
/** Only so many deaths are compared with the title, since a log may repeat one without end. */
const MAX_DEATHS = 30;
const MAX_TRACEBACK_LINES = 200;

/** Vague lines that belong to a message, however far from it threads and workers have put them. */
const ACCOMPANIES = /^terminate|^Watchdog|^Assertion|^amdgpu|(?:CUDA|ROCm|CANN|SYCL) error/;

/** A title also shares paths and names with a log, so it quotes a logged error only with such a word. */
const COMPLAINS = /error|fail|not\b|unsupported|invalid/;

export function readErrors(document: Document, fatalLines: readonly FatalLine[]): Errors {
  const all = withoutLaterAborts(errorsIn(document, fatalLines), document);
  const withRole = (...roles: ErrorRole[]) =>
    all.filter(({ value, isRetold }) => !isRetold && roles.includes(value.role));

  const deaths = withRole("fatal", "vague");
  const death = deathAmong(ofOneFailure(deaths, document));
  const ends = (death ? repeatsOf(death, deaths) : withRole("signal")).slice(0, MAX_REPEATS);
  const cause = withRole("cause").find((each) => each.value.check || ends.length === 0 || ends.some(followsSoon(each)));
  const retold = retoldAmong(all);
  const endLines = ends.length > 0 || retold ? ends.map(({ line }) => line) : endsOfPastes(document);
  const errors = withRole("logged");
  const logged =
    death?.value.role === "fatal" ? loggedRightAbove(ends, errors, document) : loggedBefore(endLines, errors, document);
  // A paste above the whole log is often cut short, so the fullest copy is taken.
  const fullest =
    death && ends.reduce((best, each) => (best.value.text.length < each.value.text.length / 2 ? each : best));
  const titled = () => errors.find(({ value }) => quotes(document.title, value.text, COMPLAINS));
  const first = cause ?? logged ?? fullest ?? retold ?? titled();

  const isNear = (match: ErrorMatch) =>
    ends.some(({ line }) => Math.abs(line.index - match.line.index) <= MAX_LINES_APART);
  const beside = deaths.filter(isNear);
  // A check says more than the logger's line that led up to it, and a failed call's place more than its reporter's.
  const checks = [first, ...beside].filter((match) => match?.value.check);
  const places = [
    first?.value.check ? first : undefined,
    ...withRole("place").filter((place) => isNear(place) || ends.some((end) => followsSoon(end)(place))),
    ...checks,
    first,
    // A watchdog's timeout is in another place than the error that it waited on.
    ...beside.filter(({ value }) => !value.text.startsWith("Watchdog")),
  ];
  const noted = (fact: string, match: ErrorMatch | undefined) => {
    const text = match && cutError(match, document);
    if (match && text) document.note(fact, text, match);
    return text || null;
  };
  return {
    error: noted("error", first),
    fallout: noted("fallout", first === fullest ? undefined : death),
    uncaught: all.find(({ value }) => value.uncaught)?.value.uncaught ?? null,
    titledError: noted("titled error", titledBeside(first, errors, document.title)),
    placed: [...new Set(places)].flatMap((match) => (match && withPlace(match, document)) ?? []),
    crashLine: (cause ?? withRole("fatal", "vague", "signal")[0])?.line,
  };
}

/**
 * Where the crash is a fault such as a segfault, drops the messages of a later run that aborted.
 * They stay if the title quotes one of them.
 */
function withoutLaterAborts(all: ErrorMatch[], document: Document): ErrorMatch[] {
  const fault = document.readings.find(({ fact, value }) => fact === "signal" && value !== "SIGABRT")?.line;
  if (!fault) return all;
  const abort = all.find(
    ({ value, line }) => line.index > fault.index && value.role === "signal" && /abort/i.test(line.text),
  );
  if (!abort || inOnePaste(document, fault, abort.line)) return all;
  const start = all.findIndex(({ line }) => line === abort.line || inOnePaste(document, line, abort.line));
  return all.slice(start).some(({ value }) => quotes(document.title, value.text)) ? all : all.slice(0, start);
}

/** A printed error that the title speaks of, where it does not speak of the one that the process died of. */
function titledBeside(first: ErrorMatch | undefined, logged: ErrorMatch[], title: string): ErrorMatch | undefined {
  if (first && sharesAName(title, first.value.text)) return undefined;
  const isPrinted = ({ line, value }: ErrorMatch) => line.kind !== "prose" && !value.text.endsWith(":");
  return logged.slice(0, MAX_DEATHS).find((each) => isPrinted(each) && sharesAName(title, each.value.text));
}

/** Where the first paste does not hold the message that the title quotes, the issue is about the paste that does. */
function ofOneFailure(deaths: ErrorMatch[], document: Document): ErrorMatch[] {
  if (deaths.length < 2) return deaths;
  const titled = deaths.slice(0, MAX_DEATHS).find(({ value }) => quotes(document.title, value.text));
  if (!titled) return deaths;
  return deaths.slice(deaths.findIndex((each) => each === titled || inOnePaste(document, each.line, titled.line)));
}

/** The first message that says why. A vague one long before it is an earlier death. */
function deathAmong(deaths: ErrorMatch[]): ErrorMatch | undefined {
  const [first] = deaths;
  const fatal = deaths.find(({ value }) => value.role === "fatal");
  if (!first || !fatal) return first;
  const isEarlierDeath = !ACCOMPANIES.test(first.value.text) && fatal.line.index - first.line.index > MAX_LINES_APART;
  return isEarlierDeath ? first : fatal;
}

function repeatsOf(death: ErrorMatch, deaths: ErrorMatch[]): ErrorMatch[] {
  return deaths.filter(
    (each) => each === death || (death.value.text !== "" && each.value.text.startsWith(death.value.text)),
  );
}

function followsSoon({ line }: ErrorMatch): (end: ErrorMatch) => boolean {
  return (end) => end.line.index > line.index && end.line.index - line.index <= MAX_LINES_FROM_CAUSE;
}

/** A logger's fatal line directly below its error lines only gives up over them, unless it is a check that explains itself. */
function loggedRightAbove(ends: ErrorMatch[], logged: ErrorMatch[], document: Document): ErrorMatch | undefined {
  const errors = logged.filter(({ line }) => line.severity === "error");
  const givesUp = ({ line, value: { text, check } }: ErrorMatch) => {
    const explainsItself = check !== undefined && !text.endsWith(check);
    return line.severity === "fatal" && !explainsItself && errors.some((error) => error.line.index === line.index - 1);
  };
  const lines = ends.filter(givesUp).map(({ line }) => line);
  return loggedBefore(lines, errors, document);
}

/** The first of the errors that were logged in a row right before a death. */
function loggedBefore(ends: Line[], logged: ErrorMatch[], document: Document): ErrorMatch | undefined {
  const { lines } = document;
  for (const end of ends) {
    let first: ErrorMatch | undefined;
    for (const each of logged.filter(({ line }) => line.index <= end.index).reverse()) {
      const next = first?.line ?? end;
      if (next.index - each.line.index > MAX_TRACEBACK_LINES) break;
      const between = lines.slice(each.line.index + 1, next.index);
      const others = between.filter(({ kind, index }) => kind !== "frame" && lines[index - 1]?.kind !== "frame");
      const reach = first ? MAX_LINES_IN_A_ROW : MAX_LINES_TO_DEATH;
      if (others.length > reach || !inOnePaste(document, each.line, next)) break;
      first = each;
    }
    if (first) return first;
  }
  return undefined;
}

/** Where no line shows the death, the program's output stops at it: before a native backtrace, or with its block. */
function endsOfPastes({ lines }: Document): Line[] {
  const frame = lines.find(({ kind, message }) => kind === "frame" && !message.startsWith("File "));
  if (frame) return [frame];
  const isLast = ({ fenced, kind, index }: Line) => fenced && kind === "output" && !lines[index + 1]?.fenced;
  return lines.filter(isLast).slice(0, MAX_REPEATS);
}

/** A title sums up loosely, so it is heard last. */
function retoldAmong(all: ErrorMatch[]): ErrorMatch | undefined {
  const retold = all.filter(({ isRetold, value }) => isRetold && ["cause", "fatal", "vague"].includes(value.role));
  return retold.find(({ line }) => line.post !== TITLE) ?? retold[0];
}
