// The facts that decide what to reply: what went wrong, where, how to provoke it, and what the reporter has found out.
// This file holds their shapes; each of the others in this directory reads one of them from the Document.

/** What runs the crashing program. */
export const RUNTIMES = ["python", "julia", "jvm", "node", "dotnet", "r", "compiler", "native"] as const;
export type Runtime = (typeof RUNTIMES)[number];

export const BACKENDS = ["cuda", "rocm", "metal", "vulkan", "sycl", "opencl", "cann", "tpu"] as const;
export type Backend = (typeof BACKENDS)[number];

export const BACKEND_NAMES: Record<Backend, string> = {
  cuda: "CUDA",
  rocm: "ROCm",
  metal: "Metal",
  vulkan: "Vulkan",
  sycl: "SYCL",
  opencl: "OpenCL",
  cann: "CANN",
  tpu: "TPU",
};

export interface SourceLocation {
  /** The path without the directories that belong to one machine, such as `src/llama.cpp`. */
  file: string;
  line: number;
  /** The path as it was printed. It may name an account, so it is for finding the file, and never for quoting. */
  path: string;
  /** The function, where the message or the frame names it. */
  function: string | null;
  /** The condition that failed, as the source spells it; null for a frame, and for a message without one. */
  check: string | null;
}

export interface FailingTest {
  /** As the test runner takes it, such as `tests/test_pool.py::test_empty[cuda]`. */
  id: string;
  runner: "pytest" | "gtest" | "bazel";
  /** Whether it failed in the project's continuous integration. */
  inCi: boolean;
}

export interface CrashingCall {
  /** As the title spells it, such as `tf.image.resize`. */
  name: string;
  /** The repro goes on to other calls, and the title does not say that the crash is in this one. */
  isFollowed: boolean;
  /** A number that does not fit in 32 bits, or the shape of a tensor without elements, as the repro spells it. */
  oddArgument: { kind: "huge" | "empty"; text: string } | null;
}

/** What the reporter has found out, from the furthest along to the least. */
export type DiagnosisKind = "solved" | "patch" | "culprit" | "cause";

/** How the program's output is given. `cut-off` is text that stops before the error. */
export type LogState = "text" | "cut-off" | "attached" | "picture" | "none";

/**
 * How a program that provokes the crash is given. `needs-files` is a whole script that lacks only its model or data, and
 * a `fragment` lacks code. A `trivial` one only imports the framework or checks its installation, which works for others.
 */
export type CodeState = "self-contained" | "linked" | "needs-files" | "trivial" | "fragment" | "none";

/** What the run takes. `ordinary` is one machine with at most one GPU, as far as the report shows. */
export type Hardware = "ordinary" | "several-gpus" | "several-nodes";

/** Every text here comes from the report and is untrusted; the errors, `command` and `diagnosisText` are redacted. */
export interface CrashFacts {
  /** The first real error, on one line and without its logger's header; null where there is only a signal. */
  readonly error: string | null;
  /** The fatal message that only followed from `error`, such as `munmap_chunk(): invalid pointer` after a failed load. */
  readonly fallout: string | null;
  /** The type of the C++ or Objective-C exception that nothing caught. */
  readonly uncaught: string | null;
  /** Another error in the log, which the title speaks of although it does not speak of `error`. */
  readonly titledError: string | null;
  /** The failed check, or else the innermost frame in the project's own native code. */
  readonly location: SourceLocation | null;
  /** What the reporter ran, on one line. */
  readonly command: string | null;
  readonly failingTest: FailingTest | null;
  /** The report links a run of the project's CI, or names a flaky test. */
  readonly failsInCi: boolean;
  /** The id of `failingTest`, or else a test that the title names in a form which no runner takes. */
  readonly testName: string | null;
  /** The function that the title blames and the repro calls. */
  readonly call: CrashingCall | null;
  /** Where the evidence puts the crash. Owning a GPU is no evidence. */
  readonly backend: Backend | null;
  /** `repro`: something that others can run. `diagnosis`: a stated cause, culprit, patch or solution. */
  readonly has: { repro: boolean; diagnosis: boolean };
  readonly diagnosisKind: DiagnosisKind | null;
  /** The reporter's sentence that states it; null for a diff, or a sentence too long to quote. */
  readonly diagnosisText: string | null;
  readonly log: LogState;
  readonly code: CodeState;
  /** A model that others can get: its id on a hub, or a file's name that tells which it is. */
  readonly model: string | null;
  readonly hardware: Hardware;
  /** The input was made to crash the program: a fuzzer's finding or a proof of concept, which may concern security. */
  readonly isFuzzerFinding: boolean;
}
