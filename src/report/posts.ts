import { mayBeCrash, signsIn } from "./crash/signs.js";
import { Document } from "./document/document.js";
import { isFalseStart } from "./replies/false-start.js";
import type { Post, Thread } from "./thread.js";

const QUOTED_LINE = /^ {0,3}>[> ]{0,20}(.*)$/gm;

/** The bodies of the issue and of the reporter's comments, oldest first. */
export function reportersPosts(thread: Thread): string[] {
  const posts = [thread.body];
  const othersLines = new Set<string>();
  const last = thread.comments.findLastIndex((post) => isReporters(post, thread));
  for (const post of thread.comments.slice(0, last + 1)) {
    if (isReporters(post, thread)) posts.push(isFalseStart(post.body) ? "" : withoutQuotesOf(othersLines, post.body));
    else for (const line of post.body.split("\n")) othersLines.add(line.trim());
  }
  return posts.map(shortened);
}

export function othersPosts(thread: Thread): Post[] {
  return thread.comments
    .filter((post) => !isReporters(post, thread))
    .map((post) => ({ ...post, body: shortened(post.body) }));
}

/** Two deleted accounts are not known to be one person. Files given together, which have no authors, are. */
export function isReporters({ author }: Post, thread: Thread): boolean {
  return author === thread.author && (author !== null || thread.number === null);
}

/** Answering a bystander with "Quote reply" does not make their crash the reporter's. */
function withoutQuotesOf(othersLines: Set<string>, body: string): string {
  if (othersLines.size === 0) return body;
  return body.replace(QUOTED_LINE, (line, quoted: string) => (othersLines.has(quoted.trim()) ? "" : line));
}

const PIECE_LENGTH = 64 * 1024;
const MAX_WHOLE_LENGTH = 8 * PIECE_LENGTH;

/** Cuts a very long log to its start, the part around its first crash, and its end. All of it would exhaust the memory. */
function shortened(log: string): string {
  if (log.length <= MAX_WHOLE_LENGTH) return log;
  const count = Math.ceil(log.length / PIECE_LENGTH);
  const pieces = Array.from({ length: count }, (_, at) => log.slice(pieceStart(log, at), pieceStart(log, at + 1)));
  const crashAt = pieces.findIndex(showsCrash);
  const isKept = (at: number) => at < 2 || at >= count - 2 || (at >= crashAt - 1 && at <= crashAt + 2);
  return pieces.filter((_, at) => isKept(at)).join("");
}

/** A piece starts with a line, unless that is very long. */
function pieceStart(log: string, piece: number): number {
  const start = piece * PIECE_LENGTH;
  return start === 0 ? 0 : start + log.slice(start, start + PIECE_LENGTH / 2).indexOf("\n") + 1;
}

function showsCrash(piece: string): boolean {
  return mayBeCrash(piece) && signsIn(new Document("", [piece])).some(({ value }) => value.witness || value.onGpu);
}
