import { PhraseSearch } from "./phrase-search.js";
import { CRASH_EXIT_CODE, TRANSLATED_SIGNAL } from "./signals.js";

/** The end of `F file.cc:12]`, where glog marks a line as fatal. */
const FATAL_LOG_END = String.raw`\d+\](?<=F(?:\d{4}\s.{1,40})?\s\S{1,220})`;

/**
 * Every line that shows a crash holds one of these phrases, and only such lines are examined, so the gate and the
 * detector cannot disagree. They have `\s` or `.` for a space, since a paste may hold no-break spaces.
 */
const CRASH_PHRASES = String.raw`
  seg(?:ment\w{0,6})?[\s_.-]{0,2}(?:fault|violation) segv sig(?:abrt|bus|ill|fpe|trap|iot) signal\W{1,3}\d
  abort(?<!async.abort) core.?dump dump(?:s|ed|ing).core crash die[sd]?\b(?<=\bdie.?) core.?[掉了] 出core 出\score
  bus.error point.exception iot.instr trap(?::|\s+\(|\s(?:invalid|divide)) trace.(?:\w+.)?trap general.protection
  illegal.?(?:oper|ins|hard|mem|addr|acc) access.?(?:violation|fault) misaligned.?addr launch.?fail invalid.__ status_error
  exc_(?:bad|arith|break) exception(?:.code|_[a-z]{3,7}_) status_stack unhandled.exception faulting.module
  stopped.working quit.unexp 0xc0000 107374\d{4}\b 322122\d{4}\b exited.(?:with.|\()13\d
  code\W{1,6}?(?:${CRASH_EXIT_CODE.source})\b status\W{1,6}?(?:${CRASH_EXIT_CODE.source})\b

  terminat(?:e.called|ing.(?:with|due)|ed.with.exc|ing:|ed\..because) pure.virtual what\(\) cannot.unwind non-unwinding
  ggml_assert assertion(?:.[\x60'‘"]|.fail) failed.assertion check.fail(?:ed:|ure) unreachable.exec llvm.error
  fatal.(?:python|runtime|exception:|error.(?:cond|has)|error(?<=\d:.fatal.error)(?!:)) libprotobuf.fatal
  \.cc:${FATAL_LOG_END} \.cpp:${FATAL_LOG_END} \.h:${FATAL_LOG_END} \.cu:${FATAL_LOG_END}
  double.free free\(\): alloc\(\): _chunk\(\) _consolidate\(\) corrupted.(?:size|double) being.freed
  glibc.detected stack.smash overflow.detected sanitizer: stack.dump problematic.frame process.received fatal_assert
  omp:.error rocblas.error cuda.error hip.error rocm.error watchdog.caught fork\(\).(?:was|called) exists.in.database
  load.(?:library.libcudnn|any.of|symbol) locate.cudnn finalizes3 nobinaryforgpu exception.by.gpu entire.process.down
  device:.-?\d+,.in.function

  \(gdb\) #0\s+\w frame.#0:.0x \(lldb\) \.dll! \.exe! \.pyd! \spc\s[\da-f]{8} c\+\+.traceback
  native.stack.trace backtrace.\(tid: logging\.h:\d node::abort trace.\(most.recent.call.last\)
`;

const SEARCH = new PhraseSearch([...CRASH_PHRASES.trim().split(/\s+/), ...TRANSLATED_SIGNAL.source.split("|")]);

/** How much of a very long line is examined on either side of a phrase. */
const REACH = 500;

/** A terminal of another width shows in two long lines of one length. */
const NARROW_TERMINAL = 80;
const WIDE_TERMINAL = 120;
const MOST_BREAKS = 500;
const LONGEST_MESSAGE = 45;

/** A cheap test on uncleaned text that holds wherever `detectCrash` could find a crash. */
export function mayBeCrash(rawText: string): boolean {
  return SEARCH.indexIn(rawText) >= 0 || suspectBreaks(rawText).length > 0;
}

/** The two sides of each line break that a terminal may have put into or near a crash phrase. */
export function suspectBreaks(text: string): [string, string][] {
  const breaks: [string, string][] = [];
  let lastWidth = 0;
  let room = MOST_BREAKS;
  for (
    let start = 0, end = text.indexOf("\n");
    end >= 0 && room > 0;
    start = end + 1, end = text.indexOf("\n", start)
  ) {
    const width = end - start - (text[end - 1] === "\r" ? 1 : 0);
    if (width < NARROW_TERMINAL || width > REACH) continue;
    if (width === NARROW_TERMINAL || width === WIDE_TERMINAL || width === lastWidth) {
      room--;
      const line = text.slice(start, start + width);
      const [rest = ""] = text.slice(end + 1, end + 1 + width).split("\n", 1);
      if (SEARCH.indexIn(line.slice(-LONGEST_MESSAGE) + rest.slice(0, LONGEST_MESSAGE)) >= 0) breaks.push([line, rest]);
    }
    lastWidth = width;
  }
  return breaks;
}

/** The distinct lines that hold a crash phrase, in order. */
export function suspectLines(text: string): string[] {
  const lines = new Set<string>();
  for (let at = SEARCH.indexIn(text); at >= 0; ) {
    const before = text.slice(Math.max(0, at - REACH), at);
    const [after = ""] = text.slice(at, at + REACH).split("\n", 1);
    lines.add(before.slice(before.lastIndexOf("\n") + 1) + after);
    // Where the line was cut, the next piece overlaps this one, so that no phrase falls between them.
    at = SEARCH.indexIn(text, at + Math.max(1, after.length === REACH ? REACH / 2 : after.length));
  }
  return [...lines];
}
