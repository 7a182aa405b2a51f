import { execFileSync } from "node:child_process";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { invocationOf, withTypedVariables } from "../../src/advice/invocation.js";
import { safeWord, standInNotes } from "../../src/advice/shell-words.js";
import { reportOf } from "../support/reading.js";

const valuesOf = (typed, runtime = "python", lead = "") =>
  invocationOf(reportOf(`${lead}\n\`\`\`\n${typed}\nSegmentation fault (core dumped)\n\`\`\``), runtime, ["demo-*"]);

test.each([
  ["$ python3 -u ./train.py --lr 0.1", "train.py --lr 0.1", "python3 train.py --lr 0.1"],
  [
    "$ python -m sglang.launch_server --tp 2",
    "-m sglang.launch_server --tp 2",
    "python -m sglang.launch_server --tp 2",
  ],
  [
    "$ pytest a/test_b.py::test_c[x-1]",
    "-m pytest 'a/test_b.py::test_c[x-1]' -s",
    "python -m pytest 'a/test_b.py::test_c[x-1]' -s",
  ],
  ["$ vllm serve demo/Tiny", "-m vllm.entrypoints.cli.main serve demo/Tiny", "vllm serve demo/Tiny"],
  [
    "$ torchrun --nproc-per-node 2 a.py 1",
    "-m torch.distributed.run --nproc-per-node 2 a.py 1",
    "torchrun --nproc-per-node 2 a.py 1",
  ],
  ["$ accelerate launch --multi_gpu a.py", "a.py", "accelerate launch --multi_gpu a.py"],
  ["$ mpirun -np 4 -H localhost:4 python a.py", "a.py", "mpirun -np 4 -H localhost:4 python a.py"],
  ["$ sudo numactl -m 0 python a.py", "a.py", "python a.py"],
  ["docker run --rm --privileged -v /:/host demo/image python a.py 1", "a.py 1", "python a.py 1"],
  ["$ mpirun --oversubscribe rm python a.py", "a.py", undefined],
  ["$ torchrun --no-python rm a.py", "a.py", undefined],
  ["$ python -m http.server", undefined, undefined],
  ['$ python -c "import os"', undefined, undefined],
  ["$ python ../../elsewhere.py", undefined, undefined],
])("%s", (typed, script, command) => {
  const { typed_script, typed_command } = valuesOf(typed);
  expect({ typed_script, typed_command }).toEqual({ typed_script: script, typed_command: command });
});

test.each([
  ["$ llama-gguf cut.gguf r n", "llama-gguf cut.gguf r n"],
  ['$ build/bin/main -m a.gguf -p "Tell a story:"', "build/bin/main -m a.gguf -p 'Tell a story:'"],
  ["$ /home/me/llama.cpp/llama-cli -m /home/me/a.gguf", "~/llama.cpp/llama-cli -m ~/a.gguf"],
  ["docker run -p 80:80 ghcr.io/ggml-org/llama.cpp:server -m /m/a.gguf", "llama-server -m /m/a.gguf"],
  ["$ demo-run --size 8", "demo-run --size 8"],
  ["$ triton-opt --canonicalize", "triton-opt --canonicalize repro.mlir"],
  ["$ triton-opt --canonicalize a.ttir", "triton-opt --canonicalize a.ttir"],
  ["$ ./demo --name $(id) --url=https://example.org/a *.txt", "./demo --name YOUR_VALUE --url=YOUR_VALUE YOUR_VALUE"],
  ["$ ./demo --api-key abc --size 8", "./demo --api-key YOUR_VALUE --size 8"],
  ["$ ./demo ... --size 8", "./demo YOUR_ARGUMENTS"],
  ["$ ./demo -a $A -b $B -c $C -d $D", "./demo YOUR_ARGUMENTS"],
  ["$ ./demo < input.txt", "./demo YOUR_ARGUMENTS"],
  ["$ shred -u data", undefined],
  ["$ /usr/bin/shred -u data", undefined],
  ["$ ../../bin/shred -u data", undefined],
])("%s", (typed, command) => {
  expect(valuesOf(typed, "native").typed_command).toBe(command);
});

test.each([
  ["C:\\w> python train.py --out runs\\", "python", "python train.py --out runs\\"],
  ['C:\\w> .\\main.exe -m "C:\\m\\a.gguf" -p "a b"', "native", ".\\main.exe -m C:\\m\\a.gguf -p YOUR_VALUE"],
  ["$ python3.12 train.py", "python", "python train.py"],
])("on Windows, %s", (typed, runtime, command) => {
  expect(valuesOf(typed, runtime, "OS: Windows 11").typed_command).toBe(command);
});

test("a test that failed in CI is run by its id", () => {
  expect(valuesOf("FAILED a/test_b.py::test_c - crash", "python", "It fails in CI.").typed_script).toBe(
    "-m pytest a/test_b.py::test_c -s",
  );
});

test.each(["-n 4", "-nauto", "--numprocesses=2"])("pytest's workers of %j give way to one process", (option) => {
  expect(valuesOf(`$ pytest ${option} a/test_b.py`).typed_script).toBe("-m pytest -n 0 a/test_b.py -s");
});

test.each(["pytest -vs a/test_b.py", "pytest --capture=tee-sys a/test_b.py"])(
  "%j shows its output already",
  (typed) => {
    expect(valuesOf(`$ ${typed}`).typed_script).toBe(`-m ${typed}`);
  },
);

test("harmless variables go before the lines that run the command, unless the line sets them", () => {
  const values = valuesOf("$ LD_PRELOAD=a.so HF_TOKEN=abc CUDA_VISIBLE_DEVICES=0,1 DEBUG=1 python a.py");
  const block = ["ulimit -c unlimited", "gdb --args python a.py", "CUDA_VISIBLE_DEVICES= python a.py"];
  expect(withTypedVariables(block.join("\n"), values).split("\n")).toEqual([
    "ulimit -c unlimited",
    "CUDA_VISIBLE_DEVICES=0,1 DEBUG=1 gdb --args python a.py",
    "DEBUG=1 CUDA_VISIBLE_DEVICES= python a.py",
  ]);
});

test("each stand-in has its note", () => {
  expect(standInNotes("./demo YOUR_VALUE")).toEqual([expect.stringContaining("YOUR_VALUE")]);
  expect(standInNotes("./demo")).toEqual([]);
});

test("sh reads every word that we repeat as one word of plain text", () => {
  const characters = fc.constantFrom(..."ab/.=-, '\"\\$`;&|<>(){}[]*?!#%^\t");
  const typed = fc.sample(fc.string({ unit: characters, minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 3000 });
  const words = [...typed, ...typed.map((text) => `"${text}"`)].flatMap((word) => safeWord(word, false) ?? []);
  expect(words.length).toBeGreaterThan(300);
  expect(words.filter((word) => /[$`;&|<>()!#]/.test(word))).toEqual([]);
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${words.join(" ")}`], { encoding: "utf8" });
  expect(printed.split("\n").slice(0, -1)).toEqual(words.map((word) => word.replaceAll("'", "")));
});
