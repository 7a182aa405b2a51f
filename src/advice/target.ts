import { isOlder } from "../report/claims/history.js";
import { projectOf } from "../report/environment/known-packages.js";
import { isPlatformVersion } from "../report/environment/version-text.js";
import { OWN_BRANCH } from "../report/facts/build.js";
import { packageName } from "../report/package-names.js";
import type { Report } from "../report/report.js";
import type { Match } from "../signatures/match.js";
import { type Ecosystem, isHome, lineage } from "./ecosystem.js";
import { plainName, plainVersion, regressionsIn, releaseOf, versionOf } from "./reported-versions.js";

/** The project that the advice is about: the one to install and to bisect, with its versions as far as they are known. */
export interface BisectTarget {
  package?: string;
  /** What to call it in prose. */
  name?: string;
  good?: string;
  bad?: string;
  goodCommit?: string;
  badCommit?: string;
  /** Whether its code is that of the repository in which the issue was filed. */
  isThisRepository: boolean;
}

type Versions = Pick<BisectTarget, "package" | "good" | "bad">;

export function bisectTargetOf(report: Report, ecosystem: Ecosystem, match: Match | undefined): BisectTarget {
  if (ecosystem.runtime === "compiler") return { isThisRepository: false };
  const own = ownPackages(report, ecosystem);
  const versions = toldRegression(report, ecosystem, own) ?? signatureVersions(report, match) ?? inUse(report, own);
  const isOwn = !versions.package || own.includes(versions.package);
  const playbook = ecosystem.library.find(({ packages }) => versions.package && packages?.[0] === versions.package);
  const isFork = isOwn && ecosystem.tracker === "fork";
  const name = (isFork ? undefined : playbook?.name) ?? (isOwn ? ownName(report) : undefined) ?? versions.package;
  const isThisRepository = isOwn && report.thread.repository !== null;
  const { good, bad } = versions;
  const { goodCommit, badCommit } = isOwn ? commitsIn(report, bad) : {};
  return { package: versions.package, name, good, bad, goodCommit, badCommit, isThisRepository };
}

/** The ecosystem whose playbooks know how to install and build the target. */
export function ecosystemOf(target: BisectTarget, ecosystem: Ecosystem): Ecosystem {
  const name = target.package;
  const packages = packagesOf(ecosystem);
  const isFrameworksTracker = ecosystem.framework !== undefined && ecosystem.tracker !== "other";
  if (name && packages.length > 0 ? packages.includes(name) : isFrameworksTracker) return ecosystem;
  return { ...ecosystem, framework: ecosystem.library.find(({ packages }) => name && packages?.includes(name)) };
}

/** The release that the reporter runs, which is surer than the oldest that is said to crash. */
export function versionToReproduceOn({ package: name, good, bad }: BisectTarget, report: Report): string | undefined {
  const installed = name && versionOf(report, name);
  return installed && releaseOf(installed) && (!good || isOlder(good, installed)) ? installed : bad;
}

/** Whether no release can lie between the good and the bad one. */
export function areNeighbours({ good, bad }: BisectTarget): boolean {
  const from = releaseOf(good)?.split(".");
  const to = from && releaseOf(bad)?.split(".");
  if (!from || !to) return false;
  return from.slice(0, -1).join() === to.slice(0, -1).join() && Number(to.at(-1)) - Number(from.at(-1)) === 1;
}

/** The packages that the readers of this tracker maintain. They come before any that merely appears in the report. */
function ownPackages(report: Report, ecosystem: Ecosystem): string[] {
  const { gpu, tracker } = ecosystem;
  if (gpu && isHome(gpu, report)) return gpu.packages ?? [];
  const packages = packagesOf(ecosystem);
  if (tracker !== "other" && packages.length > 0) return packages;
  if (tracker === "unknown") return likelyPackages(report, ecosystem);
  // A repository's name is taken for a package only where the report lists such a package.
  const name = plainName(projectOf(report.thread.repository) ?? packageName(repositoryName(report) ?? ""));
  if (!name || !(versionOf(report, name) || report.good[name])) return [];
  return ecosystem.runtime !== "python" || isPythonPackage(name, report) ? [name] : [];
}

/** A bare "Version" is the repository's, but pip may know a stranger's package by the repository's name. */
function isPythonPackage(name: string, { text, thread }: Report): boolean {
  const module = name.replaceAll("-", "_");
  const signs = [
    `import ${module}`,
    `from ${module}`,
    `-packages/${module}`,
    `${name}==`,
    `install ${name}`,
    `\n${name} `,
  ];
  return projectOf(thread.repository) !== null || signs.some((sign) => text.toLowerCase().includes(sign));
}

function toldRegression(report: Report, { gpu }: Ecosystem, own: string[]): Versions | undefined {
  const ranges = regressionsIn(report);
  return (
    ranges.find((range) => own.includes(range.package)) ??
    ranges.find((range) => !isPlatformVersion(range.package)) ??
    ranges.find((range) => gpu?.packages?.includes(range.package))
  );
}

/** The package that a confirmed signature affects. Where its crash has come back, the fixed release is the good one. */
function signatureVersions(report: Report, match: Match | undefined): Versions | undefined {
  const known = match?.confirmed ? match.version : null;
  if (!known || known.standing === "outside" || isPlatformVersion(known.package)) return undefined;
  const good = known.standing === "fixed" && !report.traceAuthor ? plainVersion(known.fixedIn) : undefined;
  const bad = plainVersion(known.reported);
  return { package: plainName(known.package), good: good === bad ? undefined : good, bad };
}

function inUse(report: Report, own: string[]): Versions {
  const name = own.find((one) => versionOf(report, one)) ?? own[0];
  return { package: name, bad: name && (plainVersion(report.bad[name]) ?? versionOf(report, name)) };
}

/** A build from source ends its version in the commit, as `2.5.0a0+git1a2b3c4` does. */
const COMMIT_IN_VERSION = /\+g(?:it)?([\da-f]{7,40})\b/;

/** Whether the printed commit is none of the project's, so that nobody else can check it out. */
function hasForeignCommit({ document }: Report): boolean {
  // conda-forge builds llama.cpp within its recipe's repository, and so prints that commit, as build 1.
  const isOfRecipe = document.text.includes("version: 1 (") && /conda-forge|feedstock_root/.test(document.text);
  return isOfRecipe || OWN_BRANCH.isIn(document);
}

function commitsIn(report: Report, version = ""): Pick<BisectTarget, "goodCommit" | "badCommit"> {
  const { environment } = report;
  const { good, bad } = report.revisions;
  // AMD builds from its forks, whose commits the project does not have.
  const printed = environment.commit ?? (environment.rocm ? undefined : COMMIT_IN_VERSION.exec(version)?.[1]);
  const built = printed === undefined || hasForeignCommit(report) ? undefined : printed;
  const commit = built ?? "?";
  // The commit that printed the crash cannot be the good one, whatever the reporter believes they run.
  const isGood = good?.kind === "commit" && !good.id.startsWith(commit) && !commit.startsWith(good.id);
  return {
    goodCommit: isGood ? good.id : undefined,
    badCommit: bad?.kind === "commit" ? bad.id : built,
  };
}

function packagesOf({ framework, library }: Ecosystem): string[] {
  return lineage(framework, library).find(({ packages }) => packages)?.packages ?? [];
}

/** Guesses the project where there is no framework and no repository: the package in the title, or the only one. */
function likelyPackages(report: Report, { runtime, library }: Ecosystem): string[] {
  const installed = Object.keys(report.environment.packages ?? {}).filter(plainName);
  const titleWords = report.thread.title.toLowerCase().split(/[^\w.-]+/);
  const named = installed.filter((name) => installed.length === 1 || titleWords.includes(name));
  return named.length > 0 ? named.slice(0, 1) : (library.find(({ id }) => id === runtime)?.packages ?? []);
}

/** The repository's name, unless that is only the end of its package's, as `vision` is of `torchvision`. */
function ownName(report: Report): string | undefined {
  const [name, project] = [repositoryName(report), projectOf(report.thread.repository)];
  return name && project?.endsWith(name) ? project : name;
}

function repositoryName({ thread }: Report): string | undefined {
  return /^[\w.-]{1,100}\/([\w.-]{1,100})$/.exec(thread.repository ?? "")?.[1];
}
