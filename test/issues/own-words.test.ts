import { expect, test } from "@jest/globals";
import { ownWords } from "../../src/issues/own-words.js";

test.each([
  ["a command", "/crash-triage retriage\nStill crashing.", "Still crashing."],
  ["a quote of our advice", "> **Next:** upgrade to 0.2.\r\n> More.\r\n\r\nI did.", "I did."],
  ["a pasted copy", "Before <!-- crash-triage:v1 -->\njaxlib 0.1\n<sub>Automated</sub>after", "Before after"],
  ["only our quote of two", "> **Next:** run it\n\n> #0 f ()", "> #0 f ()"],
])("drops %s", (_, body, kept) => {
  expect(ownWords(body).trim()).toBe(kept);
});
