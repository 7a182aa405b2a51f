// The paragraphs above the request: the headline, and what a signature adds to it.
import { plainVersion } from "../../advice/reported-versions.js";
import type { SourceLink } from "../../knowledge/knowledge.js";
import { blamesSetUp, isFallback, type Match } from "../../signatures/match.js";
import type { CrashCase } from "../assessment/assess.js";
import { explainsCrash, hasReturned, isSymptom, mayApply, releaseWithFix } from "../match-trust.js";
import { falloutSentence, headlineDetails, otherLineSentence } from "./details.js";
import { errorEnding, headlineOf } from "./headline.js";
import { inlineProse, link, quote } from "./markdown.js";
import { functionName, listed, sentences, uncapitalised } from "./wording.js";

const MAX_SHOWN_FRAMES = 3;

export function openingOf(crashCase: CrashCase, source: SourceLink | undefined): string[] {
  const { match, report } = crashCase;
  const headline = sentences(headlineOf(crashCase, source), headlineDetails(crashCase));
  // What a symptom means matters no more once a checker has found its cause, or where the code is the reporter's.
  const isPastSymptoms = crashCase.checkerReport || crashCase.advice.foreignCode?.project === null;
  if (!match || (isSymptom(match) && isPastSymptoms)) return [headline];
  const { title, cause } = match.texts;
  const why = cause && inlineProse(cause);
  if (isSymptom(match)) return [headline, isFallback(match) ? (why ?? "") : sentences(bold(title, "."), why)];

  const isSure = explainsCrash(match);
  if (isSure && blamesSetUp(match)) {
    // The colon or the full stop belongs inside the bold title.
    const [mark, ...error] = errorEnding(report);
    const fallout = !cause?.includes("fallout") && falloutSentence(report);
    return [
      sentences(`${bold(title, mark)}${error.join("")}`, fallout, why, report.facts.error && otherLineSentence(report)),
    ];
  }
  // The remedy that follows is also the test of the guess, so the guess needs no more defence.
  if (blamesSetUp(match) && mayApply(match)) {
    return [headline, sentences(`A possible cause: ${bold(uncapitalised(title), ".")}`, why)];
  }
  const fix = releaseWithFix(match);
  if (isSure && !fix && match.signature.kind === "class") return [headline, sentences(bold(title, "."), why)];
  const { tracking } = match.signature;
  const claim = `${claimOf(crashCase, match)}: ${bold(title)}${fix ? `, fixed in ${inlineProse(fix)}` : ""}.`;
  const grounds = isSure ? why : sentences(evidenceOf(crashCase, match), doubtOf(crashCase, match));
  return [headline, sentences(claim, grounds, tracking && `It is tracked in ${link(tracking)}.`)];
}

function bold(title: string, mark = ""): string {
  return `**${inlineProse(title).replace(/\.$/, "")}${mark}**`;
}

function claimOf(crashCase: CrashCase, match: Match): string {
  if (hasReturned(crashCase)) return "A known crash may be back";
  return match.confidence === "likely" ? "This is likely a known crash" : "This may be a known crash";
}

function evidenceOf({ report }: CrashCase, { evidence: { frames, messages }, version }: Match): string | null {
  const names = frames.flatMap((frame) => frame.function ?? frame.module ?? []).map(functionName);
  const shown = [...new Set(names)].slice(0, MAX_SHOWN_FRAMES);
  const [message] = messages;
  const isQuotedAbove = message && report.facts.error && message.includes(report.facts.error);
  const parts = [
    version?.standing === "affected" && `your version (${shownVersion(version.reported)})`,
    ...shown,
    message && shown.length === 0 && (isQuotedAbove ? "the error" : quote(message, 100)),
  ].filter((part): part is string => Boolean(part));
  return parts.length > 0 ? `The match rests on ${listed(parts)}.` : null;
}

function doubtOf(crashCase: CrashCase, { version, evidence }: Match): string {
  if (version && version.standing !== "affected") {
    const yours = `Your version (${shownVersion(version.reported)})`;
    if (hasReturned(crashCase)) return `${yours} should have the fix, so this may also be a look-alike.`;
    return `${yours} is not one known to be affected, so this may be a look-alike.`;
  }
  const isLoneFrame = evidence.frames.length === 1 && evidence.messages.length === 0;
  return isLoneFrame ? "One frame is too little to be sure." : "That is not enough to be sure.";
}

function shownVersion(version: string): string {
  return plainVersion(version)?.match(/^[\d.]+$/) ? version : quote(version, 40);
}
