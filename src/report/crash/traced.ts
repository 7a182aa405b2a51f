import type { Trace } from "../traces/trace.js";

const ABORT_FRAME = /^_*(?:GI_+)?(?:abort|ggml_abort|assert_fail|assert_rtn|malloc_printerr)$|^std::terminate$/;
/** A handler that catches a signal and then aborts leaves its trampoline below the abort. */
const TRAMPOLINE = /^_*(?:sigtramp|restore_rt)$|signal handler called|stacktracehandler/i;

/** A debugger shows a stack whenever it is asked; the other tools print one as the process dies. */
const DEBUGGER = /^(?:gdb|lldb|windbg|visual-studio|valgrind)$/;
const EXCEPTION = /\w(?:Error|Exception): |Traceback \(most recent call last\)/;
/** These take the trace that goes into an exception's message. */
const THROWER_FRAME = /dmlc(?:::|\d+)LogMessageFatal|^c10::Error::Error/;
const STALL =
  /\b(?:hang(?:s|ing|ed)?|hung|dead-?lock\w*|stuck|freez(?:es|ing)|stall(?:s|ed)?|infinite loop|leak\w*|slow\w*|SIGINT|SIGTERM)\b/i;
const CRASH = /\bcrash|\bdie[sd]?\b/i;

/** What a backtrace proves by itself; null where it may be of a hang or an exception. */
export function tracedCrash(title: string, text: string, trace: Trace): { signal: string | null } | null {
  const has = (frame: RegExp) => trace.frames.some(({ function: name }) => name !== null && frame.test(name));
  if (has(ABORT_FRAME)) return { signal: has(TRAMPOLINE) ? null : "SIGABRT" };
  if (
    trace.raised ||
    has(THROWER_FRAME) ||
    STALL.test(title) ||
    trace.stack.every(({ language }) => language === "python")
  )
    return null;
  if (CRASH.test(title)) return { signal: null };
  const hasOtherCause =
    (DEBUGGER.test(trace.format) && STALL.test(text)) || (EXCEPTION.test(text) && !CRASH.test(text));
  return hasOtherCause ? null : { signal: null };
}
