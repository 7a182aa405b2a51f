import { MAX_BUCKETS } from "./periods.js";

export interface Rate {
  crashes: number;
  issues: number;
}

const MIN_RATIO = 1.5;
/** A chart compares some thirty releases, so one in twenty charts marks a release by chance. */
const MAX_CHANCE = 0.05 / MAX_BUCKETS;

/** Whether clearly more of a release's issues are crashes than of the others'. A popular release has more of both. */
export function standsOut(release: Rate, all: Rate): boolean {
  const otherIssues = all.issues - release.issues;
  if (otherIssues === 0) return false;
  const otherShare = (all.crashes - release.crashes) / otherIssues;
  return release.crashes > MIN_RATIO * otherShare * release.issues && chanceOfAsMany(release, all) <= MAX_CHANCE;
}

/** Fisher's exact test: the chance that issues drawn at random hold at least as many crashes. */
function chanceOfAsMany(release: Rate, all: Rate): number {
  const logFactorials = [0];
  for (let n = 1; n <= all.issues; n++) logFactorials.push((logFactorials[n - 1] ?? 0) + Math.log(n));
  const logChoose = (n: number, k: number) =>
    (logFactorials[n] ?? 0) - (logFactorials[k] ?? 0) - (logFactorials[n - k] ?? 0);
  let chance = 0;
  for (let crashes = release.crashes; crashes <= Math.min(release.issues, all.crashes); crashes++) {
    const ways = logChoose(all.crashes, crashes) + logChoose(all.issues - all.crashes, release.issues - crashes);
    chance += Math.exp(ways - logChoose(all.issues, release.issues));
  }
  return chance;
}
