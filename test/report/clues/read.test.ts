import { expect, test } from "@jest/globals";
import { readClues } from "../../../src/report/clues/read.js";

const clues = (body) => readClues(`It segfaults\n${body}`);

test.each([
  ["(env) me@box:~/demo$ python train.py --size 8", "python train.py --size 8"],
  ["OMP_NUM_THREADS=4 ./demo \\\n  --fast \\\n  --size 8", "OMP_NUM_THREADS=4 ./demo --fast --size 8"],
  ["I ran `vllm serve demo/model` and waited.", "vllm serve demo/model"],
  ["$ gdb --args python train.py", "python train.py"],
  ["$ python prepare.py\n$ python train.py\nSegmentation fault\n$ python other.py", "python train.py"],
  ["$ ./ci.sh\nci.sh: line 9:  41 Segmentation fault  (core dumped) pytest tests/gpu", "pytest tests/gpu"],
  ["python patch.py\npip install -e .", null],
  ["python -m torch.utils.collect_env\n./llama-cli --version\n./configure", null],
  ['python -c "\nimport demo\n"', null],
  ["zsh: segmentation fault  ./demo --model mod", null],
  [`$ ./demo --model ${"models/".repeat(10)}a.g\nguf --port 8080`, null],
  ["[1]    4121 abort (core dumped)  python bug.py", "python bug.py"],
  ["Since Monday `python train.py --epochs 3` sometimes dies:", "python train.py --epochs 3"],
  ["python is what I use", null],
])("the command in %j", (body, command) => {
  expect(clues(body).command).toBe(command);
});

test.each([
  ["```\nimport demo\ndemo.run()\n```", true],
  ["    import numpy as np ", true],
  ["#include <demo.h>", true],
  ["$ ./demo --size 8", true],
  ["https://colab.research.google.com/drive/abc", true],
  ['  File "a.py", line 1, in <module>\n    import demo', false],
  ["import fails for me every day", false],
])("a repro in %j: %s", (body, hasRepro) => {
  expect(clues(body).hasRepro).toBe(hasRepro);
});

test.each([
  ["It works on the CPU.", ["cpu-only"]],
  ["With OMP_NUM_THREADS=1 and num_workers=0 it is the same.", ["one-thread", "no-workers"]],
  ["It happens without torch.compile too.", ["no-compile"]],
  ["I set CUDA_LAUNCH_BLOCKING=1.", ["launch-blocking"]],
  ["compute-sanitizer finds nothing.", ["sanitizer"]],
  ["I ran it under gdb.", ["debugger"]],
  ["Fatal Python error: Segmentation fault", ["faulthandler"]],
  ["A fresh virtualenv changed nothing.", ["clean-environment"]],
  ["Swapping the imports helps.", ["import-order"]],
  ["### Have you reproduced the bug with TensorFlow Nightly?\n\nYes", ["latest-version"]],
  ["I pass --shm-size=16g.", ["more-shared-memory"]],
  ["### Have you reproduced the bug with TensorFlow Nightly?\n\nNo", []],
  ["For debugging consider passing CUDA_LAUNCH_BLOCKING=1.", []],
  ["I have not tried the nightly or valgrind.", []],
  ["I pass --shm-size 64m.", []],
])("tried in %j", (body, tried) => {
  expect(clues(body).tried).toEqual(tried);
});

test.each([
  ["The kernel died in Jupyter.", ["notebook"]],
  ["docker run demo vllm serve m --tensor-parallel-size 4", ["server", "distributed", "container"]],
  ["DataLoader(data, num_workers=4)", ["workers"]],
  ["I call it from several threads under WSL2.", ["threads", "wsl"]],
  ["This is Windows Server, with --tensor-parallel-size 1.", []],
])("settings in %j", (body, settings) => {
  expect(clues(body).settings).toEqual(settings);
});

test.each([
  ["It crashes randomly.", true],
  ["The fault is intermittent.", true],
  ["I fill the tensor with random numbers.", false],
])("flaky in %j: %s", (body, flaky) => {
  expect(clues(body).flaky).toBe(flaky);
});

test("an image may be a screenshot", () => {
  expect(clues("![log](https://example.org/a.png)").screenshot).toBe(true);
  expect(clues("[log](https://example.org/a.txt)").screenshot).toBe(false);
});
