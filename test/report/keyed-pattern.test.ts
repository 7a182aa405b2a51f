import { expect, jest, test } from "@jest/globals";
import { Document } from "../../src/report/document/document.js";
import { KeyedPattern } from "../../src/report/document/keyed-pattern.js";
import { textsMatching } from "../support/matching-texts.js";

test("a keyed pattern is tried only where its keyword is, or may be in a borrowed post", () => {
  const pattern = new KeyedPattern(["pool"], /is full/);
  const [named, unnamed] = ["The POOL is full.", "The queue is full."].map((body) => new Document("", [body]));
  expect([pattern.isIn(named), pattern.isIn(unnamed)]).toEqual([true, false]);
  expect(pattern.isIn(unnamed, `${unnamed.text}\nA borrowed post.`)).toBe(true);
  expect([pattern.firstLine(named, "prose"), pattern.firstLine(named, "field")]).toEqual([named.lines[0], undefined]);
});

test("every match of the readers' keyed patterns holds one of their keywords", async () => {
  const made = [];
  jest.unstable_mockModule("../../src/report/document/keyed-pattern.js", () => ({
    KeyedPattern: class {
      constructor(keywords, pattern) {
        made.push({ keywords, pattern });
      }
    },
  }));
  await import("../../src/triage/plan.js");
  await import("../../src/report/read.js");
  expect(made.length).toBeGreaterThan(10);
  for (const { keywords, pattern } of made) {
    const hasKeyword = (text) => keywords.some((keyword) => text.toLowerCase().includes(keyword.toLowerCase()));
    expect({ pattern, missed: textsMatching(pattern).find((text) => !hasKeyword(text)) }).toEqual({ pattern });
  }
});
