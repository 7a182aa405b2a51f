import type { Crash } from "../report/crash/crash.js";
import { readReport } from "../report/read.js";
import type { Report } from "../report/report.js";
import type { Thread } from "../report/thread.js";
import type { Rules } from "../rules/rules.js";
import type { Match } from "../signatures/match.js";

export interface Diagnosis {
  report: Report;
  /** The reader's finding, or the crash that a signature's fatal message proves. */
  crash: Crash | null;
  /** Best first. */
  matches: Match[];
}

export function diagnose(thread: Thread, rules: Rules): Diagnosis {
  const report = readReport(thread);
  const matches = rules.signatures.match(report);
  const crash = report.crash ?? matches.find((match) => match.impliedCrash)?.impliedCrash ?? null;
  return { report, crash, matches: crash ? matches : [] };
}
