import { describe, expect, test } from "@jest/globals";
import {
  backtrace,
  FAILED_CHECK,
  GPU_FAULT,
  installed,
  plan,
  ran,
  SCRIPT,
  SEGFAULT,
  signature,
} from "../support/plans.js";
import { fenced, gdbFrames } from "../support/texts.js";

const TORCH = installed({ torch: "2.6.0" });
const OLD_BUG = signature({ affects: [{ package: "torch", versions: "<2.7", fixed_in: "2.7.0" }] });
const SET_UP = signature({ kind: "class", acts: "reporter", workaround: "Rebuild for your GPU." });
const LOADS_A_MODEL = fenced('import torch\ntorch.jit.load("pool.pt")', "python");
const ACCOUNT = "It stops in the first step of the job that we run each night. ".repeat(4);
const TOOLS_CHECK = {
  repository: "ggml-org/llama.cpp",
  body: fenced("version: 4100 (a1b2c3d4)\nsrc/llama.cpp:12: GGML_ASSERT(n > 0) failed"),
};
const WORKER_DIED = "worker 'gw1' crashed while running a test";
const PICTURE = "It segfaults, see the log:\n\n![log](https://github.com/user-attachments/assets/0a1b2c3d)";

describe("the one thing asked of the reporter", () => {
  test.each([
    ["a bare segfault", { body: [SEGFAULT, TORCH] }, "backtrace"],
    ["a script that others can run", { body: [SCRIPT, SEGFAULT, TORCH] }, "nothing"],
    [
      "a script that only imports",
      { body: [fenced("import torch\ntorch.cuda.is_available()"), SEGFAULT, TORCH] },
      "backtrace",
    ],
    [
      "a script on the reporter's own build",
      { body: [SCRIPT, SEGFAULT, TORCH, "I built it from source."] },
      "backtrace",
    ],
    [
      "a script that works on another machine",
      { body: [SCRIPT, SEGFAULT, TORCH, "It works fine on another computer."] },
      "backtrace",
    ],
    ["the project's example in C++", { body: ran("bazel-bin/cc/tutorials_example_trainer --use_gpu") }, "backtrace"],
    ["the project's tool", { body: ran("llama-cli -m Qwen3-8B.gguf") }, "nothing"],
    [
      "the project's tool on a small board",
      { body: ["I use a Jetson.", ran("llama-cli -m Qwen3-8B.gguf")] },
      "backtrace",
    ],
    [
      "an example that aborts, without its message",
      {
        body: [
          "It dies when I run the camera demo.",
          backtrace(["abort", "demo::LogMessageFatal::~LogMessageFatal", "demo::load", "main"]).replace(
            "SIGSEGV, Segmentation fault",
            "SIGABRT, Aborted",
          ),
        ],
      },
      "output",
    ],
    ["a script that crashes now and then", { body: [SCRIPT, SEGFAULT, TORCH, "It crashes randomly."] }, "backtrace"],
    [
      "TensorFlow Lite's sample, and a link to the model",
      { body: [backtrace(), "It dies in minimal.cc with the model at https://example.com/pool.tflite today."] },
      "nothing",
    ],
    [
      "a piece of code that the reporter could not cut down",
      { body: [fenced("out = model(batch)"), SEGFAULT, TORCH, "Sorry, I do not have a minimal example."] },
      "backtrace",
    ],
    ["a bare import, told in words", { body: [SEGFAULT, TORCH, "Importing torch is enough."] }, "backtrace"],
    ["a script on the reporter's own branch", { body: [SCRIPT, SEGFAULT, TORCH, "I use my own branch."] }, "backtrace"],
    [
      "a scratch file that pytest ran",
      { body: [fenced("test.py::test Fatal Python error: Aborted"), TORCH] },
      "backtrace",
    ],
    [
      "a script, and where its model is",
      { body: ["I uploaded it here.", LOADS_A_MODEL, backtrace(), TORCH] },
      "nothing",
    ],
    [
      "a published model with the reporter's adapter",
      { body: ["It takes my own LoRA.", ran("llama-cli -m Qwen3-8B.gguf")] },
      "backtrace",
    ],
    [
      "one of the reporter's own tests",
      { body: ["Our tests crash.", ran("pytest tests/test_pool.py"), TORCH] },
      "backtrace",
    ],
    [
      "the project's tool on the reporter's own model",
      { body: ["It is a model I converted.", ran("llama-cli -m a.gguf")] },
      "backtrace",
    ],
    ["a notebook that shows nothing", { body: ["In Jupyter the kernel died.", TORCH] }, "backtrace"],
    ["the project's demo, named in the title", { title: "The camera demo crashes", body: backtrace() }, "nothing"],
    ["an application, named in the title", { title: "Blender crashes at its start", body: backtrace() }, "nothing"],
    ["a changed demo", { title: "The camera demo crashes with my own model", body: backtrace() }, "repro"],
    ["a title that only promises an example", { title: "A crash, with an example", body: backtrace() }, "repro"],
    [
      "a script and a backtrace on the reporter's own branch",
      { body: [SCRIPT, backtrace(), TORCH, "I use my own branch."] },
      "experiment",
    ],
    [
      "a GPU fault with a server's command",
      { body: [ran("llama-server -m Qwen3-8B.gguf", "CUDA error: misaligned address\nAborted (core dumped)")] },
      "locate-gpu-fault",
    ],
    [
      "the same, and a commit that works",
      {
        body: [
          ran("llama-server -m Qwen3-8B.gguf", "CUDA error: misaligned address\nAborted (core dumped)"),
          "It works with commit a1b2c3d, and crashes with commit e4f5a6b.",
        ],
      },
      "nothing",
    ],
    [
      "a build that dies at import",
      { body: [SCRIPT, backtrace(), TORCH, "I built it from source. It segfaults on import."] },
      "experiment",
    ],
    ["a runner that tells only of its worker's end", { body: [ran("python a.py", WORKER_DIED), TORCH] }, "backtrace"],
    ["a program of the reporter's that is called main", { body: ran("./main") }, "backtrace"],
    [
      "a script that defines a function called load",
      { body: [fenced("import torch\ndef load(i):\n    return i\ntorch.ones(2).apply_(load)"), backtrace(), TORCH] },
      "nothing",
    ],
    [
      "a Julia session that only prints versions",
      { body: [fenced("julia> versioninfo()\njulia> Pkg.status()"), SEGFAULT] },
      "backtrace",
    ],
    ["a script without its model", { body: [LOADS_A_MODEL, backtrace(), TORCH] }, "repro"],
    ["a piece of code", { body: [fenced("out = model(batch)"), SEGFAULT, TORCH] }, "repro"],
    [
      "a piece of code that crashes now and then",
      { body: [fenced("out = model(batch)"), SEGFAULT, TORCH, "It crashes randomly."] },
      "backtrace",
    ],
    [
      "a known gap in the project's tool, with the model",
      {
        signatures: [signature({ kind: "class", acts: "maintainers", match: { log: "unsupported op" } })],
        body: fenced(
          "loaded ggml-tiny-2.8b-q8_0.gguf\nggml_metal_encode: error: unsupported op 'POOL'\nGGML_ASSERT: ggml-metal.m:12: !\"unsupported op\"",
        ),
      },
      "nothing",
    ],
    ["the project's example", { body: [ran("python examples/mnist.py"), TORCH] }, "backtrace"],
    [
      "the project's example, and where it fails",
      { body: [ran("python examples/mnist.py"), FAILED_CHECK, TORCH] },
      "nothing",
    ],
    [
      "a failed check, and a guess at why",
      { body: [FAILED_CHECK, TORCH, "I suspect that the last batch is empty, because `size` is 0 there."] },
      "nothing",
    ],
    ["a backtrace without a repro", { body: [backtrace(), TORCH] }, "repro"],
    ["a failed check without a repro", { body: [FAILED_CHECK, TORCH] }, "repro"],
    [
      "a failing test",
      { body: fenced("FAILED tests/test_pool.py::test_empty\nFatal Python error: Aborted") },
      "nothing",
    ],
    ["a stated cause", { body: [SEGFAULT, "The root cause is that `Pool::take` reads a freed block."] }, "nothing"],
    ["a proposed fix", { body: [SEGFAULT, "We should check the size before the copy."] }, "nothing"],
    [
      "an import in a public image",
      { body: [fenced('docker run -it demo/image:1 bash\npython -c "import torch"\nSegmentation fault')] },
      "nothing",
    ],
    ["a bare notice on Android", { body: fenced("A/libc: Fatal signal 6 (SIGABRT), code -6 in tid 42") }, "backtrace"],
    [
      "a GPU fault in a CI run",
      { body: [GPU_FAULT, "See https://buildkite.com/demo/ci/builds/12 for it."] },
      "nothing",
    ],
    ["a GPU fault with a published model", { body: [ran("llama-cli -hf demo/Tiny-1B", ""), GPU_FAULT] }, "nothing"],
    [
      "the same on several GPUs",
      { body: [ran("llama-cli -hf demo/Tiny-1B", "ggml_cuda_init: found 2 CUDA devices:"), GPU_FAULT] },
      "locate-gpu-fault",
    ],
    [
      "a test that lacks only its imports",
      { body: [fenced("def test_sum():\n    torch.ones(3).sum()"), SEGFAULT] },
      "nothing",
    ],
    [
      "an attachment that only describes the set-up",
      {
        body: [
          "It segfaults at once, without any error message.",
          "[tf_env.txt](https://github.com/demo/demo/files/12/tf_env.txt)",
          TORCH,
        ],
      },
      "backtrace",
    ],
    ["a log in a picture", { body: PICTURE }, "output"],
    [
      "a debugger's notice outside a fence",
      { body: ["Thread 3: EXC_BAD_ACCESS (code=1, address=0x40)", TORCH] },
      "backtrace",
    ],
    [
      "a GPU fault that an older driver lacks",
      { body: [ran("vllm serve demo/Tiny-1B", ""), GPU_FAULT, "Downgrading the driver works fine."] },
      "nothing",
    ],
    [
      "a script that no longer crashes",
      { body: [SCRIPT, SEGFAULT, TORCH, "I cannot currently reproduce it."] },
      "backtrace",
    ],
    [
      "a tool's failed check, with its condition in the title",
      { ...TOOLS_CHECK, title: "It aborts when the prompt is empty" },
      "nothing",
    ],
    ["a tool's failed check, and no more", { ...TOOLS_CHECK, title: "It aborts" }, "repro"],
    ["a failed check, and an account of the run", { body: [ACCOUNT, FAILED_CHECK, TORCH] }, "nothing"],
    [
      "the same with a piece of the program",
      { body: [ACCOUNT, fenced("out = model(batch)"), FAILED_CHECK, TORCH] },
      "repro",
    ],
    ["a test that the title names", { title: "Test failure in pool_tests", body: [FAILED_CHECK, TORCH] }, "nothing"],
    [
      "a failed check, and a link into another file",
      { body: [FAILED_CHECK, TORCH, "See https://github.com/demo/demo/blob/main/api.h#L10 for the call."] },
      "repro",
    ],
    [
      "a piece of code, and a link to a preprocessor",
      { body: [fenced("out = model(batch)"), "https://example.com/text_preprocess/3", backtrace(), TORCH] },
      "repro",
    ],
    [
      "a script, beside a Bazel file that loads its rules",
      { body: [fenced('load("//tools:rules.bzl", "demo_library")'), SCRIPT, backtrace(), TORCH] },
      "nothing",
    ],
    [
      "a script that fetches its model",
      {
        body: [
          fenced('import os, torch\nos.system("wget https://example.com/a.pt")\ntorch.jit.load("a.pt")'),
          backtrace(),
          TORCH,
        ],
      },
      "nothing",
    ],
    [
      "a generator that lacks only its imports",
      { body: [fenced("x = torch.ones(3)\ndef rows():\n    yield x\ntorch.stack(list(rows()))"), backtrace(), TORCH] },
      "nothing",
    ],
    [
      "a failed check and the option that provokes it",
      { body: [FAILED_CHECK, "It crashes with `--no-pool`."] },
      "nothing",
    ],
    ["a failed check and a vague account", { body: [FAILED_CHECK, TORCH, "It crashes when I train."] }, "repro"],
    [
      "a stack that gdb could not unwind",
      { body: [backtrace(["demo::take"]), fenced("Backtrace stopped: corrupt stack?")] },
      "repro",
    ],
    ["a command that anyone can run", { body: ran("llama-cli -hf demo/Tiny-1B") }, "nothing"],
    ["the same on a rare back end", { title: "SYCL segfaults", body: ran("llama-cli -hf demo/Tiny-1B") }, "backtrace"],
    [
      "a compiler's crash",
      { body: fenced("a.cc:3:1: internal compiler error: Segmentation fault\nSegmentation fault (core dumped)") },
      "change-setup",
    ],
    [
      "a crash of another tool of the build",
      { body: fenced("ERROR: SWIGing demo.i failed (Segmentation fault): swig failed: error executing command") },
      "backtrace",
    ],
    ["a GPU fault that is only told", { body: "It dies of an illegal memory access in CUDA." }, "repro"],
    ["one with its log", { body: [GPU_FAULT, TORCH] }, "locate-gpu-fault"],
    ["one in a server", { body: [ran("vllm serve org/model", ""), GPU_FAULT] }, "locate-gpu-fault"],
    [
      "one that is already synchronised",
      { body: [ran("CUDA_LAUNCH_BLOCKING=1 vllm serve org/model", ""), GPU_FAULT] },
      "nothing",
    ],
    ["a signature that blames the set-up", { body: [SCRIPT, backtrace()], signatures: [SET_UP] }, "change-setup"],
    ["a bug that is fixed in a later release", { body: [backtrace(), TORCH], signatures: [OLD_BUG] }, "retest"],
    [
      "the same, where there is no newer release",
      { body: [backtrace(), TORCH, "There is no newer release."], signatures: [OLD_BUG] },
      "nothing",
    ],
    ["a known bug without a fix", { body: [backtrace(), TORCH], signatures: [signature()] }, "nothing"],
    ["a mere symptom", { body: [backtrace(), TORCH], signatures: [signature({ fallback: true })] }, "repro"],
    [
      "the project's notice of a known issue",
      { body: [SEGFAULT, "This issue will be fixed in a future release."] },
      "nothing",
    ],
    [
      "an assertion's stack without its message",
      {
        body: [
          fenced("Aborted (core dumped)"),
          fenced(gdbFrames(["raise", "abort", "__assert_fail", "demo::take"], "/lib/a.so")),
          TORCH,
        ],
      },
      "output",
    ],
    [
      "a backtrace in an attachment",
      { body: [SEGFAULT, TORCH, "[stacktrace.txt](https://github.com/user-attachments/files/1/stacktrace.txt)"] },
      "repro",
    ],
    ["a GPU fault without a debugger", { body: [GPU_FAULT, TORCH, "I have no gdb."] }, "locate-gpu-fault"],
  ])("for %s", (_name, given, next) => {
    expect(plan(given).next).toBe(next);
  });

  test("is a retest where a similar issue's fix is in a later release", () => {
    const fix = {
      pullRequest: 12,
      sha: "a1b2c3d",
      url: "https://example.org",
      release: "v2.7.0",
      isInReportedVersion: false,
    };
    const circumstances = {
      similar: [{ number: 7, score: 0.9, worthNaming: true, state: "closed", sharedFrames: [], sharedMessage: null }],
      knowledge: { endings: { 7: { kind: "fixed", fix } } },
    };
    const { next, comment } = plan({ body: [SCRIPT, backtrace(), TORCH], circumstances });
    expect(next).toBe("retest");
    expect(comment).toContain("**Next:** try `v2.7.0` or later");
  });

  test("may be a step that the repository's playbook adds", () => {
    const playbooks = ["{ id: demo, name: Demo, ask: [{ id: config, text: Post your config. }] }"];
    const { comment } = plan({ body: [SCRIPT, SEGFAULT], playbooks, config: { ecosystem: "demo" } });
    expect(comment).toContain("**Next:** post your config.");
  });
});

describe("with `comment_when: useful`", () => {
  const config = { comment_when: "useful" };
  const complete = [SCRIPT, backtrace(), TORCH];

  test.each([
    ["a complete report gets no comment", { body: complete }, false],
    ["a request is made", { body: SEGFAULT }, true],
    ["a known cause is told", { body: complete, signatures: [signature()] }, true],
    ["an answered request is taken back", { body: [backtrace(), TORCH], replies: [SCRIPT] }, true],
    ["an earlier comment is kept up to date", { body: complete, circumstances: { hasComment: true } }, true],
  ])("%s", (_name, given, comments) => {
    expect(plan({ ...given, config }).comment !== null).toBe(comments);
  });
});

test("a maintainer's own issue is left alone only where the config says so", () => {
  const thread = { authorIsMaintainer: true };
  expect(plan({ thread })).toEqual(plan());
  expect(plan({ thread, config: { skip_maintainers: true } })).toMatchObject({ labels: [], comment: null });
  expect(plan({ config: { skip_maintainers: true } })).toEqual(plan());
});

test("only the makers of a compiler are asked for its reproducer", () => {
  const body = fenced(
    "clang: error: clang frontend command failed due to signal\nPreprocessed source(s) and associated run script(s) are located at:",
  );
  expect(plan({ title: "The build crashes", body: [body, SEGFAULT], repository: "ROCm/ROCm" }).next).toBe("repro");
  expect(plan({ title: "The build crashes", body: [body, SEGFAULT], repository: "example/ripple" }).next).toBe(
    "change-setup",
  );
});

test("the makers of a compiler are not told to use another one", () => {
  const body = fenced("clang: error: clang frontend command failed due to signal\nSegmentation fault (core dumped)");
  expect(plan({ body, repository: "example/ripple" }).comment).toContain("another version of the compiler");
  expect(plan({ body, repository: "ROCm/ROCm" }).next).not.toBe("change-setup");
});

test.each([
  [[PICTURE], "post the output as text, not as a picture, with the command or code that provokes it."],
  [[PICTURE, LOADS_A_MODEL], "not as a picture, with the model or data that your code reads."],
  [[PICTURE, fenced("out = model(batch)")], "post the output as text, not as a picture."],
  [
    ["The program crashes with a core dump."],
    "post what it prints as it crashes, with the command or code that provokes it.",
  ],
])("a request for the output of %j brings all that is missing", (body, request) => {
  expect(plan({ body }).comment).toContain(request);
});

test.each([
  ["It stops in the first step of the job that we run each night. ".repeat(4), true],
  ["We run it on Ubuntu 22.04 with four cards.", true],
  ["We run what was on master this morning.", false],
  ["We run the r2.4 branch.", false],
  [fenced(`commit ${"a1b2c3d4".repeat(5)}`), false],
])("beside %j, a request asks for the version too: %s", (words, isAsked) => {
  expect(plan({ body: [words, backtrace()] }).comment.includes("Say too which version")).toBe(isAsked);
});

test.each([
  ["demo/pool", false],
  ["pytorch/pytorch", true],
])("in %s, a version without a package's name leaves the version to be asked for: %s", (repository, isAsked) => {
  const { comment } = plan({ repository, body: ["It dies with all versions above 0.9.1.", backtrace()] });
  expect(comment.includes("Say too which version")).toBe(isAsked);
});
