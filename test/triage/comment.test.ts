import { describe, expect, test } from "@jest/globals";
import {
  backtrace,
  commandsIn,
  comment,
  FAILED_CHECK,
  GPU_FAULT,
  installed,
  markdown,
  ran,
  SCRIPT,
  SEGFAULT,
  signature,
  summariesIn,
  visible,
} from "../support/plans.js";
import { fenced } from "../support/texts.js";

const TORCH = installed({ torch: "2.6.0" });
const IN_TORCH = backtrace(
  ["at::native::pool_cpu", "at::native::pool", "_PyEval_EvalFrameDefault"],
  "/opt/lib/libtorch_cpu.so",
);
const pytorch = (...body) => ({ repository: "pytorch/pytorch", body: [...body, TORCH] });
const paragraphs = (given) => visible(comment(given)).split("\n\n");
const FIXED_LATER = { affects: [{ package: "demo", versions: "<1.5", fixed_in: "1.5.0" }] };

describe("a complete report", () => {
  const text = comment(pytorch(SCRIPT, IN_TORCH));

  test("gets the finding, and is asked for nothing", () => {
    expect(visible(text).split("\n\n")).toEqual([
      "**Segfault in `at::native::pool_cpu`** on PyTorch 2.6.0.",
      "The report has a repro, a backtrace and the version, so nothing more is needed from you.",
    ]);
  });

  test("has folds that tell a maintainer how to run it and how to bisect", () => {
    expect(summariesIn(text)).toEqual([
      "Reproduce: install 2.6.0 and run it under gdb",
      "Bisect: find a release that works",
    ]);
    expect(commandsIn(text)).toEqual([
      'python3.12 -m venv spare && . spare/bin/activate && python3 -m pip install "torch==2.6.0"',
      expect.stringMatching(/^PYTHONFAULTHANDLER=1 gdb .* repro\.py .* > crash\.txt$/),
      'python3.12 -m venv spare && . spare/bin/activate && python3 -m pip install "torch<2.6.0"',
    ]);
  });
});

describe("the finding", () => {
  test.each([
    [
      "a failed check",
      pytorch(FAILED_CHECK),
      /^\*\*Failed check\*\* on PyTorch 2\.6\.0, at `pool\.cc:12`: `Check failed: size > 0/,
    ],
    [
      "a regression",
      pytorch(IN_TORCH, "It works with torch 2.4.0."),
      /^\*\*A regression between PyTorch 2\.4\.0 and 2\.6\.0:\*\* segfault in /,
    ],
    ["a stack that repeats", pytorch(backtrace(Array(40).fill("demo::parse"))), /keeps repeating `demo::parse`/],
    [
      "another project's library",
      { ...pytorch(IN_TORCH), repository: "example/ripple" },
      /are in PyTorch's `libtorch_cpu\.so`, though/,
    ],
    [
      "the call and its odd argument",
      {
        ...pytorch(fenced("import torch\ntorch.quux_pool(torch.ones(2, 0))"), SEGFAULT),
        title: "torch.quux_pool segfaults",
      },
      /^\*\*Segfault in `torch\.quux_pool`\*\* .* an empty tensor, of shape `\(2, 0\)`, so a check/,
    ],
    [
      "the build's tool",
      { body: fenced("nvcc error   : 'cicc' died due to signal 11\nSegmentation fault (core dumped)") },
      /^\*\*`cicc` crashed during the build/,
    ],
    [
      "a caller of frames without symbols",
      pytorch(backtrace(["??", "??", "demo::Plan::run"])),
      /^\*\*Segfault under `demo::Plan::run`.* is in `libdemo\.so`, without symbols/,
    ],
    [
      "a range of commits",
      pytorch(SEGFAULT, "Commit a1b2c3d works, but commit e4f5a6b crashes."),
      /^\*\*A regression between PyTorch a1b2c3d and e4f5a6b/,
    ],
    [
      "a test that only the title names",
      { ...pytorch(SEGFAULT), title: "Flaky test_pool.test_empty" },
      /^\*\*Segfault in the test `test_pool\.test_empty`/,
    ],
    [
      "a caller's line",
      pytorch(
        fenced(
          [
            "Program received signal SIGSEGV, Segmentation fault.",
            "#0  0x00007f01 in demo::Pool::take () from /usr/lib/libdemo.so",
            "#1  0x00007f02 in demo::Trainer::step () at /src/demo/train.cpp:12",
          ].join("\n"),
        ),
      ),
      /in `demo::Pool::take`.*, called from `train\.cpp:12`/,
    ],
    ["the version in use", pytorch(IN_TORCH, "It also crashes with torch 2.4.0."), /on PyTorch 2\.6\.0\./],
    ["a borrowed trace", { replies: [{ author: "other-user", body: IN_TORCH }] }, /a comment by `other-user`/],
  ])("tells of %s", (_name, given, finding) => {
    expect(paragraphs(given)[0]).toMatch(finding);
  });

  test("links the line that the repository has confirmed", () => {
    const knowledge = { source: { path: "src/pool.cc", line: 12, url: "https://example.org/pool.cc#L12" } };
    expect(comment({ ...pytorch(FAILED_CHECK), circumstances: { knowledge } })).toContain(
      "at [`pool.cc:12`](https://example.org/pool.cc#L12)",
    );
  });
});

test("a reporter who found the cause is not sent to a debugger", () => {
  const text = comment(pytorch(SCRIPT, SEGFAULT, "The root cause is that `Pool::take` reads a freed block."));
  expect(text).toContain("The report gives a likely cause: `The root cause is that Pool::take reads a freed block.`");
  expect(text).not.toMatch(/gdb|Bisect/);
});

test("a cause that rests on the reporter's word alone brings no promise that nothing more is needed", () => {
  const cause = "The root cause is that `Pool::take` reads a freed block.";
  expect(comment(pytorch(SEGFAULT, cause))).toContain("may yet need a repro or a backtrace");
  expect(comment(pytorch(SCRIPT, SEGFAULT, cause))).toContain("Nothing more is needed");
});

test("a failing test is run by its id", () => {
  const text = comment(pytorch(fenced("FAILED tests/test_pool.py::test_empty\nFatal Python error: Aborted")));
  expect(visible(text)).toMatch(/in the test `tests\/test_pool\.py::test_empty`[\s\S]*has a failing test/);
  expect(text).toContain("-m pytest tests/test_pool.py::test_empty -s 2>&1");
});

test("a crash in the reporter's own extension is not laid on the framework", () => {
  const script = fenced('import torch\ntorch.ops.load_library("./myops.so")\ntorch.ops.myops.gather(1)', "python");
  const text = comment(
    pytorch(script, backtrace(["gather_rows", "call", "_PyEval_EvalFrameDefault"], "/work/myops.so")),
  );
  expect(visible(text)).toMatch(/your own extension `myops\.so`[\s\S]*\*\*Next:\*\* rebuild `myops\.so`/);
  expect(text).not.toMatch(/pip install|Bisect/);
});

test("an extension in the project's own package directory is not the reporter's", () => {
  const script = fenced('import torchvision\ntorchvision.set_backend("clip_reader")', "python");
  const trace = backtrace(["decode", "call", "_PyEval_EvalFrameDefault"], "/work/torchvision/clip_reader.so");
  expect(comment({ body: [script, trace], repository: "pytorch/vision" })).not.toContain("your own extension");
});

test.each([
  [
    "a Julia package by its name",
    "acme/Pool.jl",
    [fenced("using Pool\ngrow!(8)", "julia"), "I use Pool v1.9.2."],
    'Pkg.add(name="Pool", version="1.9.2")',
  ],
  [
    "by conda what conda-forge has",
    "pytorch/pytorch",
    [SCRIPT, fenced("[conda] pytorch 2.3.1 cpu_py311 conda-forge")],
    '"pytorch=2.3.1"',
  ],
  [
    "by pip what conda-forge skipped",
    "pytorch/pytorch",
    [SCRIPT, fenced("[conda] pytorch 2.2.2 cpu_py311 pytorch")],
    '"torch==2.2.2"',
  ],
  [
    "the release that they run, and not an older one",
    "pytorch/pytorch",
    [SCRIPT, installed({ torch: "2.7.1" }), "It crashes on torch 2.5.0 too."],
    '"torch==2.7.1"',
  ],
])("the repro installs %s", (_name, repository, parts, command) => {
  expect(comment({ body: [...parts, SEGFAULT], repository })).toContain(command);
});

test("where the order of imports matters, one thread's helping suggests no race", () => {
  const text = comment(
    pytorch(SCRIPT, SEGFAULT, "Swapping the imports helps. With OMP_NUM_THREADS=1 the crash goes away."),
  );
  expect(text).toContain("two clashing copies");
  expect(text).not.toContain("a race");
});

describe("a signature", () => {
  const demo = (version, ...more) => [backtrace(), installed({ demo: version }), ...more];

  test("that is a possible match shows its evidence, its doubt and one next step", () => {
    const signatures = [signature({ ...FIXED_LATER, confirm: { frames: ["absent"] } })];
    const given = { repository: "example/demo", body: demo("1.4.2", "It works with demo 1.4.1."), signatures };
    expect(paragraphs(given).slice(1)).toEqual([
      "This may be a known crash: **The pool hands out a freed block**, fixed in demo 1.5.0. The match rests on your version (1.4.2) and `demo::Pool::take`. One frame is too little to be sure.",
      "**Next:** upgrade to demo 1.5.0, or stay on 1.4.1, which works for you.",
    ]);
    expect(comment(given)).toContain("Signature `demo-pool`. Wrong? Reply `/crash-triage mute`.");
  });

  test("tells nobody who has the fix to upgrade to it", () => {
    const text = comment({ body: demo("2.0.0"), signatures: [signature({ ...FIXED_LATER, workaround: "Upgrade." })] });
    expect(text).toContain("A known crash may be back");
    expect(text).not.toMatch(/upgrade/i);
  });

  test("that blames the set-up opens the comment, and leaves out debugging and bisection", () => {
    const rest = {
      title: "The pool is too small",
      acts: "reporter",
      match: { message: "size > 0" },
      workaround: "Raise it.",
    };
    const text = comment({ ...pytorch(SCRIPT, FAILED_CHECK), signatures: [signature(rest)] });
    expect(visible(text)).toBe("**The pool is too small:** `Check failed: size > 0 (0 vs. 0)`.\n\n**Next:** raise it.");
    expect(summariesIn(text)).toEqual([]);
  });

  test("that is a fallback says what the symptom means, under the reporter's own finding", () => {
    const rest = { fallback: true, cause: "The heap was damaged earlier.", workaround: "Use a memory checker." };
    const text = comment({ body: demo("1.0.0"), signatures: [signature(rest)] });
    expect(visible(text)).toMatch(/^\*\*Segfault in `demo::Pool::take`\*\*.*\n\nThe heap was damaged earlier\./);
    expect(text).toContain("Use a memory checker.");
    expect(text).not.toContain("freed block");
  });

  test("neither pings nor leaves backlinks", () => {
    const url = "https://github.com/example/demo/issues/12";
    const cause = `Ask @someone, see #34, example/demo#56, GH-7 or ${url}. Use \`CUDA.@sync\` on vector<T>.`;
    const signatures = [signature({ cause, tracking: url, references: [url] })];
    const html = markdown.render(comment({ body: backtrace(), signatures }));
    expect(html).toContain("<code>CUDA.@sync</code> on vector&lt;T&gt;");
    expect(html).not.toMatch(/@someone|#34|#56|GH-7|\/\/github\.com\/example/);
    expect(html.match(/href="https:\/\/redirect\.github\.com\/example\/demo\/issues\/12"/g)).toHaveLength(3);
  });
});

test("the environment leaves out packages that have no part in the crash", () => {
  const packages = { mypy: "1.0", six: "1.0", tqdm: "1.0", idna: "1.0", ripple: "2.0", torch: "2.6.0" };
  const text = comment({ body: [SEGFAULT, installed(packages)], title: "PyTorch dies in ripple" });
  expect(text).toContain("`torch 2.6.0` · `ripple 2.0` · `Python 3.12.1`");
});

test("a draft is folded in whole, and its absence is explained", () => {
  const yaml = "id: demo\nexamples:\n  match:\n    - |\n      ```\n      #0 f ()";
  expect(commandsIn(comment({ circumstances: { draft: { id: "demo", yaml } } })).at(-1)).toBe(yaml);
  expect(comment({ circumstances: { draft: null } })).toContain("No signature could be drafted");
});

test("an unread attachment is named only while something is asked for", () => {
  const circumstances = { unread: [{ name: "log.txt", reason: "private" }] };
  expect(comment({ circumstances })).toMatch(/Could not read `log.txt` \(.*private.*\)\./);
  expect(comment({ body: [SCRIPT, SEGFAULT], circumstances })).not.toContain("log.txt");
});

test("home directories and tokens are not repeated", () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const output = `terminate called after throwing an instance of 'std::runtime_error'\n  what():  bad /home/an-account/data with ${token}`;
  const text = comment({ body: ran(`python train.py --data /home/an-account/data ${token}`, output) });
  expect(text).toContain("bad ~/data");
  expect(text).not.toMatch(/an-account|a1B2/);
});

test("stays within GitHub's limit, with every fold closed", () => {
  const long = "@a ".repeat(100_000);
  const text = comment({
    body: backtrace(),
    signatures: [signature({ title: long, cause: long, workaround: long, repro: Array(50).fill(long) })],
    circumstances: { draft: { id: "demo", yaml: long }, unread: Array(999).fill({ name: long, reason: "failed" }) },
  });
  expect(text.length).toBeLessThan(60_000);
  expect(text).toContain("**Workaround:**");
  expect(text.split("<details>")).toHaveLength(text.split("</details>").length);
});

test("a program in Termux is debugged in its shell, and not as an app", () => {
  const [command] = commandsIn(comment({ body: ["It is in Termux on Android 14.", ran("./solver data.bin")] }));
  expect(command).toMatch(/^gdb .* --args \.\/solver data\.bin /);
});

test("without a range or a release to install, there is no fold on bisecting", () => {
  const text = comment(pytorch(SCRIPT, SEGFAULT, "I built it from source."));
  expect(summariesIn(text).join()).not.toContain("Bisect");
});

test.each([
  ["bug", ["example/other/issues/7", "pytorch/pytorch/issues/8"]],
  ["class", ["pytorch/pytorch/issues/8"]],
])("the sources of a %s", (kind, shown) => {
  const references = ["example/other/issues/7", "pytorch/pytorch/issues/8", "pytorch/pytorch/issues/500"];
  const signatures = [signature({ kind, references: references.map((path) => `https://github.com/${path}`) })];
  const text = comment({ ...pytorch(backtrace()), signatures });
  expect(references.filter((path) => text.includes(path))).toEqual(shown);
});

test.each([
  [
    "a wheel of their own",
    pytorch(SCRIPT, SEGFAULT, fenced("bazel build //tools/pip_package:build_pip_package")),
    "pip install",
  ],
  ["a machine without wheels", pytorch(SCRIPT, SEGFAULT, "It is on armv7l."), "pip install"],
  ["a job of several processes", { body: ran("mpirun -n 2 ./main -m tiny-llama-1b.gguf") }, "Reproduce:"],
  ["an example that is only named", pytorch(FAILED_CHECK, "It dies when I run the mnist example."), "repro.py"],
  ["a repro behind a link", pytorch(SEGFAULT, "https://colab.research.google.com/drive/abc"), "repro.py"],
  ["code that is not Python", pytorch(SEGFAULT, fenced('#include "op.h"\nREGISTER(Demo);', "cpp")), "repro.py"],
  ["a stack without a program", pytorch(backtrace(["demo::take"]), FAILED_CHECK), "repro.py"],
])("a command that could not reproduce it is left out, for %s", (_name, given, text) => {
  expect(comment(given)).not.toContain(text);
});

test.each([
  ["I have a patch for it.", /A pull request with it is welcome, if there is none yet\.$/],
  ["I opened a PR for it.", /Thanks!$/],
  ["The root cause is a stale handle.", /a pull request is welcome/],
  ["I have a patch for it. I found it by fuzzing.", /Nothing more is needed from you\. .* security report\.$/],
])("the answer to %j", (words, answer) => {
  expect(paragraphs(pytorch(SEGFAULT, words)).at(-1)).toMatch(answer);
});

test.each([
  ["no version", { body: [SCRIPT, SEGFAULT] }],
  ["no place", pytorch(SCRIPT, SEGFAULT)],
  ["a fault on the GPU", pytorch(SCRIPT, GPU_FAULT)],
  ["only an example's name", pytorch(FAILED_CHECK, "It dies when I run the mnist example.")],
])("a report with %s is not promised that nothing more is needed", (_name, given) => {
  expect(paragraphs(given).at(-1)).toMatch(
    /, (?:which is enough for maintainers to start|so maintainers can try it)\./,
  );
});

test("a reporter who cannot share the repro is asked for a stand-in", () => {
  expect(paragraphs(pytorch(backtrace(), "I cannot share the model.")).at(-1)).toContain(
    "a stand-in for any part that you cannot share",
  );
});

test("the reporter's word for it does not outweigh a log that ends in an error", () => {
  const body = ["I get a segfault.", fenced("ggml_calloc: failed to allocate 12.00 MB")];
  expect(paragraphs({ body })[0]).toBe("**Crash:** `ggml_calloc: failed to allocate 12.00 MB`.");
});

test.each([
  ["_demo.so", true],
  ["_demo.pyd", false],
])("a frame named PyInit_ in %s shows an import: %s", (module, isImport) => {
  const [headline] = paragraphs({ body: backtrace(["demo::take", "demo::run", "PyInit__demo"], module) });
  expect(headline.includes("at import")).toBe(isImport);
});

test("a fragment of C++ is not run with Python", () => {
  const body = [fenced("auto pool = make_pool();\npool->take(3);"), SEGFAULT];
  expect(comment({ repository: "tensorflow/tensorflow", body })).not.toContain("repro.py");
});

test("an error is not given the line of a check that failed after it", () => {
  const log = fenced("CLBlast: OpenCL error: enqueue: -5\nGGML_ASSERT: pool.cpp:12: false\nAborted");
  expect(paragraphs({ body: log })[0]).not.toContain("at `pool.cpp:12`");
});

test("a symptom's request for a backtrace is left out where the report has one", () => {
  const signatures = [signature({ fallback: true, workaround: "Post a backtrace from the throw." })];
  expect(comment({ body: backtrace(), signatures })).not.toContain("from the throw");
});

test("WinDbg's stop far beyond an export names no function", () => {
  const stop = "(1a.2b): Access violation - code c0000005 (first chance)\npool!pool_open+0xd2000:";
  expect(paragraphs({ body: fenced(stop) })[0]).toBe(
    "**Segfault.** The innermost frame is in `pool`, without symbols.",
  );
});

test("the innermost frames are another project's only if no nameless ones lie further in", () => {
  const theirs = "0x00007f02 in tensorflow::Run () from /lib/libtensorflow_framework.so";
  const headline = (...frames) =>
    paragraphs({
      repository: "demo/ripple",
      body: fenced(["Program received signal SIGSEGV, Segmentation fault.", ...frames].join("\n")),
    })[0];
  expect(headline(`#0  ${theirs}`)).toContain("frames are in TensorFlow's");
  expect(headline("#0  0x00007f01 in ?? () from /lib/libripple.so", `#1  ${theirs}`)).toContain(
    "frame is in `libripple.so`",
  );
});

test("after a checkout, a program from the PATH is not the one to run", () => {
  const body = [fenced("version: 2000 (a1b2c3d4)"), ran("llama-cli -hf demo/Tiny-1B")];
  expect(commandsIn(comment({ repository: "ggml-org/llama.cpp", body }))[1]).toContain("--args YOUR_BUILD/llama-cli");
});

test("a release is not taken for the build in the reporter's container", () => {
  expect(comment(pytorch(SCRIPT, SEGFAULT, "I run it in a Docker container."))).toContain("Its container image");
});

test("a repro behind a link gets the reporter's release, and no guess at its command", () => {
  const text = comment(pytorch(SEGFAULT, "https://colab.research.google.com/drive/abc"));
  expect(summariesIn(text)[0]).toBe("Reproduce: install 2.6.0");
});

test("the variables that the report exports are not forgotten", () => {
  const body = fenced("$ export LLAMA_ARG_BATCH=8\n$ llama-cli -hf demo/Tiny-1B\nSegmentation fault (core dumped)");
  expect(comment({ body })).toContain("Set the report's environment variables, run it under gdb");
});

test("after a step that builds, the debugger runs the program that was built", () => {
  const body = [fenced("version: 5000 (a1b2c3d4)"), ran("./bin/llama-cli -hf demo/Tiny-1B")];
  const [build, run] = commandsIn(comment({ repository: "ggml-org/llama.cpp", body }));
  expect(build).toMatch(/^git checkout b5000 && cmake .*Debug/);
  expect(run).toContain("--args build/bin/llama-cli -hf demo/Tiny-1B");
});

test("after a checkout, the debugger does not run the program in the reporter's home", () => {
  const body = [fenced("version: 3000 (a1b2c3d4)"), ran("~/src/demo/llama-cli -hf demo/Tiny-1B")];
  const [, run] = commandsIn(comment({ repository: "ggml-org/llama.cpp", body }));
  expect(run).toContain("--args YOUR_BUILD/llama-cli -hf demo/Tiny-1B");
});

test("a signature's note on bisecting is given even where no playbook has a step", () => {
  const signatures = [signature({ bisect: { note: "Try the commit that added the pool first." } })];
  const text = comment({ ...pytorch(backtrace(), "I built it from source."), signatures });
  expect(text).toMatch(/<summary>Bisect.*\n\nTry the commit that added the pool first\./);
});

test("where only the shell's notice shows a Mac, the debugger is lldb", () => {
  const [command] = commandsIn(comment({ body: ran("./solver data.bin", "Segmentation fault: 11") }));
  expect(command).toMatch(/^lldb /);
});

test.each([
  ["A crash", "PyTorch version: 2.6.0", "**Segfault** on PyTorch 2.6.0."],
  ["A crash with torch 2.6", "PyTorch version: 2.6.0", "**Segfault** on PyTorch 2.6.0."],
  ["A crash with torch 2.7.1", "PyTorch version: 2.6.0", "**Segfault.**"],
  ["A crash", "PyTorch version: 2.6.0\n\nThe server stopped working after 2.6.0.", "**Segfault.**"],
  ["A crash", "PyTorch version: nightly\n\nWith torch 2.6.0 there is another error.", "**Segfault.**"],
  ["A crash", "It was fine before 2.6.0.", "**Segfault.**"],
])("the headline names a version only where it is the one that crashed: %j, %j", (title, text, headline) => {
  expect(paragraphs({ repository: "pytorch/pytorch", title, body: [text, SEGFAULT] })[0]).toBe(headline);
});

test.each([
  [4900, true],
  [5100, false],
])("build %i of llama.cpp is told to enable downloads for `-hf`: %s", (build, isTold) => {
  const body = [fenced(`version: ${build} (a1b2c3d4)`), ran("llama-cli -hf demo/Tiny-1B")];
  const [command] = commandsIn(comment({ repository: "ggml-org/llama.cpp", body }));
  expect(command.includes("-DLLAMA_CURL=ON")).toBe(isTold);
});

test("a stand-in is explained only where a command holds it", () => {
  const body = ["OS: Windows 11", fenced("version: 5100 (a1b2c3d4)"), ran("llama-cli -hf demo/Tiny-1B")];
  const text = comment({ repository: "ggml-org/llama.cpp", body });
  expect(text).toContain("cdb.exe");
  expect(text).not.toContain("YOUR_BUILD");
});

test("the environment leaves out a version of which the report gives two", () => {
  const form = "- OS: Ubuntu 22.04\n- Python version: 3.11.2\n- PyTorch version: 2.6.0\n- CUDA version: 12.1";
  const shown = (...more) => comment({ body: [SEGFAULT, form, ...more] }).split("Environment")[1];
  expect(shown()).toContain("`CUDA 12.1`");
  expect(shown("The log is from my other machine, which has CUDA 12.4.")).not.toContain("CUDA");
});

test("the architecture that the title names is the reporter's", () => {
  const body = [SEGFAULT, TORCH, "On Ubuntu the build takes x86_64 for its target."];
  expect(comment({ title: "It segfaults on s390x", body })).toContain("`linux s390x`");
});

test.each([
  ["a repro that we have not seen", [IN_TORCH, "https://colab.research.google.com/drive/abc"]],
  ["a culprit without a repro", [SEGFAULT, "I bisected it to a1b2c3d."]],
])("%s is enough to start, and no promise that nothing more is needed", (_what, body) => {
  expect(comment(pytorch(...body))).toContain("enough for maintainers to start");
});

test("a report of which nothing is asked is given no experiment to report on", () => {
  const text = comment({ ...pytorch(SCRIPT, IN_TORCH), title: "It segfaults at exit" });
  expect(text).toContain("nothing more is needed");
  expect(text).not.toContain("os._exit(0)");
});

test("maintainers are told that the script which the command names is the report's code", () => {
  expect(comment(pytorch(SCRIPT, ran("python pool.py")))).toContain("That script is the code in the report.");
});

test("a request for the rest of a script names what it lacks", () => {
  const text = comment(pytorch(fenced("import torch\nmodel.forward(batch)", "python"), backtrace()));
  expect(visible(text)).toContain("complete the code, which uses `model` and `batch` without a definition.");
});

test("a reporter who has no short program is not asked for one", () => {
  const text = visible(comment(pytorch("I have no standalone reproducer.", backtrace())));
  expect(text).toContain("It need not be short");
  expect(text).not.toContain("shortest");
});

test("whoever reports a failed CI run is not told that a backtrace may be asked of them", () => {
  const text = visible(comment(pytorch("It segfaults in https://buildkite.com/demo/ci/builds/12 since Monday.")));
  expect(text).toContain("a failed CI run and the version, which is enough for maintainers to start.");
});

test("a repro in Swift is not run by Python", () => {
  const code = fenced("let input = MLXArray.zeros([4])\ninput.eval()", "swift");
  const text = comment({ repository: "ml-explore/mlx", body: [code, backtrace()] });
  expect(visible(text)).toContain("has a repro");
  expect(text).not.toContain("repro.py");
});

test("a series of a Julia package is installed as a series, into the working directory's project", () => {
  const body = ["This is Pool v0.13.", fenced("using Pool\nPool.take(1)", "julia"), SEGFAULT];
  const [install] = commandsIn(comment({ repository: "demo/Pool.jl", body }));
  expect(install).toBe(`julia --project=. -e 'using Pkg; Pkg.add(name="Pool", version="0.13")'`);
});

test("a repro in C++ is built before it is run", () => {
  const code = fenced('#include "pool.h"\nint main() {\n  take(2);\n}', "cpp");
  expect(comment({ body: [code, fenced("$ ./app\nSegmentation fault (core dumped)")] })).toContain(
    "Build the report's program, run it",
  );
});

test("a source file of no known project, beside a script that loads an extension, is the reporter's own extension", () => {
  const code = fenced(
    'import torch\nfrom torch.utils.cpp_extension import load\nload(name="ops", sources=["ops.cpp"])',
    "python",
  );
  const stack = fenced(
    "Program received signal SIGSEGV, Segmentation fault.\n#0  0x00007f00 in pick (i=9) at /work/ops.cpp:4",
  );
  expect(visible(comment(pytorch(code, stack)))).toContain("your own extension `ops.cpp`");
});

test("of several steps, the tool that the title names is the one to debug", () => {
  const steps = fenced("llama-imatrix -m Qwen3-8B.gguf -f a.txt\nllama-quantize Qwen3-8B.gguf out.gguf Q4_0");
  const text = comment({ title: "llama-imatrix segfaults", body: [steps, "It prints:", SEGFAULT] });
  expect(text).toContain("llama-imatrix -m Qwen3-8B.gguf");
  expect(text).not.toContain("llama-quantize");
});

test("a variable that the command cannot repeat is still mentioned", () => {
  const text = comment(pytorch(SCRIPT, fenced('$ XLA_FLAGS="--a=1 --b=2" python a.py\nSegmentation fault')));
  expect(text).toContain("Set the report's environment variables");
});

test("the code of a web application is not run as a script", () => {
  const text = comment(pytorch(SCRIPT, fenced("gunicorn -w 2 app:app"), SEGFAULT));
  expect(visible(text)).toContain("has a repro");
  expect(text).not.toContain("repro.py");
});
