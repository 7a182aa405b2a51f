import { createRequire } from "node:module";

type Pep440 = typeof import("@renovatebot/pep440");
let pep440: Pep440 | undefined;

const MAX_VERSION_LENGTH = 80;
/** `v1.2`, and llama.cpp's build tag `b4191`. */
const TAG_PREFIX = /^[vb](?=\d)/;
/** What names a build and not a release: `+cu121`, or `-12-gabc123` from `git describe`. */
const BUILD_SUFFIX = /\+.*$|-\d+-g[0-9a-f]+.*$/;
/** The release in front of a suffix that PEP 440 does not know, such as `-gpu` or `-SNAPSHOT`. */
const RELEASE = /^\d+(?:\.\d+)*(?=[-_])/;
/** Most versions are only numbers, and need no parser. */
const PLAIN_RELEASE = /^\d{1,9}(?:\.\d{1,9}){0,4}$/;

/**
 * Negative where `a` is older, zero where both are one release, null where either is no version.
 * Pre-releases and nightlies come before their release; local parts (`+cu121`) are ignored.
 */
export function compareVersions(a: string, b: string): number | null {
  if (PLAIN_RELEASE.test(a) && PLAIN_RELEASE.test(b)) return compareReleases(a.split("."), b.split("."));
  // Loaded on first use: most issues never compare a version, and `analyze` has to start fast.
  pep440 ??= createRequire(import.meta.url)("@renovatebot/pep440") as Pep440;
  const left = comparable(a, pep440);
  const right = comparable(b, pep440);
  return left && right ? Math.sign(pep440.compare(left, right)) : null;
}

function compareReleases(a: string[], b: string[]): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    const difference = Number(a[at] ?? 0) - Number(b[at] ?? 0);
    if (difference !== 0) return Math.sign(difference);
  }
  return 0;
}

function comparable(version: string, { valid }: Pep440): string | null {
  if (version.length > MAX_VERSION_LENGTH) return null;
  const bare = version.trim().toLowerCase().replace(TAG_PREFIX, "").replace(BUILD_SUFFIX, "").replace("nightly", "dev");
  return valid(bare) ?? RELEASE.exec(bare)?.[0] ?? null;
}
