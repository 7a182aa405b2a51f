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

export function applies({ when = {}, unless = {} }: { when?: Condition; unless?: Condition }, facts: Facts): boolean {
  return !anyKeyIs(false, when, facts) && !anyKeyIs(true, unless, facts);
}

/** Tests the cheap keys first, and the report's whole text last. */
function anyKeyIs(verdict: boolean, condition: Condition, { report, search, words }: Facts): boolean {
  const { mentions, stack, versions } = condition;
  for (const key in condition) {
    if (!isListKey(key, words)) continue;
    if (listOf(condition[key]).some((word) => words[key].includes(word)) === verdict) return true;
  }
  for (const name in versions) if (meets(versionOf(report, name), versions[name] ?? "") === verdict) return true;
  if (stack && holdsAny(search.stack, listOf(stack)) === verdict) return true;
  return mentions !== undefined && holdsAny(search.text, listOf(mentions)) === verdict;
}

function isListKey(key: string, words: Facts["words"]): key is ListKey {
  return key in words;
}

function listOf(words: string | string[] = []): string[] {
  return typeof words === "string" ? [words] : words;
}

function meets(version: string | undefined, limit: string): boolean {
  const [, operator, bound] = VERSION_LIMIT.exec(limit) ?? [];
  // A nightly or a release candidate already has the tools of its release.
  const release = version?.match(/^\d+(?:\.\d+)*/)?.[0];
  const order = release && bound ? compareVersions(release, bound) : null;
  return order !== null && (operator === "<" ? order < 0 : order >= 0);
}
