// A crash that only one sentence of the report speaks of. Such an issue is often about something else, such as a hang,
// so the comment quotes that sentence, and offers no commands that take its code for a repro of the crash.
import { anyOf } from "../../report/patterns.js";
import { DEATH, sentencesOn } from "../../report/prose/passages.js";
import type { CrashCase } from "../assessment/assess.js";
import { account } from "../assessment/holdings.js";

const NAMES_A_CRASH = anyOf([DEATH, /crash|\bcore|\bdies\b/], "i");
const MAX_SENTENCE_LENGTH = 250;

/** That sentence, or null where the title, a log or anything else shows the crash too. */
export function passingMention(crashCase: CrashCase): string | null {
  const { document } = crashCase.report;
  const { rule, line } = document.readings.find(({ fact }) => fact === "crash") ?? {};
  const isOnlyTold = line?.post === 0 && !line.fenced && rule?.startsWith("told");
  if (!isOnlyTold || NAMES_A_CRASH.test(document.title) || isBorneOut(crashCase) || !account(crashCase)) return null;
  return sentencesOn(line).find(({ text }) => DEATH.test(text) && text.length <= MAX_SENTENCE_LENGTH)?.text ?? null;
}

function isBorneOut({ report: { trace, facts }, crash, match, advice }: CrashCase): boolean {
  const hasPlace = Boolean(trace ?? facts.location ?? facts.testName) || advice.runtime === "compiler";
  const hasCause = Boolean(match ?? advice.target.good) || facts.has.diagnosis;
  return hasPlace || hasCause || crash.kind === "gpu-fault";
}
