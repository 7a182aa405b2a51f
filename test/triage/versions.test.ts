// Which version of which package a comment names and installs.
import { expect, test } from "@jest/globals";
import { backtrace, comment, SCRIPT, SEGFAULT, visible } from "../support/plans.js";
import { fenced } from "../support/texts.js";

const headlineIn = (repository, ...body) => visible(comment({ repository, body: [...body, SEGFAULT] })).split("\n")[0];

test.each([
  ["Version 0.31.1, Linux, CPU only."],
  ["v0.31.1 on Linux."],
  ["- OS Version: Debian 12\n- Version 0.31.1"],
  ["- OS Version: Debian 12\n- Version: 0.31.1"],
])("%j is the project's version", (line) => {
  expect(headlineIn("ml-explore/mlx", line)).toBe("**Segfault** on MLX 0.31.1.");
});

test("a version that goes on about the line above it is not the project's", () => {
  expect(headlineIn("ml-explore/mlx", "- Driver: Mesa\n- Version 1.31.1")).toBe("**Segfault.**");
  expect(headlineIn("ml-explore/mlx", "### Python\n\nVersion 3.11.4")).toBe("**Segfault.**");
});

test("a version that only raised an error is the good one", () => {
  const body = ["MLX version: 0.31.1", "In 0.23.2 this raised an exception and did not crash."];
  expect(headlineIn("ml-explore/mlx", ...body)).toContain("A regression between MLX 0.23.2 and 0.31.1");
});

test("a build that worked is not the one that crashes", () => {
  expect(headlineIn("ggml-org/llama.cpp", "It dies at the start. b6191 worked.")).toBe("**Segfault.**");
});

test.each([
  ["ml.dmlc:xgboost4j_2.12:3.2.0"],
  [fenced("<artifactId>xgboost4j_2.12</artifactId>\n<version>3.2.0</version>", "xml")],
  ["I use the xgboost R package 3.2.0."],
])("%j gives a binding's version", (words) => {
  expect(headlineIn("dmlc/xgboost", words)).toMatch(/on xgboost 3\.2\.0/i);
});

test("Arrow's Python package is pyarrow", () => {
  expect(comment({ repository: "apache/arrow", body: ["Version: 25.0.0", SCRIPT, SEGFAULT] })).toContain(
    "pyarrow==25.0.0",
  );
});

test("a repository's name is installed only where the report shows a package of that name", () => {
  const textWith = (code) =>
    comment({ repository: "demo/pool", body: ["### Version\n2.1.0", fenced(code, "python"), SEGFAULT] });
  expect(textWith("import pool\npool.take(1)")).toContain('pip install "pool==2.1.0"');
  expect(textWith("import pypool\npypool.take(1)")).not.toContain("pip install");
});

test.each([["version: 1 (3c585b3)\nIt is conda-forge's build."], ["version: 4000 (3c585b3)\nThat is my own branch."]])(
  "the commit in %j is not the project's",
  (words) => {
    const body = [words, fenced("$ llama-cli -m Qwen3-8B.gguf"), backtrace()];
    expect(comment({ repository: "ggml-org/llama.cpp", body })).not.toContain("3c585b3");
  },
);

test("a toolkit beside a build for the CPU is not listed", () => {
  const report = (isAvailable) =>
    fenced(
      `PyTorch version: 2.6.0\nIs debug build: False\nOS: Ubuntu 24.04\nPython version: 3.12.1\nIs CUDA available: ${isAvailable}\nCUDA runtime version: 13.0.88`,
    );
  expect(comment({ body: [report("True"), SEGFAULT] })).toContain("CUDA 13.0.88");
  expect(comment({ body: [report("False"), SEGFAULT] })).not.toContain("CUDA 13.0.88");
});

test("TensorFlow's version may follow the `unknown` of a build without Git", () => {
  expect(headlineIn("tensorflow/tensorflow", "### TensorFlow version\nunknown 2.19.1")).toContain("TensorFlow 2.19.1");
});

test("the last working build, given as the first bad commit, is no culprit", () => {
  const text = (answer) =>
    comment({ repository: "ggml-org/llama.cpp", body: [`### First Bad Commit\n${answer}`, SEGFAULT] });
  expect(text("It is deadbee1.")).toContain("names the change that brought it");
  expect(text("Last working version: 9100 (deadbee1)")).not.toContain("names the change");
});

test.each([
  ["11/SEGV", "Segfault"],
  ["6/ABRT", "Abort"],
])("systemd's status %s is a crash", (status, noun) => {
  expect(comment({ body: fenced(`demo.service: Main process exited, code=dumped, status=${status}`) })).toContain(
    `**${noun}.**`,
  );
});
