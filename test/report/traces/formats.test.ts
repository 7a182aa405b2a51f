import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { FORMATS } from "../../../src/report/traces/formats.js";
import { outline, RECORDED, traceOf, WRITTEN } from "./samples.js";

test.each(WRITTEN)("reads $format: $title", ({ format, stack, text }) => {
  const trace = traceOf(text);
  expect({ format: trace?.format, stack: outline(trace?.stack) }).toEqual({ format, stack });
});

test.each(FORMATS)("$name has a sample and a row in the manual", ({ name }) => {
  expect(WRITTEN.map(({ format }) => format)).toContain(name);
  expect(readFileSync("docs/formats.md", "utf8")).toContain(`| \`${name}\` `);
});

describe("programs that really crashed", () => {
  const NULL_READ = ["demo::Tensor::at", "demo::reduce", "demo::forward"];

  test.each([
    ["gdb", "gdb", [...NULL_READ, "main"]],
    ["gdb-full", "gdb", [...NULL_READ, "main"]],
    ["gdb-threads", "gdb", [...NULL_READ, "operator()"]],
    ["gdb-handler", "glibc", [...NULL_READ, "main"]],
    ["gdb-throw", "gdb", ["demo::check_shape", "main"]],
    ["gdb-assert", "gdb", ["demo::check_shape", "main"]],
    ["gdb-double-free", "gdb", ["_int_free", "__GI___libc_free", "demo::release_twice"]],
    ["asan-null", "sanitizer", [...NULL_READ, "main"]],
    ["asan-freed", "sanitizer", [...NULL_READ, "main"]],
    ["tsan", "sanitizer", ["demo::count_step", "main"]],
    ["valgrind", "valgrind", [...NULL_READ, "main"]],
    ["glibc", "glibc", [...NULL_READ, "main"]],
    ["faulthandler", "faulthandler", ["forward", "train", "<module>"]],
    ["jvm", "jvm", [...NULL_READ, "Java_Crash_forward", "Crash.forward"]],
  ])("%s", (name, format, top) => {
    const trace = traceOf(RECORDED[name]);
    expect(trace.format).toBe(format);
    expect(trace.raised).toBeUndefined();
    expect(trace.stack.slice(0, top.length).map((frame) => frame.function)).toEqual(top);
  });

  test("rust: the first panic, not the abort that it led to", () => {
    const { stack, raised } = traceOf(RECORDED.rust);
    expect(raised).toBeUndefined();
    expect(stack[0].function).toMatch(/::index$/);
    expect(outline(stack)).toContain("<crash::Tokenizer as crash::Encode>::encode | crash::encode_first");
  });

  test.each(["3: ", "3: [rank3]: ", "[stderr] demo.worker - WARNING - "])("behind the unlisted prefix %j", (prefix) => {
    for (const name of ["gdb-threads", "valgrind", "jvm", "rust"]) {
      expect(traceOf(RECORDED[name].replace(/^/gm, prefix)).stack).toEqual(traceOf(RECORDED[name]).stack);
    }
  });

  test("a frame keeps its place and its language", () => {
    const [native] = traceOf(RECORDED.gdb).stack;
    expect(native).toEqual({ function: NULL_READ[0], module: null, file: "crash.cpp", line: 16, language: "native" });
    const [python] = traceOf(RECORDED.faulthandler).stack;
    expect(python).toEqual({ function: "forward", module: null, file: "/app/crash.py", line: 7, language: "python" });
  });

  test("`frames` keeps the plumbing that `stack` drops", () => {
    expect(outline(traceOf(RECORDED["gdb-throw"]).frames)).toMatch(/abort.*std::terminate.*__cxa_throw.*check_shape/);
  });

  test("gdb's own view of a handler that aborts begins at the first signal", () => {
    const backtrace = RECORDED["gdb-handler"].slice(RECORDED["gdb-handler"].indexOf("#0 "));
    expect(outline(traceOf(backtrace).stack)).toBe([...NULL_READ, "main"].join(" | "));
  });
});

test.each([
  ["numbered points", "#1 Install the wheel\n#2 Run it\n0: nothing happens\n#1234 fix_the_bug"],
  ["source code", "std::vector<int> shape(3);\nauto* p = reinterpret_cast<char*>(0x7f0000001000);"],
  ["ldd", "\tlibc.so.6 => /lib/libc.so.6 (0x00007f0000001000)"],
  ["an allocator's note", "tcmalloc: large alloc 1024 bytes == 0x550000001000 @  0x7f0000001000 0x7f0000002000"],
  ["a managed stack", "  at Demo.Start () [0x00017] in /app/Demo.cs:18"],
  ["a Julia exception", "ERROR: BoundsError\nStacktrace:\n [1] getindex at ./array.jl:12 [inlined]"],
  ["an ordinary traceback", 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nValueError: no'],
])("finds no trace in %s", (_title, text) => {
  expect(traceOf(text)).toBeNull();
});
