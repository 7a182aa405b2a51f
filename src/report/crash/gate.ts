import { anyOf } from "../patterns.js";
import { CRASH_EXIT_CODE, TRANSLATED_SIGNAL } from "./signals.js";

/**
 * Every line that shows a crash holds one of these, and only such lines are examined, so the gate and the detector
 * cannot disagree. They are written with `\s` or `.` for a space, since a paste may hold no-break spaces.
 */
const CRASH_WORD = anyOf(
  [
    /seg(?:ment\w{0,6})?[\s_.-]{0,2}(?:fault|violation|error)|segv|sig(?:abrt|bus|ill|fpe|trap|iot|tramp)|signal\W{1,3}\d/,
    /abort(?<!async.abort)|core.?dump|dump(?:s|ed|ing).core|crash|bus.error|point.exception|trap(?::|\s+\()|trace.trap/,
    /illegal.(?:ins|hard|mem|addr|acc)|access.?(?:violation|fault)|iot.instr|traps?:?\s(?:invalid|divide)|general.protection/,
    /terminate.called|terminating.(?:with|due)|terminated.with.exc|is.terminat|terminating:|pure.virtual|what\(\)/,
    /ggml_assert|assertion(?:.[`'‘"]|.failed|:)|failed.assertion|check.?fail|fatal.(?:python|error|signal)|\sfatal\s\S+\]/,
    /f(?<![\w-]f)(?:\d{4}\s\d\d:|\s\S{1,200}\.(?:cc|h|cpp|cu):\d+\])|llvm.error|unreachable.exec|stack.dump|stack.smash/,
    /double.free|free\(\)|alloc\(\):|_chunk\(\)|_consolidate\(\)|corrupted.(?:size|double)|glibc.detected|overflow.detected/,
    /being.freed|sanitizer|misaligned.addr|launch.fail|_fault(?<!cpuid_fault)|aperture.viol|page.fault|invalid.__/,
    /exc_(?:bad|arith|break)|exception.(?:code|thrown)|unhandled.exception|faulting.module|stopped.working|quit.unexp/,
    /omp:.error|rocblas.error|cuda.error|load.library.libcudnn|load.(?:any.of|symbol)|locate.cudnn|fork\(\).was|cannot.unwind/,
    /\bdie[sd]?\b|c\+\+.traceback|#\d\d.pc.|\(gdb\)|\(lldb\)|\.(?:dll|exe|pyd)!|already.exists.in.database|watchdog.caught|出\s?core/,
    new RegExp(
      `(?:code|status)\\W{1,6}(?:${CRASH_EXIT_CODE.source})\\b|exited.(?:with.|\\()13\\d|0xc0000|107374\\d{4}\\b|322122`,
    ),
    TRANSLATED_SIGNAL,
  ],
  "gi",
);

/** How much of a very long line is examined on either side of a crash word. */
const REACH = 500;

/** A cheap test on uncleaned text that holds wherever `detectCrash` could find a crash. */
export function mayBeCrash(rawText: string): boolean {
  return rawText.search(CRASH_WORD) >= 0;
}

/** The distinct lines that hold a crash word, in order. */
export function suspectLines(text: string): string[] {
  const lines = new Set<string>();
  CRASH_WORD.lastIndex = 0;
  for (let hit = CRASH_WORD.exec(text); hit; hit = CRASH_WORD.exec(text)) {
    const last = CRASH_WORD.lastIndex - 1;
    const before = text.slice(Math.max(0, last - REACH), last);
    const [after = ""] = text.slice(last, last + REACH).split("\n", 1);
    lines.add(before.slice(before.lastIndexOf("\n") + 1) + after);
    // Where the line was cut, the next piece overlaps this one, so that no phrase falls between them.
    CRASH_WORD.lastIndex = last + Math.max(1, after.length === REACH ? REACH / 2 : after.length);
  }
  return [...lines];
}
