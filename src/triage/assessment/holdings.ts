// What a report has. Each function answers for the noun that it is named after, as in `has.repro(crashCase)`.
import { hasPythonStack, namesFailedCheck, traceStateOf, wantsBacktrace } from "../../advice/observations.js";
import { areNeighbours } from "../../advice/target.js";
import { guessAtCause } from "../../report/clues/guess.js";
import { tellsTrigger } from "../../report/clues/trigger.js";
import { printedAReason } from "../../report/crash/traced.js";
import type { Line } from "../../report/document/document.js";
import { isOwnBuild, OWN_BRANCH } from "../../report/facts/build.js";
import type { Backend } from "../../report/facts/facts.js";
import { attachesTrace } from "../../report/facts/log.js";
import { runsStockExample, sessionInContainer } from "../../report/facts/repro.js";
import { anyOf } from "../../report/patterns.js";
import { ownWordsOn } from "../../report/prose/passages.js";
import { namelessAboveSite } from "../../report/traces/site.js";
import { blamesSetUp } from "../../signatures/match.js";
import { explainsCrash } from "../match-trust.js";
import type { CrashCase } from "./assess.js";
import type { Next } from "./next.js";

/** Fewer characters of the reporter's own prose are a remark, and no account of what they did. */
const MIN_ACCOUNT_LENGTH = 150;

const PRINTS_NOTHING = /\b(?:no|without(?: any)?) error message|\bsilently\b/i;
const FIX_IS_PLANNED = /\bThis issue .{0,150}will be (?:fixed in|resolved in|part of) an? (?:future|upcoming) /;
const MAY_TELL_VERSION = anyOf(
  [
    /(?<![\w/])(?:master|nightly|latest|newest|HEAD|main branch)\b/, // Not as a part of a link
    /\b(?:commit|checkout)\b.{0,30}\d/,
    /\bb\d{4}\b|\br\d\.\d/, // A build of llama.cpp, or a branch of TensorFlow
    /\b(?:tf|tensorflow|torch|jax|mxnet|vllm|rocm|release).{0,60}\d\.\d/,
  ],
  "i",
);
const ANY_VERSION = /\b(?:rc|beta)\d|\bversions? (?:\w+ )?\d+\.\d/i;
const NAMES_A_CONDITION = /\b(?:when|if|after|while) \w+ \w+/i;
const COMMIT_IN_GIT_LOG = /^commit [\da-f]{40}/m;
const SMALL_BOARD = /\b(?:jetson|tegra|coral|raspberry)\b/i;
const RARE_BACKENDS: (Backend | null)[] = ["sycl", "vulkan", "opencl", "cann"];

export function solution({ report, conversation }: CrashCase): boolean {
  const helped = conversation.exchanges.some(({ next, result }) => isRemedy(next) && result === "works");
  return helped || conversation.isSolved || report.facts.diagnosisKind === "solved";
}

/** A setting with which it does not crash. It avoids the faulty code, and leaves open what is wrong with it. */
export function switchThatHelps({ report }: CrashCase): boolean {
  return report.clues.trials.some(({ attempt, result }) => result === "helped" && attempt !== "older-version");
}

/** A change to the build or the installation that has ended the crash, and so shows what brought it. */
export function cure(crashCase: CrashCase): boolean {
  const { report, advice } = crashCase;
  return report.clues.contrast?.difference === "cure" && !switchThatHelps(crashCase) && !advice.target.good;
}

export function plannedFix({ report }: CrashCase): boolean {
  return report.document.of("prose").some(({ text, post }) => post === 0 && FIX_IS_PLANNED.test(text));
}

/** Whether a request is one that should end the crash. */
export function isRemedy(next: Next): boolean {
  return next === "change-setup" || next === "retest";
}

/** Whether an upgrade is still to be tried: the reporter has neither tried a newer release nor said that there is none. */
export function upgradeToTry({ report: { clues } }: CrashCase): boolean {
  const hasTried = clues.trials.some(
    ({ attempt, result }) => attempt === "latest-version" && result === "did-not-help",
  );
  return !hasTried && !clues.noNewerVersion;
}

/** Grounds to think that an upgrade helps: the reporter's version is an affected one, or the match is sure. */
export function signOfOldBug({ match }: CrashCase): boolean {
  if (!match || blamesSetUp(match)) return false;
  return match.version?.standing === "affected" || match.confidence === "likely";
}

export function repro(crashCase: CrashCase): boolean {
  return crashCase.report.facts.has.repro && !trivialProgram(crashCase);
}

/** A bare import or an installation check. It works for everyone else, so only the reporter can look into it. */
export function trivialProgram({ report: { facts, document }, crash }: CrashCase): boolean {
  // In a public image, maintainers have the reporter's set-up too.
  if (sessionInContainer(document)) return false;
  return facts.code === "trivial" || (crash.phase === "import" && !facts.has.repro);
}

/** A reporter's guess at the cause does not outweigh a sure match that blames their set-up. */
export function diagnosis({ report: { facts }, match }: CrashCase): boolean {
  const isOutweighed = facts.diagnosisKind === "cause" && match?.confidence === "likely" && blamesSetUp(match);
  return facts.has.diagnosis && !isOutweighed;
}

/** The answer to a signature's test has led to a sure match with another remedy, as a check's own error does. */
export function confirmedSetUpFault({ match, conversation }: CrashCase): boolean {
  const asked = conversation.exchanges.find(({ request }) => request.id === "workaround")?.request.text;
  const remedy = match && explainsCrash(match) && blamesSetUp(match) && match.texts.workaround;
  return Boolean(asked && remedy && !asked.startsWith(remedy));
}

/** Code that provokes the crash. A server's command alone lacks the requests that it was sent. */
export function program({ report: { facts } }: CrashCase): boolean {
  return facts.code === "self-contained" || facts.code === "linked";
}

/** A program, or a command with a published model that crashes one GPU each time, without waiting for a request. */
export function repeatableRun(crashCase: CrashCase): boolean {
  const { has, command, model, hardware } = crashCase.report.facts;
  const { flaky, settings } = crashCase.report.clues;
  const isPublic = has.repro && command !== null && model !== null && hardware === "ordinary";
  return program(crashCase) || (isPublic && !flaky && !settings.includes("server"));
}

/**
 * Whether the report's location is the line that crashed. After a GPU fault it shows only who noticed,
 * and below frames without symbols only who called.
 */
export function crashingLine({ report: { facts, trace }, crash, advice }: CrashCase): boolean {
  const isOfACaller = !facts.error && !advice.foreignCode && trace !== null && namelessAboveSite(trace).length > 0;
  return facts.location !== null && crash.kind !== "gpu-fault" && !isOfACaller;
}

/**
 * In a native program, two of: the crashing line, a known cause, and some word of how it got there. The program is then
 * mostly the project's own, whereas a library's Python user has one that nobody else knows.
 */
export function lineAndAccount(crashCase: CrashCase): boolean {
  const { report, advice } = crashCase;
  // A piece of code shows that the program is the reporter's after all.
  const isOwnTool = advice.runtime === "native" && report.facts.code !== "fragment";
  const isIdentified = advice.hasVersion || report.facts.model !== null;
  const isTold = account(crashCase) || NAMES_A_CONDITION.test(report.document.title);
  const signs = [crashingLine(crashCase), explainsCrash(crashCase.match), isTold];
  return isOwnTool && isIdentified && signs.filter(Boolean).length >= 2;
}

/** The crashing line, and the option, value or call that leads to it. A run that needs the reporter's files is not told that way. */
export function lineAndTrigger(crashCase: CrashCase): boolean {
  const { facts, document } = crashCase.report;
  return crashingLine(crashCase) && facts.code !== "needs-files" && tellsTrigger(document, facts.error);
}

/**
 * A failed check, and what the reporter did. Maintainers can read what the check wants, unless a signature knows that it
 * depends on the input, or a piece of code shows that the rest of the program matters.
 */
export function checkAndAccount(crashCase: CrashCase): boolean {
  const { report, crash, match } = crashCase;
  const isCheck = crashingLine(crashCase) && namesFailedCheck(report, crash);
  return isCheck && !match && report.facts.code !== "fragment" && account(crashCase);
}

/** A reasoned guess at why it fails, by a reporter who has seen where: in a line, a backtrace, a picture or a build. */
export function placeAndGuess(crashCase: CrashCase): boolean {
  const { report, crash, match, advice } = crashCase;
  const { log, code } = report.facts;
  // Where a signature knows the cause, a guess adds nothing to the stack.
  const hasStack = traceStateOf(report) === "full" && crash.kind !== "gpu-fault" && !explainsCrash(match);
  const isPlaced = crashingLine(crashCase) || hasStack || log === "picture" || advice.runtime === "compiler";
  return isPlaced && code !== "needs-files" && guessAtCause(report.document) !== null;
}

export function unknownPlace(crashCase: CrashCase): boolean {
  const { report, crash, obstacle } = crashCase;
  // An attached log that we could not read may well hold the backtrace.
  if (report.facts.log === "attached" || attachesTrace(report.document)) return false;
  // The Python line will do where no native backtrace can be had, and where the program has only that line.
  // An import's line is that of any library which it loads.
  const isOnlyLine = trivialProgram(crashCase) && crash.phase !== "import";
  const isEnough = hasPythonStack(report.trace) && (obstacle !== null || isOnlyLine);
  const isPlaced = report.facts.location !== null || isEnough;
  return !isPlaced && wantsBacktrace(report, crash);
}

/** Something from which a repro is a shorter way on than a debugger: an error, the Python line, code, or a story. */
export function lead(crashCase: CrashCase): boolean {
  const { facts, trace, environment, clues } = crashCase.report;
  if (trivialProgram(crashCase) || clues.isIrreducible) return false;
  if (facts.error !== null || hasPythonStack(trace)) return true;
  // A crash that comes now and then seldom survives being cut down to a short program.
  if (clues.flaky) return false;
  // Android has logged the backtrace already, and a whole script can be put under a debugger as it is.
  if ((environment.os === "android" && !trace?.site) || facts.code === "needs-files") return false;
  return facts.code === "fragment" || (facts.log === "none" && account(crashCase));
}

export function unreadableLog(crashCase: CrashCase): boolean {
  const { report, crash } = crashCase;
  const { log, error } = report.facts;
  if (error !== null || traceStateOf(report) === "full") return false;
  // A notebook does not show what its kernel printed as it died.
  if (report.clues.settings.includes("notebook") && log !== "picture") return false;
  // With no log and no signal, it is not even known how the program ends.
  if (log === "none") return crash.kind === "other" && !crash.phase && !PRINTS_NOTHING.test(report.text);
  return log === "picture" || (log === "cut-off" && !account(crashCase));
}

/** The stack shows that the program stopped itself, which it does with a message, and the report lacks that. */
export function abortWithoutItsMessage({ report: { trace, facts }, crash }: CrashCase): boolean {
  return (
    crash.kind === "abort" && facts.error === null && facts.log === "text" && trace !== null && printedAReason(trace)
  );
}

export function unlocatedGpuFault({ crash, report }: Pick<CrashCase, "crash" | "report">): boolean {
  const isLocated = report.clues.tried.some((attempt) => attempt === "launch-blocking" || attempt === "sanitizer");
  return crash.kind === "gpu-fault" && !isLocated;
}

/** An assertion names its kernel, and a bare mention of a fault needs its log and its program first. */
export function gpuFaultToLocate(crashCase: CrashCase): boolean {
  const { error, command, code, has } = crashCase.report.facts;
  const canBeRun = command !== null || (has.repro && code !== "trivial");
  return unlocatedGpuFault(crashCase) && (canBeRun || (error !== null && !/assert/i.test(error)));
}

/** A driver, kernel or firmware that works, or a repro and a commit that works. Either says more than a GPU kernel's name. */
export function betterLeadThanKernel(crashCase: CrashCase): boolean {
  const hasBounds = repro(crashCase) && crashCase.advice.target.goodCommit !== undefined;
  return hasBounds || crashCase.report.clues.contrast?.difference === "driver";
}

/** A command that dies without a word, on a back end or a system that few of a project's maintainers have. */
export function runHardToRepeat(crashCase: CrashCase): boolean {
  const { facts, environment, document } = crashCase.report;
  if (facts.command === null || facts.error !== null || facts.code === "self-contained") return false;
  // Linked files are of little use without the board.
  if (document.of("prose", "field").some(({ text }) => SMALL_BOARD.test(text))) return true;
  return (RARE_BACKENDS.includes(facts.backend) || environment.os === "android") && !program(crashCase);
}

/**
 * A repro that would probably run through for maintainers: one that does so now and then or on another machine, one of
 * the project's own examples, or a script on a Python package that the reporter built.
 * A single call with a bad argument crashes anywhere.
 */
export function reproOfTheirMachine({ report, advice }: CrashCase): boolean {
  const { has, call, isFuzzerFinding, error, model, code } = report.facts;
  if (!has.repro || call !== null || isFuzzerFinding) return false;
  if (report.clues.contrast?.difference === "machine" || (report.clues.flaky && error === null)) return true;
  if (advice.runtime === "python") return runsStockExample(report) || isOwnBuild(report);
  // In some native projects every tool is an "example", so any other clue speaks for a real defect.
  const hasOtherClue = code !== "none" || error !== null || model !== null || advice.target.good !== undefined;
  return runsStockExample(report) && !hasOtherClue;
}

/** A branch of the reporter's own, or a package that they built and cannot even import. */
export function suspectBuild({ report, crash }: CrashCase): boolean {
  const failsToLoad = crash.phase === "import" && report.environment.installer === "source";
  return failsToLoad || OWN_BRANCH.isIn(report.document, report.text);
}

/** A good and a bad version with others in between. */
export function versionRange({ advice: { target } }: CrashCase): boolean {
  return Boolean(target.good && target.bad) && !areNeighbours(target);
}

/** Words that may tell the version in a way that we could not read, such as "today's master". */
export function wordOfVersion({ report, advice }: CrashCase): boolean {
  // Without a playbook we do not know the project's names, so any version may be its own.
  const signs = advice.packages.length > 0 ? [MAY_TELL_VERSION] : [MAY_TELL_VERSION, ANY_VERSION];
  const isTold = (line: Line) => signs.some((sign) => sign.test(ownWordsOn(line)));
  return COMMIT_IN_GIT_LOG.test(report.text) || report.document.of("prose", "field", "command").some(isTold);
}

/** Whether the reporter tells at some length what they did. */
export function account({ report }: CrashCase): boolean {
  const prose = report.document.of("prose").filter(({ post }) => post >= 0);
  return prose.reduce((length, { text }) => length + text.length, 0) >= MIN_ACCOUNT_LENGTH;
}
