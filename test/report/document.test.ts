import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { Document, TITLE } from "../../src/report/document/document.js";
import { KeywordSearch } from "../../src/report/document/keyword-search.js";
import { ANY_LINE } from "../../src/report/document/lines.js";
import { RuleTable } from "../../src/report/document/rules.js";
import { testRules } from "../support/rules.js";
import { fenced } from "../support/texts.js";

const linesOf = (body) => new Document("", [body]).lines;

test.each([
  ["prose", "The server dies after a few requests."],
  ["prose", "It fails in pool.cc:12 every time."],
  ["prose", fenced("I ran it twice, and it died both times")],
  ["prose", "Current behaviour: the process dies in the second epoch"],
  ["field", "### Operating system"],
  ["field", "- **Python version**: 3.12.1"],
  ["field", "| torch | 2.4.0 |"],
  ["command", "$ ./server --port 80"],
  ["command", "CUDA_VISIBLE_DEVICES=0 python train.py"],
  ["command", "`./main -m model.gguf`"],
  ["code", "import numpy as np"],
  ["code", fenced("# I call it twice", "python")],
  ["frame", "#3  0x00007f12ab34cd56 in pool::run () from libpool.so"],
  ["frame", 'ERROR 01-02 03:04:05 [core.py:12]   File "a.py", line 3, in run'],
  ["output", "RuntimeError: the pool is empty"],
  ["output", "120\t    return blocks[size / count];"],
  ["output", "120 |     return blocks[size / count];"],
  ["output", fenced("loading the model from the first of three files")],
])("%s: %j", (kind, body) => {
  expect(linesOf(body).map((line) => line.kind)).toEqual([kind]);
});

test.each([
  ["F0102 03:04:05.678901  4121 pool.cc:12] Check failed: n > 0", "fatal"],
  ["2025-01-02 03:04:05.678901: F core/pool.cc:12] Check failed: n > 0", "fatal"],
  ["[rank1]:[E102 03:04:05.678901 Pool.cpp:12] Check failed: n > 0", "error"],
  ["(Worker pid=12) WARNING 01-02 03:04:05 pool.py:12] Check failed: n > 0", "warning"],
  ["2025-01-02 03:04:05,678 - pool - INFO - Check failed: n > 0", "info"],
  ["[03:04:05] Check failed: n > 0", null],
])("the message of %j has no header", (body, severity) => {
  expect(linesOf(body)).toMatchObject([{ message: "Check failed: n > 0", severity, kind: "output" }]);
});

test("a line knows its post, its fence and its place in the text", () => {
  const document = new Document("It dies", ["Hello\n\n```Python\n  x = f()\n```\nBye", "Again"]);
  expect(document.lines).toMatchObject([
    { text: "It dies", post: TITLE },
    { text: "Hello", post: 0, fenced: false },
    { text: "x = f()", fenced: true, language: "python", indent: 2, gap: 2, index: 2 },
    { text: "Bye", fenced: false },
    { text: "Again", post: 1 },
  ]);
  for (const line of document.lines) {
    expect(document.text.slice(line.offset, line.offset + line.text.length)).toBe(line.text);
    expect(document.lineAt(line.offset + 1)).toBe(line);
  }
});

describe("a table of rules", () => {
  const gives = (match) => match[1];
  const table = new RuleTable([
    { name: "port", on: ["output"], keyword: "port", pattern: /port (\d+)/, gives, example: "INFO port 80" },
    {
      name: "pid",
      on: ANY_LINE,
      keyword: ["pid", "process"],
      pattern: /(\d+)$/,
      gives,
      example: ["pid 1", "Process 2"],
    },
  ]);
  testRules(table);

  test("finds matches in the order of the lines, on the kinds that each rule names", () => {
    const document = new Document("", ["I opened port 1 here\n\npid 2\n\nINFO port 3"]);
    expect(table.all(document).map(({ value }) => value)).toEqual(["2", "3"]);
    expect(table.best(document)).toMatchObject({ rule: "port", value: "3" });
  });

  test("finds a match at the end of a very long line", () => {
    expect(table.first(new Document("", [`INFO ${"port ".repeat(5000)}port 7`]))?.value).toBe("7");
  });
});

describe("the keyword search", () => {
  const positionsOf = (word, text, exactCase) => {
    const search = new KeywordSearch();
    const keyword = search.add(word, exactCase);
    return search.positionsIn(text)[keyword.id];
  };

  test.each(["#0", "gfx", "core", "exit code", "段错误"])("finds %s once wherever it stands", (word) => {
    const damaged = `${word[0]}\r\n${word.slice(1).toUpperCase().replace(" ", "\u00a0")}`;
    expect(positionsOf(word, `${word} ${damaged}`)).toEqual([0, word.length + 1]);
    expect(positionsOf(word, `${".".repeat(70_000)}${word}`)).toEqual([70_000]);
    expect(positionsOf(word, word.slice(1))).toBeUndefined();
  });

  test("finds a keyword once, however it stands to the middle of the text", () => {
    for (let at = 0; at < 400; at++)
      expect(positionsOf("exit code", `${".".repeat(at)}exit\r\n code`.padEnd(410, "."))).toEqual([at]);
  });

  test("finds a keyword of exact case only so spelt, at the start of a word", () => {
    expect(positionsOf("F01", "F01 f01 0xF01 (F01", true)).toEqual([0, 15]);
  });

  test("finds what a naive search finds", () => {
    const textOf = (characters, constraints) => fc.string({ unit: fc.constantFrom(...characters), ...constraints });
    const words = fc.array(textOf("ab@", { minLength: 2, maxLength: 12 }), { minLength: 1 });
    // The last three share their codes with others, and the padding moves the border between the halves.
    const texts = textOf("aaabbB@\n`\x01á", { maxLength: 300, size: "max" });
    const property = fc.property(words, texts, fc.integer({ min: 0, max: 300 }), (words, sample, padding) => {
      const text = `${".".repeat(padding)}${sample}${words[0]}`;
      const search = new KeywordSearch();
      const keywords = words.map((word) => search.add(word));
      const positions = search.positionsIn(text);
      for (const { id, text: word } of keywords) {
        const naive = [...text.matchAll(new RegExp(`(?=${[...word].join("\\n*")})`, "gi"))];
        expect(positions[id] ?? []).toEqual(naive.map(({ index }) => index));
      }
      expect([search.keywordsIn(text).has(keywords[0]), search.keywordsIn("none").size > 0]).toEqual([true, false]);
    });
    fc.assert(property, { seed: 1 });
  });
});

test("the fence that a form puts around the account of what happened hides no prose", () => {
  const answer = fenced("Passing an empty list makes it die.", "shell");
  const below = (heading) => linesOf(`### ${heading}\n\n${answer}`)[1];
  expect(below("Current Behaviour?")).toMatchObject({ kind: "prose", fenced: false });
  expect(below("Relevant log output")).toMatchObject({ kind: "output", fenced: true });
});

test("the line that a Python warning quotes is no code", () => {
  const body = fenced("/work/a.py:8: UserWarning: It is in beta.\n  x = torch.ones(2)");
  expect(linesOf(body).at(-1).kind).toBe("output");
});

test("a block of output does not continue the code in the block above it", () => {
  const body = `${fenced("x = pool.take(2)")}\n${fenced("Thread 1 received signal SIGSEGV, Segmentation fault.")}`;
  expect(linesOf(body).map(({ kind }) => kind)).toEqual(["code", "output"]);
});
