import { isBot } from "../../issues/from-json.js";
import { isPersonsIssue } from "../tracker.js";
import { ourComments } from "./comment.js";
import type { Comment, User } from "./shapes.js";

/** The payload of an `issues` or `issue_comment` event. */
export interface IssuePayload {
  action: string;
  issue: { number: number; user: unknown; pull_request?: unknown };
  comment?: Pick<Comment, "body" | "user">;
  sender?: User;
  changes?: object;
}

/** `unlabeled` may have taken off a skip label. */
const BY_A_PERSON = ["edited", "unlabeled", "unlocked"];
/** Whoever does these, the index of past crashes must follow. */
const BY_ANYONE = ["opened", "reopened", "closed", "deleted", "transferred"];

export function concernsTriage(event: string, { action, issue, sender }: IssuePayload): boolean {
  if (!isPersonsIssue(issue)) return false;
  if (event === "issue_comment") return !isBot(sender);
  return BY_ANYONE.includes(action) || (BY_A_PERSON.includes(action) && !isBot(sender));
}

export function isOurCommentDeleted({ action, comment }: IssuePayload, self: string): boolean {
  return action === "deleted" && ourComments(comment ? [comment] : [], self).length > 0;
}
