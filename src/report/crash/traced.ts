import type { Document } from "../document/document.js";
import { anyOf } from "../patterns.js";
import type { Trace } from "../traces/trace.js";

const ABORT_FRAME =
  /^_*(?:GI_+)?(?:abort|ggml_abort|assert_fail|assert_rtn|aws_fatal_assert|malloc_printerr)$|^std::terminate$/;
/** A handler that catches a signal and then aborts leaves its trampoline below the abort. */
const TRAMPOLINE = /^_*(?:sigtramp|restore_rt)$|signal handler called|stacktracehandler/i;
/** The functions that capture the trace which goes into an exception's message. */
const THROWER_FRAME = /dmlc(?:::|\d+)LogMessageFatal|^c10::Error::Error/;

const EXCEPTION = /\w(?:Error|Exception): |Traceback \(most recent call last\)/;
const STALL = anyOf(
  [
    /\b(?:hang(?:s|ing|ed)?|hung|dead-?lock\w*|lock-?up|stuck|freez(?:es|ing)|stall(?:s|ed)?)\b/,
    /\b(?:infinite loop|leak\w*|slow\w*|SIGINT|SIGTERM)\b/,
  ],
  "i",
);
const CRASH = /\bcrash(?![._-]\w)|\bdie[sd]?\b/i;
const ENDED = anyOf(
  [
    /\b(?:kill(?:s|ed)|quits|exits|terminate[sd]|vanish\w*|disappear\w*|segmentation|out.of.bounds)\b/,
    /\b(?:goes|went|brings|takes) (?:\w+ ){0,2}down\b/,
  ],
  "i",
);

/** Whether a backtrace is that of an abort or an exception, and so not of a fault such as a segfault. */
export function endsWithoutFault(trace: Trace): boolean {
  return !holds(trace, TRAMPOLINE) && (holds(trace, ABORT_FRAME) || holds(trace, THROWER_FRAME));
}

/** What prints a reason before it aborts: an uncaught exception, an assertion or a logger's fatal line. */
const GIVES_A_REASON = /verbose_terminate_handler|assert_(?:fail|rtn)|LogMessageFatal|[a-z]_abort$/;

/** Whether a backtrace is that of a program which said why it stopped. */
export function printedAReason(trace: Trace): boolean {
  return holds(trace, GIVES_A_REASON);
}

/** Whether one of the frames has a function of such a name. */
export function holds({ frames }: Pick<Trace, "frames">, frame: RegExp): boolean {
  return frames.some(({ function: name }) => name !== null && frame.test(name));
}

/** What a backtrace proves by itself; null where it may be of a hang or an exception. */
export function tracedCrash({ title, text }: Document, trace: Trace): { signal: string | null } | null {
  if (holds(trace, ABORT_FRAME)) return { signal: holds(trace, TRAMPOLINE) ? null : "SIGABRT" };
  const isNative = trace.traits.hidesNativeFrames || trace.stack.some(({ language }) => language !== "python");
  if (!isNative || trace.raised || holds(trace, THROWER_FRAME) || STALL.test(title)) return null;
  return CRASH.test(title) || showsDeath(text, trace) ? { signal: null } : null;
}

function showsDeath(text: string, { traits }: Trace): boolean {
  const saysCrash = CRASH.test(text);
  if (EXCEPTION.test(text) && !saysCrash) return false;
  return !traits.showsLivePrograms || ((saysCrash || ENDED.test(text)) && !STALL.test(text));
}
