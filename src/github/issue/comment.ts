import { isBot } from "../../issues/from-json.js";
import { ownWords } from "../../issues/own-words.js";
import { COMMENT_MARKER, marked } from "../../triage/marker.js";
import { type IssueApi, MAX_LOOKUPS, showsAsMaintainer } from "./issue-api.js";
import type { Comment, Issue } from "./shapes.js";

export const MUTED_COMMENT = marked(
  "<sub>Automated triage is muted here. A maintainer can reply `/crash-triage unmute`.</sub>",
);
export const NO_CRASH_COMMENT = marked(
  "<sub>This no longer reads as a crash report, so the automated triage is withdrawn.</sub>",
);

/** Anyone can paste the marker, so the author must be us too. Oldest first. */
export function ourComments<C extends Pick<Comment, "body" | "user">>(comments: C[], self: string): C[] {
  return comments.filter(({ user, body }) => user?.login === self && body?.startsWith(COMMENT_MARKER));
}

export function sameText(posted: string | null | undefined, planned: string): boolean {
  return posted?.replaceAll("\r\n", "\n").trim() === planned.trim();
}

export async function maintainerAnswered(api: IssueApi, issue: Issue, comments: Comment[]): Promise<boolean> {
  const answers = comments.filter(
    ({ user, body }) => user && user.login !== issue.user?.login && !isBot(user) && ownWords(body ?? "").trim(),
  );
  const lastByEach = [...new Map(answers.map((answer) => [answer.user?.login, answer])).values()];
  // A thread with this many voices is well under way without us.
  if (lastByEach.length > MAX_LOOKUPS || lastByEach.some(showsAsMaintainer)) return true;
  for (const answer of lastByEach) if (await api.canTriage(answer)) return true;
  return false;
}
