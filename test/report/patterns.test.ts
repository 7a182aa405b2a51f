import { expect, test } from "@jest/globals";
import { matchesOf } from "../../src/report/patterns.js";

test.each([/a(\d)/g, /\d*/g, /x/g])("matchesOf finds what matchAll does for %s", (regex) => {
  expect([...matchesOf("a1 a22", regex)]).toEqual([..."a1 a22".matchAll(regex)]);
});

test("two searches with one expression do not disturb each other", () => {
  const regex = /\w/g;
  const pairs = [];
  for (const [outer] of matchesOf("ab", regex)) for (const [inner] of matchesOf("12", regex)) pairs.push(outer + inner);
  expect(pairs).toEqual(["a1", "a2", "b1", "b2"]);
});
