import { isBot } from "../../issues/from-json.js";
import { ownWords } from "../../issues/own-words.js";
import { COMMENT_MARKER } from "../../triage/plan.js";
import type { IssueApi } from "./issue-api.js";
import type { Comment, Issue } from "./shapes.js";

export const MUTED_COMMENT = `${COMMENT_MARKER}\n<sub>Automated triage is muted here. A maintainer can reply \`/crash-triage unmute\`.</sub>`;
export const NO_CRASH_COMMENT = `${COMMENT_MARKER}\n<sub>This no longer reads as a crash report, so the automated triage is withdrawn.</sub>`;

const PUBLIC_MAINTAINERS = ["OWNER", "MEMBER", "COLLABORATOR"];
/** Each costs a call. A thread with more voices than this is well under way without us. */
const MAX_STRANGERS = 20;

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
  if (answers.some((answer) => PUBLIC_MAINTAINERS.includes(answer.author_association ?? ""))) return true;
  const logins = new Set(answers.flatMap(({ user }) => user?.login ?? []));
  if (logins.size > MAX_STRANGERS) return true;
  for (const login of logins) if (await api.canTriage(login)) return true;
  return false;
}
