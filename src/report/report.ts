import type { Revision } from "./claims/revisions.js";
import type { Clues } from "./clues/clues.js";
import type { Crash } from "./crash/crash.js";
import type { FatalLine } from "./crash/messages.js";
import type { Document, Reading } from "./document/document.js";
import type { Environment } from "./environment/environment.js";
import type { CrashFacts } from "./facts/facts.js";
import type { Thread } from "./thread.js";
import type { Trace } from "./traces/trace.js";

/** What a thread says. Each part is read when first asked for, so an ordinary issue costs little. */
export interface Report {
  readonly thread: Thread;
  /** The title and the reporter's posts, line by line. */
  readonly document: Document;
  /** Which rule gave each fact, and from which line. */
  readonly readings: readonly Reading[];
  /** The reporter's crash; a bystander's does not count. */
  readonly crash: Crash | null;
  readonly trace: Trace | null;
  /** Who posted the trace, when it was not the reporter. */
  readonly traceAuthor: string | null;
  /** Lines in which the program says why it dies (a failed check, `what():`), the cause first. */
  readonly fatalLines: FatalLine[];
  /** The messages of those lines. */
  readonly messages: string[];
  /** The title and the reporter's posts, then a borrowed trace's post, with paste damage undone. */
  readonly text: string;
  /** The reporter's environment, even where the trace is someone else's. */
  readonly environment: Environment;
  /** The keys of the environment of which the report gives several versions. See also `disputed`. */
  readonly contested: string[];
  /** Package → the newest version said to work. */
  readonly good: Record<string, string>;
  /** Package → the oldest version said to crash. */
  readonly bad: Record<string, string>;
  /** The packages whose installed version, by the reporter's own words, may not be the one that crashed. */
  readonly disputed: string[];
  /** The commit, pull request or nightly build that is said to work, and the one that fails or is blamed. */
  readonly revisions: { good: Revision | null; bad: Revision | null };
  readonly clues: Clues;
  readonly facts: CrashFacts;
}
