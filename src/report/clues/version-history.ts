import type { Environment } from "../environment/environment.js";
import { FRAMEWORKS, projectOf } from "../environment/known-packages.js";
import { pageOf } from "../environment/page.js";
import type { Claim } from "../environment/verdicts.js";
import { isPlatformVersion } from "../environment/version-text.js";
import { compareVersions } from "../versions.js";

/** Without a crashing version to compare with, only such words make "it works with 1.2" a statement about versions. */
const OTHER_VERSIONS =
  /\b(?:newer|later|latest|older|earlier|previous|nightly|master|downgrad|upgrad|revert|regress|versions? (?:above|after))/i;

/** For each package, the newest version said to work and the oldest one after it that is said to crash. */
export function readVersionHistory(
  text: string,
  environment: Environment,
  repository: string | null,
): { good: Record<string, string>; bad: Record<string, string> } {
  const { prose, claims: mentioned } = pageOf(text);
  const installed = new Map(Object.entries(environment.packages ?? {}));
  if (environment.rocm) installed.set("rocm", environment.rocm);
  const project = projectOf(repository);
  const claims = mentioned
    .filter(({ verdict }) => verdict)
    .map((claim) => ({ ...claim, key: claim.key ?? subjectOf(claim, { installed, project, prose }) }));

  const good: Record<string, string> = {};
  const bad: Record<string, string> = {};
  for (const key of new Set([
    ...claims.map((claim) => claim.key),
    ...FRAMEWORKS.filter((name) => installed.has(name)),
  ])) {
    if (!key || (isPlatformVersion(key) && key !== "rocm")) continue;
    const said = (verdict: Claim["verdict"]) =>
      claims.filter((claim) => claim.key === key && claim.verdict === verdict).map(({ version }) => version);
    const crashing = oldestFirst([...said("fails"), ...(installed.has(key) ? [installed.get(key) ?? ""] : [])]);
    const working = oldestFirst(said("works")).findLast((version) =>
      crashing.length === 0
        ? prose.some((line) => OTHER_VERSIONS.test(line))
        : crashing.some((other) => isOlder(version, other)) &&
          !said("fails").some((other) => isSameLine(version, other)),
    );
    const firstBad = crashing.find((version) => !working || isOlder(working, version));
    if (working) good[key] = working;
    if (firstBad) bad[key] = firstBad;
  }
  return { good, bad };
}

/** Whose a version is that stands without a name: the repository's, or a framework's whose own version is near it. */
function subjectOf(
  { version }: Claim,
  { installed, project, prose }: { installed: Map<string, string>; project: string | null; prose: string[] },
): string | null {
  const major = Number.parseInt(version, 10);
  const isNear = (name: string) => Math.abs(Number.parseInt(installed.get(name) ?? "", 10) - major) <= 1;
  if (project && project !== "llama.cpp" && (isNear(project) || !installed.has(project))) return project;
  const words = prose.join("\n").toLowerCase();
  const spokenOf = [...installed.keys()].filter((name) => name !== "macos" && words.includes(name));
  return [...FRAMEWORKS, ...spokenOf].find(isNear) ?? null;
}

function oldestFirst(versions: string[]): string[] {
  return [...new Set(versions)].sort((a, b) => compareVersions(a, b) ?? 0);
}

/** "2.4" stands for every 2.4.x, so it is not older than 2.4.1. */
function isOlder(version: string, other: string): boolean {
  return !isSameLine(version, other) && (compareVersions(version, other) ?? 0) < 0;
}

function isSameLine(version: string, other: string): boolean {
  return `${other}.`.startsWith(`${version}.`);
}
