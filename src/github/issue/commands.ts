import { isBot } from "../../issues/from-json.js";
import { COMMAND_LINE } from "../../issues/own-words.js";
import { type IssueApi, MAX_LOOKUPS, type Reaction, showsAsMaintainer } from "./issue-api.js";
import type { Comment, Issue } from "./shapes.js";

export const COMMANDS = ["retriage", "mute", "unmute", "wrong", "draft"];
const OPEN_TO_THE_REPORTER = ["retriage", "mute"];

const FENCED_CODE = /^ {0,3}(`{3}|~{3})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm;

export interface Command {
  name: string;
  argument: string | undefined;
  comment: Comment;
  /** It exists, and its author may give it. */
  accepted: boolean;
}

/** Every command in the thread, oldest first. Each run reads them all, so none is lost with a missed event. */
export async function readCommands(api: IssueApi, issue: Issue, comments: Comment[]): Promise<Command[]> {
  const commands: Command[] = [];
  for (const comment of withinLookups(issue, comments.filter(holdsCommand))) {
    for (const [, word = "", argument] of (comment.body ?? "").replace(FENCED_CODE, "").matchAll(COMMAND_LINE)) {
      const name = word.toLowerCase().replace(/[.,!]$/, "");
      const ownIssue = comment.user?.login === issue.user?.login && OPEN_TO_THE_REPORTER.includes(name);
      const accepted = COMMANDS.includes(name) && (ownIssue || (await api.canTriage(comment)));
      commands.push({ name, argument, comment, accepted });
    }
  }
  return commands;
}

function holdsCommand({ user, body }: Comment): boolean {
  return user !== null && !isBot(user) && (body ?? "").search(COMMAND_LINE) >= 0;
}

/** A crowd's commands must not use up our calls, nor crowd out a private member's: those refused before go last. */
function withinLookups(issue: Issue, comments: Comment[]): Comment[] {
  const wasRefused = (comment: Comment) => Number(Boolean(comment.reactions?.confused));
  const strangers = comments.filter(
    (comment) => comment.user?.login !== issue.user?.login && !showsAsMaintainer(comment),
  );
  const ignored = new Set(strangers.toSorted((a, b) => wasRefused(a) - wasRefused(b)).slice(MAX_LOOKUPS));
  return comments.filter((comment) => !ignored.has(comment));
}

export function lastAccepted(commands: Command[], ...names: string[]): Command | undefined {
  return commands.findLast(({ name, accepted }) => accepted && names.includes(name));
}

/** Reacts once to each comment that holds commands, and returns the comments that were new. */
export async function acknowledge(api: IssueApi, commands: Command[], self: string): Promise<Set<Comment>> {
  const fresh = new Set<Comment>();
  for (const comment of new Set(commands.map((command) => command.comment))) {
    const refused = commands.some((command) => command.comment === comment && !command.accepted);
    const reaction: Reaction = refused ? "confused" : "+1";
    const users = comment.reactions?.[reaction] === 0 ? [] : await api.whoReacted(comment.id, reaction);
    if (users.some((user) => user?.login === self)) continue;
    await api.react(comment.id, reaction);
    fresh.add(comment);
  }
  return fresh;
}
