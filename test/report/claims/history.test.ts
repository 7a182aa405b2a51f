import { describe, expect, test } from "@jest/globals";
import { reportOf } from "../../support/reading.js";

function history(body, repository = null) {
  const { good, bad } = reportOf(body, { repository });
  return { good, bad };
}

describe("on torch 2.4.0, 2.3.1 is the good version", () => {
  test.each([
    "With 2.3.1 everything works.",
    "torch 2.3.1 is fine.",
    "If I go back to 2.3.1 and touch nothing else, all is well.",
    "2.3.1 runs it to the end.",
    "2.3.1 runs the script to completion, which points to a regression.",
    "_No problems on 2.3.1, with the same script._",
    "Pinning to 2.3.1 avoids it.",
    "2.3.1 was OK",
    "On 2.3.1 the problem is completely gone.",
    "Staying on 2.3.1 prevents this.",
    "What used to run on 2.3.1 hits an access violation on 2.4.0.",
    "A call segfaults on 2.4.0, which worked well on 2.3.1.",
    "Version 2.3.1 did not have this.",
    "I pinned torch to 2.3.1 and have had no trouble since.",
    "The last release that runs for me is 2.3.1.",
    "This does not happen with torch==2.3.1.",
    "The crash doesn't occur on v2.3.1",
    "On PyTorch 2.3.1 this problem does not occur",
    "I cannot reproduce it with 2.3.1.",
    "There is no segfault in 2.3.1.",
    "It ran without any issue under 2.3.1",
    "Downgrading to 2.3.1 fixes the crash.",
    "Downgrading torch from 2.4.0 to 2.3.1 solved it.",
    "The segfault goes away when I pin torch to 2.3.1.",
    "I went back to 2.3.1. That works.",
    "I rolled back to version 2.3.1 and the error disappeared",
    "My workaround is to install torch 2.3.1",
    "It has crashed since I upgraded from 2.3.1 to 2.4.0.",
    "This is a regression from 2.3.1.",
    "It crashes in 2.4.0 but not in 2.3.1.",
    "It crashes in 2.4.0, not in 2.3.1.",
    "2.4.0 segfaults while 2.3.1 does not.",
    "It works in 2.3.1 and crashes in 2.4.0.",
    "It used to work with 2.3.1, but no longer does.",
    "Works: 2.2.0, 2.3.1\nBroken: 2.4.0",
    "Neither 2.1.2 nor 2.3.1 shows the problem.",
    "All versions after 2.3.1 are affected.",
    "Last known good version: 2.3.1",
    "### Last working version\n\n2.3.1",
    "On Ubuntu 22.04 with Python 3.11 it works in 2.3.1.",
    "| 2.3.1 | works |\n| 2.4.0 | crashes |",
    "- 2.3.1 ✅\n- 2.4.0 ❌",
    "It ran under 2.3.1; it dies under 2.4.0.",
    "I can load the model with 2.3.1 but not with the current one.",
    "My code runs on torch 2.3.1, but after updating it crashes.",
    "I was able to train with 2.3.1.",
    "The error came when going from 2.3.1 to 2.4.0.",
    "This was not a problem before upgrading from 2.3.1.",
    "The issue is absent in 2.3.1.",
    "Our CI was green with 2.3.1.",
    "2.3.1 does not exhibit this.",
    "No crashes were observed with 2.3.1.",
    "The bug is not there in 2.3.1.",
    "In 2.3.1 the output was correct.",
    "2.3.1 can run it.",
    "torch 2.3.1 没有问题",
    "It segfaults, so I have gone back to 2.3.1.",
    "Pinning to v2.3.1 will fix it.",
    "I used to be able to export this with torch 2.3.1.",
    "The loader has a regression compared to 2.3.1.",
    "The bug was introduced between 2.3.1 and 2.4.0.",
    "I had no trouble exporting with 2.3.1.",
    "It is fine on 2.3.1, but anything newer would die here.",
    "Slicing no longer works as in 2.3.1.",
    "The job completes on 2.3.1.",
    "No such thing on 2.3.1.",
    "Installing 2.3.1 makes the crash stop.",
    "2.3.1 gives the correct result.",
    "It started after updating torch 2.3.1 -> 2.4.0.",
    "It began with 2.4.0 (we were on 2.3.1 before).",
    "2.3.1 was stable for months.",
    "Only 2.4.0 is affected, 2.3.1 is not.",
    "Bisected: v2.3.1 good, v2.4.0 bad.",
    "Works on torch<=2.3.1.",
    "I never saw this on 2.3.1.",
    "We ran 2.3.1 for a year without a single crash.",
    "Unlike 2.3.1, the new release segfaults.",
    "The 2.3.1 wheel doesn't suffer from this.",
    "After a downgrade to 2.3.1 I can train again.",
    "Last working version:\n$ demo --version\n2.3.1",
    "```shell\nThe very same model works fine with torch 2.3.1, on the same machine and the same data.\n```",
    "回退到2.3.1后可以运行",
    "works in 2.3.1 crashes in 2.4.0",
    "Up to 2.3.1, it works and with 2.4.0 and later, it crashes.",
    "With 2.3.1 I get:\n```\nloss 3\n```\nWith 2.4.0 I get:\n```\nSegmentation fault\n```",
    "`pip install torch==2.3.1`\nworks fine.",
    "2.3 works. To be exact, I ran torch 2.3.1.",
    "The same script was running happily on 2.3.1 for months.",
    "We didn't have this issue before the update (previously 2.3.1).",
    "Not reproducible on 2.3.1.",
    "torch 2.3.1: no crash\ntorch 2.4.0: crash",
    "Rolling back to 2.3.1 makes the segfault go away.",
    "I don't see the crash with 2.3.1.",
    "After reverting to 2.3.1 everything is back to normal.",
    "This started happening after we bumped torch from 2.3.1.",
    "Reverting to 2.3.1 does the job.",
    "It only happens on 2.4.0; 2.3.1 is unaffected.",
    "The last version without this bug is 2.3.1.",
    "For now I am pinning 2.3.1.",
    "Switching to 2.3.1 got rid of it.",
    "2.3.1 doesn't segfault.",
    "Version 2.3.1 handles this input just fine.",
    "With 2.3.1 the script exits cleanly.",
    "Tested 2.3.1 (ok) and 2.4.0 (segfault).",
    "This is new in 2.4.0, I could run it with 2.3.1.",
    "In 2.3.1 this raised a proper exception instead of crashing.",
    "The model ran with 2.3.1 before.",
    "Never had this problem on 2.3.1",
    "I cannot trigger it in 2.3.1 or earlier.",
    "2.3.1 is the last version that works.",
    "If I use 2.3.1 instead, there's no problem.",
    "It used to be fine under 2.3.1.",
    "Use 2.3.1 as a workaround.",
    "Regression in the pooling kernels from v2.3.1 to v2.4.0",
    "The same code gives the expected output in torch 2.3.1.",
    "This was working up to and including 2.3.1.",
    "It's OK with torch==2.3.1 though",
    "With torch 2.3.1 there is no such problem.",
    "We have been using 2.3.1 without issues.",
    "This behaviour is different from 2.3.1.",
    "The issue doesn't seem to be present in 2.3.1.",
    "In 2.3.1 it took 3 seconds, now it takes 30.",
    "In previous versions (e.g. 2.3.1) this worked.",
    "Previously I used 2.3.1 and it was fine.",
    "I was using 2.3.1 before and never saw it.",
    "I recently upgraded from 2.3.1 to 2.4.0. Now my script crashes.",
    "I moved from 2.3.1 to 2.4.0 and noticed that the output changed.",
    "Good: 2.3.1\nBad: 2.4.0",
    "2.3.1 - PASS\n2.4.0 - FAIL",
    "The last known working release was v2.3.1.",
    "The problem can be avoided by installing 2.3.1.",
    "It's not happening in 2.3.1.",
    "2.3.1 has no such issue",
    "The model loads in 2.3.1 but not in 2.4.0.",
    "Something changed between 2.3.1 and 2.4.0.",
    "This used to be possible in 2.3.1.",
    "2.3.1 still works.",
    "2.3.1 seems to be free of this bug.",
    "Memory usage is higher than in 2.3.1.",
    "It crashes in 2.4.0 (but not 2.3.1).",
    "It does work with 2.3.1 however.",
    "从2.3.1升级到2.4.0以后报错",
    "Our export job does not work after 2.3.1.",
    "The script is working well with\ntorch 2.2.0\ntorch 2.3.1",
  ])("%s", (sentence) => {
    const { good, bad } = history(`PyTorch version: 2.4.0\n\n${sentence}`);
    expect({ good, bad }).toEqual({ good: { torch: "2.3.1" }, bad: { torch: "2.4.0" } });
  });
});

describe("on torch 2.4.0, nothing is said to be good", () => {
  test.each([
    "Downgrading to 2.3.1 did not help.",
    "I downgraded from 2.4.0 to 2.3.1. The problem remains.",
    "It also crashes with 2.3.1.",
    "2.3.1 doesn't work either.",
    "I upgraded from 2.3.1 and it still crashes.",
    "I have not tried 2.3.1.",
    "With 2.3.1 it runs into the same thing.",
    "Would it work with 2.3.1?",
    "It should work with 2.3.1.",
    "I am working with 2.3.1 at home.",
    "I successfully installed torch 2.3.1 last year.",
    "torch 2.4.0 works on the CPU.",
    "With torch 2.4 it works on the CPU.",
    "It is fixed in 2.5.0.",
    "It works with CUDA 11.8 and Python 3.9.",
    "It works with gcc 1.2.3 but not with 2.0.1.",
    "A dropout of 0.1 or 1.5 works.",
    "Llama 2.1 works.",
    "I fine-tuned it with torch 2.3.1.",
    "It worked before 2.3.1.",
    "I tried 2.3.1 without success.",
    "On 2.3.1 I was unable to successfully load it.",
    "It started after 2.3.1 was installed.",
    "I was able to reproduce it with 2.3.1.",
    "I ran 2.3.1 too, but it still crashes like 2.4.0.",
    "I have completed the upgrade to 2.3.1.",
    "With 2.3.1 training finishes and then the process aborts.",
    "I did not get it to work with 2.3.1.",
    "So I went back to 2.3.1, but it crashes too.",
    "So I downgraded to 2.3.1.\nThe crash is still there.",
    "I downgraded to 2.3.1 to match the tutorial.",
    "Maybe downgrading to 2.3.1 will fix it.",
    "I rebuilt torch 2.3.1 with cuDNN 8.0 and that works.",
    "The export itself worked with 2.3.1.",
    "On 2.3.1 the main logic is OK.",
    "With 2.3.1 it never finishes.",
    "2.3.1 does not give the correct result.",
    "It crashes with every version between 2.3.1 and 2.4.0.",
    "2.3.1 has many bug fixes.",
    "2.3.1也不可以运行",
    "No older release works, I went back to 2.3.1.",
    "None of the older releases work, so I went back to 2.3.1.",
    "I have not yet tried to reproduce it with 2.3.1.",
    "The file does not exist in 2.3.1.",
    "Tool calls are not handled properly with 2.3.1.",
    "The work queue segfaults with 2.3.1.",
    "I was able to install 2.3.1 without any problem.",
    "With 2.3.1 a batch of one works, but with two it crashes.",
    "The docs say that 2.3.1 works.",
    "I will check whether 2.3.1 works.",
    "Neither 2.3.1 nor 2.4.0 works.",
    "I tried 2.3.1, 2.2.0 and 2.1.0, all with the same result.",
    "I upgraded from 2.3.1 hoping that it would help.",
    "Same with 2.3.1.",
    "It has crashed ever after the 2.3.1 update.",
    "I upgraded gcc from 2.3.1 and now it crashes.",
    "I trained the model with 2.3.1 and now I load it with 2.4.0.",
  ])("%s", (sentence) => {
    expect(history(`PyTorch version: 2.4.0\n\n${sentence}`).good).toEqual({});
  });
});

test.each([
  ["a build of llama.cpp", "b4100 is fine, b4191 crashes.", { "llama.cpp": "4100" }, { "llama.cpp": "4191" }],
  [
    "two banners",
    "Non-working version:\nbuild: 4191 (0123abc)\nWorking version:\nbuild: 4100 (4567abc)",
    { "llama.cpp": "4100" },
    { "llama.cpp": "4191" },
  ],
  ["one release, spelt twice", "torch 2.4 crashes. torch 2.4.0 works. torch 2.5 crashes.", {}, { torch: "2.4.0" }],
  ["a dependency", "It broke with numpy 2.0.0; numpy 1.26.4 works.", { numpy: "1.26.4" }, { numpy: "2.0.0" }],
  ["two sentences", "Up to numba 0.58 this ran. With 0.59.1 it dies.", { numba: "0.58" }, { numba: "0.59.1" }],
  ["their own", "The last good one is jaxlib 0.4.20, and I am on 0.4.23.", { jaxlib: "0.4.20" }, { jaxlib: "0.4.23" }],
  ["ROCm", "ROCm 6.1.2 crashes, whereas 6.0.0 ran fine.", { rocm: "6.0.0" }, { rocm: "6.1.2" }],
  ["no crashing version", "The nightly crashes. With jax 0.4.30 it works.", { jax: "0.4.30" }, {}],
  ["the oldest crash after it", "vllm 0.9.1 and 0.9.0 crash but 0.8.5 works.", { vllm: "0.8.5" }, { vllm: "0.9.0" }],
  [
    "nightlies",
    "torch 2.5.0.dev20240801+cu121 works but 2.5.0.dev20240802+cu121 crashes.",
    { torch: "2.5.0.dev20240801+cu121" },
    { torch: "2.5.0.dev20240802+cu121" },
  ],
])("%s", (_name, body, good, bad) => {
  expect(history(body)).toEqual({ good, bad });
});

test("a version that a form gives to one package is not lent to another", () => {
  const body =
    "My tensorflow export, saved by tensorflow, works in 1.15.1 but not in 1.16.0.\nONNX Runtime version: 1.16.0";
  expect(history(body)).toEqual({ good: { onnxruntime: "1.15.1" }, bad: { onnxruntime: "1.16.0" } });
});

test.each([
  "Kernel 6.4.9 works, and 6.5.1 crashes.",
  "I am on kernel 6.2.9.\n\nWith 6.2.9 all is fine.",
  "It started with the last kernel update from 6.2 to 6.8.",
  "6.2.0-39-generic is fine.",
  "It worked with 6.17.9, and is broken since 6.18.",
  "The driver 25.3.1 works, but 26.3.1 does not.",
])("a kernel or a driver is no ROCm release: %j", (sentence) => {
  expect(history(`### ROCm Version\n\n7.1.0\n\n${sentence}`, "ROCm/ROCm").good).toEqual({});
});

test.each([
  ["### Version\n\n0.29.1\n\nIt worked in MLX 0.28.0.", null],
  ["Version: 0.29.1\n\nIt worked in MLX 0.28.0.", null],
  ["### Version\n\n0.29.1\n\nIt worked in 0.28.0.", "ml-explore/mlx"],
])("a bare Version field is the version that crashes: %j", (body, repository) => {
  expect(history(body, repository)).toEqual({ good: { mlx: "0.28.0" }, bad: { mlx: "0.29.1" } });
});

test.each(["It works with pool 2.3.0.", "It works in version 2.3.0."])(
  "any repository's name is a package: %j",
  (said) => {
    const body = `${said}\n\nPackage Version\nnumpy 2.1.0\npool 2.4.0`;
    expect(history(body, "acme/pool")).toEqual({ good: { pool: "2.3.0" }, bad: { pool: "2.4.0" } });
  },
);

const commit = (id) => ({ kind: "commit", id });

test.each([
  ["1a2b3c4 works, but 5d6e7f8 crashes.", commit("1a2b3c4"), commit("5d6e7f8")],
  ["I run 9f8e7d6, which crashes. I bisected it to 5d6e7f8.", null, commit("5d6e7f8")],
  ["### First Bad Commit\n\nhttps://github.com/acme/pool/commit/5d6e7f8", null, commit("5d6e7f8")],
  ["It was fine before commit 5d6e7f8.", null, commit("5d6e7f8")],
  ["This was introduced by #4121.", null, { kind: "pull", id: "4121" }],
  ["Reverting https://github.com/acme/pool/pull/4121 fixes it.", null, { kind: "pull", id: "4121" }],
  [
    "The nightly of 2024-08-01 is fine, and 20240802 crashes.",
    { kind: "nightly", id: "2024-08-01" },
    { kind: "nightly", id: "2024-08-02" },
  ],
  ["It crashes as in issue #4121, since 2024-08-02.", null, null],
  ["PR #4121 works for me.", null, null],
  ["My patch in ann/pool@5d6e7f8 does not work.", null, null],
  ["From Python it works on the nightly (1a2b3c4).", null, null],
  ["demo[41]: segfault at 204803fe0 ip 00007f00399189d7", null, null],
  ["Access violation - code c0000005", null, null],
])("revisions in %j stay apart from versions", (body, good, bad) => {
  expect(reportOf(body)).toMatchObject({ revisions: { good, bad } });
  expect(reportOf(body).good).toEqual({});
});

test("a version without a name is the repository's", () => {
  expect(history("1.5.0 works, but 1.6.0 crashes.", "apache/incubator-mxnet").good).toEqual({ mxnet: "1.5.0" });
  expect(history("1.5.0 works, but 1.6.0 crashes.").good).toEqual({});
});

test("a package list made after the downgrade does not hide the regression", () => {
  const body = "I get it with jax 0.4.31, which crashes at once. jax 0.4.30 works.\n```\njax==0.4.30\n```";
  expect(history(body)).toEqual({ good: { jax: "0.4.30" }, bad: { jax: "0.4.31" } });
});

test("a commit of the compiler that the project builds on is not the project's", () => {
  expect(reportOf("It crashes since the LLVM bump to 5d6e7f8.").revisions).toMatchObject({ good: null, bad: null });
});

test("a version that both works and fails in one sentence is no end of a regression", () => {
  const body = [
    "torch==2.3.1",
    "With the plain build of torch 2.3.1 it works.",
    "Likewise torch 2.4.0 with MKL fails, and torch 2.4.0 without it works.",
  ].join("\n\n");
  expect(history(body).good).toEqual({});
});
