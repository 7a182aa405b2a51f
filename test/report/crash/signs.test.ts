import { describe, expect, test } from "@jest/globals";
import { CRASH_SIGNS, mayBeCrash } from "../../../src/report/crash/signs.js";
import { readReport } from "../../../src/report/read.js";
import { threadOfText } from "../../../src/report/thread.js";
import { damageFor, testRules } from "../../support/rules.js";

describe("the signs of a crash", () => testRules(CRASH_SIGNS));

test.each(CRASH_SIGNS.rules)("the gate lets through the examples of $name, however they were pasted", (rule) => {
  for (const example of [rule.example].flat()) {
    const { crash } = readReport(threadOfText(example));
    // A told phase is read from the reporter's own words alone, so it is lost where they are pasted as a log.
    const expected = rule.name.startsWith("told:") && crash ? { kind: crash.kind, signal: crash.signal } : crash;
    for (const [damage, paste] of damageFor(rule)) {
      const pasted = paste(example);
      const found = { example, damage, passes: mayBeCrash(pasted), crash: readReport(threadOfText(pasted)).crash };
      expect(found).toMatchObject({ example, damage, passes: true, crash: expected });
    }
  }
});

test("the gate stops an ordinary issue", () => {
  expect(mayBeCrash("The loss is NaN at 0x7f0123.\nVulnerability Tsx async abort: Not affected")).toBe(false);
});

test.each([
  "collect2: error: ld returned 1 exit status",
  "clang: error: linker command failed with exit code 1",
  "ggml/src/ggml.c:115:10: fatal error: 'pool.h' file not found",
  "llama.cpp: loading model from model.bin",
])("the gate stops %s, which has a keyword but not its rule's rare part", (line) => {
  expect(mayBeCrash(line)).toBe(false);
});
