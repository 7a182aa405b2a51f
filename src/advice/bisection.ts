import type { Crash, CrashKind } from "../report/crash/crash.js";
import { isPlatformVersion } from "../report/environment/version-text.js";
import type { Report } from "../report/report.js";
import { packageName } from "../report/versions.js";
import type { Match } from "../signatures/match.js";
import { type Ecosystem, isHome, lineage } from "./ecosystem.js";
import { isFlaky } from "./evidence.js";
import { plainName, plainVersion, regressionsIn, versionOf } from "./reported-versions.js";
import type { GivenValues } from "./vocabulary.js";

/** What to bisect, and between which versions, as far as they are known. */
export interface Subject {
  package?: string;
  good?: string;
  bad?: string;
}

/** Even a crash that seems certain gets a few runs. 24 find one that comes one time in five, 99 bisections in 100. */
const TRIALS = { steady: 3, flaky: 24 };

/**
 * How each kind of crash shows: its exit statuses, and what a wrapper or a parent process prints about it.
 * The words must not occur in an ordinary failure, such as the traceback of a script called segfault.py.
 */
const VERDICTS: Record<CrashKind, { status: string; words: string }> = {
  segfault: { status: "139", words: "segmentation fault|segfault encountered|SIGSEGV|access violation" },
  abort: { status: "134", words: "(error|signal): aborted|SIGABRT" },
  "bus-error": { status: "135|138", words: "bus error|SIGBUS" },
  "illegal-instruction": { status: "132", words: "illegal instruction|SIGILL" },
  arithmetic: { status: "136", words: "floating.point exception|SIGFPE" },
  trap: { status: "133", words: "breakpoint trap|SIGTRAP" },
  "gpu-fault": {
    status: "134",
    words: "illegal.(memory|address|instruction)|misaligned.address|launch.fail|memory access fault|device-side assert",
  },
  other: { status: "13[2-689]", words: "core dumped" },
};

const TAGGED_RELEASE = /^(\d+(?:\.\d+){0,2}(?:\.post\d+)?)(?:\+(?:cu|cpu|rocm)[\w.]*)?$/;
const LOWER_BOUND = /^(?:==|>=) ?(\d+(?:\.\d+)*)/;

export function subjectOf(report: Report, ecosystem: Ecosystem, match: Match | undefined): Subject {
  if (ecosystem.runtime === "compiler") return {};
  const own = packagesOf(ecosystem);
  const ranges = regressionsIn(report);
  const reported =
    ranges.find((range) => own.includes(range.package)) ??
    ranges.find((range) => !isPlatformVersion(range.package)) ??
    ranges.find((range) => ecosystem.gpu?.packages?.includes(range.package));
  if (reported) return reported;

  const known = match?.confirmed ? match.version : null;
  if (known && known.standing !== "outside" && !isPlatformVersion(known.package)) {
    const good = known.standing === "fixed" && !report.traceAuthor ? plainVersion(known.fixedIn) : undefined;
    const bad = plainVersion(known.reported);
    return { package: plainName(known.package), good: good === bad ? undefined : good, bad };
  }
  const { gpu } = ecosystem;
  // In another project's tracker, its own releases are the ones that its maintainers can act on.
  const candidates = gpu && isHome(gpu, report) ? (gpu.packages ?? []) : [...projectPackage(report, ecosystem), ...own];
  const name = candidates.find((one) => versionOf(report, one)) ?? candidates[0] ?? likelyPackage(report, ecosystem);
  return { package: name, bad: name && (plainVersion(report.bad[name]) ?? versionOf(report, name)) };
}

/** The ecosystem in which to bisect: the subject may be another project than the one that crashed. */
export function ecosystemOf(subject: Subject, ecosystem: Ecosystem): Ecosystem {
  const name = subject.package;
  if (!name || packagesOf(ecosystem).includes(name)) return ecosystem;
  return { ...ecosystem, framework: ecosystem.library.find(({ packages }) => packages?.includes(name)) };
}

export function bisectionValues(subject: Subject, report: Report, crash: Crash, match: Match | undefined): GivenValues {
  const affected = match?.signature.affects?.find((entry) => entry.package === subject.package);
  const withinRange = match?.confirmed && match.version?.standing === "affected";
  return {
    package: subject.package,
    good: subject.good,
    bad: subject.bad,
    good_release: releaseOf(subject.good),
    bad_release: releaseOf(subject.bad),
    first_affected: withinRange ? affected?.versions?.match(LOWER_BOUND)?.[1] : undefined,
    trials: String(isFlaky(report, match) ? TRIALS.flaky : TRIALS.steady),
    crash_status: VERDICTS[crash.kind].status,
    crash_words: VERDICTS[crash.kind].words,
  };
}

/** Whether no release can lie between the two. */
export function areNeighbours({ good, bad }: Subject): boolean {
  const [from, to] = [good, bad].map((version) => releaseOf(version)?.split("."));
  if (!from || !to) return false;
  return from.slice(0, -1).join() === to.slice(0, -1).join() && Number(to.at(-1)) - Number(from.at(-1)) === 1;
}

/** The version as a tag spells it: `2.13` is `2.13.0`. Nightlies and release candidates have none that we can name. */
function releaseOf(version: string | undefined): string | undefined {
  const release = version?.match(TAGGED_RELEASE)?.[1];
  return release?.split(".").length === 2 ? `${release}.0` : release;
}

function packagesOf({ framework, library }: Ecosystem): string[] {
  return lineage(framework, library).find(({ packages }) => packages)?.packages ?? [];
}

/** The package named after the repository, if the reporter has it. One with a playbook was already passed over. */
function projectPackage({ thread, environment }: Report, { framework, library }: Ecosystem): string[] {
  const name = plainName(packageName(thread.repository?.split("/")[1] ?? ""));
  if (!name || !Object.hasOwn(environment.packages ?? {}, name)) return [];
  return framework && library.some(({ packages }) => packages?.includes(name)) ? [] : [name];
}

/** With no framework: a package that the title names, or the only one there is. */
function likelyPackage(report: Report, { runtime, library }: Ecosystem): string | undefined {
  const installed = Object.keys(report.environment.packages ?? {}).filter(plainName);
  const titleWords = report.thread.title.toLowerCase().split(/[^\w.-]+/);
  const named = installed.find((name) => titleWords.includes(name));
  if (named || installed.length === 1) return named ?? installed[0];
  return library.find(({ id }) => id === runtime)?.packages?.[0];
}
