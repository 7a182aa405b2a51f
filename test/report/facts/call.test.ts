import { expect, test } from "@jest/globals";
import { crashedBuildTool } from "../../../src/report/facts/build.js";
import { reportOf } from "../../support/reading.js";
import { fenced } from "../../support/texts.js";

const script = (...lines) =>
  `${fenced(["import torch", ...lines].join("\n"), "python")}\n${fenced("Segmentation fault")}`;
const callOf = (title, ...lines) => reportOf(script(...lines), { title }).facts.call;

test.each([
  ["Segfault in torch.nn.functional.quux_pool", "F.quux_pool(x)", "torch.nn.functional.quux_pool"],
  ["`quux_pool` crashes on a small input", "torch.quux_pool(x)", "quux_pool"],
  ["[Bug]: QuuxPool2d segfaults", "torch.nn.QuuxPool2d(2)", "QuuxPool2d"],
  ["Segfault in torch.quux_pool", "torch.other_pool(x)", undefined],
  ["Segfault after torch.quux_pool", "torch.quux_pool(x)", undefined],
  ["Segfault in quux_pool with other_pool", "other_pool(quux_pool(x))", undefined],
  ["Segfault in my_step", "def my_step(): pass\nmy_step()", undefined],
  ["Segfault in pooling", "torch.pooling(x)", undefined],
  ["Odd behaviour of torch.quux_pool", "torch.quux_pool(x)", "torch.quux_pool"],
  ["Segfault caused by torch.quux_pool", "torch.quux_pool(x)", "torch.quux_pool"],
])("the call that %j blames, where the repro runs %j", (title, code, name) => {
  expect(callOf(title, code)?.name).toBe(name);
});

test.each([
  ["torch.quux_pool(x, size=9223372036854775807)", { kind: "huge", text: "9223372036854775807" }],
  ["torch.quux_pool(x, scale=-1e+40)", { kind: "huge", text: "-1e+40" }],
  ["torch.quux_pool(torch.ones((2, 0, 3)))", { kind: "empty", text: "(2, 0, 3)" }],
  ["torch.quux_pool(torch.rand(0, 1))", { kind: "empty", text: "(0, 1)" }],
  ["torch.quux_pool(random.uniform(0, 1))", null],
  ["torch.quux_pool(x, size=1000000000)", null],
  ["torch.quux_pool(x, eps=0.00000000001234567890)", null],
  ["torch.quux_pool(x, hash_key=9223372036854775807)", null],
  ["torch.quux_pool(x, fill=1.2345678e+38)", null],
  ["torch.manual_seed(9223372036854775807)\ntorch.quux_pool(x)", null],
  ['torch.quux_pool("9223372036854775807")  # 1e+40', null],
  ["torch.quux_pool(x, size=2**32)", { kind: "huge", text: "2**32" }],
  ["torch.quux_pool(x, size=2**16)", null],
])("the odd argument in %j", (code, oddArgument) => {
  expect(callOf("Segfault in torch.quux_pool", code).oddArgument).toEqual(oddArgument);
});

test.each([
  ["nvcc error   : 'cicc' died due to signal 11", "cicc"],
  ["ptxas terminated (signal: 11)", "ptxas"],
  ["clang: error: clang frontend command failed due to signal", "clang"],
  ["/bin/bash: line 1: 42 Segmentation fault      bazel-out/host/bin/demo/make_tables 0 > out", "make_tables"],
  ["ERROR: SWIGing demo.i failed (Segmentation fault): swig failed: error executing command", "swig"],
  ["ERROR: Executing genrule //demo:a failed (Aborted): bash failed: error executing command", null],
])("the build's tool in %j", (line, tool) => {
  expect(crashedBuildTool(reportOf(fenced(line)))).toBe(tool);
});
