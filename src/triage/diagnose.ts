import { advise } from "../advice/advise.js";
import type { Crash } from "../report/crash/crash.js";
import { readReport } from "../report/read.js";
import { bareVersionIn } from "../report/replies/bare-version.js";
import type { Report } from "../report/report.js";
import type { Thread } from "../report/thread.js";
import type { Rules } from "../rules/rules.js";
import { crashOf, type Match } from "../signatures/match.js";
import { MatchInput } from "../signatures/match-input.js";
import type { Runs } from "../signatures/runs.js";

export interface Diagnosis {
  report: Report;
  /** The crash that the reader found, or the one that a signature's fatal message proves. */
  crash: Crash | null;
  /** The signatures that match, best first. */
  matches: Match[];
  /** For a crash, the runs of its text. The playbooks use them too, which spares a second scan. */
  runs?: Runs;
}

/** Reads a thread and matches it against a repository's signatures. It is the first step of every triage. */
export function diagnose(thread: Thread, rules: Rules): Diagnosis {
  const diagnosis = diagnoseAsWritten(thread, rules);
  const answer = spelledOutVersion(diagnosis, rules);
  return answer ? diagnoseAsWritten({ ...thread, body: `${answer}\n\n${thread.body}` }, rules) : diagnosis;
}

function diagnoseAsWritten(thread: Thread, rules: Rules): Diagnosis {
  const report = readReport(thread);
  const input = new MatchInput(report);
  const matches = rules.signatures.match(report, input);
  const crash = crashOf(report, matches);
  return { report, crash, matches: crash ? matches : [], runs: crash ? input.runs : undefined };
}

/** While the project's version is missing we ask for it, so a reply that is only a number is that version. */
function spelledOutVersion({ report, crash }: Diagnosis, { playbooks, config }: Rules): string | undefined {
  const version = crash && bareVersionIn(report.thread);
  if (!version) return undefined;
  const { target } = advise({ report, crash, match: undefined }, playbooks, config);
  return target.package && !target.bad ? `${target.package} version: ${version}` : undefined;
}
