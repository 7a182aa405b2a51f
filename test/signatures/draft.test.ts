import { expect, test } from "@jest/globals";
import { checkSignatures } from "../../src/signatures/check.js";
import { draftSignature } from "../../src/signatures/draft.js";
import { SignatureSet } from "../../src/signatures/match.js";
import { reportOf, segfault } from "./support.js";

const failedCheck = (size, user) =>
  `2025-01-02 10:00:0${size}.1: F pool/arena.cc:4${size}] Check failed: used <= limit (${size} vs. 0) in /home/${user}/a.bin`;
const dump = (line) =>
  `Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f01 (most recent call first):\n  File "/home/account-one/arena.py", line ${line} in grow`;

test.each([
  [
    "frames",
    segfault("memcpy libc.so.6", "Arena::grow", "Cache::insert", "run"),
    segfault("Arena::grow", "Cache::insert"),
  ],
  ["a message", failedCheck(7, "account-one"), failedCheck(9, "account-two")],
  ["a Python stack", dump(3), dump(40)],
  ["a library alone", segfault("?? libpool.so.2", "start_thread libc.so.6"), segfault("?? libpool.so.3")],
])("a draft from %s passes its test, and matches this report and the next", (_kind, body, next) => {
  const { yaml, id } = draftSignature(reportOf(body));
  const { signatures, problems } = checkSignatures([{ path: "draft.yml", text: yaml }]);
  expect(problems).toEqual([]);
  expect(yaml).not.toContain("account-one");
  const set = new SignatureSet(signatures);
  for (const text of [body, next]) expect(set.match(reportOf(text))[0]?.signature.id).toBe(id);
  expect(set.match(reportOf(segfault("Queue::pop libqueue.so")))).toEqual([]);
});

test("a draft keeps the cause that follows a message's first sentence", () => {
  const failure = (cause) => `F pool/arena.cc:40] Could not load the arena's backend. Error: ${cause}\nAborted`;
  const { yaml, id } = draftSignature(reportOf(failure("bad magic")));
  const set = new SignatureSet(checkSignatures([{ path: "draft.yml", text: yaml }]).signatures);
  expect(id).toBe("could-not-load-the-arena-s-backend");
  expect(set.match(reportOf(failure("no such device")))).toEqual([]);
});

test.each([
  ["pool::Arena::grow", "arena-grow"],
  ["pool::Arena::~Arena", "arena-destructor"],
  ["pool::Arena::Arena", "arena-constructor"],
  ["growArena", "grow-arena"],
])("a crash in %s is drafted as %s", (name, id) => {
  expect(draftSignature(reportOf(segfault(name))).id).toBe(id);
});

test.each([
  "How do I build this?",
  "Segmentation fault (core dumped)",
  "src/model.cpp:118: fatal error\nAborted (core dumped)",
  "double free or corruption (out)\nAborted (core dumped)",
  segfault("memcpy libc.so.6", "_PyEval_EvalFrameDefault"),
])("nothing is drafted from %j", (body) => {
  expect(draftSignature(reportOf(body))).toBeNull();
});
