import { describe, expect, test } from "@jest/globals";
import { reportOf, segfault, setOf } from "../support/signatures.js";

const best = (signature, body, title) => setOf(signature).match(reportOf(body, title))[0];
const confidence = (signature, body) => best(signature, body)?.confidence ?? "none";

const CRASH = segfault(
  "pool::Arena::grow libpool.so.2",
  "?? libpool.so.2",
  "pool::Cache<int>::insert libpool.so.2",
  "main",
);
const GROW = { frames: ["Arena::grow"] };

test("a lambda is matched where the trace spells it without that word", () => {
  expect(
    confidence({ match: { frames: ["Arena::grow::{lambda}"] } }, segfault("pool::Arena::grow::$_0::operator()")),
  ).toBe("likely");
});

describe("frames", () => {
  test.each([
    [["Arena::grow"], true],
    [["pool::Arena"], true],
    [["rena::grow"], false],
    [["Arena::gro"], false],
    [["pool::*::gr*"], true],
    [["grow", "Cache::insert"], true],
    [["Cache::insert", "grow"], false],
    [["grow", "grow"], false],
    [["grow", { function: "insert", adjacent: true }], false],
    [["grow", { function: "??", adjacent: true }, { function: "insert", adjacent: true }], true],
    [[{ function: ["shrink", "grow"] }], true],
    [[{ function: { regex: "Arena::(grow|shrink)$" } }], true],
    [[{ function: "grow", module: "libpool.so" }], true],
    [[{ function: "grow", module: "LIBPOOL.dylib" }], true],
    [[{ function: "grow", module: "libother.so" }], false],
    [[{ module: "libpo*" }], true],
  ])("%j", (frames, matches) => {
    expect(best({ match: { frames } }, CRASH) !== undefined).toBe(matches);
  });

  test("a frame whose module is not printed is no evidence by itself, and excludes nothing", () => {
    const bare = segfault("pool::Arena::grow", "pool::Cache::insert");
    const inModule = { function: "grow", module: "libpool.so" };
    expect(confidence({ match: { frames: [inModule] } }, bare)).toBe("none");
    expect(confidence({ match: { frames: [inModule, "insert"] } }, bare)).toBe("likely");
  });

  test("plumbing and mangled names match, and idle threads do not", () => {
    const aborted = segfault("raise libc.so.6", "abort libc.so.6", "_ZN4pool5Arena4growEv libpool.so");
    expect(confidence({ match: { frames: ["abort", "pool::Arena::grow"] } }, aborted)).toBe("likely");
    const idle = `${segfault("other::work")}\n\nThread 2 (Thread 0x7f01 (LWP 12)):\n#0  0x00007f0000002000 in pool::Arena::grow ()`;
    expect(confidence({ match: GROW }, idle)).toBe("none");
  });

  test("Python frames match by the end of their path", () => {
    const dump = `Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f01 (most recent call first):\n  File "/venv/pool/arena.py", line 3 in grow`;
    expect(confidence({ match: { frames: [{ function: "grow", file: "pool/arena.py" }] } }, dump)).toBe("likely");
    expect(confidence({ match: { frames: [{ function: "grow", file: "rena.py" }] } }, dump)).toBe("none");
  });
});

describe("unknown", () => {
  test.each([
    [{ gpu: "H20" }, "likely", "possible"],
    [{ not: { gpu: "H20" } }, "likely", "possible"],
    [{ versions: { torch: ">=2" } }, "likely", "possible"],
    [{ known: { gpu: "H20" } }, "none", "possible"],
    [{ any: [{ gpu: "H20" }, { signal: "SIGSEGV" }] }, "likely", "likely"],
    [{ any: [{ gpu: "H20" }, { signal: "SIGILL" }] }, "likely", "possible"],
    [{ all: [{ gpu: "H20" }, { signal: "SIGILL" }] }, "none", "possible"],
  ])("%j neither excludes nor confirms", (condition, inMatch, inConfirm) => {
    expect(confidence({ match: { ...GROW, ...condition } }, CRASH)).toBe(inMatch);
    expect(confidence({ match: GROW, confirm: condition }, CRASH)).toBe(inConfirm);
  });

  test("a branch without a frame or message makes no match", () => {
    expect(confidence({ match: { any: [{ signal: "SIGSEGV" }, { frames: ["shrink"] }] } }, CRASH)).toBe("none");
    expect(confidence({ match: { any: [{ text: "pool" }, { ...GROW, signal: "SIGILL" }] } }, CRASH)).toBe("none");
  });
});

describe("affects", () => {
  const affects = [{ package: "PyTorch", versions: ">=2.1", fixed_in: "2.3.1" }];
  test.each([
    ["2.2.0", "insert", "likely", "affected"],
    ["2.2.0", "absent", "possible", "affected"],
    ["2.0.1", "insert", "possible", "outside"],
    ["2.0.1", "absent", undefined, undefined],
    ["2.3.1", "insert", "possible", "fixed"],
    ["2.3.1", "absent", undefined, undefined],
  ])("torch %s, confirmed by %s", (version, frame, expected, standing) => {
    const match = best({ match: GROW, confirm: { frames: [frame] }, affects }, `torch==${version}\n${CRASH}`);
    expect(match?.confidence).toBe(expected);
    expect(match?.version?.standing).toBe(standing);
  });
});

describe("messages", () => {
  const FATAL = { match: { message: "arena * is exhausted" }, implies: "SIGABRT" };

  test.each([
    "arena 12 is exhausted",
    "pool: ARENA  12 is\u00a0exhausted, giving up",
    "12:00:01 [the worker] arena 12 is exhausted",
    "I keep getting `arena 12 is exhausted` here",
  ])("%j is a crash", (body) => {
    expect(best(FATAL, body).impliedCrash).toEqual({ kind: "abort", signal: "SIGABRT", phase: null });
  });

  test.each([
    ["It would be nice to explain `arena 12 is exhausted` better.", ""],
    ["`arena 12 is exhausted` is a confusing message", ""],
    ['fprintf(stderr, "arena %d is exhausted");', ""],
    ["We might get arena 12 is exhausted one day", ""],
    ["arena 12 is exhausted", "[Feature]: recover from a full arena"],
    ["subarena 12 is exhausted", ""],
    ["arena 12\nis exhausted", ""],
  ])("%j is not", (body, title) => {
    expect(best(FATAL, body, title)).toBeUndefined();
  });

  test("a log line counts only beside a crash", () => {
    const warning = { match: { log: "arena was not closed" } };
    expect(best(warning, "arena was not closed")).toBeUndefined();
    expect(best(warning, "arena was not closed\nSegmentation fault (core dumped)")).toMatchObject({
      evidence: { messages: ["arena was not closed"] },
      impliedCrash: null,
    });
  });

  test("an ordinary issue is dismissed without cleaning its text", () => {
    const report = { thread: reportOf("How do I size the arena?").thread, crash: null };
    expect(setOf(FATAL, { match: { message: { regex: "pool \\d+ overflowed" } } }).match(report)).toEqual([]);
  });
});

test("the more specific signature ranks first", () => {
  const set = setOf(
    { id: "generic", generic: true, match: GROW },
    { id: "possible", match: GROW, confirm: { frames: ["absent"] } },
    { id: "class", kind: "class", match: GROW },
    { id: "one-frame", match: GROW },
    { id: "two-frames", match: { frames: ["grow", "insert"] } },
  );
  const ids = set.match(reportOf(CRASH)).map(({ signature }) => signature.id);
  expect(ids).toEqual(["two-frames", "one-frame", "class", "possible", "generic"]);
});
