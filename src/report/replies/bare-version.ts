import { pattern } from "../patterns.js";
import { isReporters } from "../posts.js";
import type { Thread } from "../thread.js";

const LEAD_IN = /(?:(?:it'?s|it is|i use|i'?m (?:on|using)|i am (?:on|using)|my|the|version|is|build):? ){0,3}/;
const VERSION = /[vb]?\d+(?:\.\d+)+[\w.+-]*\w|[vb]?\d+\.\d+|b?\d{4,5}/;
/** What version commands print after the number: a git description, or a list of providers. */
const PRINTED_AFTER = /\.?|\. [A-Z].*| unknown| v[\w.-]+| \[.*\]|,? (?:from|via|installed) .{1,40}/;
const BARE_VERSION = pattern("im")`^\x60?${LEAD_IN}\x60?(${VERSION})\x60?${PRINTED_AFTER}\x60? *\r?$`;
/** A longer reply is a log, in which a line of digits means something else. */
const MAX_REPLY_LENGTH = 1500;

/** A version that one of the reporter's replies gives without saying whose it is, as people answer a question. */
export function bareVersionIn(thread: Thread): string | undefined {
  const replies = thread.comments.filter((post) => isReporters(post, thread) && post.body.length <= MAX_REPLY_LENGTH);
  return replies.flatMap(({ body }) => BARE_VERSION.exec(body)?.[1] ?? []).at(-1);
}
