import { expect, test } from "@jest/globals";
import { reportOf } from "../../support/reading.js";
import { fencedLines } from "../../support/texts.js";

const factsOf = (...lines) => reportOf(fencedLines(...lines)).facts;
const HEX = "0123456789abcdef".repeat(2);
const THROWN = "terminate called after throwing an instance of 'std::runtime_error'";

test.each([
  ["ggml's abort under Ollama's path", ["//ml/ggml/src/ops.cpp:7: fatal error"], "ops.cpp:7: fatal error"],
  ["ggml's assertion", ["/a/ggml.c:7: GGML_ASSERT(n > 0) failed"], "GGML_ASSERT(n > 0) failed"],
  [
    "two threads in one line",
    ["/a/ggml.c:7: /a/ggml.c:7: GGML_ASSERT(n > 0) failed/a/ggml.c:7: GGML_ASSERT(n > 0) failed"],
    "GGML_ASSERT(n > 0) failed",
  ],
  ["two threads' aborts", ["/a/ggml.c:7: fatal error/a/ggml.c:7: fatal error"], "ggml.c:7: fatal error"],
  [
    "a logger's header",
    ["2024-01-02 03:04:05.678: F core/shape.cc:45] Check failed: d < dims() (2 vs. 1)"],
    "Check failed: d < dims() (2 vs. 1)",
  ],
  [
    "a progress bar before it",
    ["35%|###   | 7/20Memory access fault by GPU node-1 (Agent handle: 0x12) on address 0x7f. Reason: Unknown."],
    "Memory access fault by GPU node-1 on address 0x7f. Reason: Unknown.",
  ],
  [
    "lost line breaks",
    ["F pool.cc:7] Check failed: ok() No device. Fatal Python error: Aborted Current thread 0x1"],
    "Check failed: ok() No device.",
  ],
  ["an exception's type before its message", [THROWN, "  what():  the pool is closed"], "the pool is closed"],
  ["an exception's type alone", [THROWN, "Aborted (core dumped)"], THROWN],
  [
    "places before a message",
    [THROWN, "  what():  [01:02:03] src/engine.h:9: [01:02:03] src/pool.cc:7: no device"],
    "no device",
  ],
  [
    "a secret and an address",
    [THROWN, `  what():  Invalid API key: ${HEX} for alice@example.com`],
    "Invalid API key: <redacted> for <redacted>",
  ],
  ["a fatal message that no rule cuts", ["pure virtual method called", "Aborted"], "pure virtual method called"],
  [
    "an error right before the signal",
    ["ERROR: bad tensor index 7", "Segmentation fault"],
    "ERROR: bad tensor index 7",
  ],
  [
    "a short copy above the whole log",
    ["F pool.cc:7] Array", "F pool.cc:7] Array bias has no range"],
    "Array bias has no range",
  ],
  [
    "Faiss's function and place",
    [THROWN, "  what():  Error in void demo::add(int) at /a/pool.cpp:7: the pool is full"],
    "the pool is full",
  ],
  [
    "a status below its call",
    ["F0102 03:04:05.678 12 pool.cc:7] Non-OK-status: take()", "Status: INTERNAL: no device"],
    "Non-OK-status: take() Status: INTERNAL: no device",
  ],
  [
    "Metal's summary after its real error",
    ['loc("pool"): error: the shapes do not agree', "Graph.mm:7: failed assertion `Error: MLIR pass manager failed'"],
    "error: the shapes do not agree",
  ],
])("the error, with %s", (_name, lines, error) => {
  expect(factsOf(...lines).error).toBe(error);
});

test.each([
  ["only a signal", ["Segmentation fault (core dumped)"]],
  ["a routine line", ["E cuda_fft.cc:7] Unable to register cuFFT factory: it exists", "Segmentation fault"]],
  ["a warning", ["a.py:3: UserWarning: Cannot guess the type", "Segmentation fault"]],
  ["an echo of the signal", ["RuntimeError: DataLoader worker (pid 12) is killed by signal: Segmentation fault."]],
  ["an error long before", ["ERROR: no cache", ...Array(9).fill("step done, loss 1.0"), "Segmentation fault"]],
  ["quoted source code", ['fprintf(stderr, "CUDA error: %s", text);', "Segmentation fault"]],
  ["a symbolizer's chatter", ["BFD: DWARF error: could not find variable specification", "Segmentation fault"]],
  ["a test runner's echo", ["ERROR: Package Pool errored during testing (received signal: 11)"]],
])("there is no error in %s", (_name, lines) => {
  expect(factsOf(...lines).error).toBeNull();
});

test.each([
  [
    ["llama_model_load: error loading model: unknown model architecture: 'demo'", "munmap_chunk(): invalid pointer"],
    { error: "error loading model: unknown model architecture: 'demo'", fallout: "munmap_chunk(): invalid pointer" },
  ],
  [
    [
      "gather.cu:14: run: block: [0,0,0], thread: [3,0,0] Assertion `i < n` failed.",
      THROWN,
      "  what():  CUDA error: device-side assert triggered",
    ],
    { error: "Assertion `i < n` failed", fallout: "CUDA error: device-side assert triggered" },
  ],
  [
    ["Unsupported head size 40", "/a/ggml-cuda/fattn.cuh:7: fatal error"],
    { error: "Unsupported head size 40", fallout: "fattn.cuh:7: fatal error" },
  ],
  [
    ["ERROR: no cache", "/a/ggml.c:7: GGML_ASSERT(n > 0) failed"],
    { error: "GGML_ASSERT(n > 0) failed", fallout: null },
  ],
])("the cause comes before its fallout in %j", (lines, facts) => {
  expect(factsOf(...lines)).toMatchObject(facts);
});

test.each([
  [
    'I get "CUDA error: misaligned address" when I train, and it is gone after a restart.',
    "CUDA error: misaligned address",
  ],
  ["For me it dies with CUDA error: misaligned address when I train.", "CUDA error: misaligned address"],
  ["I see `Check failed: n > 0 (0 vs. 0)` on an empty batch.", "Check failed: n > 0 (0 vs. 0)"],
  [
    `I get CUDA error: bad stuff here.\n${fencedLines("CUDA error: misaligned address")}`,
    "CUDA error: misaligned address",
  ],
])("a sentence is never the error: %s", (body, error) => {
  expect(reportOf(body).facts.error).toBe(error);
});

test("a long message ends with a whole sentence", () => {
  const sentence = "The pool has no block of that size left for this device.";
  expect(factsOf(`F pool.cc:7] ${Array(9).fill(sentence).join(" ")}`).error).toBe(Array(5).fill(sentence).join(" "));
});

test("the uncaught exception's type is kept beside its message", () => {
  expect(factsOf(THROWN, "  what():  closed").uncaught).toBe("std::runtime_error");
});

test("a type that two threads wrote at once is read once", () => {
  expect(factsOf("terminate called after throwing an instance of 'a::Errora::Error'").uncaught).toBe("a::Error");
});

const gdb = (...frames) => [
  "Program received signal SIGSEGV, Segmentation fault.",
  ...frames.map(([name, place], at) => `#${at}  0x00007f000000000${at} in ${name} () at ${place}`),
];

test.each([
  [
    ["/home/me/src/llama.cpp/src/llama.cpp:96: GGML_ASSERT(n > 0) failed"],
    { file: "src/llama.cpp", line: 96, check: "n > 0" },
  ],
  [["GGML_ASSERT: C:\\My work\\demo\\ggml.c:7: n > 0"], { file: "ggml.c", line: 7 }],
  [
    ["F ./tensorflow/core/ops/../util/shape.h:45] Check failed: d < n (2 vs. 1)"],
    { file: "tensorflow/core/util/shape.h", check: "d < n" },
  ],
  [
    [
      "CUDA error: out of memory",
      "  current device: 0, in function take at /a/ggml/src/pool.cu:30",
      "/a/ggml/src/ggml-cuda.cu:70: CUDA error",
    ],
    { file: "ggml/src/pool.cu", line: 30, function: "take" },
  ],
  [
    gdb(
      ["memcpy", "../sysdeps/x86_64/memcpy.c:3"],
      ["std::copy", "/usr/include/c++/11/bits/algo.h:4"],
      ["demo::take", "/b/src/pool.cc:5"],
    ),
    { file: "src/pool.cc", line: 5, function: "demo::take", check: null },
  ],
  [gdb(["visit_decref", "Modules/gcmodule.c:3"], ["start_thread", "pthread_create.c:4"]), null],
  ...[
    "THCudaCheck FAIL file=/a/src/pool.cu line=12 error=77 : an illegal memory access was encountered",
    "CUDA failure 700: an illegal memory access was encountered ; GPU=0 ; file=/a/src/pool.cu ; line=12 ; expr=take()",
    "Error an illegal memory access was encountered at line 12 in file /a/src/pool.cu",
    "Assertion failed!\nProgram: demo.exe\nFile: src/pool.cu, Line 12",
    "SUMMARY: AddressSanitizer: SEGV /a/src/pool.cu:12:5 in take",
    "UNREACHABLE executed at /a/src/pool.cu:12!\nException caught at file:/a/src/ggml-sycl.cpp, line:9",
  ].map((printed) => [[printed, "Aborted (core dumped)"], { file: "src/pool.cu", line: 12 }]),
  [
    [
      "thread 'main' panicked at src/pool.rs:12:5:",
      "thread 'main' panicked at library/core/src/panicking.rs:221:5:",
      "panic in a function that cannot unwind",
    ],
    { file: "src/pool.rs", line: 12 },
  ],
  [["SUMMARY: AddressSanitizer: SEGV ../../src/libsanitizer/asan/asan_interceptors.cpp:12 in strlen"], null],
  [["python: malloc.c:23: sysmalloc: Assertion `top == old' failed."], null],
  [
    [
      THROWN,
      "  what():  CUDA error: misaligned address",
      "Exception raised from check at ../c10/cuda/CUDAException.cpp:43 (most recent call first):",
    ],
    null,
  ],
])("the location in %j", (lines, location) => {
  expect(factsOf(...lines).location).toEqual(location && expect.objectContaining(location));
});

test("an error in one paste is not the cause of a death in the next", () => {
  const first = "```\nAttributeError: no attribute 'dumps'\n```";
  const second = "```\nterminate called without an active exception\nAborted (core dumped)\n```";
  expect(reportOf(`${first}\n\nWith the other strategy:\n\n${second}`).facts.fallout).toBeNull();
});

test("a fatal line that only gives up is the fallout of the errors that were logged right above it", () => {
  const logged = ["E pool.cc:7] could not open the pool", "E pool.cc:9] could not close the pool"];
  expect(factsOf(...logged, "F run.cc:12] Check failed: pool->ok()")).toMatchObject({
    error: "could not open the pool",
    fallout: "Check failed: pool->ok()",
    location: { file: "run.cc", line: 12 },
  });
  expect(factsOf(...logged, "F run.cc:12] Check failed: n == 2 (0 vs. 2)").error).toBe(
    "Check failed: n == 2 (0 vs. 2)",
  );
  expect(factsOf(...logged, "I run.cc:3] Going on", "F run.cc:12] No device").error).toBe("No device");
});

test("an exception's message of one word keeps the exception's type", () => {
  const thrown = "libc++abi: terminating due to uncaught exception of type std::out_of_range: basic_string";
  expect(factsOf(thrown).error).toBe("std::out_of_range: basic_string");
});

test("a check that dmlc prints in Python's style has its place", () => {
  const printed = ['  File "src/pool.cc", line 12', "CUDA: Check failed: ok: an illegal memory access was encountered"];
  expect(factsOf(...printed).location).toMatchObject({ file: "src/pool.cc", line: 12 });
});

test("CANN's inner error takes its message from the line below", () => {
  const { error } = factsOf(
    "CANN error: E12345: Inner Error!",
    "E12345: [PID: 7] 2024-01-02-03:04:05.6.7 the pool is empty",
  );
  expect(error).toBe("CANN error: E12345: Inner Error! the pool is empty");
});

test("a watchdog's message ends where the reporter's words go on", () => {
  const timeout = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3) ran for 9 ms before timing out.";
  expect(factsOf(`${timeout} What can be done?`, "Aborted (core dumped)").error).toBe(timeout);
});

test("an apostrophe does not make an error's last quotation mark a loose one", () => {
  const error = "ERROR: Didn't find the pool 'small'";
  expect(factsOf(error, "Segmentation fault (core dumped)").error).toBe(error);
});

test("the failed call's place counts although a long report lies before it", () => {
  const report = Array(20).fill("  the device gave up");
  const place = "current device: 0, in function take at /src/ggml-cann.cpp:900";
  expect(factsOf("/src/ggml-cann.cpp:12: CANN error", ...report, place).location.line).toBe(900);
});

test("a paragraph that names the message gives way to the printed one", () => {
  const told = "Tuning gives us a Memory Access Fault by GPU Node. With tuning off it completes every time.";
  const printed = "Memory access fault by GPU node-2 on address 0x7f00. Reason: Unknown.";
  expect(reportOf(`${told}\n${fencedLines(printed)}`).facts.error).toBe(printed);
});
