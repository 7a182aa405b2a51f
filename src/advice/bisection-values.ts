import type { CrashKind } from "../report/crash/crash.js";
import type { DiagnosedCrash } from "./advise.js";
import { isFlaky } from "./observations.js";
import { releaseOf, variantOf } from "./reported-versions.js";
import type { BisectTarget } from "./target.js";
import type { GivenValues } from "./vocabulary.js";

export interface GitRefs {
  good?: string;
  bad?: string;
  /** The repository was asked, and has no such range. The commands then get stand-ins in place of guessed tags. */
  areMissing?: boolean;
}

/** Even a crash that seems certain gets a few runs. 24 find one that comes one time in five, 99 bisections in 100. */
const TRIALS = { steady: 3, flaky: 24 };

/**
 * How each kind of crash shows: its exit statuses, and what a wrapper or a parent process prints about it.
 * The words must not occur in an ordinary failure, such as the traceback of a script called segfault.py.
 */
const SIGNS: Record<CrashKind, { status: string; words: string }> = {
  segfault: { status: "139", words: "segmentation fault|segfault encountered|SIGSEGV|access violation|0xc0000005" },
  abort: { status: "134", words: "(error|signal): aborted|SIGABRT|: Assertion .* failed" },
  "bus-error": { status: "135|138", words: "bus error|SIGBUS" },
  "illegal-instruction": { status: "132", words: "illegal instruction|SIGILL|0xc000001d" },
  arithmetic: { status: "136", words: "floating.point exception|SIGFPE" },
  trap: { status: "133", words: "breakpoint trap|SIGTRAP" },
  "gpu-fault": {
    status: "134",
    words: "illegal.(memory|address|instruction)|misaligned.address|launch.fail|memory access fault|device-side assert",
  },
  other: { status: "13[2-689]", words: "core dumped" },
};

const LOWER_BOUND = /^(?:==|>=) ?(\d+(?:\.\d+)*)/;
const MAJOR_AND_MINOR = /^(\d\d?)\.(\d)/;
const JULIA_PACKAGE = /^(\w+)\.jl$/;
const PLAIN_REPOSITORY = /^\w[\w.-]{0,99}\/[\w.-]{1,100}$/;

/** The placeholders that say what to install and to bisect, and how the step script knows this crash. */
export function bisectionValues(target: BisectTarget, diagnosed: DiagnosedCrash, refs: GitRefs = {}): GivenValues {
  const { report, crash, match } = diagnosed;
  const affected = match?.signature.affects?.find((entry) => entry.package === target.package);
  const withinRange = match?.confirmed && match.version?.standing === "affected";
  const found = target.isThisRepository ? refs : {};
  const guessed = found.areMissing ? undefined : target;
  return {
    name: target.name,
    package: target.package,
    repository: target.isThisRepository ? report.thread.repository?.match(PLAIN_REPOSITORY)?.[0] : undefined,
    julia_package: target.name?.match(JULIA_PACKAGE)?.[1],
    good: target.good,
    bad: target.bad,
    good_release: releaseOf(guessed?.good),
    bad_release: releaseOf(guessed?.bad),
    bad_variant: variantOf(target.bad),
    good_commit: found.good ?? guessed?.goodCommit,
    bad_commit: found.bad ?? guessed?.badCommit,
    first_affected: withinRange ? affected?.versions?.match(LOWER_BOUND)?.[1] : undefined,
    cuda_digits: report.environment.cuda?.match(MAJOR_AND_MINOR)?.slice(1).join(""),
    python_series: report.environment.python?.match(/^\d\.\d{1,2}\b/)?.[0],
    trials: String(isFlaky(report, match) ? TRIALS.flaky : TRIALS.steady),
    crash_status: SIGNS[crash.kind].status,
    crash_words: SIGNS[crash.kind].words,
  };
}
