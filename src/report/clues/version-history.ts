import type { Claim } from "../environment/claims.js";
import type { Environment } from "../environment/environment.js";
import { FRAMEWORKS, projectOf } from "../environment/known-packages.js";
import { type Page, pageOf } from "../environment/page.js";
import { comparesVersions, mainFramework } from "../environment/subject.js";
import { isPlatformVersion } from "../environment/version-text.js";
import { compareVersions } from "../versions.js";

/** Of one package and verdict. Nobody reports on more, and comparing them costs time. */
const MOST_VERSIONS = 20;
/** More often a rate or a share than a version. */
const FRACTION = /^0\.\d$/;

/** For each package, the newest version said to work and the oldest one after it that is said to crash. */
export function readVersionHistory(
  text: string,
  environment: Environment,
  repository: string | null,
): { good: Record<string, string>; bad: Record<string, string> } {
  const page = pageOf(text);
  const installed = new Map(Object.entries(environment.packages ?? {}));
  if (environment.rocm) installed.set("rocm", environment.rocm);
  const claims = namedClaims(page, installed, projectOf(repository));
  const good: Record<string, string> = {};
  const bad: Record<string, string> = {};

  for (const key of new Set([...claims.map(({ key }) => key), ...FRAMEWORKS])) {
    // Another CUDA or Python is another set-up, not an earlier release to bisect from.
    if (!key || (isPlatformVersion(key) && key !== "rocm")) continue;
    const said = (verdict: Claim["verdict"]) =>
      claims.filter((claim) => claim.key === key && claim.verdict === verdict).map(({ version }) => version);
    const [works, fails] = [oldestFirst(said("works")), said("fails")];
    const own = installed.get(key);
    const crashing = oldestFirst(own ? [own, ...fails] : fails);
    // Where their own version "works" too, the reporter is comparing something other than versions.
    const isAboutVersions =
      works.length > 0 && (fails.length > 0 || (own ? !works.includes(own) : comparesVersions(page)));
    const working = works.findLast(
      (version) =>
        isAboutVersions &&
        !fails.some((other) => other === version || compareVersions(other, version) === 0) &&
        (crashing.length === 0 || crashing.some((other) => isOlder(version, other))),
    );
    const firstBad = crashing.find((version) => !working || isOlder(working, version));
    if (working) good[key] = working;
    if (firstBad) bad[key] = firstBad;
  }
  return { good, bad };
}

/** A version without a name is the project's, unless only another package has a version near it. */
function namedClaims(page: Page, installed: Map<string, string>, project: string | null): Claim[] {
  const claims = page.claims.filter(({ verdict }) => verdict);
  if (claims.every(({ key }) => key)) return claims;
  const main = project ?? mainFramework(page);
  const spokenOf = page.claims.flatMap(({ key }) => (key && !isPlatformVersion(key) ? [key] : []));
  const candidates = [...new Set([main ?? "", ...spokenOf, ...FRAMEWORKS])].filter((name) => installed.has(name));
  const unversioned = main && main !== "llama.cpp" && !installed.has(main) ? main : null;

  return claims.map((claim) => {
    const major = Number.parseInt(claim.version, 10);
    const isNear = (name: string) => Math.abs(Number.parseInt(installed.get(name) ?? "", 10) - major) <= 1;
    const assumed = FRACTION.test(claim.version) ? null : unversioned;
    return { ...claim, key: claim.key ?? (project && assumed) ?? candidates.find(isNear) ?? assumed };
  });
}

function oldestFirst(versions: string[]): string[] {
  return [...new Set(versions)].slice(0, MOST_VERSIONS).sort((a, b) => compareVersions(a, b) ?? 0);
}

/** "2.4" stands for every 2.4.x, so it is not older than 2.4.1. */
function isOlder(version: string, other: string): boolean {
  return !other.startsWith(`${version}.`) && (compareVersions(version, other) ?? 0) < 0;
}
