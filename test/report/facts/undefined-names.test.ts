import { expect, test } from "@jest/globals";
import { undefinedValues } from "../../../src/report/facts/undefined-names.js";
import { reportOf } from "../../support/reading.js";
import { fenced } from "../../support/texts.js";

const script = (code) => fenced(`import torch\n${code}`, "python");
const undefinedIn = (...parts) => undefinedValues(reportOf(parts.join("\n\n")).document);

test.each([
  ["model.eval()", ["model"]],
  ["out = torch.cat(pieces, dim=axis)", ["pieces", "axis"]],
  ["model = torch.nn.Linear(2, 2)\nmodel.train(batch)", ["batch"]],
])("%j lacks a definition of %j", (code, names) => {
  expect(undefinedIn(script(code))).toEqual(names);
});

test.each([
  ["an assignment", "rows, cols = 2, 3\ntorch.ones(rows, cols)"],
  ["an assignment with a type", "rows: int = 2\ntorch.ones(rows)"],
  ["an assignment within a block", "if True:\n    rows = 2\ntorch.ones(rows)"],
  ["an assignment that unpacks", "rows, *_ = 2, 3\n[cols, depth] = 2, 3\ntorch.ones(rows, cols, depth)"],
  ["an assignment with a generic type", "shape: tuple[int, int] = (2, 3)\ntorch.ones(shape)"],
  ["a second assignment on a line", "a = torch.ones(2);bias = 1\ntorch.add(a, bias)"],
  ["a list of imports", "from demo import (\n    collate,\n)\ntorch.compile(collate)"],
  ["a built-in function", "torch.compile(round)"],
  ["an import", "from demo import model\nmodel.eval()"],
  ["an import of everything", "from demo import *\nmodel.eval()"],
  ["a function", "def step(batch):\n    return batch.sum()\ntorch.compile(step)"],
  ["a loop", "for rows in range(3):\n    pass\ntorch.ones(rows)"],
  ["a module whose import is left out", "torch.ones(random.randint(1, 2))"],
  ["a string or a comment", 'torch.load("a, weights)")  # or torch.load(weights)'],
  ["a name that stands for any value", "torch.sum(x, SIZE)"],
])("nothing is undefined by %s", (_name, code) => {
  expect(undefinedIn(script(code))).toEqual([]);
});

test("a definition may stand in another block of the report", () => {
  const setUp = fenced("model = build(size=2)", "python");
  expect(undefinedIn(setUp, "And then:", script("model.eval()"))).toEqual([]);
});
