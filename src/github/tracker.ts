import { isBot, pastIssueOf } from "../issues/from-json.js";
import type { PastIssue } from "../issues/past-issue.js";
import { postsWithin } from "../issues/post-budget.js";
import { readReport } from "../report/read.js";
import { type Api, listAll } from "./api.js";
import { MOVED, unless } from "./errors.js";
import type { Comment, Issue } from "./issue/shapes.js";

/** A thread is read in one go, during which a server answers no webhook. */
const COMMENTS_LIMIT = { length: 2 ** 20, count: 1000 };

/** Oldest first, so that new issues do not shift the pages. */
export function firstPageOfIssues(repository: string, updatedSince?: number): string {
  const since = updatedSince === undefined ? "" : `&since=${encodeURIComponent(new Date(updatedSince).toISOString())}`;
  return `/repos/${repository}/issues?state=all&sort=created&direction=asc&per_page=100${since}`;
}

/** Pull requests come in the same lists, and they and bots' issues are none of our business. */
export function isPersonsIssue(issue: { pull_request?: unknown; user: unknown }): boolean {
  return !issue.pull_request && !isBot(issue.user);
}

export function listComments(api: Api, repository: string, number: number): Promise<Comment[]> {
  return listAll(api, `/repos/${repository}/issues/${number}/comments`);
}

export function pastIssueWith(repository: string, issue: Issue, comments: Comment[]): PastIssue {
  const past = pastIssueOf({ ...issue, comments });
  const { author, comments: posts } = past.thread;
  const read = postsWithin(posts, COMMENTS_LIMIT, (post) => post.author === author);
  return { ...past, thread: { ...past.thread, repository, comments: read } };
}

/** For reading a whole tracker: comments cost a call an issue, so only crash reports get theirs. */
export async function commentsIfCrash(api: Api, repository: string, issue: Issue): Promise<Comment[]> {
  if (issue.comments === 0 || !readReport(pastIssueWith(repository, issue, []).thread).crash) return [];
  // The issue may have been deleted or transferred since its page was listed.
  return (await unless([...MOVED, 404, 410], listComments(api, repository, issue.number))) ?? [];
}
