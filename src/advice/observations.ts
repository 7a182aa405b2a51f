// What a report shows of its crash, in the terms of a playbook's conditions: how much of a stack, a failed check, flakiness.

import type { Crash } from "../report/crash/crash.js";
import { isCompilerCrash } from "../report/facts/build.js";
import type { Report } from "../report/report.js";
import { isInformative } from "../report/traces/frame-names.js";
import type { Trace } from "../report/traces/trace.js";
import type { Match } from "../signatures/match.js";
import type { TraceState } from "./vocabulary.js";

/** A stack this short is only a debugger's stop line, or a handler that printed little more than itself. */
const MAX_FRAMES_OF_A_FRAGMENT = 2;
const FRAMES_NEAR_THE_CRASH = 5;
const SOURCE_LOCATION = /\w\.(?:cc?|cpp|cxx|cuh?|h|hpp|mm?|rs|hip)(?::|\(|, line | line )\d/;
const FAILED_CHECK = /check failed|assert/i;
/** The allocator's checks notice damage that was done elsewhere. */
const ALLOCATOR_CHECK = /\b(?:malloc|arena)\.c:/;

export function traceStateOf({ trace, text }: Report): TraceState {
  const native = trace?.stack.filter((frame) => frame.language !== "python") ?? [];
  if (native.length === 0) return hasPythonStack(trace) ? "python" : "none";
  // Where gdb could unwind no further, another run would show no more.
  const isWhole = () => native.some((frame) => frame.function === "main") || text.includes("Backtrace stopped: ");
  if (native.length <= MAX_FRAMES_OF_A_FRAGMENT && !isWhole()) return "partial";
  const near = native.slice(0, FRAMES_NEAR_THE_CRASH);
  const unnamed = near.filter((frame) => frame.function === null).length;
  return unnamed * 2 > near.length && !near.some(isInformative) ? "unnamed" : "full";
}

/** An exception's traceback is not the stack of a process that died by a signal; often it is only the launcher's. */
export function hasPythonStack(trace: Trace | null): boolean {
  if (!trace || trace.traits.showsOnlyWhereNoticed) return false;
  return trace.python.length > 0 || trace.stack.some((frame) => frame.language === "python");
}

export function isFlaky({ clues }: Report, match: Match | undefined): boolean {
  const { flaky = false } = match?.signature.bisect || {};
  return clues.flaky || flaky;
}

/** Whether the program stopped itself at a check that it names, which says where it was as well as a backtrace would. */
export function namesFailedCheck(report: Report, crash: Crash): boolean {
  const isCheck = (message: string) =>
    (SOURCE_LOCATION.test(message) || FAILED_CHECK.test(message)) && !ALLOCATOR_CHECK.test(message);
  return crash.kind === "abort" && report.messages.some(isCheck);
}

/** Whether a native backtrace is missing and would help. After a GPU fault the host's stack shows only who noticed. */
export function wantsBacktrace(report: Report, crash: Crash): boolean {
  if (crash.kind === "gpu-fault" || namesFailedCheck(report, crash)) return false;
  return ["none", "python", "partial"].includes(traceStateOf(report)) && !isCompilerCrash(report);
}
