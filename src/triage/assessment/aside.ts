// A crash that may not be what the issue is about: the title does not name it, and no stack, place or cause bears it out.
// Such an issue is often about a hang or a question, so its code is not taken for a repro of the crash.
import { anyOf } from "../../report/patterns.js";
import type { Sentence } from "../../report/prose/clauses.js";
import { DEATH, sentencesOn } from "../../report/prose/passages.js";
import { wordList } from "../../report/prose/word-list.js";
import type { Report } from "../../report/report.js";
import type { CrashCase } from "./assess.js";
import { account, plannedFix, repro } from "./holdings.js";

export const NAMES_A_CRASH = anyOf([DEATH, /crash|\bcore|\bdies\b/], "i");
const OTHER_FAILURE = wordList`hang*, freeze*, stuck, deadlock*, not stop|exit|finish, slow, slower, slowdown, performance, leak*`;
const MAX_SENTENCE_LENGTH = 250;

/** The only sentence that speaks of the crash, or null where the title, a log or anything else shows it too. */
export function passingMention(crashCase: CrashCase): string | null {
  const { rule, line } = crashCase.report.document.readings.find(({ fact }) => fact === "crash") ?? {};
  const isOnlyTold = line?.post === 0 && !line.fenced && rule?.startsWith("told");
  if (!isOnlyTold || !(mayBeAside(crashCase) || plannedFix(crashCase))) return null;
  return sentencesOn(line).find(({ text }) => DEATH.test(text) && text.length <= MAX_SENTENCE_LENGTH)?.text ?? null;
}

/** What the title complains of, where the crash may be an aside: a failure of another kind, or none at all. */
function complaintBeside(crashCase: CrashCase): "other-failure" | "none" | null {
  // A logged error bears the crash out, unless the crash itself is in no log.
  const hasLoggedError = crashCase.report.facts.error !== null && passingMention(crashCase) === null;
  if (hasLoggedError || !mayBeAside(crashCase)) return null;
  const title = titleOf(crashCase.report);
  if (title.some(({ words }) => OTHER_FAILURE.has(words))) return "other-failure";
  return title.length === 0 || title.some(complains) ? null : "none";
}

/** Whether the crash may be an aside, and neither a repro nor a command shows what was run. */
export function isAsideWithoutRun(crashCase: CrashCase): boolean {
  return crashCase.report.facts.command === null && !repro(crashCase) && complaintBeside(crashCase) !== null;
}

/** Whether the title names another failure, or names none while the crash gets only a passing mention. */
export function isAboutSomethingElse(crashCase: CrashCase): boolean {
  const complaint = complaintBeside(crashCase);
  return complaint === "other-failure" || (complaint === "none" && passingMention(crashCase) !== null);
}

/** "Cannot load the model" complains, and "Is the model not supported?" does not. */
function complains({ text, clauses }: Sentence): boolean {
  return clauses.some(({ result, denied }) => result === "fails" || (denied && !text.endsWith("?")));
}

function titleOf({ document }: Report): Sentence[] {
  const [first] = document.lines;
  return first && document.title.trim() ? sentencesOn(first) : [];
}

function mayBeAside(crashCase: CrashCase): boolean {
  return !NAMES_A_CRASH.test(crashCase.report.document.title) && !isBorneOut(crashCase) && account(crashCase);
}

function isBorneOut({ report: { trace, facts }, crash, match, advice }: CrashCase): boolean {
  const hasPlace = Boolean(trace ?? facts.location ?? facts.testName) || advice.runtime === "compiler";
  const hasCause = Boolean(match ?? advice.target.good) || facts.has.diagnosis;
  return hasPlace || hasCause || crash.kind === "gpu-fault";
}
