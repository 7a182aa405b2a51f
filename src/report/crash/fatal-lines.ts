import { anyOf } from "../patterns.js";

/** What a message proves: an abort, a fault on the GPU, a death by some signal, or nothing without other evidence. */
type Proof = "abort" | "gpu-fault" | "death" | "nothing";

const GPU_FAULT = anyOf(
  [
    /an illegal (?:memory access|instruction) was encountered/,
    /(?:CUDA_ERROR|cudaError|hipError)_?(?:ILLEGAL_?(?:ADDRESS|INSTRUCTION)|MISALIGNED_?ADDRESS|LAUNCH_?FAIL)/,
    /(?:CUDA|HIP)\b.{0,40}(?:illegal memory access|misaligned address|unspecified launch failure)/,
    /Memory access fault by GPU|HSA_STATUS_ERROR_MEMORY_(?:APERTURE_VIOLATION|FAULT)|Warp Illegal (?:Address|Instruction)/,
    /Invalid __(?:global|shared|local)__ (?:read|write|atomic)/,
  ],
  "i",
);

/** glog's and absl's severity F, and protobuf's FATAL: the logger aborts after writing the line. */
const FATAL_LOG = /(?<![\w-])F(?:\d{4} [\d:.]{8,26} {1,8}\d+)? \S{1,200}\.(?:cc|h|cpp|cu):\d+\]|\[libprotobuf FATAL /;

const ABORTS = anyOf([
  FATAL_LOG,
  /\.(?:cc|h|cpp):\d+\] Check failed|\*\*\* Check failure stack trace/,
  // The C++ runtime
  /terminate called (?:after|without|recursively)|terminating (?:with|due to) (?:uncaught|unexpected)|[Pp]ure virtual (?:method|function) called/,
  // assert() in glibc, macOS, Metal, Faiss and ggml
  /Assertion [`'‘].{1,400} failed|Assertion failed: .{1,400}, (?:function|file) |failed assertion [`'[]|Faiss assertion '/,
  /(?:fails|failed|crashe[sd])\b.{0,40}GGML_ASSERT\(|GGML_ASSERT(?:: \S|\(.{1,300}\) failed)|ggml[\w-]{0,40}\.(?:c|cpp|cu|cuh|m):\d+: (?:CUDA|ROCm) error/,
  /[\w-]\.(?:c|cpp|cu|m):\d+: fatal error$/,
  // Allocators
  /double free or corruption|(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): [a-z]|corrupted (?:size vs|double-linked list)/,
  /\*\*\* (?:glibc|stack smashing|buffer overflow) detected|pointer being freed was not allocated/,
  // Runtimes and libraries that give up
  /Fatal error condition occurred in|OMP: Error #\d+|rocBLAS error: (?:Cannot read|Could not)|LLVM ERROR: |UNREACHABLE executed/,
  /Could not load library libcudnn|Invalid handle\. Cannot load symbol|may have been in progress in another thread when fork/,
  /threading layer is terminating|Terminating: (?:Nested parallel|fork\(\) called)|watchdog thread terminated with exception/,
  /panic in a function that cannot unwind|non-unwinding panic|fatal runtime error: |aborting with error ?: HSA_STATUS/,
  /Could not locate cudnn|hipErrorNoBinaryForGpu: Unable|HW Exception by GPU|we are taking the entire process down/,
  /Fatal Python error: (?!Segm|Bus|Illegal|Floating|"?Abort|init_|Py_Initialize|initfs|config_|failed to get|Failed to import)/,
]);

const DEATHS = anyOf([
  /(?:ERROR|SUMMARY): (?:Address|HWAddress|Memory)Sanitizer: (?!\d)|Sanitizer:DEADLYSIGNAL/,
  /A fatal error has been detected by the Java Runtime|Faulting module name:|Unhandled exception at 0x/,
  /BLAS : Program is Terminated|general protection(?: fault)? ip|Thread \d+ Crashed|Crashed Thread:/,
  /current device: -?\d+, in function \w+ at|R [Ss]ession [Aa]borted|Problematic frame:|\*\*\* Process received signal/,
  /PLEASE submit a bug report to .{0,100}crash backtrace|^Stack dump(?::| without)/,
]);

/** These explain a crash, but also turn up in exceptions and warnings. */
const EXPLANATIONS = anyOf([
  /what\(\): |C(?:heck|HECK) failed|(?:CUDA|HIP|ROCm) error: |Assertion failed|Abort message: |Watchdog caught collective/,
  /File already exists in database|Unable to load any of \{|FinalizeS3 was not called|dmlc[\\/]logging\.h:\d+: \[/,
  /Unexpected bus error encountered|DataLoader worker .{1,30} killed by signal|qemu: uncaught target signal/,
]);

const ANY_FATAL = anyOf([ABORTS, DEATHS, EXPLANATIONS]);

/** A failed check or a device's assertion that reached the program as an exception. */
const RAISED =
  /(?:Error|Exception): .{0,300}(?:\] Check failed|Assertion )|(?:block|thread): \[\d|Device-side assertion/;
/** Source code that could abort, as quoted from a file or a debugger's listing. */
const SOURCE_CODE = /^[\s+-]{0,40}(?:\d+\s{1,40})?(?:#define|printf|fprintf|\/\/)/;

/** What a line proves, or null if it is not one in which a program says why it dies. */
export function proofOf(line: string): Proof | null {
  if (GPU_FAULT.test(line)) return "gpu-fault";
  if (!ANY_FATAL.test(line) || SOURCE_CODE.test(line)) return null;
  if (abortsProcess(line)) return "abort";
  return DEATHS.test(line) ? "death" : "nothing";
}

/** Whether the process aborts after printing this line. */
export function abortsProcess(line: string): boolean {
  return ABORTS.test(line) && (FATAL_LOG.test(line) || !RAISED.test(line));
}
