import type { Trace } from "../traces/trace.js";
import type { Crash } from "./crash.js";

const SIGNS: [RegExp, Crash["kind"], string | null][] = [
  [/seg.?fault|segmentation fault|SIGSEGV|access violation|EXC_BAD_ACCESS|signal:? 11\b/i, "segfault", "SIGSEGV"],
  [/illegal memory access|ILLEGAL_ADDRESS/i, "gpu-fault", null],
  [/illegal instruction|SIGILL/i, "illegal-instruction", "SIGILL"],
  [/bus error|SIGBUS/i, "bus-error", "SIGBUS"],
  [/floating point exception|SIGFPE/i, "arithmetic", "SIGFPE"],
  [/SIGABRT|Aborted|terminate called|terminating|GGML_ASSERT|Check failed/, "abort", "SIGABRT"],
];

/** The native crash that a text reports, or null. */
export function detectCrash({ text }: { title: string; text: string; trace: Trace | null }): Crash | null {
  const sign = SIGNS.find(([pattern]) => pattern.test(text));
  return sign ? { kind: sign[1], signal: sign[2], phase: null } : null;
}
