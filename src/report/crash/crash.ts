import type { Trace } from "../traces/trace.js";

export type CrashKind =
  "segfault" | "abort" | "bus-error" | "illegal-instruction" | "arithmetic" | "trap" | "gpu-fault" | "other";

export interface Crash {
  kind: CrashKind;
  /** Such as `SIGSEGV`; it may be inferred from a message or an exit code. */
  signal: string | null;
  phase: "import" | "exit" | null;
}

/** What a crash is looked for in: a cleaned text that starts with its title, if it has one, and its trace. */
export interface CrashText {
  title: string;
  text: string;
  trace: Trace | null;
}
