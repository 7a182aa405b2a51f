import { expect, test } from "@jest/globals";
import { guessesCause } from "../../../src/report/clues/guess.js";
import { Document } from "../../../src/report/document/document.js";

const documentOf = (body) => new Document("Segfault", [body]);

test.each([
  "I suspect that `Pool` is shared between both streams.",
  "The handle is zero by then, indicating that the block was already freed.",
  "It turns out that `take` gets a negative size, so nothing is copied.",
])("%j is a guess at the cause", (sentence) => {
  expect(guessesCause(documentOf(`It segfaults. ${sentence} That is all.`))).toBe(true);
});

test.each([
  "I suspect a bug.",
  "I think that this error is the cause of the crash.",
  "It seems that the program crashes when I start it.",
  "It crashes because I call `take` with the default settings.",
  "I do not think that it is caused by the driver or the card.",
])("%j is too little for a guess", (sentence) => {
  expect(guessesCause(documentOf(sentence))).toBe(false);
});
