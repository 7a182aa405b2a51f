import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { PhraseSearch } from "../../../src/report/crash/phrase-search.js";

test("finds what one alternation of the phrases finds", () => {
  const phrases = ["abc", String.raw`a\sb+c`, String.raw`\.ab(?<!c\.ab)`];
  const search = new PhraseSearch(phrases);
  const texts = fc.string({ unit: fc.constantFrom(..."abcABC. \u00a0!"), maxLength: 60, size: "max" });
  const agrees = (text) => expect(search.indexIn(text)).toBe(text.search(new RegExp(phrases.join("|"), "i")));
  fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 500 });
});

test.each(["ab", "abc?", "a.c", "(abc)"])("refuses %s, which it could miss", (phrase) => {
  expect(() => new PhraseSearch([phrase])).toThrow("three literal characters");
});
