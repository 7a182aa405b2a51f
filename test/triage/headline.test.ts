import { describe, expect, test } from "@jest/globals";
import { backtrace, commandsIn, comment, SCRIPT, visible } from "../support/plans.js";
import { reportOf } from "../support/reading.js";
import { fencedLines } from "../support/texts.js";

const headline = (title, ...body) => visible(comment({ title, body })).split("\n\n")[0];
const TITLE = "It stops";
const SEGFAULT = "Segmentation fault (core dumped)";
const ABORTED = "Aborted (core dumped)";
const CHECK = "2024-01-02 03:04:05.678: F core/pool.cc:12] Check failed: size > 0 (0 vs. 0)";
const AGAIN = "When I run it again, I get this:";

describe("a report of several failures", () => {
  test("is about the one that the title quotes", () => {
    const pastes = [
      fencedLines("HIP error: invalid device function"),
      AGAIN,
      fencedLines("HIP error: an illegal memory access was encountered"),
    ];
    expect(headline("An illegal memory access in the sampler", ...pastes)).toContain("an illegal memory access was");
  });

  test("does not give a fault the message of a later abort", () => {
    const thrown = ["terminate called after throwing an instance of 'std::length_error'", "what(): too long", ABORTED];
    expect(headline(TITLE, fencedLines("Floating point exception (core dumped)"), AGAIN, fencedLines(...thrown))).toBe(
      "**Arithmetic fault.**",
    );
  });

  test("does not give a crash the error of an earlier run", () => {
    expect(headline(TITLE, "ERROR: No model in this folder", AGAIN, SEGFAULT)).toBe("**Segfault.**");
  });

  test("does not put a segfault in the function that aborted", () => {
    const stack = ["#0 0x00007f01 in raise ()", "#1 0x00007f02 in abort ()", "#2 0x00007f03 in Pool::take() ()"];
    expect(headline(TITLE, fencedLines(SEGFAULT), AGAIN, fencedLines(...stack))).toBe("**Segfault.**");
  });

  test("does not put a check in the stack of another message", () => {
    const stack = ["free(): invalid pointer", "#0 0x00007f01 in Queue::pop() ()", "#1 0x00007f02 in main ()"];
    expect(headline(TITLE, fencedLines(CHECK), AGAIN, fencedLines(...stack))).toMatch(/^\*\*Failed check,\*\* at/);
  });

  test("does not let a GPU fault surface in the traceback of another exception", () => {
    const traceback = ["Traceback (most recent call last):", '  File "run.py", line 4, in step', "    model(x)"];
    const fault = "CUDA error: an illegal memory access was encountered";
    expect(headline(TITLE, fencedLines(...traceback, `RuntimeError: ${fault}`))).toContain("It surfaced in `step`");
    expect(headline(TITLE, fencedLines(fault), AGAIN, fencedLines(...traceback, "KeyError: 'x'"))).not.toContain(
      "step",
    );
  });

  test("does not let a GPU fault surface where a thread stood at the abort", () => {
    const dump = [
      "Fatal Python error: Aborted",
      "Current thread 0x00007f01 (most recent call first):",
      '  File "run.py", line 4 in wait',
    ];
    expect(headline(TITLE, fencedLines("CUDA error: an illegal memory access was encountered", ...dump))).not.toContain(
      "wait",
    );
  });

  test("takes a crash after the GPU's page fault for its consequence", () => {
    const log = fencedLines(
      "amdgpu: [gfxhub] page fault (src_id:0 ring:24)",
      "viewer[12]: segfault at 0 ip 00007f01 sp 00007f02 error 4",
    );
    expect(headline(TITLE, log)).toMatch(/^\*\*GPU fault/);
  });
});

describe("the error", () => {
  test.each([
    [
      "is not an early line that the program got over",
      ["probe error: too old", "a", "b", "ERROR: No plan"],
      "No plan`",
    ],
    ["may stand below its logger's header", ["2024-01-02 03:04:05.678: F core/pool.cc:12", "] No room"], "`No room`"],
    [
      "keeps its status rather than its call's arguments",
      [`F pool.cc:7] Non-OK-status: Launch(${"rows.data(), ".repeat(30)}n) status: INTERNAL: no blocks`],
      "`Non-OK-status: Launch(…) status: INTERNAL: no blocks`",
    ],
  ])("%s", (_, lines, shown) => {
    expect(headline(TITLE, fencedLines(...lines, ABORTED))).toContain(shown);
  });

  test("may be any logged line that the title repeats", () => {
    const body = [fencedLines("pool error: block returned twice"), AGAIN, fencedLines(ABORTED)];
    expect(headline("pool error: block returned twice", ...body)).toContain("`pool error: block returned twice`");
    expect(headline(TITLE, ...body)).toBe("**Abort.**");
  });

  test("does not repeat an exception's type", () => {
    const thrown = fencedLines("terminate called after throwing an instance of 'std::out_of_range'", ABORTED);
    expect(headline(TITLE, thrown)).toBe("**Uncaught `std::out_of_range`.**");
  });
});

describe("the place", () => {
  test("is the caller of a getter", () => {
    expect(headline(TITLE, backtrace(["Node::name", "Graph::rename", "main"]))).toContain("in `Graph::rename`");
  });

  test("is not an export far before the address", () => {
    const frames = [
      "0 libdemo.dylib 0x0000000110000001 Pool::take() + 9000000",
      "1 demo 0x0000000110000002 run() + 40",
    ];
    expect(headline(TITLE, fencedLines("Thread 0 Crashed:", ...frames))).toContain("under `run`");
  });

  test.each([
    ["Segfault in Pool::take", "**Segfault in `Pool::take`.**"],
    ["Segfault when calling pool_take_block()", "**Segfault in `pool_take_block`.**"],
    ["Segfault in pool_take_block.py", "**Segfault.**"],
  ])("without a stack, is what the title blames: %s", (title, expected) => {
    expect(headline(title, fencedLines(SEGFAULT))).toBe(expected);
  });

  test("may be an assertion of the reporter's own", () => {
    const program = fencedLines("#include <assert.h>", "int main() {", "  assert(count() > 1);", "}");
    const log = fencedLines("demo: demo.c:3: main: Assertion `count() > 1' failed.", ABORTED);
    expect(headline(TITLE, program, log)).toContain("That `assert` is in the report's own program.");
    expect(headline(TITLE, log)).not.toContain("own program");
    expect(comment({ body: [program, fencedLines("$ ./demo"), log] })).not.toContain("gdb");
  });

  test("is not Python's own library on Windows", () => {
    const dump = fencedLines(
      "Fatal Python error: Aborted",
      "Current thread 0x00001a2b (most recent call first):",
      '  File "C:\\Py\\lib\\site-packages\\demo\\ops.py", line 7 in add',
      '  File "C:\\Py\\lib\\runpy.py", line 86 in _run_code',
    );
    expect(headline(TITLE, dump)).toBe("**Abort.** Python was in `add` at `ops.py:7`.");
  });
});

describe("a build", () => {
  test("that stops at a compile error is no crash, whatever led the reporter to build", () => {
    const log = fencedLines(
      "ERROR: BUILD:5:1: Compiling pool.cc failed: (Exit 1): gcc failed: error executing command",
      "pool.cc:7:3: error: unknown type name 'Block'",
    );
    expect(
      reportOf(`The wheel gave me an illegal instruction, so I built it.\n${log}`, { title: TITLE }).crash,
    ).toBeNull();
  });
});

test("an exception that only passes an earlier error on does not name the crash", () => {
  const log = fencedLines(
    "gather.cu:14: run: block: [0,0,0], thread: [3,0,0] Assertion `index < size` failed.",
    "terminate called after throwing an instance of 'c10::Error'",
    "  what():  the watchdog gave up",
  );
  expect(headline(TITLE, log)).toMatch(/^\*\*Failed check/);
});

test("a frame of Julia's own code gives its line, and the runtime's below it does not", () => {
  const trace = fencedLines(
    "[42] signal 11 (1): Segmentation fault",
    "take at /work/src/pool.jl:12",
    "run at /work/src/plan.jl:7",
    "jl_apply at /build/src/julia.h:2157 [inlined]",
  );
  expect(headline(TITLE, trace)).toContain("in `take`,** at `pool.jl:12`");
});

describe("a crash that one sentence mentions", () => {
  const HANG =
    "The session never closes, and the process has to be killed by hand after an hour of waiting for the queue. " +
    "It has been like that since we added a second worker to the job.";
  const body = [HANG, "Once it also gave a segfault.", SCRIPT];

  test("is quoted, and gets no commands", () => {
    const text = comment({ title: "The session hangs", body });
    expect(text).toContain("**The report mentions a crash,** but has no log of it: `Once it also gave a segfault.`");
    expect(commandsIn(text)).toEqual([]);
  });

  test("is the subject where the title or a log bears it out", () => {
    expect(headline("The session crashes", ...body)).toBe("**Segfault.**");
    expect(headline("The session hangs", ...body, fencedLines(SEGFAULT))).toBe("**Segfault.**");
  });
});

test.each([
  ["`torch.quux` segfaults", "y = torch.quux(torch.ones(2))\nprint(y)", "in"],
  ["`torch.quux` segfaults", "y = torch.quux(torch.ones(2))\ny.backward()", "involving"],
  ["Segfault in `torch.quux`", "y = torch.quux(torch.ones(2))\ny.backward()", "in"],
])("under the title %j, %j crashes %s that call", (title, code, preposition) => {
  expect(headline(title, fencedLines("import torch", code))).toBe(`**Segfault ${preposition} \`torch.quux\`.**`);
});

test("a stack that starts in the test runner names no Python line", () => {
  const dump = ["Fatal Python error: Segmentation fault", "Current thread 0x00007f01 (most recent call first):"];
  const at = (file) => headline(TITLE, fencedLines(...dump, `  File "/lib/site-packages/${file}", line 9 in call`));
  expect(at("demo/pool.py")).toContain("Python was in `call`");
  expect(at("pluggy/hooks.py")).not.toContain("Python was");
});

test("a backtrace without its top names only what the crash is under", () => {
  const tail = [
    "#9  0x00007f01 in demo::decode () from /lib/libdemo.so",
    "#10 0x00007f02 in demo::run () from /lib/libdemo.so",
  ];
  expect(headline(TITLE, fencedLines(SEGFAULT, ...tail))).toBe(
    "**Segfault under `demo::decode`.** The backtrace lacks its innermost frames, from `#0` on.",
  );
});

test("a fault that a handler turns into an abort is named as gdb first saw it", () => {
  const fault = backtrace().replace("SIGSEGV, Segmentation fault", "SIGFPE, Arithmetic exception");
  const replies = [`${fault}\n${fencedLines("Program received signal SIGABRT, Aborted.")}`];
  expect(visible(comment({ body: fencedLines(ABORTED), replies }))).toContain(
    "**Arithmetic fault in `demo::Pool::take`",
  );
});

test("a title that names two calls blames neither", () => {
  const code = fencedLines("import torch", "torch.from_blob(3).sum()");
  expect(headline("Segfault in sum() on a tensor from from_blob", code)).toBe("**Segfault.**");
});

test("the Python line is that of the operator, and not of PyTorch's dispatcher", () => {
  const frames = ["torch/_ops.py", "torchvision/roi.py"].map(
    (file) => `  File "/lib/site-packages/${file}", line 9 in call`,
  );
  const dump = fencedLines("Fatal Python error: Segmentation fault", ...frames);
  expect(headline(TITLE, dump)).toContain("at `roi.py:9`");
});

describe("the last line before a crash that has no error", () => {
  const logged = (severity, text) => `2024-01-02 03:04:05.678: ${severity} core/pool.cc:12] ${text}`;

  test.each([
    ["a warning", TITLE, logged("W", "The pool is very large."), "The pool is very large"],
    [
      "what the title repeats",
      "Segfault after resizing the pool",
      "pool: resizing the pool",
      "pool: resizing the pool",
    ],
  ])("is quoted where it is %s", (_what, title, line, quoted) => {
    expect(headline(title, fencedLines(line, SEGFAULT))).toBe(
      `**Segfault.** The last line before it is \`${quoted}\`.`,
    );
  });

  test.each([logged("I", "The pool is very large."), logged("W", "TF-TRT Warning: TensorRT is off")])(
    "is left out where it is %j",
    (line) => expect(headline(TITLE, fencedLines(line, SEGFAULT))).toBe("**Segfault.**"),
  );
});

describe("one more line of the log", () => {
  const logged = (severity, text) => `2024-01-02 03:04:05.678: ${severity} core/pool.cc:9] ${text}`;

  test("is the complaint right above a check", () => {
    const lines = [logged("W", "Could not open the pool."), CHECK];
    expect(headline(TITLE, fencedLines(...lines))).toContain("The line before the error is `Could not open the pool`.");
  });

  test.each([logged("W", "The pool is very large."), "make: could not build the pool"])("is not %j", (line) => {
    expect(headline(TITLE, fencedLines(line, CHECK))).not.toContain("The line before");
  });

  const EARLIER = [logged("E", "The assembler is too old."), logged("I", "Going on."), CHECK];

  test("is an earlier error that the title speaks of", () => {
    expect(headline("The wrong assembler is used", fencedLines(...EARLIER))).toContain(
      "The log also has `The assembler is too old`.",
    );
  });

  test.each(["The pool fails", "The assembler leads to a failed `size_check`"])(
    "is not that error under %j",
    (title) => {
      const log = fencedLines(...EARLIER).replace("size > 0", "size_check > 0");
      expect(headline(title, log)).not.toContain("The log also has");
    },
  );
});

test("a segfault on the desktop after the GPU's reset is not what failed", () => {
  const log = fencedLines(
    "[ 51.5] amdgpu 0000:03:00.0: amdgpu: GPU reset begin!",
    "[ 52.5] viewer[41]: segfault at 0 ip 00005501 sp 00007f01 error 6 in viewer[5500+1000]",
  );
  expect(headline("The desktop crashes", log)).toMatch(/^\*\*GPU fault/);
});

test.each([
  ["6.4 and ROCm 7 nightly", "**Segfault.**"],
  ["6.4 ?", "**Segfault.**"],
  ["6.4 and 6.3", "**Segfault** on ROCm 6.4."],
])("where the form gives the versions %j, the headline is %j", (answer, expected) => {
  const body = [`### ROCm Version\n\n${answer}`, fencedLines(SEGFAULT)];
  expect(visible(comment({ repository: "ROCm/ROCm", body })).split("\n\n")[0]).toBe(expected);
});

test("an error whose source stands in quotes is the first error", () => {
  const log = fencedLines('"Plugin" error: No image for device 0', "loader error: Failed to load", ABORTED);
  expect(headline(TITLE, log)).toContain("No image for device 0");
});

test("an abort's message below the stack of a segfault is not what failed", () => {
  const frames = ["take", "run", "start"].map((name, at) => `#${at}  0x00007f01 in demo::${name} () from libdemo.so`);
  expect(headline("It segfaults", fencedLines(...frames, "pure virtual method called", ABORTED))).toBe(
    "**Crash in `demo::take`.** The report also has `pure virtual method called`.",
  );
});

test("ggml's own abort is no fallout of the message that it follows", () => {
  const log = fencedLines("ggml_calloc: failed to allocate 12.00 MB", "/src/ggml.c:12: fatal error", ABORTED);
  expect(headline(TITLE, log)).toMatch(/`ggml_calloc: failed to allocate 12.00 MB`\.$/);
});

test("a name that WinDbg took from a library's exports is not headlined", () => {
  const frames = ["take", "run", "start"].map(
    (name, at) => `0${at} 000000c2\`28be6150 00007fff\`ace93028 demo!Pool::${name}+0x10`,
  );
  expect(headline("It crashes", fencedLines(...frames))).toContain("Pool::take");
  const warning = "*** ERROR: Symbol file could not be found.  Defaulted to export symbols for demo.dll";
  expect(headline("It crashes", fencedLines(warning, ...frames))).not.toContain("Pool::take");
  expect(headline("It crashes", fencedLines(warning.replace("demo", "ntdll"), ...frames))).toContain("Pool::take");
});

test("a Java initialiser keeps its name", () => {
  const frame = "F DEBUG   :     #00 pc 002e6bdc  /data/app/base.apk (org.demo.Pool.<clinit>+4)";
  expect(headline("It crashes", fencedLines("F DEBUG   : backtrace:", frame))).toContain("`org.demo.Pool.<clinit>`");
});

test("a GPU fault that the reporter rules out is not headlined", () => {
  const denial = 'It does not show "Memory access fault by GPU" at all.';
  const log = fencedLines("Memory critical error by agent node-0 on address 0x7f00. Reason: Memory in use.");
  expect(headline(TITLE, log, denial)).toMatch(/^\*\*Abort/);
});
