// The errors other than failed checks. A fatal message that needs no cutting needs no rule here: crash/signs gives it.
import { RuleTable } from "../../document/rules.js";
import { anyOf, pattern } from "../../patterns.js";
import { FAILED_CHECKS } from "./failed-checks.js";
import { PLACES } from "./places.js";
import { atItsPlace, errorRules, PLACE } from "./printed-error.js";

const THROWERS_PREFIX = anyOf([
  /\[[\d:]+\] /, // dmlc's time
  /\S+:\d+: (?=\[)/, // dmlc's place, where it throws an error on
  /OpenCV\S+ /,
  /Error in .{1,600}? at (?=\S+:\d+: )/, // Faiss's function
]);
/** What stands before an exception's message, ending with the place where it was thrown. */
const THROWN_AT = pattern()`${THROWERS_PREFIX}*(?:${PLACE}:? )?`;
/** Another thread that aborts at the same time may start its own message within the type. */
const TYPE_CHARACTER = /(?!terminate called)[^']/;
/** The type, once, however many threads wrote it in a row. */
const THROWN_TYPE = pattern()`(?<uncaught>${TYPE_CHARACTER}{1,300}?)\k<uncaught>*`;

const HEAP_COMPLAINT = anyOf([
  /\b(?:free|malloc\w*|realloc|munmap_chunk)\(\): [a-z][a-z\d ()>-]+/,
  /double free or corruption(?: \(!?\w+\))?|corrupted (?:size vs. prev_size[a-z ]*|double-linked list)/,
  /stack smashing detected|pointer being freed was not allocated|incorrect checksum for freed object/,
]);
const GPU_FAULT_WORDS = anyOf([
  /CUDA_ERROR_(?:ILLEGAL|MISALIGNED|LAUNCH_FAILED)\w*(?:: [a-z ]+[a-z])?/,
  /an illegal (?:memory access|instruction) was encountered|CUDA:? illegal memory access|unspecified launch failure/,
]);

const GPU_ERRORS = errorRules([
  {
    name: "an error of a GPU's runtime",
    role: "fatal",
    keyword: ["CUDA error", "HIP error", "ROCm error", "CANN error", "cuBLAS error"],
    pattern: /(?<text>(?:CUDA|HIP|ROCm|CANN|cuBLAS) [Ee]rror(?: \d+)?(?: at \S+)?: \S.*)/,
    example: [
      "RuntimeError: CUDA error: misaligned address",
      "HIP error: invalid device function",
      "ROCm error: out of memory",
      "CANN error: EE1001: The argument is invalid",
      "cuBLAS error 13 at demo.cu:12: the function failed to launch",
    ],
  },
  {
    name: "a fault that AMD's driver reports",
    role: "fatal",
    keyword: ["by GPU node", "error by agent", "HSA_STATUS_ERROR_"],
    pattern:
      /(?<text>(?:Memory access fault|HW Exception) by GPU.*|Memory critical error by.*|(?<=aborting with error ?: )HSA_STATUS_ERROR_.*)/,
    example: [
      "Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present.",
      "Memory critical error by agent node-1 on address 0x7f00. Reason: Memory in use.",
      "Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_EXCEPTION: A hardware exception.",
    ],
  },
  {
    name: "a fault that Intel's driver reports",
    role: "fatal",
    keyword: " fault from GPU at",
    pattern: /(?<text>Segmentation fault from GPU at.*)/,
    example: "Segmentation fault from GPU at 0xff00, ctx_id: 1 (CCS) type: 0 (NotPresent)",
  },
  {
    name: "amdgpu's page fault or reset, in the kernel's log",
    role: "vague",
    keyword: ["] page fault (src_id", "GPU reset begin"],
    pattern: /(?<text>\[\w+\] page fault|GPU reset begin)/,
    text: ({ text }) => `amdgpu: ${text}`,
    example: ["amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8)", "amdgpu: GPU reset begin!"],
  },
  {
    name: "a fault on the GPU, as a library passes it on",
    role: "fatal",
    keyword: ["illegal memory", "illegal instruction was", "CUDA_ERROR_", "unspecified launch"],
    pattern: pattern()`(?<text>(?:(?:CUDA|Triton Error \[CUDA\]|(?:[Ff]ailed to|could not) [\w ]{1,60}): )?${GPU_FAULT_WORDS})`,
    example: [
      "Cuda failure 700 'an illegal memory access was encountered'",
      "Triton Error [CUDA]: an illegal instruction was encountered",
      "failed to synchronize: CUDA_ERROR_ILLEGAL_ADDRESS",
      "sync failed: unspecified launch failure",
    ],
  },
  {
    name: "a collective that timed out",
    role: "vague",
    keyword: "Watchdog caught",
    pattern: /(?<text>Watchdog caught collective operation timeout.*?(?:before timing out\.|$))/,
    example: "[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3) ran for 600 milliseconds",
  },
]);

const IN_GGML = /(?<!\S)(?=\S*(?:ggml|llama|whisper))/;
/** A compiler's remarks look like ggml's abort, and its assertion has a rule of its own. */
const NO_REASON = /warning|note|error|\S*[/\\]|GGML_ASSERT|\d/;
/** Another thread's message may follow on the same line. */
const UP_TO_ANOTHER_PATH = /(?=\/\S*:\d+: |$)/;

const ABORTS = errorRules([
  {
    name: "an uncaught exception's message",
    role: "fatal",
    keyword: "what():",
    pattern: pattern()`what\(\): +${THROWN_AT}(?<text>\S.*)`,
    example: "  what():  the pool is closed",
  },
  {
    name: "an uncaught exception in libc++",
    role: "fatal",
    keyword: "exception of type ",
    pattern: pattern()`terminating .{0,20}exception of type (?<uncaught>[\w:]*\w)(?:<.*?>)?(?:: ${THROWN_AT}(?<text>.+))?`,
    text: ({ text, uncaught }) => {
      if (!text) return `uncaught exception of type ${uncaught}`;
      // One word says little without the type, as in `std::out_of_range: vector`.
      return /^\w+$/.test(text) ? `${uncaught}: ${text}` : text;
    },
    example: "libc++abi: terminating due to uncaught exception of type std::runtime_error: the pool is closed",
  },
  {
    name: "an uncaught Objective-C exception",
    role: "fatal",
    keyword: "due to uncaught exception '",
    pattern: /due to uncaught exception '(?<uncaught>\w+)', reason: '(?<text>.+?)'?$/,
    example: "*** Terminating app due to uncaught exception 'NSRangeException', reason: 'index 3 beyond bounds'",
  },
  {
    name: "an uncaught exception's type",
    role: "vague",
    keyword: "terminate called ",
    pattern: pattern()`(?<text>terminate called (?:after throwing an instance of '${THROWN_TYPE}'|without an active exception|recursively))`,
    example: "terminate called after throwing an instance of 'std::bad_alloc'",
  },
  {
    name: "ggml's abort",
    role: "fatal",
    keyword: [".c:", ".cpp:", ".cu:", ".cuh:", ".m:"],
    pattern: pattern()`${IN_GGML}${PLACE}: (?!${NO_REASON})(?<text>[^/]{4}.*?)${UP_TO_ANOTHER_PATH}`,
    text: (groups) => (/^\w+ error$/.test(groups.text ?? "") ? atItsPlace(groups, groups.text) : (groups.text ?? "")),
    example: [
      "/src/ggml.c:12: fatal error",
      "llama-kv.cpp:12: no K-shift",
      "ggml-cuda.cu:12: CUDA error",
      "ggml/fattn.cuh:12: fatal error",
      "ggml-metal.m:12: unsupported op",
    ],
  },
  {
    name: "an uncaught exception in Visual Studio",
    role: "vague",
    keyword: "Microsoft C++ exception",
    pattern: /Unhandled exception .*(?<text>Microsoft C\+\+ exception: (?<uncaught>[\w:]*\w))/,
    example:
      "Unhandled exception at 0x7F01 in demo.exe: Microsoft C++ exception: std::bad_alloc at memory location 0x10.",
  },
  {
    name: "Node's fatal error",
    role: "vague",
    keyword: "FATAL ERROR: ",
    pattern: /^(?<text>FATAL ERROR: (?:Error::|v8::|napi_).*)/,
    example: "FATAL ERROR: Error::New napi_get_last_error_info",
  },
  {
    name: "a library that gives up",
    role: "fatal",
    keyword: ["LLVM ERROR: ", "rocBLAS error: C", "OMP: Error", "failed assertion ", "GC error (prob"],
    pattern:
      /(?<text>(?:LLVM ERROR: |rocBLAS error: C|OMP: Error|(?:-\[MTL.*)?failed assertion [`[]|GC error \(prob).*)/,
    example: [
      "LLVM ERROR: out of memory",
      "rocBLAS error: Cannot read TensileLibrary.dat",
      "OMP: Error #15: Initializing libomp.dylib, but found it already initialized.",
      "-[MTLBuffer init]:12: failed assertion `length is 0'",
      "GC error (probable corruption)",
    ],
  },
  {
    name: "a damaged autorelease pool",
    role: "fatal",
    keyword: "autorelease pool",
    pattern: /(?<text>Invalid or prematurely-freed autorelease pool|autorelease pool page \w+ corrupted)/,
    example: "objc[12]: Invalid or prematurely-freed autorelease pool 0x600. Set a breakpoint on it.",
  },
  {
    name: "a logger's fatal line",
    role: "fatal",
    keyword: ": F ",
    withHeader: true,
    pattern: pattern()`\d: F ${PLACE}(?:\] +(?<text>\S.*)|\]?$)`,
    example: "2024-01-02 03:04:05.678: F core/pool.inc:12] No device",
  },
  {
    name: "a compiler that gives up",
    role: "fatal",
    keyword: ["error in backend: ", "internal error: assertion"],
    pattern: /(?<text>error in backend: .+|internal error: assertion failed)/,
    example: ["fatal error: error in backend: Cannot select", "a.cu(7): internal error: assertion failed"],
  },
  {
    name: "a sanitizer's report",
    role: "fatal",
    keyword: "Sanitizer: ",
    pattern: /ERROR: (?<text>\w+Sanitizer: (?!SEGV|detected memory leaks)[\w -]+?)(?: on |:| \(|$)/,
    example: "==12==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020",
  },
  {
    name: "the allocator's complaint",
    role: "vague",
    keyword: ["(): ", "double free or", "corrupted ", "smashing detected", "being freed was", "checksum for freed"],
    pattern: pattern()`(?<text>${HEAP_COMPLAINT})`,
    example: [
      "free(): invalid pointer",
      "double free or corruption (out)",
      "corrupted double-linked list",
      "*** stack smashing detected ***: terminated",
      "malloc: *** error for object 0x10: pointer being freed was not allocated",
      "malloc: *** error for object 0x10: incorrect checksum for freed object",
    ],
  },
]);

const TIME_IN_BRACKETS = /\[[\d:]{8}\] /;
const WORD_OF_COMPLAINT = /\b(?:not|nor)\b|n't|lacking|[Uu]nsupported|Error|[Ff]ailed/;
const COMPLAINT = anyOf([
  /(?:\w+: )?(?:[Ff]ailed to|[Uu]nsupported|[Cc]annot|[Cc]ould not)\b/,
  /[\w :()]{1,80} failed\b/,
  /[\w ()']{1,80} not implemented/,
]);

const EARLIER_ERRORS = errorRules([
  {
    name: "a model that did not load",
    role: "cause",
    keyword: "error loading model",
    pattern: /(?<text>error loading model.*)/,
    example: "llama_model_load: error loading model: unknown model architecture: 'demo'",
  },
  {
    name: "a GGUF file that was refused",
    role: "cause",
    keyword: "gguf_init_from_file",
    pattern: /^(?<text>gguf_init_from_file\w*: .*(?:failed|invalid|expected).*)/,
    example: "gguf_init_from_file: invalid magic characters 'demo'",
  },
  {
    name: "what macOS did not find",
    role: "cause",
    keyword: ["Library not loaded: ", "Symbol not found: ", "unrecognized selector"],
    pattern:
      /(?<text>(?<=^dyld\S*: )(?:Library not loaded|Symbol not found): .+|[-+]\[[^[\]]+\]: unrecognized selector)/,
    example: [
      "dyld[12]: Library not loaded: @rpath/libpool.dylib",
      "dyld: Symbol not found: _pool_take",
      "-[Pool take:]: unrecognized selector sent to instance 0x600",
    ],
  },
  {
    name: "memory that ggml did not get",
    role: "cause",
    keyword: ["failed to allocate", "allocation of size", "not enough space in", "cudaMalloc failed"],
    pattern:
      /(?<text>(?:^(?:llama|alloc)|ggml_)\w*: .*(?:failed to allocate|size \d+ failed|not enough space in|cudaMalloc failed).*)/,
    example: [
      "ggml_calloc: failed to allocate 12.00 MB",
      "ggml_vulkan: Device memory allocation of size 4096 failed.",
      "ggml_new_object: not enough space in the context's memory pool",
      "ggml_backend_cuda_alloc: allocating 12.00 MiB on device 0: cudaMalloc failed: out of memory",
    ],
  },
  {
    name: "a CUDA library that did not start",
    role: "cause",
    keyword: ["create cudnn handle", "create cublas handle"],
    pattern: /(?<text>(?:[Cc]ould not create cudnn|[Ff]ailed to create cublas) handle: .*)/,
    example: [
      "could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR",
      "failed to create cublas handle: CUBLAS_STATUS_NOT_INITIALIZED",
    ],
  },
  {
    name: "memory that tcmalloc did not get",
    role: "cause",
    keyword: "bytes == (nil)",
    pattern: /(?<text>tcmalloc: large alloc \d+ bytes == \(nil\))/,
    example: "tcmalloc: large alloc 400000000000 bytes == (nil) @ 0x7f01 0x7f02",
  },
  {
    name: "a line that a native logger marks as an error",
    role: "logged",
    keyword: [".cc:", ".h:"],
    withHeader: true,
    pattern: pattern()`(?<![\w-])E(?:\d{4} [\d:.]{8,26} +\d+)? ${PLACE}\] +(?<text>\S.*)`,
    example: ["E pool.cc:7] No device", "E0102 03:04:05.678 12 pool.h:7] No device"],
  },
  {
    name: "an exception, or a message that calls itself an error",
    role: "logged",
    keyword: ["error", "exception: "],
    pattern: /^(?<text>(?:[\w.]*Exception|(?!\d)[\w.:" ]{0,60}(?:[Ee]rror|ERROR)(?: [\w ]{1,40})?): +\S.*)/,
    example: ["ERROR: Invalid tensor index 7 in inputs", "java.io.IOException: no model", "InternalError:  No input"],
  },
  {
    name: "a status of XLA or TensorFlow, by its code",
    role: "logged",
    keyword: ["FAILED_PRECONDITION: ", "INTERNAL: ", "INVALID_ARGUMENT: ", "UNIMPLEMENTED: "],
    pattern: /^(?<text>(?:FAILED_PRECONDITION|INTERNAL|INVALID_ARGUMENT|UNIMPLEMENTED): \S.*)/,
    example: ["FAILED_PRECONDITION", "INTERNAL", "INVALID_ARGUMENT", "UNIMPLEMENTED"].map(
      (code) => `${code}: No layout`,
    ),
  },
  {
    name: "a complaint after its place, as MXNet logs, and TensorFlow on phones",
    role: "logged",
    keyword: [".cc:"],
    pattern: pattern()`^${TIME_IN_BRACKETS}?${PLACE}[\]:]? (?<text>(?=.*${WORD_OF_COMPLAINT}).+)`,
    example: "kernels/add.cc:7 Type NOTYPE is unsupported by op Add.",
  },
  {
    name: "a linker's error",
    role: "logged",
    keyword: "ld: ",
    pattern: /^(?<text>ld: (?!warning).+)/,
    example: "ld: malformed file libpool.dylib",
  },
  {
    name: "a compiler's or a converter's error",
    role: "logged",
    keyword: ": error: ",
    pattern: /(?:\d|\)): (?<text>error: .+)/,
    example: "a.mlir:12:7: error: failed to legalize",
  },
  {
    name: "a message that something failed or is unsupported",
    role: "logged",
    keyword: ["failed", "unsupported", "not implemented", "cannot ", "could not "],
    pattern: pattern()`(?:^|: )(?<text>${COMPLAINT}.*)`,
    example: [
      "demo_init: failed to open the device",
      "Unsupported head size 40",
      "op POOL is not implemented",
      "Cannot find a target",
      "demo: could not map the file",
    ],
  },
]);

const SIGNALS = errorRules([
  {
    name: "a runtime's or a debugger's notice of a signal",
    role: "signal",
    keyword: ["core dumped", "received ", "Fatal Python error", "Windows fatal"],
    pattern:
      /core dumped|received signal|SIG[A-Z]+ received at|^Fatal Python error: (?:Segm|Abort|Bus|Illegal|Float)|^Windows fatal exception/,
    example: [
      "Floating point exception (core dumped)",
      "Program received signal SIGSEGV",
      "Fatal Python error: Aborted",
      "Windows fatal exception: access violation",
    ],
  },
  {
    name: "the shell's notice of a signal",
    role: "signal",
    keyword: ["Segmentation fault", "Abort", "Bus error", "Illegal instruction"],
    pattern: /(?:^|\d |: )(?:Segmentation fault|Abort(?:ed| trap)?|Bus error|Illegal instruction)(?:$|:| {2})/i,
    example: ["Segmentation fault", "Abort trap: 6", "Bus error: 10", "Illegal instruction"],
  },
]);

/** Where several rules match one line, the first gives the message. */
export const ERROR_RULES = new RuleTable([
  ...FAILED_CHECKS,
  ...GPU_ERRORS,
  ...ABORTS,
  ...PLACES,
  ...SIGNALS,
  ...EARLIER_ERRORS,
]);
