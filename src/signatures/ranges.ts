import { memoizedByText } from "../basics/memoized.js";
import type { Environment } from "../report/environment/environment.js";
import { installedVersion } from "../report/environment/version-text.js";
import { packageName } from "../report/package-names.js";
import { compareVersions } from "../report/versions.js";
import type { Affected } from "./schema.js";
import { allTrue, type Truth } from "./truth.js";

/** How the reporter's version stands to `affects`. */
export interface VersionStanding {
  package: string;
  reported: string;
  /** `fixed` is at or after `fixed_in`: a possible regression. */
  standing: "affected" | "outside" | "fixed";
  fixedIn: string | null;
}

interface Comparator {
  /** The results of comparing a version with the bound that satisfy it. */
  allows: number[];
  bound: string;
  release: number[];
  /** Whether the bound is a whole series of releases, such as `2.4.*`. */
  series: boolean;
}

const CLAUSE = /^(==|!=|<=|>=|<|>)?\s*([vb]?\d[\w.+-]*?)(\.\*)?$/;
const ALLOWED: Record<string, number[]> = {
  "==": [0],
  "!=": [-1, 1],
  "<": [-1],
  "<=": [-1, 0],
  ">": [1],
  ">=": [0, 1],
};

/** The reporter's version of a package, however a signature spells its name. */
export function reportedVersion(environment: Environment, name: string): string | undefined {
  return installedVersion(environment, packageName(name));
}

export function isVersion(text: string): boolean {
  return /^[vb]?\d[\w.+-]*$/.test(text) && !/[\d.]-\d+\./.test(text) && compareVersions(text, text) === 0;
}

/** Why a range is unusable, or null where it is sound. */
export function rangeMistake(range: string): string | null {
  const clauses = parseRange(range);
  if (clauses.length === 0 || !clauses.every(({ bound }) => isVersion(bound))) {
    return `\`${range}\` is not a version range; write it like \`>=2.1, <2.3\`, \`==2.4.0\` or \`==2.4.*\``;
  }
  const excludes = (lower: Comparator, upper: Comparator) => {
    if (lower.allows.includes(-1) || upper.allows.includes(1)) return false;
    const order = upper.series ? compareSeries(lower.bound, upper.bound) : compareVersions(lower.bound, upper.bound);
    if (lower.series && compareSeries(upper.bound, lower.bound) === 0) return false;
    return order === 1 || (order === 0 && !(lower.allows.includes(0) && upper.allows.includes(0)));
  };
  const empty = clauses.some((lower) => clauses.some((upper) => lower !== upper && excludes(lower, upper)));
  return empty ? `no version satisfies \`${range}\`; a comma means "and", so give each range its own entry` : null;
}

export function inRange(version: string | undefined, range: string): Truth {
  if (version === undefined) return null;
  const clauses = parseRange(range);
  if (clauses.length === 0) return null;
  return allTrue(
    clauses.map((clause) => {
      const answers = possibleOrders(version, clause).map((order) => clause.allows.includes(order));
      return answers.includes(true) === answers.includes(false) ? null : answers.includes(true);
    }),
  );
}

/** Whether the reporter's version is affected, outside the range or fixed. Null where the report does not settle it. */
export function standingOf(affects: Affected[], environment: Environment): VersionStanding | null {
  const standings = affects.map((entry) => standingOfEntry(entry, environment));
  const affected = standings.find((each) => each?.standing === "affected");
  if (affected || standings.includes(null)) return affected ?? null;
  const fixed = standings.filter((each) => each?.standing === "fixed");
  const latestFirst = fixed.sort((a, b) => compareVersions(b?.fixedIn ?? "", a?.fixedIn ?? "") ?? 0);
  return latestFirst[0] ?? standings[0] ?? null;
}

function standingOfEntry(entry: Affected, environment: Environment): VersionStanding | null {
  const reported = reportedVersion(environment, entry.package);
  if (reported === undefined) return null;
  const known = { package: packageName(entry.package), reported, fixedIn: entry.fixed_in ?? null };
  const fixed = entry.fixed_in ? inRange(reported, `>=${entry.fixed_in}`) : false;
  if (fixed) return { ...known, standing: "fixed" };
  const affected = entry.versions ? inRange(reported, entry.versions) : true;
  if (fixed === null || affected === null) return null;
  return { ...known, standing: affected ? "affected" : "outside" };
}

/** A malformed range has no clauses. */
const parseRange = memoizedByText((range): Comparator[] => {
  const clauses: Comparator[] = [];
  for (const text of range.split(",")) {
    const [, operator = "==", bound, series] = CLAUSE.exec(text.trim()) ?? [];
    if (!bound) return [];
    clauses.push({ allows: ALLOWED[operator] ?? [], bound, release: releaseOf(bound), series: series !== undefined });
  }
  return clauses;
});

/** A reported "2.4" may be any 2.4.x, and a nightly may or may not have what its release has. */
function possibleOrders(version: string, { bound, release: wanted, series }: Comparator): number[] {
  const order = compareVersions(version, bound);
  if (order === null) return [];
  const reported = releaseOf(version);
  const isVaguer = reported.length < wanted.length && reported.every((part, at) => part === wanted[at]);
  if (isVaguer) return order === 0 ? [0, 1] : [-1, 0, 1];
  if (series) return [compareSeries(version, bound)];
  const release = reported.join(".");
  const leadsUpToBound = order < 0 && release !== version && compareVersions(release, bound) === 0;
  return leadsUpToBound ? [-1, 0] : [order];
}

function compareSeries(version: string, series: string): number {
  const sameLength = releaseOf(version).slice(0, releaseOf(series).length);
  return compareVersions(sameLength.join("."), series) ?? 0;
}

function releaseOf(version: string): number[] {
  return (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "").split(".").map(Number);
}
