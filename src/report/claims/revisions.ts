import { wordList } from "../prose/word-list.js";
import type { Word } from "../prose/words.js";

/** A point in a project's history that is no release. */
export interface Revision {
  kind: "commit" | "pull" | "nightly";
  /** A commit's hexadecimal name, a pull request's number, or a nightly build's date as `2024-08-01`. */
  id: string;
}

/** Letters and digits, whole or shortened. An address has sixteen of them, or follows a word that says what it is. */
const COMMIT = /^(?=\d*[a-f])(?=[a-f]*\d)(?:[\da-f]{7,12}|[\da-f]{40})$/;
/** Some projects name their builds like `master-a1b2c3d`. */
const BRANCH_BEFORE_COMMIT = /^(?:master|main)-/;
const NO_COMMIT = wordList`segfault at, ip, sp, address, code, image id, container, sha256, buildid, uuid
  llvm|xla bump|update|pin to, llvm commit|hash`;
/** A link into a commit's diff only shows a line of code. */
const COMMIT_LINK = /^https:\/\/github\.com\/.*\/commits?\/([\da-f]{7,40})\b(?!#diff-)/;
const PULL_LINK = /^https:\/\/github\.com\/[^/]+\/[^/]+\/pull\/(\d{1,7})\b/;
const PULL_NUMBER = /^\d{2,7}$/;
const DATE = /^(20[12]\d)-?(0\d|1[0-2])-?([0-3]\d)$/;
const NIGHTLY = wordList`nightly, nightlies, tf-nightly`;
/** `#12` is as often an issue, a frame or a step, so a word has to say that it is a change. */
const CHANGE = wordList`pr, pull, commit*, merge*, revert*, bisect*, introduce*, regression, culprit, cause* by, broke
  since #, after #, before #`;
const NO_CHANGE = wordList`issue*, bug*, discussion*, ticket*, frame*, see, like, as`;
/** Each of the patterns above needs a digit or a link, which few words are. */
const MAY_BE_REVISION = /\d|^https:/;

/** The revision that the word at this index of a sentence names. */
export function revisionAt(words: Word[], at: number): (Revision & { at: number }) | undefined {
  const text = words[at]?.text ?? "";
  // GitHub writes `owner/name@hash` only for a commit of another repository.
  if (!MAY_BE_REVISION.test(text) || (words[at - 1]?.text === "@" && words[at - 3]?.text === "/")) return undefined;
  const name = text.replace(BRANCH_BEFORE_COMMIT, "");
  const commit =
    COMMIT.test(name) && !NO_COMMIT.has(words.slice(Math.max(0, at - 3), at)) ? name : COMMIT_LINK.exec(text)?.[1];
  if (commit) return { kind: "commit", id: commit, at };
  const date = DATE.exec(text);
  if (date) return NIGHTLY.has(words) ? { kind: "nightly", id: date.slice(1).join("-"), at } : undefined;

  const before = words[at - 1]?.text;
  const isNumbered = (before === "#" || before === "pr") && PULL_NUMBER.test(text);
  const isChange = isNumbered && NO_CHANGE.lengthAt(words, at - 2) === 0 && CHANGE.has(words);
  const pull = isChange ? text : PULL_LINK.exec(text)?.[1];
  return pull ? { kind: "pull", id: pull, at } : undefined;
}
