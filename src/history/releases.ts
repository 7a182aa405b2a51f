import { groupBy } from "../basics/group-by.js";
import { type Bucket, MAX_BUCKETS, ROUND_STEPS } from "./periods.js";
import type { ReplayedIssue } from "./replay.js";

/** A longer part, as in `1.6.20240101`, is a nightly's date. */
const RELEASE = /^[vb]?(\d{1,9}(?:\.\d{1,4}(?!\d)){0,2})/;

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
  const buckets = [...groupBy(charted, ({ parts }) => labelOf(parts))]
    .map(([label, entries]) => ({ label, issues: entries.map(({ issue }) => issue) }))
    .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  return thinned(buckets);
}

/** Where there are too many, the newest releases stay, and of the rest the most reported. */
function thinned(oldestFirst: Bucket[]): Bucket[] {
  // A version that only one issue names may be a typing error.
  const newest = oldestFirst.filter(({ issues }) => issues.length > 1).slice(-MAX_BUCKETS / 3);
  const mostReported = oldestFirst.toSorted((a, b) => b.issues.length - a.issues.length);
  const kept = [...new Set([...newest, ...mostReported])].slice(0, MAX_BUCKETS);
  return oldestFirst.filter((bucket) => kept.includes(bucket));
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
