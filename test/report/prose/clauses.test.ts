import { describe, expect, test } from "@jest/globals";
import { sentencesOf } from "../../../src/report/prose/clauses.js";
import { resultFor } from "../../../src/report/prose/neighbours.js";
import { wordList } from "../../../src/report/prose/word-list.js";
import { wordsOf } from "../../../src/report/prose/words.js";

const clausesOf = (text) => sentencesOf(text).flatMap(({ clauses }) => clauses);

test("names, flags and versions stay whole, and contractions are spelt out", () => {
  const words = wordsOf("`llama.cpp` doesn’t like --no-mmap in 2.4.0+cu121->2.5.").map(({ text }) => text);
  expect(words).toEqual(["llama.cpp", "does", "not", "like", "--no-mmap", "in", "2.4.0+cu121", "->", "2.5", "."]);
});

test("a sentence does not end at a version's dot, or at an abbreviation", () => {
  const sentences = sentencesOf("It crashes with 2.14.1, i.e. the latest. Why?");
  expect(sentences.map(({ text }) => text)).toEqual(["It crashes with 2.14.1, i.e. the latest.", "Why?"]);
});

test("each clause knows how it is joined", () => {
  const clauses = clausesOf("It loads, but when I train it dies because the pool is empty, so I gave up");
  expect(clauses.map(({ joint }) => joint)).toEqual(["start", "contrast", "cause", "consequence"]);
});

describe("a word list", () => {
  const list = wordList`downgrade* ... to, goes|went away
    on the? cpu, try*, 段错误`;

  test.each(["Downgrading torch again to 2.3", "It WENT away", "on CPU", "on the CPU", "I tried", "出现段错误了"])(
    "finds a phrase in %j",
    (text) => expect(list.has(wordsOf(text))).toBe(true),
  );

  test.each(["downgrade a b c d e f g to", "went far away", "on my CPU", "a trial"])("finds none in %j", (text) => {
    expect(list.has(wordsOf(text))).toBe(false);
  });

  test("refuses a phrase that starts with an optional word", () => {
    expect(() => wordList`the? cpu`.has(wordsOf("cpu"))).toThrow('"the? cpu" must start with a required word');
  });

  test("an empty choice matches the end of the sentence", () => {
    expect(wordList`after it .|`.has(wordsOf("after it"))).toBe(true);
    expect(wordList`after it .|`.has(wordsOf("after it ran"))).toBe(false);
  });
});

test.each([
  ["stated", "I could not load it."],
  ["stated", "Why does it crash?"],
  ["hypothetical", "It should work on the CPU."],
  ["promised", "I'll try the nightly tomorrow."],
  ["asked", "Does it work on the CPU?"],
  ["asked", "Please try the nightly."],
  ["quoted", "The manual says that it works."],
  ["quoted", '"It works on my machine"'],
])("the mood is %s in %j", (mood, text) => {
  expect(clausesOf(text)[0].mood).toBe(mood);
});

test.each([
  ["works", "The crash goes away."],
  ["works", "It no longer segfaults."],
  ["works", "It runs without any error."],
  ["works", "I failed to reproduce it."],
  ["works", "Without workers it is fine."],
  ["works", "It stopped crashing."],
  ["fails", "That did not fix the crash."],
  ["fails", "With no workers it crashes."],
  ["fails", "No older release works."],
  ["fails", "No it still crashes."],
  ["fails", "It stopped working."],
  ["fails", "It fails to allocate."],
  ["fails", "It made no difference."],
  [null, "I am working on a fine-tuned model."],
  [null, "It might work."],
])("the result is %s in %j", (result, text) => {
  expect(clausesOf(text)[0].result).toBe(result);
});

test.each([
  ["works", "I set THIS, and the crash is gone."],
  ["works", "The crash is gone when I set THIS."],
  ["works", "It crashes with that, but not with THIS."],
  ["works", "I set THIS. That helped."],
  ["fails", "I tried THIS, but it still crashes."],
  ["fails", "It crashes with that and with THIS."],
  [null, "It crashes, and I tried THIS."],
  [null, "I set THIS because it crashes."],
  [null, "I will set THIS. It still crashes."],
])("a neighbour gives the result %s in %j", (result, text) => {
  const [sentence, next] = sentencesOf(text);
  const clause = sentence.clauses.find((clause) => clause.text.includes("THIS"));
  expect(resultFor(clause, sentence, next)).toBe(result);
});
