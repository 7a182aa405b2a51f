import { expect, test } from "@jest/globals";
import { formatProblem } from "../../src/files/problem.js";
import { checkSignatures } from "../../src/signatures/check.js";

const SOUND = `id: arena
title: The arena cannot grow
kind: bug
match:
  signal: SIGSEGV
  frames:
    - { function: Arena::grow, module: libpool.so }
affects:
  - { package: pool, versions: ">=1.9", fixed_in: 1.10 }
examples:
  match:
    - |
      #0  0x00007f0000001000 in pool::Arena::grow () from /lib/libpool.so
  no_match:
    - Segmentation fault
`;
const FRAMES = /frames:\n.*\n/;

test("a sound signature loads as plain data, with 1.10 intact", () => {
  const { signatures, problems, examples } = checkSignatures([{ path: "a.yml", text: SOUND }]);
  expect({ problems, examples }).toEqual({ problems: [], examples: 2 });
  expect(signatures[0].affects[0].fixed_in).toBe("1.10");
  expect(JSON.parse(JSON.stringify(signatures))).toEqual(signatures);
});

test.each([
  ["frames:", "frame:", "a.yml:6:3: unknown key `frame`; did you mean `frames`?"],
  ["SIGSEGV", "SEGV", "a.yml:5:11: `signal` cannot be `SEGV`; did you mean `SIGSEGV`?"],
  ["id: arena", "id: My Crash", "a.yml:1:5: `id` cannot be `My Crash`"],
  ["kind: bug", `kind: bug\nlabels: [${"x".repeat(51)}]`, "a.yml:4:10: entry 1 of `labels` is longer than 50"],
  ['">=1.9"', '"1.9 or later"', "a.yml:9:32: `1.9 or later` is not a version range"],
  ['">=1.9"', '">=1.11"', "a.yml:9:52: the fix in 1.10 is not later than"],
  ["1.10", "soon", "`soon` is not a version"],
  ["Arena::grow,", "{ regex: '(a+)\\1' },", "a.yml:7:28: this regex cannot run in linear time"],
  ["Arena::grow,", "{ regex: 'grow(?!th)' },", "cannot run in linear time"],
  ["Arena::grow,", "{ regex: 'grow(' },", "invalid regex"],
  ["Arena::grow,", "{ regex: '(a{40}b){25}' },", "too large"],
  ["Arena::grow,", "'Arena::grow(int)',", "without its arguments"],
  ["module: libpool.so", "adjacent: true", "the first frame has none before it"],
  [FRAMES, "os: linux\n", "a.yml:4:1: `match` is too loose"],
  [FRAMES, "not: { frames: [grow] }\n", "too loose"],
  [FRAMES, "frames: ['*']\n", "any segfault satisfies it"],
  [FRAMES, "frames: [_PyEval_EvalFrameDefault]\n", "any segfault satisfies it"],
  [FRAMES, "frames: [{ module: libc.so.6 }]\n", "any segfault satisfies it"],
  [FRAMES, "message: Segmentation fault\n  gpu: H20\n", "any segfault satisfies it"],
  [FRAMES, "message: { regex: '.*' }\n", "any segfault satisfies it"],
  [FRAMES, "message: Pool error #15\n", "a.yml:6:12: YAML ends this value at `Pool error`"],
  [FRAMES, "message:\n    - Pool error #15\n", "YAML ends this value at `Pool error`"],
  [FRAMES, "message: pool \\d+ overflowed\n", "a regex is written `{ regex: '…' }`"],
  ["Arena::grow,", "arena::grow,", 'innermost first, it has "pool::Arena::grow in libpool.so"'],
  [/examples:.*/s, "", "a.yml:1:1: no matching example"],
  ["pool::Arena::grow", "pool::Arena::shrink", "a.yml:12:7: this example does not match: frames:"],
  [
    "- Segmentation fault",
    "- '#0  0x00007f0000001000 in Arena::grow () from libpool.so'",
    "a.yml:15:7: this example must not match",
  ],
  ["- |\n      ", "- confidence: possible\n      text: |\n        ", "is a likely match, not a possible one"],
])("rejects %s → %s", (from, to, message) => {
  const { problems } = checkSignatures([{ path: "a.yml", text: SOUND.replace(from, to) }]);
  expect(problems.map(formatProblem)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["Arena::grow", []],
  ["Arena::gorw", [expect.stringContaining("no example satisfies `confirm`")]],
])("warns where no example satisfies a confirm of %s", (frame, expected) => {
  const text = SOUND.replace("affects:", `confirm:\n  frames: [${frame}]\naffects:`);
  const { problems, warnings } = checkSignatures([{ path: "a.yml", text }]);
  expect(problems).toEqual([]);
  expect(warnings.map(formatProblem)).toEqual(expected);
});

test("a broken file and a duplicate id are skipped, and the rest load", () => {
  const { signatures, problems } = checkSignatures([
    { path: "a.yml", text: "id: [" },
    { path: "b.yml", text: SOUND },
    { path: "c.yml", text: SOUND },
  ]);
  expect(signatures.map(({ id }) => id)).toEqual(["arena"]);
  expect(problems.map(formatProblem)).toEqual([
    expect.stringMatching(/^a\.yml:1:/),
    expect.stringContaining("c.yml:1:5: duplicate id `arena`: b.yml has it too"),
  ]);
});
