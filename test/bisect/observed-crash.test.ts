import { expect, test } from "@jest/globals";
import { isSameCrash, observeCrash } from "../../src/bisect/observed-crash.js";
import { isMeasured, trialsFor } from "../../src/bisect/trials.js";

const ended = (end, output = "") =>
  observeCrash({
    status: null,
    signal: null,
    timedOut: false,
    output,
    [typeof end === "number" ? "status" : "signal"]: end,
  });
const gdb = (...names) =>
  names
    .map(
      (name, n) =>
        `#${n}  0x00007f00000010${n}0 in ${name} () from /lib/${/^__/.test(name) ? "libc.so.6" : "libapp.so"}`,
    )
    .join("\n");
const GPU_FAULT = "RuntimeError: CUDA error: an illegal memory access was encountered";

test.each([
  ["SIGSEGV", "", "segfault"],
  [139, "", "segfault"],
  [245, "", "segfault"],
  [134, "", "abort"],
  ["SIGILL", "", "illegal-instruction"],
  [3221225477, "", "segfault"],
  [1, GPU_FAULT, "gpu-fault"],
  ["SIGABRT", GPU_FAULT, "gpu-fault"],
  [11, "", undefined],
  [255, "", undefined],
  ["SIGKILL", "", undefined],
  [1, "ModuleNotFoundError: No module named 'torch'", undefined],
  [0, "Segmentation fault (core dumped)", undefined],
])("an end by %s with %j is %s", (end, output, kind) => {
  expect(ended(end, output)?.kind).toBe(kind);
});

test.each([
  ["a signal and a shell's status for it", ["SIGSEGV"], [139], true],
  ["a stack printed only once", [139, gdb("parse", "load")], [139], true],
  ["a function moved to another namespace", [139, gdb("io::parse", "load")], [139, gdb("core::parse", "open")], true],
  ["two heap checks", [134, "free(): invalid pointer"], [134, "double free or corruption (out)"], true],
  [
    "one assertion, moved",
    [134, "app: /a/x.c:12: f: Assertion `n' failed."],
    [134, "app: /b/x.c:90: f: Assertion `n' failed."],
    true,
  ],
  [
    "one check, in a renamed file",
    [134, "F0101 10:00:00.1 17 pool.cc:5] Check failed: buffer_size > 0 (0 vs. 0)"],
    [134, "F0102 11:30:00.9 52 arena.cc:80] Check failed: buffer_size > 0 (-4 vs. 0)"],
    true,
  ],
  ["two callers of the C library", [139, gdb("__strlen_avx2", "parse")], [139, gdb("__strlen_avx2", "draw")], false],
  ["an assertion and a bare abort", [134, "app: x.c:12: f: Assertion `n' failed."], [134], false],
  ["a death, and a failure that only mentions one", ["SIGSEGV"], [1, "Segmentation fault (core dumped)"], false],
])("%s", (_name, a, b, same) => {
  expect(isSameCrash(ended(...a), ended(...b))).toBe(same);
});

test.each([0.5, 0.2, 0.1, 0.05])("the trials for a measured rate of %d miss under one bad step in 200", (rate) => {
  const trials = trialsFor({ crashes: 10, runs: 10 / rate });
  expect((1 - rate) ** trials).toBeLessThan(0.005);
  expect((1 - rate) ** (trials / 2)).toBeGreaterThan(0.005);
});

test("the user's number of trials bounds the runs at the bad end", () => {
  expect(isMeasured({ crashes: 0, runs: 100 }, 500)).toBe(false);
  expect(isMeasured({ crashes: 1, runs: 2 }, 2)).toBe(true);
});
