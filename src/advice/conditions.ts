import type { Report } from "../report/report.js";
import { compareVersions } from "../report/versions.js";
import { versionOf } from "./reported-versions.js";
import type { Condition } from "./schema.js";
import { holdsAny, type SearchText } from "./search-text.js";
import { VERSION_LIMIT } from "./vocabulary.js";

type ListKey = Exclude<keyof Condition, "mentions" | "stack" | "versions">;

/** What a playbook's conditions are tested against. */
export interface Facts {
  report: Report;
  search: SearchText;
  /** For each key of a condition, the words that are true of this report. */
  words: Record<ListKey, readonly string[]>;
}

export function applies({ when, unless }: { when?: Condition; unless?: Condition }, facts: Facts): boolean {
  return verdicts(when, facts).every(Boolean) && !verdicts(unless, facts).some(Boolean);
}

function verdicts(condition: Condition = {}, { report, search, words }: Facts): boolean[] {
  const { mentions, stack, versions = {}, ...lists } = condition;
  const results = Object.entries(lists).map(([key, wanted]) =>
    [wanted].flat().some((word) => words[key as ListKey].includes(word)),
  );
  if (mentions) results.push(holdsAny(search.text, [mentions].flat()));
  if (stack) results.push(search.frames.some((frame) => holdsAny(frame, [stack].flat())));
  for (const [name, limit] of Object.entries(versions)) results.push(meets(versionOf(report, name), limit));
  return results;
}

function meets(version: string | undefined, limit: string): boolean {
  const [, operator, bound] = VERSION_LIMIT.exec(limit) ?? [];
  // A nightly or a release candidate already has the tools of its release.
  const release = version?.match(/^\d+(?:\.\d+)*/)?.[0];
  const order = release && bound ? compareVersions(release, bound) : null;
  return order !== null && (operator === "<" ? order < 0 : order >= 0);
}
