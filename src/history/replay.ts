import { setImmediate as nextTurn } from "node:timers/promises";
import type { PastIssue } from "../issues/past-issue.js";
import type { Crash } from "../report/crash/crash.js";
import type { Report } from "../report/report.js";
import type { Rules } from "../rules/rules.js";
import type { Match } from "../signatures/match.js";
import { CrashHistory } from "../similarity/crash-history.js";
import { type Fingerprint, fingerprintOf } from "../similarity/fingerprint.js";
import { type Diagnosis, diagnose } from "../triage/diagnose.js";
import { type Plan, planFor } from "../triage/plan.js";
import { packIssue, unpackIssue } from "./packed-issue.js";

/** What is remembered of every issue, crash or not. */
export interface ReplayedIssue {
  repository: string | null;
  number: number | null;
  createdAt: string | null;
  /** Package → the reporter's version. */
  packages: Record<string, string>;
}

export interface ReplayedCrash extends ReplayedIssue, Plan {
  title: string;
  url: string | null;
  state: PastIssue["state"];
  crash: Crash;
  /** `python` where there is only a Python stack, which does not show where native code died. */
  backtrace: "native" | "python" | null;
  fingerprint: Fingerprint | null;
  matches: { id: string; title: string; confidence: Match["confidence"] }[];
  /** The earlier issues that are worth naming. */
  similar: { number: number; score: number }[];
  /** For `unpackIssue`. */
  packed: Uint8Array;
}

/** Both lists are oldest first within each repository. */
export interface Replay {
  /** With the crashes. */
  issues: ReplayedIssue[];
  crashes: ReplayedCrash[];
}

/** `total` is null while the input is still being read. */
export type OnProgress = (done: number, total: number | null) => void;

interface Waiting {
  number: number | null;
  packed: Uint8Array;
}

/** What the App would have done to past issues. Each one sees only the issues that its repository had before it. */
export async function replay(source: AsyncIterable<PastIssue>, rules: Rules, onProgress?: OnProgress): Promise<Replay> {
  const repositories = await gather(source, onProgress);
  const total = repositories.reduce((sum, { length }) => sum + length, 0);
  const result: Replay = { issues: [], crashes: [] };
  for (const waiting of repositories) {
    const history = new CrashHistory();
    for (const { packed } of waiting) {
      const issue = unpackIssue(packed);
      const diagnosis = diagnose(issue.thread, rules);
      const crash = replayCrash(issue, diagnosis, rules, history);
      const replayed = crash && { ...crash, packed };
      if (replayed) result.crashes.push(replayed);
      result.issues.push(replayed ?? detached(factsOf(issue, diagnosis.report)));
      onProgress?.(result.issues.length, total);
      // Lets timers run, and Node free the buffers of the issues before.
      await nextTurn();
    }
  }
  return result;
}

/** Each repository's issues in order, since an export may have any. Of an issue given twice, the last counts. */
async function gather(source: AsyncIterable<PastIssue>, onProgress?: OnProgress): Promise<Waiting[][]> {
  const repositories = new Map<string | undefined, Map<number | symbol, Waiting>>();
  let count = 0;
  for await (const issue of source) {
    const { repository, number } = issue.thread;
    const issues = repositories.get(repository?.toLowerCase()) ?? new Map();
    repositories.set(repository?.toLowerCase(), issues);
    issues.set(number ?? Symbol("a text file"), { number, packed: packIssue(issue) });
    onProgress?.(++count, null);
    await nextTurn();
  }
  const place = ({ number }: Waiting) => number ?? Number.MAX_SAFE_INTEGER;
  return [...repositories.values()].map((issues) => [...issues.values()].sort((a, b) => place(a) - place(b)));
}

function replayCrash(
  issue: PastIssue,
  diagnosis: Diagnosis,
  rules: Rules,
  history: CrashHistory,
): Omit<ReplayedCrash, "packed"> | null {
  const { report, crash, matches } = diagnosis;
  if (!crash) return null;
  const { number, title } = issue.thread;
  const fingerprint = fingerprintOf(report);
  if (fingerprint && number !== null) history.add(number, issue.state, fingerprint);
  const similar = fingerprint ? history.similarTo(fingerprint, { number, earlierOnly: true }) : [];
  const skipped = issue.labels.some((label) => rules.config.skip_labels.some((skip) => sameLabel(skip, label)));
  return detached({
    ...factsOf(issue, report),
    ...(skipped ? { labels: [], comment: null } : planFor(diagnosis, rules, { similar })),
    title,
    url: issue.url,
    state: issue.state,
    crash,
    backtrace: backtraceOf(report),
    fingerprint,
    matches: matches.map(({ signature, confidence }) => ({ id: signature.id, title: signature.title, confidence })),
    similar: similar.filter(({ worthNaming }) => worthNaming).map(({ number, score }) => ({ number, score })),
  });
}

function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function factsOf({ thread, createdAt }: PastIssue, { environment }: Report): ReplayedIssue {
  return { repository: thread.repository, number: thread.number, createdAt, packages: environment.packages ?? {} };
}

function backtraceOf({ trace }: Report): ReplayedCrash["backtrace"] {
  if (!trace?.stack.length) return null;
  return trace.stack.every(({ language }) => language === "python") ? "python" : "native";
}

/** A string cut from a report keeps the whole report in memory; its copy does not. */
function detached<T>(value: T): T {
  return structuredClone(value);
}
