import { CrashHistory } from "./crash-history.js";
import type { Fingerprint } from "./fingerprint.js";

const RELATED_SCORE = 0.4;

/**
 * Sorts crashes into groups, largest first. Each crash is compared with the first of a group and not with all of it,
 * so that a chain of small differences cannot join unlike crashes.
 */
export function groupSimilar<T extends { fingerprint: Fingerprint }>(
  crashes: T[],
  closeness: "related" | "worth-naming",
): T[][] {
  const firsts = new CrashHistory();
  const groups: T[][] = [];
  for (const crash of crashes) {
    const found = firsts
      .similarTo(crash.fingerprint, { number: null, earlierOnly: true })
      .find(({ score, worthNaming }) => worthNaming || (closeness === "related" && score >= RELATED_SCORE));
    if (found) groups[found.number]?.push(crash);
    else firsts.add(groups.push([crash]) - 1, null, crash.fingerprint);
  }
  return groups.sort((a, b) => b.length - a.length);
}
