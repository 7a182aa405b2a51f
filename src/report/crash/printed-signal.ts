import { pattern } from "../patterns.js";
import { CRASH_EXIT_CODE, signalOf, TRANSLATED_SIGNAL } from "./signals.js";

const NAME = /SIG(?:SEGV|ABRT|BUS|ILL|FPE|TRAP|IOT)/;
const DESCRIPTION =
  /Segmentation [Ff]ault|Abort(?:ed| trap)?|Bus error|Illegal (?:hardware )?instruction|Floating[ -]point exception|IOT instruction|Trace\/(?:breakpoint|BPT) trap/;

/** How tools say that a process died of a signal. The first group holds the signal, in any form. */
const NOTICES = [
  // Debuggers, runtimes and signal handlers
  pattern("i")`\bsignal:? \(?(?:\d+ \(|\d+: )?(${NAME})`,
  pattern()`(?:\*\*\* |\(|"|^[# ]{0,4})(${NAME})(?: \((?:@|0x)| received|\)|"|: [a-z])`,
  pattern()`(?:[Ss]ignal(?: \(?[-\d.]{1,8}\)?)?(?: \(-?\d+\))?:? \(?|Fatal Python error: "?|FatalError: ?.(?:Process )?)(${DESCRIPTION}|abort)`,
  /(?:(?:received|caught|fatal|by|with|on|target|got) signal:? |\bsignal \()(\d{1,2})\b/i,
  /\b(EXC_BAD_ACCESS|EXC_BAD_INSTRUCTION|EXC_ARITHMETIC|EXC_BREAKPOINT(?= \(SIG))/,
  /Sanitizer: (SEGV|FPE|stack-overflow)/,
  /(?:\*\*\* caught |!!! )(segfault|bus error|illegal operation)/i,
  /\bsignal: (aborted|abort trap|trace\/bpt trap)/,
  /Unexpected (bus error|segmentation fault|floating-point exception) encountered/,
  // The kernel's log
  /\b(segfault) at [\da-f]+ ip /,
  /\btrap (invalid opcode|divide error) ip/,
  // Shells
  pattern("i")`(${DESCRIPTION}) {0,40}\(core dumped\)`,
  pattern()`(${DESCRIPTION}): \d{1,2}\b`,
  pattern()`^[\s\x60*]{0,12}(${DESCRIPTION})[\s\x60*]{0,12}$`,
  pattern("i")`(?:zsh: {1,8}(?:\d+ )?|\[\d+\][ +]{1,8}\d+ |(?:line \d+|sh): {1,8}\d+ )(${DESCRIPTION}|trace trap)`,
  pattern()`(${TRANSLATED_SIGNAL})`,
  // Windows
  /(access.violation)(?: (?:reading|writing|executing)| - code| \(0x)/i,
  /System\.(AccessViolation)Exception/,
  /(?:EXCEPTION|STATUS)_(ACCESS_VIOLATION|ILLEGAL_INSTRUCTION|STACK_OVERFLOW|INT_DIVIDE_BY_ZERO)/,
  /Windows fatal exception: (access violation|stack overflow)/,
];

/** Libraries have small negative "error codes" of their own, so only a process's status counts. */
const STATUS = /(?:exit(?:ed)?(?: with)?|return(?:ed)?)[ _]?(?:code|status)|StatusCode(?=\W{1,4}13)/;
const EXIT_CODES = [
  pattern("i")`${STATUS}\W{1,6}?(${CRASH_EXIT_CODE})\b`,
  /\bexited (?:with |\()(13\d)\b/i,
  /(?<![\w.])(0xc0000[\da-f]{3}|-107374\d{4}|322122\d{4})\b/i,
];

/** Debuggers stop at SIGTRAP, and runtimes list their handlers, without anything having died. */
const HARMLESS =
  /(?:received signal|stop reason = signal) SIGTRAP|\bhandle SIG|sa_mask|SA_RESTART|[Ii]nstall\w* .{0,30}handler/;

/** The code is the loader's, or that of a compiler in a failed build. */
const SURVIVED = /DLL load failed|nvcc error/;

function firstSignal(patterns: RegExp[], line: string): string | null {
  for (const notice of patterns) {
    const word = notice.exec(line)?.[1];
    const signal = word && signalOf(word);
    if (signal) return signal;
  }
  return null;
}

/** The signal that a shell, debugger or signal handler reports on this line. */
export function printedSignal(line: string): string | null {
  const signal = firstSignal(NOTICES, line);
  return signal && !HARMLESS.test(line) ? signal : null;
}

/** The signal that an exit code on this line stands for. */
export function signalOfExitCode(line: string): string | null {
  return SURVIVED.test(line) ? null : firstSignal(EXIT_CODES, line);
}
