import { expect, test } from "@jest/globals";
import { cleanLines } from "../../../src/report/text/clean.js";

const cleanText = (body) => cleanLines(body).join("\n");

test.each([
  ["a byte order mark and CRLF", "\ufeffone\r\ntwo", "one\ntwo"],
  ["returns that an editor shows", "one^M\ntwo^M", "one\ntwo"],
  ["a progress bar's returns", "10%\r20%\rdone", "10%\n20%\ndone"],
  ["colours whose escape was lost", "[1;36mred[0m ^[[32mgreen␛[0m in [30ms]", "red green in [30ms]"],
  ["nested quotes", "> > one\n>> two\n> >>> import torch", "one\ntwo\n>>> import torch"],
  ["a template's hidden comment", "a<!-- paste the segfault\nhere -->b", "ab"],
  [
    "HTML, but not templates",
    "<b>in</b> vector&lt;int&gt;, Tensor<float><br>next",
    "in vector<int>, Tensor<float>\nnext",
  ],
  ["an HTML table", "<tr><td>CUDA</td><td>12.1</td></tr>", "| CUDA | 12.1 |\n"],
  ["a break inside a table's cell", "| GPU | A100<br>H100 |", "| GPU | A100 H100 |"],
  ["a moved issue's frame numbers", "https://github.com/demo/old/pull/1 0x7f01 in take ()", "#1 0x7f01 in take ()"],
  ["automatic links", "[libdemo.so](http://libdemo.so/) [#1](https://example.org/issues/1)", "libdemo.so #1"],
  ["stacked prefixes", "2025-01-02T03:04:05Z (Engine pid=1) (Worker pid=2) [rank0]: text", "text"],
  ["Android Studio's prefix", "2025-01-02 03:04:05.678 12-13/? A/libc: Fatal signal 11", "Fatal signal 11"],
  ["docker build's prefix", "#12 3.456 Segmentation fault", "Segmentation fault"],
  ["docker build's replay of a step", "9.981 a\n9.981 b\n10.02 \n10.02 c\n100.4 d", "a\nb\n\nc\nd"],
  ["a trace printed as a string", String.raw`'no\n[bt] (0) a\n[bt] (1) b'`, "'no\n[bt] (0) a\n[bt] (1) b'"],
  ["syslog's line breaks", "dumped core.#012Stack trace of thread 1:", "dumped core.\nStack trace of thread 1:"],
])("undoes %s", (_title, pasted, clean) => {
  expect(cleanText(pasted)).toBe(clean);
});

test.each([
  [
    "Markdown",
    "### Versions\n\n- torch 2.4\n\n| a | b |\n|---|---|\n\n```sh\nrun\n```\n![log](https://example.org/a.png)",
  ],
  ["an image", '<img src="https://example.org/a.png">'],
  ["TensorFlow's log line", "2025-01-02 03:04:05.678901: F core/env.cc:72] Check failed: ok"],
  [
    "glog's and dmlc's log lines",
    "F0102 03:04:05.678901 12 env.cc:72] no\n[03:04:05] src/a.cc:12: no\n[core.py:51] no",
  ],
  ["a column of losses", "2.301 a\n1.954 b\n1.420 c\n0.981 d\n0.733 e"],
  ["an unclosed comment", "a <!-- b"],
  ["a table row that begins with a name", "resnet-50 | 12.1 | ok |"],
  ["a script whose longest line fills a terminal", `\`\`\`\n${"x = f(".padEnd(79, "a")})\ny = 2\n\`\`\``],
  [
    "log lines of one length",
    Array.from("abcd", (key) => `loader: tensor ${key} at 0x7f00`.padEnd(90, ".")).join("\n"),
  ],
])("leaves %s alone", (_title, text) => {
  expect(cleanText(text)).toBe(text);
});

test("joins lines that were wrapped at any width, also inside a quote", () => {
  const lines = ["one", "two", "three"].map((name) => `lib${name}.so ${`${name}::`.repeat(30)}end`);
  const wrapped = lines.join("\n").replace(/(.{113})(?=.)/g, "$1\n");
  expect(cleanText(wrapped)).toBe(lines.join("\n"));
  expect(cleanText(wrapped.replace(/^/gm, "> "))).toBe(lines.join("\n"));
});

test("untangles ranks from the first sign of a crash, and keeps the first to crash first", () => {
  const log = ["[rank0]: ready", "[rank1]: SIGSEGV b", "[rank0]: SIGABRT a", "[rank1]: b1", "[rank0]: a1", "done"];
  expect(cleanText(log.join("\n")).split("\n")).toEqual(["ready", "SIGSEGV b", "b1", "SIGABRT a", "a1", "done"]);
});
