// The policy, to be read from top to bottom: the first reason that applies says what we ask for.
import type { Step } from "../../advice/steps.js";
import { fixToRetest } from "../../knowledge/neighbours.js";
import { othersPosts } from "../../report/posts.js";
import { takesOver } from "../../report/replies/takeover.js";
import { blamesSetUp } from "../../signatures/match.js";
import { explainsCrash, mayApply, releaseWithFix } from "../match-trust.js";
import { isAboutSomethingElse, isAsideWithoutRun } from "./aside.js";
import type { CrashCase } from "./assess.js";
import * as has from "./holdings.js";
import type { Next } from "./next.js";
import * as ask from "./requests.js";

/** Why nothing is asked of the reporter. */
export type WhyNothing = "solved" | "planned" | "diagnosed" | "cured" | "known" | "ready" | "aside" | "handed-over";

type Reason = { name: string; applies(crashCase: CrashCase): boolean } & (
  | { next: "nothing"; whyNothing: WhyNothing }
  | { next: Exclude<Next, "nothing">; request(crashCase: CrashCase): Step | undefined }
);

const MAX_ANSWERED_REQUESTS = 3;
const SHIPS_A_COMPILER = /^(?:ROCm|llvm)\//i;

/** The reason that is left where none of the list applies. */
export const HAND_OVER = "there is nothing left to ask";

export const REASONS: Reason[] = [
  {
    name: "it is the project's own notice of a known issue",
    applies: has.plannedFix,
    next: "nothing",
    whyNothing: "planned",
  },
  {
    name: "the reporter says that it is solved",
    applies: has.solution,
    next: "nothing",
    whyNothing: "solved",
  },
  {
    name: "the reporter has answered three requests, has passed over one, or has replied very often",
    applies: ({ conversation: { exchanges, isLong } }) =>
      isLong || exchanges.length >= MAX_ANSWERED_REQUESTS || exchanges.some(({ ending }) => ending === "dropped"),
    next: "nothing",
    whyNothing: "handed-over",
  },
  {
    name: "someone else has reproduced it, or names its fix",
    applies: ({ report }) => othersPosts(report.thread).some(({ body }) => takesOver(body)),
    next: "nothing",
    whyNothing: "handed-over",
  },
  {
    name: "a signature's fix is in a later release",
    applies: (crashCase) =>
      mayApply(crashCase.match) &&
      has.signOfOldBug(crashCase) &&
      has.upgradeToTry(crashCase) &&
      releaseWithFix(crashCase.match) !== null,
    next: "retest",
    request: ask.upgradeToFix,
  },
  {
    name: "the reporter has found the cause",
    applies: has.diagnosis,
    next: "nothing",
    whyNothing: "diagnosed",
  },
  {
    name: "the reporter has a change that ends it",
    applies: has.cure,
    next: "nothing",
    whyNothing: "cured",
  },
  {
    name: "a signature blames the set-up",
    applies: ({ match }) => mayApply(match) && blamesSetUp(match),
    next: "change-setup",
    request: ask.workaround,
  },
  {
    name: "a signature blames the set-up, and the reporter's answer bears it out",
    applies: has.confirmedSetUpFault,
    next: "nothing",
    whyNothing: "known",
  },
  {
    name: "a similar issue's fix is in a later release",
    applies: (crashCase) => fixToRetest(crashCase.neighbours) !== null && has.upgradeToTry(crashCase),
    next: "retest",
    request: ask.upgradeToNeighboursFix,
  },
  {
    name: "a signature knows the very bug",
    applies: ({ match }) =>
      explainsCrash(match) && mayApply(match) && match.signature.kind === "bug" && !blamesSetUp(match),
    next: "nothing",
    whyNothing: "known",
  },
  {
    name: "it crashes in the reporter's own extension",
    applies: ({ advice }) => advice.foreignCode?.project === null,
    next: "change-setup",
    request: ask.checkExtension,
  },
  {
    name: "the repository's playbook asks for something",
    applies: (crashCase) => ask.playbooksOwn(crashCase) !== undefined,
    next: "output",
    request: ask.playbooksOwn,
  },
  {
    name: "the crash may be an aside, and it is not known what was run",
    applies: isAsideWithoutRun,
    next: "repro",
    request: ask.reproIfMeant,
  },
  {
    name: "the issue is about something else, such as a hang",
    applies: isAboutSomethingElse,
    next: "nothing",
    whyNothing: "aside",
  },
  {
    name: "a tool of the build crashed",
    applies: (crashCase) => crashCase.advice.runtime === "compiler" && !has.placeAndGuess(crashCase),
    next: "backtrace",
    request: ask.step("capture", "backtrace"),
  },
  {
    name: "a compiler crashed and wrote a reproducer, and it may be this project's own",
    applies: ({ advice, report: { thread } }) =>
      advice.runtime === "compiler" && (thread.repository === null || SHIPS_A_COMPILER.test(thread.repository)),
    next: "repro",
    request: ask.step("ask", "repro"),
  },
  {
    name: "a compiler crashed during a build, and it is not this project's own",
    applies: ({ advice, report }) =>
      advice.runtime === "compiler" && !SHIPS_A_COMPILER.test(report.thread.repository ?? ""),
    next: "change-setup",
    request: ask.step("narrow", "newest"),
  },
  {
    name: "a test of the project fails",
    applies: ({ report: { facts } }) =>
      facts.failingTest ? facts.has.repro : facts.testName !== null || facts.failsInCi,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "it takes several machines, which maintainers seldom have",
    applies: ({ report: { facts }, crash }) =>
      facts.hardware === "several-nodes" && (facts.has.repro || facts.command !== null) && crash.kind !== "gpu-fault",
    next: "experiment",
    request: ask.step("narrow", "network"),
  },
  {
    name: "a GPU fault surfaced late, in a run that only the reporter can repeat",
    applies: (crashCase) =>
      has.gpuFaultToLocate(crashCase) && !has.repeatableRun(crashCase) && !has.betterLeadThanKernel(crashCase),
    next: "locate-gpu-fault",
    request: ask.locateGpuFault,
  },
  {
    name: "the place is unknown, and maintainers could hardly repeat the run",
    applies: (crashCase) => has.unknownPlace(crashCase) && has.runHardToRepeat(crashCase),
    next: "backtrace",
    request: ask.backtrace,
  },
  {
    name: "the place is unknown, and the repro probably crashes only on the reporter's machine",
    applies: (crashCase) => has.unknownPlace(crashCase) && has.reproOfTheirMachine(crashCase),
    next: "backtrace",
    request: ask.backtrace,
  },
  {
    name: "the place is known, and the reporter has a reasoned guess at the cause",
    applies: (crashCase) => has.placeAndGuess(crashCase) && !has.repro(crashCase),
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "it probably crashes only in the reporter's own build",
    applies: (crashCase) => has.repro(crashCase) && has.suspectBuild(crashCase),
    next: "experiment",
    request: ask.unchangedBuild,
  },
  {
    name: "the backtrace has no frame of the project, and there is no repro",
    applies: (crashCase) => crashCase.advice.librariesOfOthers.length > 0 && !has.repro(crashCase),
    next: "experiment",
    request: ask.withoutProject,
  },
  {
    name: "it aborted with a message that the report lacks, and no program would show it",
    applies: (crashCase) => has.abortWithoutItsMessage(crashCase) && !has.program(crashCase),
    next: "output",
    request: ask.abortsMessage,
  },
  {
    name: "there is a repro that maintainers can run",
    applies: has.repro,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "the project's own tool fails at a known line or for a known reason, and the report tells what was run",
    applies: has.lineAndAccount,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "it fails at a known line, and the report tells what provokes it",
    applies: has.lineAndTrigger,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "it fails a check that is new to us, and the report tells what was done",
    applies: has.checkAndAccount,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "the log is missing, cut off, or only in a picture",
    applies: has.unreadableLog,
    next: "output",
    request: ask.logAsText,
  },
  {
    name: "the place is unknown, and nothing else leads to it",
    applies: (crashCase) => has.unknownPlace(crashCase) && !has.lead(crashCase),
    next: "backtrace",
    request: ask.backtrace,
  },
  {
    name: "the program is trivial, and the place is known",
    applies: (crashCase) =>
      has.trivialProgram(crashCase) && !has.unknownPlace(crashCase) && crashCase.advice.hasVersion,
    next: "nothing",
    whyNothing: "ready",
  },
  {
    name: "it is not known how to provoke it",
    applies: (crashCase) => !has.repro(crashCase) && !has.trivialProgram(crashCase),
    next: "repro",
    request: ask.repro,
  },
  {
    name: "there is no repro to be had, and the GPU fault surfaced late",
    applies: has.unlocatedGpuFault,
    next: "locate-gpu-fault",
    request: ask.locateGpuFault,
  },
  {
    name: "there is no repro to be had, and the place is unknown",
    applies: has.unknownPlace,
    next: "backtrace",
    request: ask.backtrace,
  },
  {
    name: "only the reporter can reproduce it, and they have a good version",
    applies: has.versionRange,
    next: "bisect",
    request: ask.bisect,
  },
  {
    name: "the version is missing",
    applies: ({ advice }) => !advice.hasVersion,
    next: "version",
    request: ask.step("ask", "versions"),
  },
  {
    name: "one switch would split the causes",
    applies: () => true,
    next: "experiment",
    request: ask.experiment,
  },
];
