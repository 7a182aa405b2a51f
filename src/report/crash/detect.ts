import type { Crash, CrashText } from "./crash.js";
import { evidenceLines } from "./evidence-lines.js";
import { abortsProcess, proofOf } from "./fatal-lines.js";
import { phaseOf } from "./phase.js";
import { printedSignal, signalOfExitCode } from "./printed-signal.js";
import { kindOf } from "./signals.js";
import { toldCrash } from "./told.js";
import { tracedCrash } from "./traced.js";
import { isProposal, withoutWishes } from "./wishes.js";

/** Where a signal may be learnt, the most reliable first. */
const WITNESSES = ["jvm", "printed", "exit code", "fatal message", "trace", "told"] as const;
type Witness = (typeof WITNESSES)[number];

interface Evidence {
  /** The first signal by each witness that saw a crash, or null if it named none. */
  signals: Map<Witness, string | null>;
  /** The GPU faulted before any signal was printed. */
  gpuFault: boolean;
}

/** The JVM aborts after reporting any signal, and the shell's notice may be printed above its report. */
const JVM_REPORT = /\) at pc=0x/;

/** Where line breaks were lost, the shell's notice shares the line of a GPU's fault. */
const SHELL_NOTICE = /\(core dumped\)/;

const FAILED_CHECK = /\bCheck failed: \S/;
const RAISES_CHECKS =
  /mxnet|dmlc|xgboost|lightgbm|tvm|dgl|xla|\[\d\d:\d\d:\d\d\]|(?:Error|Exception)\b.{0,300}Check failed|Traceback|\bsrc\/operator/i;

/** The native crash that a text reports, or null. */
export function detectCrash(report: CrashText): Crash | null {
  const { title, text, trace } = report;
  const lines = evidenceLines(text);
  if (lines.length === 0 || (isProposal(title) && !trace?.stack.length)) return null;

  // A title sums up loosely, so it is heard last.
  const inBody = withoutWishes(lines, text).filter((line) => line !== title);
  const { signals, gpuFault } = gather([...inBody, title]);
  const traced = trace && tracedCrash(title, text, trace);
  if (traced) signals.set("trace", traced.signal);
  if (signals.size === 0 && hasFatalCheck(lines, text)) signals.set("fatal message", "SIGABRT");
  if (signals.size === 0 && !gpuFault) return null;

  const signal = WITNESSES.map((witness) => signals.get(witness)).find(Boolean) ?? null;
  // Another signal is the fault's consequence only if it was printed after it.
  const onGpu = gpuFault && (signal === null || signal === "SIGABRT" || signals.has("printed"));
  return { kind: onGpu ? "gpu-fault" : kindOf(signal), signal, phase: phaseOf(report, signal) };
}

/** A failed check quoted without its log prefix is fatal, except in the libraries that raise theirs. */
function hasFatalCheck(lines: string[], text: string): boolean {
  return lines.some((line) => FAILED_CHECK.test(line)) && !RAISES_CHECKS.test(text);
}

function gather(lines: string[]): Evidence {
  const signals: Evidence["signals"] = new Map();
  const note = (witness: Witness, signal: string | null) => signals.set(witness, signals.get(witness) ?? signal);
  let gpuFault = false;

  for (const line of lines) {
    const proof = proofOf(line);
    const printed = proof === "gpu-fault" && !SHELL_NOTICE.test(line) ? null : printedSignal(line);
    const exitSignal = signalOfExitCode(line);
    const told = proof || printed ? null : toldCrash(line);
    if (proof === "gpu-fault" || told?.onGpu) gpuFault ||= (signals.get("printed") ?? "SIGABRT") === "SIGABRT";
    if (printed) note(JVM_REPORT.test(line) ? "jvm" : "printed", printed);
    if (exitSignal) note("exit code", exitSignal);
    if (proof === "death") note("fatal message", null);
    else if (proof === "abort" || (proof === "gpu-fault" && abortsProcess(line))) note("fatal message", "SIGABRT");
    if (told) note("told", told.signal);
  }
  return { signals, gpuFault };
}
