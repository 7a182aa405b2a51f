import type { Trace } from "../traces/trace.js";

const ABORT_FRAME = /^_*(?:GI_+)?(?:abort|ggml_abort|assert_fail|assert_rtn|malloc_printerr)$|^std::terminate$/;
/** Only a fatal signal puts these on a stack. */
const HANDLER_FRAME = /segfault_?(?:logger|handler)|^_*sigtramp$/i;

const DEBUGGER = /gdb|lldb|windbg|visual-studio/;
/** Libraries print these formats with exceptions that the program survives. */
const EXCEPTION_FORMAT = /dmlc|c10|tensorflow|python|traceback|rust|paddle/;
const EXCEPTION = /^[\w.]{0,80}(?:Error|Exception)\b:|Traceback \(most recent call last\)/m;
const STALL = /\b(?:hang(?:s|ing|ed)?|hung|dead-?lock\w*|stuck|freez\w+|frozen|stall\w*|infinite loop|leak\w*|slow\w*|100% cpu)\b|SIG(?:INT|TERM)/i;
const CRASH = /\bcrash/i;

/** What a backtrace proves when no line names a signal; null where it may be of a hang or an exception. */
export function tracedCrash(title: string, text: string, trace: Trace): { signal: string | null } | null {
  const has = (frame: RegExp) => trace.frames.some(({ function: name }) => name !== null && frame.test(name));
  if (has(ABORT_FRAME)) return { signal: "SIGABRT" };
  if (STALL.test(title)) return null;
  const saysCrash = CRASH.test(text);
  if (has(HANDLER_FRAME) && !STALL.test(text)) return { signal: null };
  if (EXCEPTION_FORMAT.test(trace.format) || trace.frames.every(({ language }) => language === "python")) return null;
  if (DEBUGGER.test(trace.format)) return CRASH.test(title) || !(STALL.test(text) || (EXCEPTION.test(text) && !saysCrash)) ? { signal: null } : null;
  return saysCrash && !EXCEPTION.test(text) ? { signal: null } : null;
}
