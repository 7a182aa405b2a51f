import type { Finding } from "../../advice/advise.js";
import { namesFailedCheck, traceStateOf } from "../../advice/evidence.js";
import { isInformative } from "../../report/traces/frame-names.js";
import type { Frame } from "../../report/traces/trace.js";
import { quote } from "./markdown.js";
import { CRASH_NOUNS, frameName, sentences } from "./wording.js";

const PHASES = { import: " at import", exit: " at exit" };
const NO_MATCH = "matches no known crash";

/** What the report shows, where no signature matched. */
export function unmatchedOpening({ report, crash }: Finding): string[] {
  const subject = `This ${CRASH_NOUNS[crash.kind]}${crash.phase ? PHASES[crash.phase] : ""}`;
  const stack = report.trace?.stack ?? [];
  const message = report.messages[0] && `It stops with ${quote(report.messages[0])}.`;
  if (crash.kind === "gpu-fault") {
    const caveat =
      "GPU work runs asynchronously, so the call that reports a fault is often not the one that caused it.";
    return [`**${subject} ${NO_MATCH}.**`, sentences(message, caveat)];
  }
  const state = traceStateOf(report);
  if (namesFailedCheck(report, crash)) {
    return [
      `**${subject} comes from a failed check**, and ${NO_MATCH}.`,
      sentences(message, state === "full" && location(stack)),
    ];
  }
  switch (state) {
    case "none":
      return message
        ? [`**${subject} has no backtrace yet**, and its message ${NO_MATCH}.`, message]
        : [`**${subject} has no backtrace yet**, so it can't be compared with known crashes.`];
    case "python": {
      const frame = report.trace?.python[0] ?? stack[0];
      const where = frame && `Python was in ${frameName(frame, true)}, but the crash is in the native code below it.`;
      return [`**${subject} has a Python stack, but no native backtrace yet.**`, sentences(message, where)];
    }
    case "partial":
      return [
        `**${subject} has only the top of a backtrace**, too little to recognise it.`,
        sentences(message, location(stack)),
      ];
    case "unnamed":
      return [
        `**${subject} ${NO_MATCH}**, but the top of its backtrace has no function names.`,
        sentences(message, location(stack)),
      ];
    case "full":
      return [`**${subject} ${NO_MATCH}.**`, sentences(message, location(stack))];
  }
}

/** Where the stack ends, and the nearest frame that says more. That place may be only the victim. */
function location([top, ...callers]: Frame[]): string {
  if (!top || !(top.function || top.module || callers.some(isInformative))) return "";
  const caller = callers.find((frame) => isInformative(frame) && frame.function !== top.function);
  if (!caller) return `The stack ends in ${frameName(top, true)}.`;
  return `The stack ends in ${frameName(top, true)}, reached from ${frameName(caller, caller.module !== top.module)}.`;
}
