import type { Ending } from "./command.js";

/** A commit, or a version of a package. */
export interface Revision {
  /** A full hash, or the version. */
  id: string;
  /** A short hash, or the version. */
  name: string;
  /** A commit's subject. */
  subject: string | null;
}

export type Verdict = "good" | "bad" | "skip";

/** What is searched: a repository's commits or a list of versions. */
export interface Range {
  readonly noun: "commit" | "version";
  /** What `prepare` does, for messages. */
  readonly preparation: "build" | "install";
  readonly good: Revision;
  readonly bad: Revision;
  /** Makes this the revision that the repro runs on. Gives the step that failed, or null. */
  prepare(revision: Revision): Promise<Ending | null>;
  /** Starts a search from the good end to this bad revision, forgetting any earlier one. */
  start(bad: Revision): Promise<void>;
  mark(revision: Revision, verdict: Verdict): Promise<void>;
  /** The revision to test, and how many are still suspected. Null when the search is over. */
  next(): Promise<{ revision: Revision; suspects: number } | null>;
  /** The earliest revision known to crash, the skipped ones that could be to blame instead, and the good ones just before. */
  conclusion(): Promise<{ earliestBad: Revision; untested: Revision[]; lastGood: Revision[] }>;
  /** Undoes what can be undone, and says how things are left. */
  finish(): Promise<string>;
}

/** The search cannot give an answer, for a reason that it found by running things. */
export class BisectFailure extends Error {}
