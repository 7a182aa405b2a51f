import type { Finding } from "../advice/advise.js";
import type { Match } from "../signatures/match.js";

/** Whether the signature only describes how a crash looks. A class that blames the set-up does explain it. */
export function isSymptom({ signature }: Match): boolean {
  return signature.kind === "class" && signature.bisect !== false;
}

/** Whether we are sure enough to call the crash known, and to name its cause. */
export function explainsCrash(match: Match | undefined): boolean {
  return match?.confidence === "likely" && !isSymptom(match);
}

/** Whether a fixed crash is back. A borrowed trace says nothing about the reporter's version. */
export function hasReturned({ report, match }: Finding): boolean {
  return Boolean(match?.confirmed) && match?.version?.standing === "fixed" && report.traceAuthor === null;
}
