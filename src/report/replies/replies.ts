// The reporter's replies, each read alone: what it brings, and what it says of a run.
// Whether that answers a request depends on what was asked, which `src/triage/assessment` knows.

import { Document } from "../document/document.js";
import { anyOf } from "../patterns.js";
import { isReporters } from "../posts.js";
import { type Clause, type Sentence, sentencesOf } from "../prose/clauses.js";
import type { RunResult } from "../prose/results.js";
import { wordList } from "../prose/word-list.js";
import type { Post, Thread } from "../thread.js";
import { isFalseStart } from "./false-start.js";
import { type Obstacle, obstacleIn } from "./obstacles.js";

export interface Reply {
  /** The thread as it stood when the reporter wrote. */
  before: Thread;
  hasBacktrace: boolean;
  /** The reply pastes a program's output, or attaches a file. */
  hasOutput: boolean;
  /** The reply holds code or a command, or links to some. */
  hasCode: boolean;
  /** The reply names a version or a commit. */
  hasVersion: boolean;
  /** What it last says of a run: "still crashes" is `fails`. */
  result: RunResult | null;
  /** The reply says that the crash is as before, and not just that something crashes. */
  isUnchanged: boolean;
  /** The reply says that the crash is gone. */
  isSolved: boolean;
  /** The reply opens with yes or no, or says that there is nothing newer to try. */
  isYesOrNo: boolean;
  /** The reporter cannot, or will not, do something. */
  declines: boolean;
  /** The reply says only what the reporter is going to do. */
  isPromise: boolean;
  /** The reply only asks how to do what was asked. */
  isQuestion: boolean;
  /** The reporter tried, but the run failed before it could crash. */
  isFalseStart: boolean;
  obstacle: Obstacle | null;
}

/** An answer comes in the first lines that a person writes, and every word costs time. */
const MAX_PROSE_LINES = 20;
const QUOTED_LINE = /^ {0,3}>.*$/gm;
const ATTACHED_FILE = /\/files\/\d+\/|\b(?:gist\.github|pastebin)\.com\//;
const LINKED_CODE = anyOf([
  /\b(?:colab\.research\.google\.com|huggingface\.co)\//,
  /github\.com\/[\w.-]+\/[\w.-]+(?:\/blob|\/tree|\s|$)/, // A repository, or a file in one
]);
const VERSION_OR_COMMIT = /\b[vb]?\d+\.\d+|\bb?\d{4,5}\b|\b(?=[a-f]*\d)[\da-f]{7,40}\b/;

const YES_OR_NO = wordList`yes, yeah, yep, no, nope, same, done`;
const NOTHING_NEWER = wordList`no newer, already ... latest|newest, is the latest|newest`;
const AS_BEFORE = wordList`still, same, again, persist*, too, also, either, not help|work, no luck|change|difference`;
const SOLVED = wordList`
  work* ... now, now ... works, fixed in|on|by|with, is|was|been|have fixed|solved|resolved, have already fixed|solved
  no longer reproduce|crash*|happen*|occur*, fixed|solved|resolved|solves|fixes it|this|that, fixed|solved the issue|problem
  found a|the following? solution`;
const OF_THE_REQUEST = wordList`how, where, which, run*, command, script, file, crash.txt, gdb, lldb, install*`;
const NO_LONGER_SEEN = wordList`not reproduce it|this? anymore, not reproduce it|this? any more|longer`;
const ONLY_AT_TIMES = wordList`with, without, under, if, when, before, but, only, first, on the? cpu`;
const FRESH_START = wordList`reinstall*, re-install*, reboot*`;
const CANNOT =
  "share|post|provide|publish|upload|send|try|test|do|run|install|upgrade|update|rebuild|change|retest|raise|increase|set";
const DECLINES = wordList`
  can|could|will not ${CANNOT}, unable|impossible to ${CANNOT}, not able|allowed|possible to ${CANNOT}
  is|are proprietary|confidential|private, no longer have, not have access|time, no access|time`;

/** The reporter's comments, oldest first. A file that one attaches is part of it. */
export function* repliesIn(thread: Thread): Generator<Reply> {
  for (const [at, post] of thread.comments.entries()) {
    if (post.attachment || !isReporters(post, thread)) continue;
    const later = thread.comments.slice(at + 1);
    const end = later.findIndex(({ attachment }) => !attachment);
    yield readReply(post, end < 0 ? later : later.slice(0, end), { ...thread, comments: thread.comments.slice(0, at) });
  }
}

function readReply({ body }: Post, files: Post[], before: Thread): Reply {
  const document = new Document("", [body.replace(QUOTED_LINE, ""), ...files.map((file) => file.body)]);
  const prose = document.of("prose", "field").filter(({ fenced, post }) => !fenced && post === 0);
  const sentences = prose.slice(0, MAX_PROSE_LINES).flatMap(({ text }) => sentencesOf(text));
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  const stated = clauses.filter(({ mood }) => mood === "stated");
  const isAttached = files.length > 0 || ATTACHED_FILE.test(body);
  const hasPaste = document.of("output", "frame").length > 0 || document.lines.some(({ fenced }) => fenced);
  const last = stated.findLast(({ result }) => result);
  const isUnchanged = stated.some(({ result, words }) => result === "fails" && AS_BEFORE.has(words));
  return {
    before,
    hasBacktrace: document.of("frame").length > 0 || (isAttached && files.length === 0),
    hasOutput: hasPaste || isAttached,
    hasCode: document.of("code", "command").length > 0 || isAttached || LINKED_CODE.test(body),
    hasVersion: VERSION_OR_COMMIT.test(document.text),
    result: last?.result ?? null,
    isUnchanged,
    isSolved: !isUnchanged && (stated.some(saysSolved) || sentences.some(saysGoneForGood)),
    isYesOrNo: opensWithYesOrNo(clauses) || stated.some(({ words }) => NOTHING_NEWER.has(words)),
    declines: stated.some(({ words }) => DECLINES.has(words)),
    isPromise: !hasPaste && clauses.some(({ mood }) => mood === "promised"),
    isQuestion: !hasPaste && sentences.some(({ text, words }) => text.endsWith("?") && OF_THE_REQUEST.has(words)),
    isFalseStart: isFalseStart(body),
    obstacle: obstacleIn(document),
  };
}

function saysSolved({ words, result }: Clause): boolean {
  return SOLVED.has(words) && !isDenied(words) && result !== "fails";
}

/** "It went away" with a setting is only a clue, and after a reinstall the end of the matter. */
function saysGoneForGood({ words, clauses }: Sentence): boolean {
  const isGone = clauses.some(({ result }) => result === "works");
  if (ONLY_AT_TIMES.has(words)) return false;
  return NO_LONGER_SEEN.has(words) || (isGone && FRESH_START.has(words));
}

function isDenied(words: Clause["words"]): boolean {
  return words.some(({ text }) => text === "not" || text === "never");
}

/** "Yes, I will try" answers nothing. */
function opensWithYesOrNo(clauses: Clause[]): boolean {
  const isOpening = YES_OR_NO.lengthAt(clauses[0]?.words ?? [], 0) > 0;
  return isOpening && clauses.every(({ mood }) => mood !== "promised");
}
