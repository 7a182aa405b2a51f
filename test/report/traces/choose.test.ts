import { expect, test } from "@jest/globals";
import { gdbFrames } from "../../support/texts.js";
import { outline, traceOf } from "./samples.js";

const gdb = (...names) => gdbFrames(names);
const thread = (number, ...names) =>
  `Thread ${number} (Thread 0x7f000000${number}000 (LWP 1${number})):\n${gdb(...names)}`;
const c10 = (...names) =>
  names.map((name, at) => `frame #${at}: ${name}() + 0x1 (0x7f0000001000 in /a/b.so)`).join("\n");
const SIGNAL = "Program received signal SIGSEGV, Segmentation fault.";
const DUMP = 'Current thread 0x00007f0000001000 (most recent call first):\n  File "a.py", line 2 in step';
const traceback = (exception) =>
  `Traceback (most recent call last):\n  File "a.py", line 9, in main\n    step()\n  File "a.py", line 2, in step\n    x.sum()\n${exception}`;

test.each([
  [
    "the thread that gdb names",
    ['Thread 2 "a" received signal SIGSEGV', thread(3, "busy", "a"), thread(2, "bad", "b")],
    "bad | b",
  ],
  [
    "a core file's current thread",
    ["[Current thread is 1 (LWP 11)]", thread(2, "busy", "a"), thread(1, "bad", "b")],
    "bad | b",
  ],
  ["the thread that aborts", [thread(3, "busy", "a"), thread(2, "raise", "abort", "bad", "b")], "bad | b"],
  ["a busy thread over waiting ones", [thread(3, "pthread_cond_wait", "a"), thread(2, "bad", "b")], "bad | b"],
  [
    "a listing after the last idle thread",
    ['Thread 1 "a" received signal SIGSEGV', thread(2, "poll"), gdb("bad", "b")],
    "bad | b",
  ],
  ["a wait in which gdb saw the signal", [SIGNAL, gdb("pthread_join", "a")], "pthread_join | a"],
  ["a crash after a frame that was cut", ["frame #0: caught(int", "and then it dies", gdb("bad", "a")], "bad | a"],
  ["the first of two crashes", [gdb("first", "a"), gdb("second", "b", "c")], "first | a"],
  ["a fuller telling of the first crash", [gdb("bad", "a"), gdb("inlined", "bad", "a", "b")], "inlined | bad | a | b"],
  [
    "a crash over a second one in its handler",
    [gdbFrames(["bad", "a"], "/a/b.so"), gdbFrames(["clean_up", "bad", "a"], "/a/b.so").replace("b.so", "c.so")],
    "bad@b.so | a@b.so",
  ],
  [
    "a whole trace over the tail of an earlier one",
    ["#7  0x00007f0000001000 in tail ()", SIGNAL, gdb("bad", "a")],
    "bad | a",
  ],
  [
    "a crash over an earlier exception",
    ["RuntimeError: no", c10("caught"), "terminate called", c10("bad")],
    "bad@b.so",
  ],
  [
    "a crash over an earlier interrupt",
    ["Program received signal SIGINT", gdb("busy", "a"), SIGNAL, gdb("bad", "b")],
    "bad | b",
  ],
  [
    "a crash over an earlier broken pipe",
    ["Program received signal SIGPIPE", gdb("send", "a"), SIGNAL, gdb("bad", "b")],
    "bad | b",
  ],
  ["a Python dump over a stop at a broken pipe", ["Program received signal SIGPIPE", gdb("send", "a"), DUMP], "step"],
  ["a Python dump over an exception's native trace", ["RuntimeError: no", c10("caught", "a"), DUMP], "step"],
  ["a Python dump over nothing but plumbing", ["PC: @ 0x7f0000001000 (unknown) raise", DUMP], "step"],
  [
    "one of two processes that write at once",
    gdb("bad", "a", "b")
      .split("\n")
      .flatMap((line) => [line, line]),
    "bad | a | b",
  ],
])("chooses %s", (_title, lines, stack) => {
  expect(outline(traceOf(lines.join("\n")).stack)).toBe(stack);
});

test.each([
  ["a hung process", [thread(2, "pthread_cond_wait", "a"), thread(1, "poll", "b")].join("\n")],
  [
    "a crash outside several busy Python threads",
    'Thread 0x00007f0000001000 (most recent call first):\n  File "a.py", line 2 in work\n'.repeat(2),
  ],
  [
    "a launcher's traceback",
    `CUDA error\n${traceback("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:")}`,
  ],
])("takes no stack from %s", (_title, text) => {
  expect(traceOf(text)).toBeNull();
});

test("a native trace carries the same thread's Python stack", () => {
  const trace = traceOf(`${DUMP}\n${gdb("bad", "a")}`);
  expect(outline(trace.stack)).toBe("bad | a");
  expect(outline(trace.python)).toBe("step");
});

test("a GPU fault's traceback is a Python stack, but not the stack of the crash", () => {
  const trace = traceOf(traceback("RuntimeError: CUDA error: an illegal memory access was encountered"));
  expect(trace).toMatchObject({ stack: [], frames: [], raised: true });
  expect(outline(trace.python)).toBe("step | main");
});

test.each([
  ["an exception", `RuntimeError: no\n${c10("caught")}`, true],
  ["an interrupt", `*** SIGTERM received at time=1 on cpu 1 ***\nPC: @ 0x7f0000001000 (unknown) busy()`, true],
  ["a panic that unwinds", "stack backtrace:\n   0: demo::run", true],
  ["an uncaught exception", `terminate called\n${c10("bad")}`, undefined],
  [
    "a handler without its heading",
    "[bt] (0) /a/libc.so.6(+0x1) [0x7f01]\n[bt] (1) /a/b.so(bad+0x1) [0x7f02]",
    undefined,
  ],
])("says whether %s was only raised", (_title, text, raised) => {
  expect(traceOf(text).raised).toBe(raised);
});

test("a nameless crash site in libc stays when a debugger shows it", () => {
  const text = `#0  0x00007f0000001000 in ?? () from /lib/libc.so.6\n#1  0x00007f0000002000 in copy ()`;
  expect(outline(traceOf(text).stack)).toBe("?@libc.so.6 | copy");
});

test("a runaway recursion is cut", () => {
  expect(traceOf(gdb(...Array(2000).fill("recurse"))).stack).toHaveLength(256);
});
