// How shells, debuggers and runtimes say that a process died of a signal. A pattern's group holds the signal.
import { anyText, pattern } from "../../patterns.js";
import { CRASH_EXIT_CODE, signalOf, TRANSLATED_SIGNALS } from "../signals.js";
import { type Sign, type SignPattern, signs, type Witness } from "./sign.js";

const NAMES = ["SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP", "SIGIOT"];
const NAME = anyText(NAMES);

/** What `strsignal` and the shells call the signals. */
const DESCRIPTIONS = [
  ...["Segmentation fault", "Aborted", "Abort trap", "Bus error", "Illegal instruction", "IOT instruction"],
  ...["Illegal hardware instruction", "Floating point exception", "Floating-point exception"],
  ...["Trace/breakpoint trap", "Trace/BPT trap", "Trace trap"],
];
const DESCRIPTION = anyText(DESCRIPTIONS);

/** A wording that holds any of these words, with an example for each. */
function withEach(words: string[], name: string, regex: RegExp, example: string): SignPattern {
  return { name, keyword: words, pattern: regex, example: words.map((word) => example.replace("…", word)) };
}

/** Debuggers stop at SIGTRAP, and runtimes list their handlers, without anything having died. */
const HARMLESS = /(?:received|reason =) signal SIGTRAP|\bhandle SIG|sa_mask|SA_RESTART|[Ii]nstall\w* .{0,30}handler/;
/** The JVM aborts after reporting any signal, and the shell's notice may be printed above its report. */
const JVM_REPORT = /\) at pc=0x/;
/** The code is the loader's, or that of a compiler in a failed build. */
const SURVIVED = /DLL load failed|nvcc error/;

function signalBy(witness: Witness, match: RegExpExecArray): Sign | null {
  const signal = signalOf(match.findLast(Boolean) ?? "");
  return signal === null ? null : { witness, signal };
}

const SIGNAL_NUMBERS = ["11", "4", "5", "6", "7", "8"];

export const NOTICES = signs(
  (match) => (HARMLESS.test(match.input) ? null : signalBy(JVM_REPORT.test(match.input) ? "jvm" : "printed", match)),
  [
    withEach(NAMES, "a signal by name", pattern("i")`\bsignal:? \(?(?:\d+ \(|\d+: )?(${NAME})`, "caught signal …"),
    withEach(NAMES, "Python's subprocess", pattern()`died with \W?Signals\.(${NAME})`, "died with <Signals.…: 1>."),
    withEach(
      NAMES,
      "a signal handler's banner",
      pattern()`(?:\*\*\* |[("]|^[# ]*)(${NAME})(?: \((?:@|0x)| received|[)"]|: [a-z])`,
      "*** … received at time=1",
    ),
    withEach(
      DESCRIPTIONS,
      "a signal by description",
      pattern("i")`signal(?: [-\d.()]{1,8}){0,2}:? \(?(${DESCRIPTION})`,
      "signal 0 (1): …",
    ),
    withEach(
      DESCRIPTIONS,
      "Python's fault handler",
      pattern("i")`Fatal Python error: "?(${DESCRIPTION})`,
      "Fatal Python error: …",
    ),
    {
      name: "Paddle's summary",
      keyword: "fatalerror:",
      pattern: pattern()`FatalError: ?.(?:Process )?(${DESCRIPTION}|abort)`,
      example: "FatalError: `Process abort signal` is detected by the operating system.",
    },
    {
      name: "a signal by number",
      keyword: [...SIGNAL_NUMBERS.map((number) => `signal ${number}`), "signal: ", "signal ("],
      pattern: /(?:(?:received|caught|fatal|by|with|on|target|got) signal:? |\bsignal \()(\d{1,2})\b/i,
      example: [...SIGNAL_NUMBERS.map((number) => `Caught signal ${number}`), "Caught signal: 11", "signal (11.1)"],
    },
    {
      name: "a Mach exception",
      keyword: ["exc_bad_", "exc_arithmetic", "exc_breakpoint"],
      pattern: /\b(EXC_BAD_ACCESS|EXC_BAD_INSTRUCTION|EXC_ARITHMETIC|EXC_BREAKPOINT(?= \(SIG))/,
      example: ["stop reason = EXC_BAD_ACCESS (code=1)", "EXC_ARITHMETIC", "EXC_BREAKPOINT (SIGTRAP)"],
    },
    {
      name: "a sanitizer's signal",
      keyword: "sanitizer: ",
      pattern: /Sanitizer: (SEGV|FPE|stack-overflow)/,
      example: "==9==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000",
    },
    {
      name: "R's and TVM's handlers",
      keyword: ["*** caught ", "!!! segfault"],
      pattern: /(?:\*\*\* caught |!!! )(segfault|bus error|illegal operation)/i,
      example: ["*** caught illegal operation ***", "!!!!!!! Segfault encountered !!!!!!!"],
    },
    {
      name: "a data loader's handler",
      keyword: " encountered in worker",
      pattern: pattern("i")`Unexpected (${DESCRIPTION}) encountered`,
      example: "ERROR: Unexpected segmentation fault encountered in worker.",
    },
    {
      name: "the kernel's log",
      keyword: ["segfault at ", "trap invalid", "trap divide"],
      pattern: /\b(segfault) at [\da-f]+ ip |\btrap (invalid opcode|divide error) ip/,
      example: [
        "demo[7]: segfault at 0 ip 5500",
        "demo[7] trap invalid opcode ip:55",
        "demo[7] trap divide error ip:55",
      ],
    },
    {
      name: "a shell's core dump",
      keyword: "(core dumped)",
      pattern: pattern("i")`(${DESCRIPTION}|abort) {0,40}\(core dumped\)`,
      example: "Bus error (core dumped)",
    },
    withEach(DESCRIPTIONS, "macOS's bash", pattern("i")`(${DESCRIPTION}): \d{1,2}\b(?![:.,-]\d)`, "…: 11"),
    withEach(DESCRIPTIONS, "a shell's bare notice", pattern()`^[\s\x60*]*(${DESCRIPTION})[\s\x60*]*$`, "…"),
    {
      name: "a shell's notice of a job",
      keyword: [...DESCRIPTIONS, "abort  "],
      pattern: pattern("i")`(?:zsh:|(?:zsh:|\[\d+\]\+?|line \d+:|sh:)[ +]+\d+) +(${DESCRIPTION}|abort)`,
      example: [...DESCRIPTIONS, "abort"].map((description) => `zsh: ${description.toLowerCase()}  ./demo`),
    },
    withEach(TRANSLATED_SIGNALS, "a translated shell", anyText(TRANSLATED_SIGNALS), "…"),
    {
      name: "Windows' access violation",
      keyword: ["access violation", "accessviolation"],
      pattern: /(access violation)(?: (?:reading|writing|executing|- code|\(0x))|System\.(AccessViolation)/i,
      example: ["OSError: exception: access violation reading 0x0000", "System.AccessViolationException"],
    },
    withEach(
      ["_ACCESS_VIOLATION", "_ILLEGAL_INSTRUCTION", "_STACK_OVERFLOW", "_INT_DIVIDE_BY_ZERO"],
      "a Windows status by name",
      /(?:EXCEPTION|STATUS)_(ACCESS_VIOLATION|ILLEGAL_INSTRUCTION|STACK_OVERFLOW|INT_DIVIDE_BY_ZERO)/,
      "The process ended with STATUS…",
    ),
    {
      name: "Python's fault handler on Windows",
      keyword: "windows fatal exception",
      pattern: /Windows fatal exception: (access violation|stack overflow|int divide by zero)/,
      example: "Windows fatal exception: access violation",
    },
  ],
);

/** These translations of "Aborted" are everyday words, unless the note of a core dump follows. */
export const TRANSLATED_ABORTS = signs(
  () => ({ witness: "printed", signal: "SIGABRT" }),
  [
    withEach(
      ["Abgebrochen ", "Abandon ", "Annullato ", "中止 "],
      "a translated shell's abort",
      /(?:Abgebrochen|Abandon|Annullato|中止) +\(/,
      "…(core)",
    ),
  ],
);

/** Libraries have small negative "error codes" of their own, so only a process's status counts. */
const STATUSES = [
  ...["exit code", "exitcode", "exit_code", "exit status", "exit_status", "exited with code", "exited with status"],
  ...["exits with code", "exits with status"],
  ...["return code", "returncode", "return_code", "returned code", "returned status"],
];
const CRASH_STATUS = pattern("i")`${anyText(STATUSES)}\W{1,6}?(${CRASH_EXIT_CODE})`;

export const EXIT_CODES = signs(
  (match) => (SURVIVED.test(match.input) ? null : signalBy("exit code", match)),
  [
    { ...withEach(STATUSES, "an exit code", pattern("i")`${CRASH_STATUS}\b`, "… -11"), rarePart: CRASH_STATUS },
    {
      name: "a process's exit code, in PyTorch's tests",
      keyword: "code but got -",
      pattern: pattern()`Expected zero exit code but got (${CRASH_EXIT_CODE})\b`,
      example: "Expected zero exit code but got -6 for pid: 12",
    },
    {
      name: "a service's end, as systemd logs it",
      keyword: ", status=",
      pattern: /code=(?:dumped|killed), status=(\d+)\/[A-Z]/,
      example: "demo.service: Main process exited, code=dumped, status=11/SEGV",
    },
    {
      name: "a container's exit code",
      keyword: ["exited with 13", "exited (13", "statuscode"],
      pattern: /(?:\bexited (?:with |\()|StatusCode\W{1,4})(13\d)\b/i,
      example: ["demo exited with 139", "Exited (139) 2 seconds ago", "{'StatusCode': 139}"],
    },
    {
      name: "a Windows status by number",
      keyword: ["0xc0000", "-107374", "322122"],
      pattern: /(?<![\w.])(0xc0000[\da-f]{3}|-107374\d{4}|322122\d{4})\b/i,
      example: ["Exception code: 0xc000001d", "finished with -1073741819", "finished with 3221225477"],
    },
  ],
);
