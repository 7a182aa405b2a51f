import type { Command } from "./commands.js";

/**
 * Which signature each `/crash-triage wrong` withdrew, by the id of its comment; null where nothing matched.
 * It is kept in our comment, or a later change to the signatures would turn the verdict on another match.
 */
export type Withdrawals = Map<number, string | null>;

const RECORD = /^<!-- crash-triage:wrong (\d{1,15})(?: ([\w.-]{1,100}))? -->\r?$/gm;

export function withdrawalsOf(commands: Command[], ourComment: string, matchIds: string[]): Withdrawals {
  const recorded = new Map([...ourComment.matchAll(RECORD)].map(([, comment, id]) => [Number(comment), id ?? null]));
  const withdrawals: Withdrawals = new Map();
  for (const { name, argument, accepted, comment } of commands) {
    if (name !== "wrong" || !accepted) continue;
    const named = matchIds.find((id) => id === argument?.replaceAll("`", ""));
    const best = matchIds.find((id) => ![...withdrawals.values()].includes(id));
    const earlier = recorded.get(comment.id);
    if (!withdrawals.has(comment.id))
      withdrawals.set(comment.id, earlier === undefined ? (named ?? best ?? null) : earlier);
  }
  return withdrawals;
}

export function withRecordOf(withdrawals: Withdrawals, body: string): string {
  const lines = [...withdrawals].map(([comment, id]) => `<!-- crash-triage:wrong ${comment}${id ? ` ${id}` : ""} -->`);
  return lines.length > 0 ? `${body.trimEnd()}\n\n${lines.join("\n")}` : body;
}
