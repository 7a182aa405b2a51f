import { CrashHistory } from "./crash-history.js";
import type { Fingerprint } from "./fingerprint.js";

/**
 * Sorts crashes into groups, largest first. Each crash is compared with the first of a group and not with all of it,
 * so that a chain of small differences cannot join unlike crashes.
 */
export function groupSimilar<T extends { fingerprint: Fingerprint }>(crashes: T[], minScore: number): T[][] {
  const firsts = new CrashHistory();
  const groups: T[][] = [];
  for (const crash of crashes) {
    const [best] = firsts.similarTo(crash.fingerprint, { number: null, earlierOnly: true });
    if (best && best.score >= minScore) groups[best.number]?.push(crash);
    else firsts.add(groups.push([crash]) - 1, null, crash.fingerprint);
  }
  return groups.sort((a, b) => b.length - a.length);
}
