// The reporter's own leads: where it does not crash, and what they suspect. Both are quoted, since we have checked neither.
import type { Difference } from "../../report/clues/clues.js";
import { guessAtCause } from "../../report/clues/guess.js";
import { blamesSetUp } from "../../signatures/match.js";
import type { CrashCase } from "../assessment/assess.js";
import { cure, switchThatHelps } from "../assessment/holdings.js";
import { explainsCrash } from "../match-trust.js";
import { quoteSentence } from "./markdown.js";
import { sentences } from "./wording.js";

const SUGGESTIONS: Record<Difference, string | null> = {
  driver: "That points at the driver, the kernel or the firmware.",
  "gpu-count": "That points at how the work is split between GPUs.",
  release: "So this may be a regression, which the last release that works would bound.",
  machine: "So it may not crash on a maintainer's machine either.",
  cure: null,
  other: null,
};

export function leadSentences(crashCase: CrashCase): string | null {
  const { report, match } = crashCase;
  if (report.facts.has.diagnosis || explainsCrash(match)) return null;
  const contrast = isToldAlready(crashCase) ? null : report.clues.contrast;
  // A signature that blames the set-up has its own reading of the difference.
  const suggestion = contrast && !(match && blamesSetUp(match)) && SUGGESTIONS[contrast.difference];
  return sentences(
    contrast && sentences(`A lead from the report: ${quoteSentence(contrast.text)}`, suggestion),
    guessAtCause(report.document) !== contrast?.text && guessSentence(crashCase),
  );
}

export function guessSentence({ report }: CrashCase): string | null {
  const guess = !report.facts.has.diagnosis && guessAtCause(report.document);
  return guess ? `On the cause, the report says: ${quoteSentence(guess)}` : null;
}

/** A good version is in the headline, and a switch that helped or a cure has a sentence of its own. */
function isToldAlready(crashCase: CrashCase): boolean {
  const { good, goodCommit } = crashCase.advice.target;
  return switchThatHelps(crashCase) || cure(crashCase) || Boolean(good ?? goodCommit);
}
