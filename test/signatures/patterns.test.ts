import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { RE2JS } from "re2js";
import { literalsOfRegex } from "../../src/signatures/patterns.js";

test.each([
  ["pool \\d+ overflowed", ["pool ", " overflowed"]],
  ["colou?r (red|green) [a-z|(]+ end", ["colo", "r ", " ", " end"]],
  ["left|right", []],
  ["\\x41bc", []],
])("the literals of %s", (regex, literals) => {
  expect(literalsOfRegex({ regex })).toEqual(literals);
});

test("whatever a regex matches holds its literals", () => {
  const tokens = [
    "a",
    "b",
    "ab",
    "a?",
    "b*",
    "a+",
    "b{0,2}",
    "a+?",
    "(a|b)",
    "(ab)?",
    "[ab]",
    "[^]a]",
    "|",
    ".",
    "\\w",
  ];
  const regexes = fc.array(fc.constantFrom(...tokens), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
  const texts = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 6 });
  const holds = (regex, text) =>
    !RE2JS.compile(regex).test(text) || literalsOfRegex({ regex }).every((literal) => text.includes(literal));
  fc.assert(fc.property(regexes, texts, holds), { seed: 1, numRuns: 1000 });
});
