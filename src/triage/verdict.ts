import type { Finding } from "../advice/advise.js";
import type { Match } from "../signatures/match.js";

/** Whether the signature only describes how a crash looks. A class that blames the set-up does explain it. */
export function isSymptom({ signature }: Match): boolean {
  return signature.kind === "class" && signature.bisect !== false;
}

/** Whether the playbooks know better than the signature what to do: they fit the toolkit, and skip what was tried. */
export function isGeneralGpuFault({ crash, match }: Finding): boolean {
  return crash.kind === "gpu-fault" && match !== undefined && isSymptom(match);
}

/** Whether we are sure enough to call the crash known, and to name its cause. */
export function explainsCrash(match: Match | undefined): boolean {
  return match?.confidence === "likely" && !isSymptom(match);
}

/** Whether a fixed crash is back. A borrowed trace says nothing about the reporter's version. */
export function hasReturned({ report, match }: Finding): boolean {
  return Boolean(match?.confirmed) && match?.version?.standing === "fixed" && report.traceAuthor === null;
}
