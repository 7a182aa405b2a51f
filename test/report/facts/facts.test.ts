import { expect, test } from "@jest/globals";
import { runtimeOf } from "../../../src/report/facts/runtime.js";
import { reportOf } from "../../support/reading.js";
import { fenced, fencedLines } from "../../support/texts.js";

const factsOf = (body, title) => reportOf(body, { title }).facts;
const SEGFAULT = "Segmentation fault (core dumped)";

const READS_IT = fencedLines("import demo", 'demo.load("a.h5")');
const CUSTOM_CODE = "- Have I written custom code (as opposed to using a stock example script provided in TensorFlow):";

test.each([
  ["a CUDA error", fencedLines("CUDA error: misaligned address"), "Crash", "cuda"],
  [
    "a CUDA error in a ROCm build",
    fencedLines("found 1 ROCm devices:", "CUDA error: misaligned address"),
    "Crash",
    "rocm",
  ],
  ["the failed check's file", fencedLines("/a/ggml-vulkan.cpp:7: GGML_ASSERT(n > 0) failed"), "Crash", "vulkan"],
  [
    "the innermost frame",
    fencedLines(SEGFAULT, "#0  0x00007f01 in hipMemcpy () from /opt/libamdhip64.so"),
    "Crash",
    "rocm",
  ],
  ["the title", fencedLines(SEGFAULT), "Vulkan works, but SYCL segfaults", "sycl"],
  [
    "owning a GPU",
    `GPU: NVIDIA RTX 4090\nCUDA version: 12.4\n${fencedLines(SEGFAULT)}`,
    "Segfault with CUDA 12.4",
    null,
  ],
  [
    "a file whose name starts like Vulkan's calls",
    fencedLines("/a/vkFFT.c:7: GGML_ASSERT(n > 0) failed"),
    "Crash",
    null,
  ],
  ["a checkout's name", fencedLines("/cuda-box/llama.cpp/ggml/src/ggml.c:7: GGML_ASSERT(n > 0) failed"), "Crash", null],
  ["Intel's name for its GPUs", fencedLines(SEGFAULT), "Pooling segfaults on XPU", "sycl"],
  ["the fault of Intel's driver", fencedLines("Segmentation fault from GPU at 0xff00, ctx_id: 1"), "Crash", "sycl"],
])("the back end, from %s", (_name, body, title, backend) => {
  expect(factsOf(body, title).backend).toBe(backend);
});

test.each([
  [fencedLines("import demo", "demo.run(8)"), "self-contained", true],
  [fencedLines("#include <demo.h>", "int main() {", "  run();", "}"), "self-contained", true],
  [fencedLines("import demo", 'demo.save("a.h5")', 'demo.load_model("a.h5")'), "self-contained", true],
  [fencedLines("import demo", 'demo.load_model("mine.h5")'), "needs-files", false],
  [fencedLines('converter = Converter.from_frozen_graph("a.pb")', "converter.convert()"), "needs-files", false],
  [fencedLines("import demo", "session = demo.Session()"), "trivial", true],
  [fencedLines("import torch", "print(torch.cuda.is_available())"), "trivial", true],
  [fencedLines("import torch", "import demo", "demo.Session()"), "self-contained", true],
  [fencedLines("import demo", "demo.constant(1, shape=[-1])"), "self-contained", true],
  ["The script is at https://gist.github.com/demo/abc", "linked", true],
  ["A class like https://gist.github.com/demo/abc is made once.", "none", false],
  [fencedLines("x = tf.ones([2, 3])", "tf.slice(x, [9], size=[-2])"), "self-contained", true],
  [fencedLines("x = tf.ones([2, 3])", "tf.slice(x, begin)"), "fragment", false],
  ["### Standalone code to reproduce the issue\n\nhttps://drive.google.com/drive/folders/abc", "linked", true],
  ["### Relevant log output\n\nhttps://drive.google.com/drive/folders/abc", "none", false],
  [fencedLines("$ toco --input_file=a.pb"), "none", false],
  [`I downloaded it from https://example.org/\n${fencedLines("model.fit(x)")}`, "fragment", false],
  [`The model is at https://example.org/a.pb\n${fencedLines("$ toco --input_file=a.pb")}`, "none", true],
  [fencedLines("$ git clone https://github.com/demo/painter", "$ python paint.py"), "none", true],
  ["I load Qwen2.5-7B-Q4_0.gguf in llama-server, and it dies.", "none", true],
  [fencedLines("import demo", "# Download it from https://example.org/a.h5", 'demo.load("a.h5")'), "linked", true],
  [fencedLines("image: vllm/vllm-openai:v0.9.1", "command:", "  - --model=demo/Tiny-1B"), "none", true],
  ["We posted a reproducer in their tracker.", "linked", true],
  ["I have not attached a minimal example yet.", "none", false],
  ["It dies when I run the mnist example.", "none", true],
  ["It dies when I run the mnist example.\n\nI changed its layers.", "none", false],
  ["I can run the mnist example, and it works.", "none", false],
  ["1. Download https://huggingface.co/demo/Tiny-1B\n2. Convert it to a file", "none", true],
  ["1. Train the network for a day\n2. Convert it to a file", "none", false],
  [fencedLines("model = build(size)", "model.fit(x)"), "fragment", false],
  ["See https://colab.research.google.com/drive/abc", "linked", true],
  [fencedLines("x = tf.ones([2, 3])", "layers.Dense(-1)(x)"), "self-contained", true],
  [fencedLines("def main(args: Array[String]): Unit = {", "  Pool.take(8);", "}"), "self-contained", true],
  [fencedLines("import demo", 'model = demo.load("a.h5")', 'model.save("b.h5")'), "needs-files", false],
  [`${CUSTOM_CODE} No\n${fencedLines("$ python tour.py --graph a.pb")}`, "none", true],
  [`${CUSTOM_CODE} Yes\n${fencedLines("$ python tour.py")}`, "none", false],
  [`${CUSTOM_CODE} No\nI changed its layers.\n${fencedLines("$ python tour.py")}`, "none", false],
  [`The model can be found here.\n${READS_IT}`, "linked", true],
  [fencedLines("$ python models/research/slim/train.py"), "none", true],
  [fencedLines("  current device: 0, in function take at ggml-cuda.cu:12", "  cudaFree(pool->top())"), "none", false],
  [fencedLines('File "a.py", line 1, in <module>', "out = model(batch)"), "none", false],
  [fencedLines('  File "a.py", line 1, in <module>', "    import demo"), "none", false],
  ["[a](https://github.com/user-attachments/files/1/llama.cpp-run.txt)", "none", false],
  ["I can reproduce it with the builds from https://example.org/builds", "none", false],
  ["import fails for me every day", "none", false],
  [fencedLines("$ llama-cli -m Qwen2.5-7B-Q4_0.gguf"), "none", true],
  [fencedLines("$ vllm serve demo/Tiny-1B"), "none", true],
  [fencedLines("$ vllm serve /data/ours"), "none", false],
  [fencedLines("$ tf-opt --canonicalize ours.mlir"), "none", false],
  [fencedLines("$ python examples/train.py --size 8"), "none", true],
  [fencedLines("$ python train.py --model demo/Tiny-1B"), "none", false],
  [fencedLines("$ ./demo --size 8"), "none", false],
  [fencedLines("import triton.language as tl", "def add(p):", "    tl.load(p + 1)", "add(8)"), "self-contained", true],
  [fencedLines("import torch", 'torch.hub.load("demo/pool", "tiny")'), "self-contained", true],
  [fencedLines("using Demo, Pools", "grow!(pool, 8)"), "self-contained", true],
  [fenced("a = Pool{Float32}(undef, 8)\n@sync grow!(a)", "julia"), "self-contained", true],
  [fenced("@sync grow!(mine)", "julia"), "fragment", false],
  [
    fencedLines('if __name__ == "__main__":', "    x = y = torch.ones(3)", "    torch.dot(x, y)"),
    "self-contained",
    true,
  ],
  [fencedLines("$ python test/test_pool.py"), "none", true],
  [fencedLines("using onePool", "grow!(pool, 8)"), "self-contained", true],
  [fencedLines("import demo", "from ..paths import DATA", "demo.run(DATA)"), "fragment", false],
  [fencedLines('$ python -c "import jax; jax.print_environment_info()"'), "none", false],
  [fencedLines("julia> x = Pool.rand(32)", "32-element PoolVector{Float64}:"), "self-contained", true],
  [fencedLines("julia> x = PoolArray(mine)"), "fragment", false],
  [fencedLines("$ julia -e 'using Pool; Pool.start()'"), "none", true],
  [
    fencedLines(">>> import demo", ">>> def f(x):", "...   return demo.take(x)", "...", ">>> f(8)"),
    "self-contained",
    true,
  ],
  [fencedLines("N = 65536", "x = torch.ones(N)", "torch.dot(x, x)"), "self-contained", true],
  [fencedLines("import torch", "quit()"), "trivial", true],
  ["1. Load Qwen2.5-7B-Q4_0.gguf in my chat script\n2. Send a query", "none", false],
  [fencedLines("using Pool", "Pool.versioninfo()"), "trivial", true],
  [
    `Get https://example.org/v1/a.zip and unpack it.\n${fencedLines("import demo", 'demo.load("a.h5")')}`,
    "linked",
    true,
  ],
])("%j is code that is %s, and a repro: %s", (body, code, repro) => {
  expect(factsOf(body)).toMatchObject({ code, has: { repro } });
});

test("a failing test is a repro, and gives the command", () => {
  expect(factsOf(fencedLines("tests/test_pool.py::test_empty[cuda] Fatal Python error: Aborted"))).toMatchObject({
    failingTest: { id: "tests/test_pool.py::test_empty[cuda]", runner: "pytest", inCi: false },
    command: "pytest 'tests/test_pool.py::test_empty[cuda]'",
    has: { repro: true },
  });
});

test("nobody typed the command of a test that failed in CI", () => {
  expect(factsOf(fencedLines("FAILED tests/test_pool.py::test_empty - crash"), "[CI] Segfault")).toMatchObject({
    failingTest: { inCi: true },
    command: null,
  });
});

test.each([
  [["[ RUN      ] Pool.Full", "[       OK ] Pool.Full", "[ RUN      ] Pool.Empty"], "Pool.Empty"],
  [["[ RUN      ] Pool.Full", "[       OK ] Pool.Full"], undefined],
])("the test that never ended in %j is %s", (lines, id) => {
  expect(factsOf(fencedLines(...lines, SEGFAULT)).failingTest?.id).toBe(id);
});

test.each([
  ["I solved it by rebuilding.", "solved"],
  ["The root cause is a stale handle. I opened a PR for it.", "patch"],
  ["I'll be opening a PR soon.", "patch"],
  ["I will not send a patch.", null],
  ["I will send a PR if you tell me where to look.", null],
  ["I can submit a PR.", null],
  ["I bisected it to a1b2c3d.", "culprit"],
  ["### First Bad Commit\n\na1b2c3d", "culprit"],
  ["It crashes because `take` does not check the size.", "cause"],
  ["### First Bad Commit\n\n_No response_", null],
  ["I have not solved it yet.", null],
  ["I thought the problem was solved.", null],
  ["I fixed it last week, but it came back.", null],
  ["We solved the issue on one machine, but the other still dies.", null],
  ["If it was my mistake, I am sorry.", null],
  ["Could it be caused by #1234?", null],
  ["I have no idea what the root cause is.", null],
  ["It looks like the crash in #1234, which started after a reboot.", null],
  ["### Root cause\n\nThe pool is destroyed before the threads that use it.", "cause"],
  ["### Root cause\n\nNo idea.\n\n### Steps\n\nI start the server and send it one long request.", null],
  ["This is due to the GPU.", null],
  ["Root cause: a bug in libpool.so.", null],
  ["I use `conda` because it is simple.", null],
  ["The fix is to not keep the handle.", "patch"],
  ["I am not sure what the fix is.", null],
  ["After this PR: #1234, every run of mine dies.", "culprit"],
  ["The problem is not a data race.", null],
  ["**Root cause:**", null],
  ["The root cause is a stale handle.\n\n### First Bad Commit\n\nProbably #1234", "culprit"],
  ["The bisection ends at a1b2c3d.", "culprit"],
  ["The new types stopped working after #1234 was merged.", "culprit"],
  ["The new types started working after #1234 was merged.", null],
  ["It is caused by line 12 (https://example.com/a/long/way/down/to/the/pool.cc).", null],
  ["I am working on a fix.", "patch"],
  ["Working on a fix here: #1234", "patch"],
  ["Possible solutions:", null],
  ["### Suggested fix\n\nCheck the size of the pool before its first block is copied.", "patch"],
  ["### Root cause\n\nThe pool is destroyed by the code that is shown below:", null],
  ["The reason is that I want to save memory.", null],
])("the diagnosis in %j is %s", (body, kind) => {
  expect(factsOf(body)).toMatchObject({ diagnosisKind: kind, has: { diagnosis: kind !== null } });
});

test.each([
  [fencedLines(SEGFAULT), "text"],
  [fencedLines(...Array(9).fill("llama_model_load: loading")), "cut-off"],
  ["[crash.log](https://github.com/user-attachments/files/1/crash.log)", "attached"],
  ["![screen](https://example.org/a.png)", "picture"],
  ["It just dies.", "none"],
])("the log in %j is %s", (body, log) => {
  expect(factsOf(body).log).toBe(log);
});

test.each([
  ["vllm serve demo/Tiny-1B -tp 1", "demo/Tiny-1B", "ordinary"],
  ["vllm serve models/ours --tensor-parallel-size 4", null, "several-gpus"],
  ["llama-cli -m models/Qwen2.5-7B-Q4_0.gguf", "Qwen2.5-7B-Q4_0.gguf", "ordinary"],
  ["general.source.url = https://huggingface.co/demo/Tin...", null, "ordinary"],
  ["llama-cli -m model.gguf", null, "ordinary"],
  ["torchrun --nnodes 2 --nproc_per_node 8 train.py", null, "several-nodes"],
])("%s needs the model %s, and hardware that is %s", (command, model, hardware) => {
  expect(factsOf(fencedLines(command))).toMatchObject({ model, hardware });
});

test.each([
  ["I found this by fuzzing the loader.", true],
  ["The picture is fuzzy after each epoch.", false],
])("%j is a fuzzer's finding: %s", (body, isFinding) => {
  expect(factsOf(body).isFuzzerFinding).toBe(isFinding);
});

test.each([
  ["a whole script", fencedLines("import demo", "demo.run(8)"), "python"],
  ["no script", "", "native"],
])("a backtrace that ends in main, beside %s", (_name, code, runtime) => {
  const trace = fencedLines(SEGFAULT, "#0  0x00007f01 in take () from libdemo.so", "#1  0x00005501 in main ()");
  expect(runtimeOf(reportOf(`${code}\n${trace}`), undefined)).toBe(runtime);
});

test("a program that uses the C API is native, whatever the framework's usual runtime", () => {
  expect(runtimeOf(reportOf(`We load the model using the C API.\n${fencedLines(SEGFAULT)}`), "python")).toBe("native");
});

test.each([
  [
    ["ERROR: /w/BUILD:9:1: Generating pool.i failed (Segmentation fault): swig failed: error executing command"],
    "compiler",
  ],
  [["Segmentation fault: 11", "make[2]: *** [CMakeFiles/ops.dir/build.make:9: ops] Error 255"], "compiler"],
  [["/bin/bash: line 1: 41 Segmentation fault  bazel-out/host/bin/generate"], "compiler"],
  [["clang: error: linker command failed due to signal (use -v to see invocation)", SEGFAULT], "compiler"],
  [["Stack dump:", "0.  Program arguments: /w/python/build/bin/triton-opt a.mlir"], "native"],
  [["$ python run.py", "Segmentation fault: 11", "make: *** [run] Error 139"], "python"],
  [["import demo", "demo.run(8)", "$ bazel-bin/tools/convert --input a.pb", SEGFAULT], "native"],
  [["#include <Python.h>", "// python3 -m pip install demo", "int main() {", "  Py_Initialize();", "}"], "native"],
  [["import demo", "demo.train(8)", "tensorflow/lite/micro/testing/run.sh", SEGFAULT], "native"],
])("what crashed in %j is %s", (lines, runtime) => {
  expect(runtimeOf(reportOf(fencedLines(...lines)), undefined)).toBe(runtime);
});

test.each([
  [
    "It dies. The root cause is a stale handle in /home/kim/pool. Thanks!",
    "The root cause is a stale handle in ~/pool.",
  ],
  [fencedLines("--- a/src/pool.cpp", "+++ b/src/pool.cpp"), null],
])("the sentence that states the diagnosis in %j is %j", (body, text) => {
  expect(factsOf(body).diagnosisText).toBe(text);
});

test.each([
  [fencedLines("import demo", 'demo.load("a.h5")'), "no", 'demo.load("a.h5")'],
  [fencedLines("$ vllm serve demo/Tiny-1B"), "yes", "$ vllm serve demo/Tiny-1B"],
  ["It just dies.", "no", undefined],
])("whether %j is a repro is explained", (body, value, text) => {
  const reading = reportOf(body).readings.find(({ fact }) => fact === "repro");
  expect({ value: reading?.value, text: reading?.line?.text }).toEqual({ value, text });
});

test("a crash of a GPU's inspector is native beside the Python that led to it", () => {
  const body = `${fencedLines("import torch", "torch.cuda.is_available()")}\n${fencedLines("$ rocminfo", SEGFAULT)}`;
  expect(runtimeOf(reportOf(body), "python")).toBe("native");
});

test("a crash in C++ is native beside the Python that made the model", () => {
  const body = `${fencedLines("import demo", "demo.export()")}\nIt crashes when I run the model from C++.`;
  expect(runtimeOf(reportOf(body), "python")).toBe("native");
});

test("a progress bar's end is no part of the error that was printed over it", () => {
  const fault =
    "Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present or supervisor privilege.";
  expect(factsOf(fencedLines(`${fault}12 [00:01<00:00, 9.5it/s]`)).error).toBe(fault);
});

test("each fact is explained by its rule and its line", () => {
  const { readings } = reportOf(fencedLines("$ ./demo --size 8", "/a/ggml.c:7: GGML_ASSERT(n > 0) failed"));
  const explained = readings.map(({ fact, rule, line }) => `${fact}: ${rule}: ${line?.text}`);
  expect(explained).toContain("error: ggml's assertion: /a/ggml.c:7: GGML_ASSERT(n > 0) failed");
  expect(explained).toContain("command: a command after a prompt: $ ./demo --size 8");
});

test("a snippet may call the function that the title names", () => {
  const body = fencedLines("x = torch.ones(3)", "quux_pool(x)");
  expect(factsOf(body, "quux_pool segfaults").code).toBe("self-contained");
  expect(factsOf(body, "It segfaults").code).toBe("fragment");
});

test.each([
  ["TestPool.test_empty segfaults", "TestPool.test_empty"],
  ["DISABLED test_empty (__main__.TestPool)", "test_empty"],
])("the title %j names the test %s", (title, name) => {
  expect(factsOf(fencedLines(SEGFAULT), title).testName).toBe(name);
});

test.each([
  ["C++/C", "native"],
  ["WinML", "native"],
  ["C#", "dotnet"],
])("a form's API of %s is the runtime %s", (answer, runtime) => {
  expect(runtimeOf(reportOf(`### ONNX Runtime API\n\n${answer}\n\n${fencedLines(SEGFAULT)}`), "python")).toBe(runtime);
});

test("Python that hosts Julia is still what runs", () => {
  const log = fencedLines(
    "$ python run.py",
    "signal (11): Segmentation fault",
    "eof at ./stream.jl:106",
    "read at ./io.jl:416",
  );
  expect(runtimeOf(reportOf(log), undefined)).toBe("python");
});

test.each([
  ["acme/pool", true],
  ["someone/app", false],
])("a link to a run of %s is a failure in acme/pool's CI: %s", (owner, failsInCi) => {
  const body = `It died in https://github.com/${owner}/actions/runs/12 today.`;
  expect(reportOf(body, { repository: "acme/pool" }).facts.failsInCi).toBe(failsInCi);
});

test.each([
  ["import torch", "trivial"],
  ["import torch; torch.ones(3).sum()", "none"],
])("a launcher's `python -c %j` is %s code", (code, state) => {
  const log = fencedLines(`$ mpirun -np 2 python -c "${code}"`, "Segmentation fault (core dumped)");
  expect(factsOf(log)).toMatchObject({ code: state, has: { repro: true } });
});
