import { expect, test } from "@jest/globals";
import { reportOf } from "../../support/reading.js";

const clues = (body) => reportOf(body).clues;

test.each([
  ["It works on the CPU.", ["cpu-only"]],
  ["With OMP_NUM_THREADS=1 and num_workers=0 it is the same.", ["one-thread", "no-workers"]],
  ["It happens without torch.compile too.", ["no-compile"]],
  ["I set CUDA_LAUNCH_BLOCKING=1.", ["launch-blocking"]],
  ["compute-sanitizer finds nothing.", ["sanitizer"]],
  ["I ran it under gdb.", ["debugger"]],
  ["It still crashes with demo:latest.", []],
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
  ["```python\nmp.spawn(work, nprocs=4)\n```", ["workers"]],
])("settings in %j", (body, settings) => {
  expect(clues(body).settings).toEqual(settings);
});

test.each([
  ["It crashes randomly.", true],
  ["The fault is intermittent.", true],
  ["It crashes only sometimes.", true],
  ["I fill the tensor with random numbers.", false],
  ["It dies, sometimes with a segfault and sometimes with a bus error.", false],
])("flaky in %j: %s", (body, flaky) => {
  expect(clues(body).flaky).toBe(flaky);
});

const trialsOf = (reply) =>
  reportOf("PyTorch version: 2.13.0", { replies: [reply] }).clues.trials.map((trial) =>
    [trial.attempt, trial.result, trial.switch].filter(Boolean).join(" "),
  );

test.each([
  ["With OMP_NUM_THREADS=1 the crash goes away.", "one-thread helped OMP_NUM_THREADS=1"],
  ["I set `OMP_NUM_THREADS=1`. No change.", "one-thread did-not-help OMP_NUM_THREADS=1"],
  [
    "I ran that:\n```\n$ OMP_NUM_THREADS=1 python a.py\nSegmentation fault\n```",
    "one-thread did-not-help OMP_NUM_THREADS=1",
  ],
  ["This runs fine:\n```\n$ OMP_NUM_THREADS=1 python a.py\n```", "one-thread helped OMP_NUM_THREADS=1"],
  ['```python\nos.environ["OMP_NUM_THREADS"] = "1"\n```', "one-thread unknown OMP_NUM_THREADS=1"],
  ["$ OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 ./a\nAborted", "one-thread did-not-help OMP_NUM_THREADS=1"],
  ["It crashes in either order.", "import-order did-not-help"],
  ["--enforce-eager helps", "no-compile helped --enforce-eager"],
  ["It only crashes without --enforce-eager.", "no-compile helped --enforce-eager"],
  ["Adding `--enforce-eager` doesn't make a difference.", "no-compile did-not-help --enforce-eager"],
  ["It crashes with or without torch.compile.", "no-compile did-not-help"],
  ["num_workers=0 makes it go away", "no-workers helped num_workers=0"],
  ["No crash on CPU.", "cpu-only helped"],
  ["Same on the CPU, unfortunately.", "cpu-only did-not-help"],
  ["It crashes on the GPU but not on the CPU.", "cpu-only helped"],
  ["`gc.collect()` does not help. With `os._exit(0)` the crash is gone.", "skip-teardown helped os._exit"],
  ["Setting NCCL_P2P_DISABLE=1 fixes it.", "other-switch helped NCCL_P2P_DISABLE=1"],
  ["With `-fa off` it works.", "other-switch helped -fa off"],
  ["I tried --no-mmap, but it still crashes.", "other-switch did-not-help --no-mmap"],
  ["Without `--split-mode row` it runs fine.", "without-switch helped --split-mode row"],
  ["Still crashes with torch 2.14.1.", "latest-version did-not-help"],
  ["Still crashes with torch 2.14.1, the latest release.", "latest-version did-not-help"],
  ["Still crashes with 2.14.1, the newest release.", "latest-version did-not-help"],
  ["Upgraded to 2.14.1, same segfault.", "latest-version did-not-help"],
  ["2.14.1 has it too", "latest-version did-not-help"],
  ["I updated to the nightly and can't reproduce it anymore.", "latest-version helped"],
  ["Upgrading to 2.14.1 fixed it, thanks!", "latest-version helped"],
  ["Tried the nightly, no luck.", "latest-version did-not-help"],
  ["2.12.0 is fine.", "older-version helped"],
  ["Downgrading did not help.", "older-version did-not-help"],
  ["Same thing in a fresh venv.", "clean-environment did-not-help"],
  ["If I import torch first it works.", "import-order helped"],
  ["It doesn't crash under gdb.", "debugger helped"],
  ["With XLA_FLAGS=--xla_pool=false the crash goes away.", "other-switch helped XLA_FLAGS=--xla_pool=false"],
])("the reply %j tells of a trial: %s", (reply, trial) => {
  expect(trialsOf(reply)).toEqual([trial]);
});

test.each([
  "I will try the nightly tomorrow.",
  "Should I set OMP_NUM_THREADS=1?",
  "I haven't tried --enforce-eager yet.",
  "I can't install the nightly here.",
  "It crashes with the latest driver.",
  "It still crashes with 2.13.0.",
  "It segfaults with --flash-attn.",
  "It dies if torch is imported before numpy.",
  "```\nINFO 01-02 03:04:05 engine.py:12] config: enforce_eager=True, num_workers=0\n```",
])("the reply %j tells of no trial", (reply) => {
  expect(trialsOf(reply)).toEqual([]);
});

test("each trial keeps its post, and the latest known result stands", () => {
  const { clues } = reportOf("It also crashes on the CPU.", {
    replies: ["Sorry, it works on the CPU.", "I tried on CPU."],
  });
  expect(clues.trials.map(({ post, result }) => `${post} ${result}`)).toEqual([
    "0 did-not-help",
    "1 helped",
    "2 unknown",
  ]);
});

test.each([
  ["No older release works, I went back to 2.5.1.", true],
  ["none of the older releases work", true],
  ["It crashes on every version that I tried.", true],
  ["Older versions crash too.", true],
  ["This has never worked for me.", true],
  ["Every version after 2.5.1 crashes.", false],
  ["An older release works.", false],
  ["No workaround works.", false],
  ["I tried three models, and every one of them fails.", false],
])("no older version works in %j: %s", (body, expected) => {
  expect(clues(body).noOlderVersionWorks).toBe(expected);
});

test.each([
  ["There is no newer release.", true],
  ["I'm already on the latest version.", true],
  ["2.14.1 is the newest.", true],
  ["I am running the latest Ubuntu.", false],
  ["I am not on the latest release.", false],
])("no newer version exists in %j: %s", (body, expected) => {
  expect(clues(body).noNewerVersion).toBe(expected);
});

test.each([
  "[Detaching after vfork from child process 4121]",
  "```\nmain: llama threadpool init, n_threads = 2\n```",
  "```\nExtension modules: multiprocessing.pool, uvicorn.loops (total: 2)\n```",
  "```\n$ llama-server --version\n```",
])("a tool's output gives no setting: %j", (body) => {
  expect(clues(body).settings).toEqual([]);
});

test.each([
  "It segfaults on the CPU. Can anyone help me",
  "Nothing tells me that this operator only works on the CPU.",
  "| demo#1 | The reporter fixed it with `--privileged` | open |",
])("nothing helped in %j", (body) => {
  expect(clues(body).trials.filter(({ result }) => result === "helped")).toEqual([]);
});

test("a build that is named after its branch and commit is that commit", () => {
  const { good, bad } = reportOf("It works with master-a1b2c3d, but master-e4f5a6b segfaults.").revisions;
  expect([good.id, bad.id]).toEqual(["a1b2c3d", "e4f5a6b"]);
});

test.each([
  ["Passing --no-mmap helps.", true],
  ["Passing --no-mmap seemed to help.", false],
  ["The nightly works.", true],
  ["The nightly works in a notebook.\n\nFrom C++ the nightly crashes.", false],
  ["On the CPU with a work queue it segfaults.", false],
])("whether the opening post %j tells of a cure: %s", (body, isCure) => {
  expect(clues(body).trials.some(({ result }) => result === "helped")).toBe(isCure);
});

test("a switch that helps only on an older version is no cure", () => {
  const body =
    "PyTorch version: 2.4.0\n\nThe cure was POOL_KIND=none. On torch 2.3.1, POOL_KIND=none still does the job.";
  expect(clues(body).trials.map(({ attempt }) => attempt)).toEqual(["older-version"]);
});
