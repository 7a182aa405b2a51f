import { groupBy } from "./group-by.js";
import { type Bucket, MAX_BUCKETS, ROUND_STEPS } from "./periods.js";
import type { ReplayedIssue } from "./replay.js";

const RELEASE = /^[vb]?(\d{1,9}(?:\.\d{1,9}){0,2})/;

/** The package whose tracker this is: the one that the repository is named after, or else the most reported. */
export function mainPackage(issues: ReplayedIssue[]): string | null {
  const reported = issues.flatMap(({ packages }) => Object.keys(packages));
  const names = [...groupBy(reported, (name) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
  const project = issues[0]?.repository?.split("/")[1]?.toLowerCase();
  return names.find((name) => project?.includes(name)) ?? names[0] ?? null;
}

/** Issues by the release they report, oldest first. Nightlies and local builds count with their release. */
export function byRelease(issues: ReplayedIssue[], packageName: string): Bucket[] {
  const versioned = issues.flatMap((issue) => {
    const release = RELEASE.exec(issue.packages[packageName] ?? "")?.[1];
    return release ? [{ issue, parts: release.split(".").map(Number) }] : [];
  });
  const builds = versioned.filter(({ parts }) => parts.length === 1);
  const hasBuildNumbers = builds.length > versioned.length / 2;
  const labelOf = hasBuildNumbers ? buildRanges(builds.map(({ parts }) => parts[0] ?? 0)) : releaseLabel;
  const charted = hasBuildNumbers ? builds : versioned;
  return (
    [...groupBy(charted, ({ parts }) => labelOf(parts))]
      .map(([label, entries]) => ({ label, issues: entries.map(({ issue }) => issue) }))
      // Where there are too many, the least reported go: among them are the mistyped ones.
      .sort((a, b) => b.issues.length - a.issues.length)
      .slice(0, MAX_BUCKETS)
      .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }))
  );
}

function releaseLabel([major = 0, minor = 0, patch = 0]: number[]): string {
  return `${major}.${minor}.${patch}`;
}

/** A project that numbers every build has too many to show one by one. */
function buildRanges(builds: number[]): (parts: number[]) => string {
  const fits = (step: number) => new Set(builds.map((build) => Math.floor(build / step))).size <= MAX_BUCKETS;
  const step = [1, ...ROUND_STEPS].find(fits) ?? 1;
  return ([build = 0]) => (step === 1 ? `${build}` : `${build - (build % step)}+`);
}

export interface Rate {
  crashes: number;
  issues: number;
}

const MIN_CRASHES = 3;
const MIN_RATIO = 1.5;
/** A chart compares some thirty releases, so a release must be further out than chance puts one in thirty. */
const MIN_Z_SCORE = 2.6;

/** Whether clearly more of one release's reports are crashes than of the others'. A popular release has more of both. */
export function standsOut(release: Rate, all: Rate): boolean {
  const otherIssues = all.issues - release.issues;
  if (release.crashes < MIN_CRASHES || otherIssues === 0) return false;
  const rate = release.crashes / release.issues;
  const otherRate = (all.crashes - release.crashes) / otherIssues;
  const pooled = all.crashes / all.issues;
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / release.issues + 1 / otherIssues));
  return rate >= MIN_RATIO * otherRate && rate - otherRate >= MIN_Z_SCORE * standardError;
}
