import { describe, expect, test } from "@jest/globals";
import { readReport } from "../../../src/report/read.js";
import { threadOfText } from "../../../src/report/thread.js";
import { gdbFrames } from "../../support/texts.js";

const detect = (body, title = "It fails") => readReport(threadOfText(body, title)).crash;
const gdb = (...names) => gdbFrames(names, "/lib/a.so");

const CRASHES = {
  "segfault SIGSEGV": [
    "It crashes the interpreter with SIGSEGV.",
    "The client segfaults.",
    "I get constant segfaults.",
    "Segmentation fault (core dumped)",
    "zsh: segmentation fault  python demo.py",
    "run.sh: line 3:  412 Segmentation fault      ./demo",
    'Thread 1 "demo" received signal SIGSEGV, Segmentation fault.',
    "* thread #1, stop reason = EXC_BAD_ACCESS (code=1, address=0x0)",
    "Fatal Python error: Segmentation fault",
    "*** Received signal 11 ***",
    "[812] signal (11.1): Segmentation fault",
    "Aborted\n#  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=1, tid=2",
    "demo[77]: segfault at 0 ip 000055d000001129 sp 00007ffc00000000 error 6 in demo[55d000001000+1000]",
    "==9==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000",
    "RuntimeError: DataLoader worker (pid 12) is killed by signal: Segmentation fault.",
    "Process finished with exit code -1073741819 (0xC0000005)",
    "Windows fatal exception: access violation",
    "failed (exitcode: -11) local_rank: 0",
    "exit code: \x1b[31m139\x1b[0m",
    "CalledProcessError: Command '['./demo']' died with <Signals.SIGSEGV: 11>.",
    "demo-1 exited with code 139",
    "{'StatusCode': 139}",
    "段错误",
    "Speicherzugriffsfehler",
    "Ошибка сегментирования",
    "The second call segfaults.",
    "I get a seg fault, and no exception.",
    "Segmentation fault: 11\nterminate called without an active exception\nAborted (core dumped)",
  ],
  "abort SIGABRT": [
    "Aborted",
    "Abort trap: 6",
    "zsh: IOT instruction (core dumped)  ./demo",
    "已放弃 (核心已转储)",
    "llama runner process has terminated: signal: aborted",
    "exit status 134",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
    "demo: demo.c:4: main: Assertion `n > 0' failed.",
    "2024-01-02 03:04:05.678: F core/shape.cc:45] Unsupported rank",
    "F0102 03:04:05.678901  4242 shape.cpp:45] Unsupported rank",
    "Check failed: rank <= 4 (5 vs. 4)",
    "ggml.c:100: GGML_ASSERT(n > 0) failed",
    "src/llama-model.cpp:10: fatal error",
    "/work/llama.cpp/ggml/src/ggml-backend.cpp:750: this buffer cannot run the operation",
    "python[41:1137] *** Terminating app due to uncaught exception 'NSRangeException', reason: 'empty'",
    "free(): invalid pointer",
    "*** stack smashing detected ***: terminated",
    "OMP: Error #15: Initializing libomp.dylib, but found libiomp5.dylib already initialized.",
    "Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!",
    "Fatal Python error: PyThreadState_Get: no current thread",
    "I thought it was a segfault.\nterminate called without an active exception",
    gdb("raise", "abort", "demo::check"),
  ],
  "bus-error SIGBUS": ["Bus error: 10", "Caught signal 7 (Bus error: nonexistent physical address)"],
  "illegal-instruction SIGILL": [
    "zsh: illegal hardware instruction  python",
    "Built without CUDA: Illegal instruction (core dumped)",
    "traps: demo[5] trap invalid opcode ip:7f00 sp:7ffc error:0 in libdemo.so",
    "Exception code: 0xc000001d",
    " *** caught illegal operation ***",
  ],
  "arithmetic SIGFPE": [
    "Floating point exception (core dumped)",
    "Process finished with exit code 136",
    "It ended with STATUS_INT_DIVIDE_BY_ZERO",
  ],
  "trap SIGTRAP": ["Trace/BPT trap: 5"],
  "gpu-fault null": [
    'I would like help, since I get "an illegal memory access was encountered".',
    "RuntimeError: CUDA error: an illegal memory access was encountered",
    "RuntimeError: CUDA error: an illegal instruction was encountered",
    "CUDA illegal instruction with long prompts",
    "I get an illegal instruction.\nCUDA error: an illegal instruction was encountered",
    "could not synchronize: CUDA_ERROR_MISALIGNED_ADDRESS",
    "========= Invalid __global__ read of size 4 bytes",
  ],
  "gpu-fault SIGABRT": [
    "Memory access fault by GPU node-1 on address 0x1000.\nAborted (core dumped)",
    "Memory access fault by GPU node-1. Aborted (core dumped)",
  ],
  "other null": [
    "==9==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010",
    "It dumps core after a minute.",
    "This crashes the JVM.",
    "In the last cell the kernel dies.",
    "[NbConvertApp] ERROR | Kernel died while waiting for execute reply.",
    "==== backtrace (tid: 7) ====\n 0 0x0000000000001000 killpg()  ???:0\n 1 0x0000000000002000 demo_open()  demo.cc:5",
    "One line crashes the console.",
    "On some machines it will crash in demo::Schema::Check()",
    "From a prompt, python will crash at that line.",
    "预测的时候core掉",
    "Problematic frame:\nC  [libdemo.so+0x10]",
    `The process dies here:\n${gdb("demo::step", "main")}`,
  ],
};

describe.each(Object.entries(CRASHES))("%s", (expected, bodies) => {
  test.each(bodies)("%s", (body) => {
    const crash = detect(body);
    expect(`${crash?.kind} ${crash?.signal}`).toBe(expected);
    expect(detect(body.replaceAll(" ", "\u00a0").replaceAll("\n", "\r\n"))).toEqual(crash);
  });
});

test.each([
  "My semantic segmentation model has a fault in its masks.",
  "It doesnt segfault, but is slow.",
  "The server crashes with KeyError: 'name'",
  "Vulnerability Tsx async abort: Not affected",
  "Killed",
  "The memory usage grows with each epoch until the kernel dies.",
  "The kernel died.\nOut of memory: Killed process 41 (python)",
  "ggml/src/ggml.c:12: undefined reference to `pool'",
  "ggml/src/ggml.c:12:3: warning: unused variable",
  "WARNING: ThreadSanitizer: data race (pid=7)\n  Read of size 4 by main thread:\n    #0 demo::step() /app/a.cpp:3 (a+0x27ea)",
  'It would be great if workers were restarted whenever they print "Segmentation fault (core dumped)".',
  'Please add a retry for "an illegal memory access was encountered".',
  "The engine should restart a worker after `CUDA error: an illegal memory access was encountered`.",
  '### The feature, motivation and pitch\nA health check that fails on "an illegal memory access was encountered".',
  "exitcode: -9",
  "clBuildProgram gave error code -11",
  "*** Aborted at 1700000000 (unix time) ***\n*** SIGTERM (@0x1) received by PID 7 ***",
  "Program received signal SIGTRAP, Trace/breakpoint trap.",
  "INFO Aborted request 17.",
  "mxnet.base.MXNetError: [10:00:00] src/op.cc:12: Check failed: axis < ndim",
  "RuntimeError: client.cc:42] Check failed: status.ok()",
  "Indexing.cu:12: kernel: block: [0,0,0], thread: [1,0,0] Assertion `i < n` failed.",
  "demo.c:1:10: fatal error: demo.h: No such file or directory",
  "demo.cc:9:1: internal compiler error: Segmentation fault",
  "error: Illegal instruction detected: Invalid operand",
  "```\nld.lld: error: duplicate symbol: take\n```\nIf I force the link, I get segfaults.",
  "ImportError: DLL load failed with error code -1073741795",
  "Fatal Python error: init_fs_encoding: failed to get the Python codec",
  "FinalizeS3 was not called. This could lead to a segmentation fault at exit",
  "This could be caused by a segmentation fault or by excessive memory usage.",
  "There is no segfault, only a wrong result.",
  "Link it statically to avoid a segfault.",
  "# turn on the segfault handler",
  "See https://example.org/why-a-segfault-happens and test_segfault.py",
  `It hangs, so I attached:\n(gdb) bt\n${gdb("futex_wait", "demo::lock")}`,
  `Who calls this function?\n(gdb) bt\n${gdb("demo::step", "main")}`,
])("no crash: %s", (body) => {
  expect(detect(body)).toBeNull();
});

test.each([
  [80, "RuntimeError: CUDA error: an illegal memory access was encountered"],
  [120, "Segmentation fault (core dumped)"],
  [80, "double free or corruption (out)"],
])("a terminal of %i columns may break anywhere in: %s", (width, message) => {
  for (let cut = 1; cut < message.length; cut++) {
    const body = `${`step 1 ${message.slice(0, cut)}`.padStart(width, ".")}\n${message.slice(cut)}`;
    expect({ cut, isCrash: detect(body) !== null }).toEqual({ cut, isCrash: true });
  }
});

test.each([
  ["import", "Segfault importing demo"],
  ["exit", "SIGSEGV: trouble while shutting down"],
  ["exit", "Segfault in an atexit hook"],
  ["exit", "Segfault on Python 3.12 exit"],
  [null, "Python exit code 139"],
  [null, "Importing demo causes a segfault when training"],
  [null, "Segfault importing a saved model"],
  [null, "Segfault in the loop after importing demo"],
  [null, "Segfault when torch is not imported"],
])("phase %s under the title %s", (phase, title) => {
  expect(detect("See the title.", title)).toMatchObject({ phase });
});

test("wordy lines after an import are read in one way only", () => {
  const block = `import demo\n${`${"a ".repeat(30)}a:\n`.repeat(5)}`;
  expect(detect(`Segmentation fault\n${block.repeat(40)}`)).toMatchObject({ phase: null });
});

test("a proposal that quotes a crash is not one", () => {
  expect(detect("It now prints exit code 139.", "[RFC] Name the signal")).toBeNull();
});

test("a crash is found at the end of a long log, and in the middle of a long line", () => {
  expect(detect(`${"step aborted\n".repeat(50_000)}Bus error (core dumped)`)?.signal).toBe("SIGBUS");
  expect(detect(`${"abort ".repeat(5000)}received signal SIGILL${" x".repeat(5000)}`)?.signal).toBe("SIGILL");
});

test.each([
  ["import", "It segfaults on import."],
  ["import", "Importing demo causes a segfault."],
  ["import", "It segfaults as soon as demo is imported."],
  ["import", ">>> import demo\nloading\nSegmentation fault"],
  ["import", '$ python -c "import demo"\nIllegal instruction (core dumped)'],
  ["import", `Segmentation fault\n${gdb("demo::init", "call_init", "_PyImport_LoadDynamicModuleWithSpec")}`],
  ["import", 'It segfaults.\nExact command to reproduce: python -c "import demo"'],
  ["import", `Segmentation fault\n${gdb("demo_init", "jl_module_run_initializer")}`],
  ["import", "import demo就出现段错误"],
  ["exit", "It segfaults at interpreter shutdown."],
  ["exit", "After the script finishes there is a segfault."],
  ["exit", "It segfaults after all tests pass."],
  ["exit", "Fatal Python error: PyGILState_Release: bad state\nPython runtime state: finalizing"],
  ["exit", `Segmentation fault\n${gdb("demo::Pool::~Pool", "__run_exit_handlers", "exit")}`],
  ["import", "import demo\nbus error (core dumped)"],
  ["import", "```\npython -c 'import demo'\n```\nwhich prints:\n```\nSegmentation fault\n```"],
  ["import", "julia> using Demo\n\n[12] signal (11.1): Segmentation fault"],
  ["import", "The import of demo triggers a segfault."],
  ["import", "Segmentation fault\nThe error shows up while importing demo."],
  ["import", "It segfaults whenever we try to import demo."],
  ["import", "If I import demo on this laptop I get a segfault."],
  ["import", "The notebook's kernel dies on importing demo."],
  ["exit", "Segmentation fault\nI see this error once training has finished."],
  ["exit", "All is well, apart from a core_dump at the very end."],
  ["exit", "The job completes successfully and then segfaults."],
  ["exit", "The script runs correctly but exits with:\nSegmentation fault"],
  ["exit", "It segfaults just before exiting."],
  ["exit", "It dumps core after returning from main."],
  ["exit", "Segmentation fault\nThe tests succeed, but break during cleanup."],
  [
    "exit",
    "Fatal Python error: Aborted\nCurrent thread 0x01 (most recent call first):\n  Garbage-collecting\n  <no Python frame>",
  ],
  ["exit", "My tool crashes on exit."],
  ["exit", "Everything runs fine, and then it segfaults when Python exits."],
  ["exit", "The results are right, but the process dumps core on termination."],
  ["exit", "I get a segmentation fault at the end of the program."],
  ["exit", "The segfault comes after the last line of my script has run."],
  ["exit", "It segfaults when I press Ctrl+C."],
  ["exit", "Closing the application causes a segfault."],
  ["exit", "Stopping the server results in a segmentation fault."],
  ["exit", "The program segfaults right before it exits."],
  ["exit", "After inference is done and the program is about to end, there is a core dump."],
  ["exit", "All tests pass, but pytest segfaults afterwards."],
  ["exit", "Training completes, but at the end I get a segfault."],
  ["exit", "It segfaults in the destructor of a global object."],
  ["exit", "It segfaults when the library is unloaded."],
  ["exit", "It segfaults when calling exit()."],
  ["exit", "It prints the right answer and then segfaults instead of exiting."],
  ["exit", "The double free happens during program tear-down."],
  ["exit", "terminate called after throwing an instance of 'Error'\n  what():  driver shutting down"],
  ["import", ">>> import demo\nProgram received signal SIGSEGV, Segmentation fault."],
  ["import", "Just importing demo is enough to get a segfault."],
  ["import", "I can't even import demo:\n```\nIllegal instruction (core dumped)\n```"],
  ["import", "`import demo` segfaults."],
  ["import", "import demo fails with a segmentation fault"],
  ["import", "It segfaults at the line `import demo`."],
  ["import", "Trying to import demo gives me a segfault."],
  ["import", "A segfault occurs at the import statement."],
  ["import", "When I import both demo and numpy, it dumps core."],
  ["import", "It segfaults while loading the Python module."],
  ["import", "导入demo时出现段错误"],
  [null, "The program exits with a segmentation fault."],
  [null, "It segfaults before training finishes."],
  [null, "It segfaults, and I have to stop the server."],
  [null, "When I import demo it is fine, but the first call segfaults."],
  [null, "It segfaults after the download has finished."],
  [null, "It segfaults in the destructor of my model."],
  [null, "import demo\ndemo.run()\nSegmentation fault"],
  [null, "If I import demo and call its solver I get a segfault."],
  [null, "Segmentation fault\nThe error does not appear when importing demo."],
  [null, "Segmentation fault\nI avoid the problem when importing demo first."],
  [null, "It segfaults at the end of the first epoch."],
  [null, "import demo\n\nif ready:\n    # segfaults here\n    demo.run()"],
  [null, "If I import the nightly I get a segfault.\njava.lang.Error: no"],
  [null, "We chatted for an hour and at the end the server segfaulted."],
  [null, "The solver segfaults if demo is imported before numpy."],
  [null, "It segfaults, see the log at the end."],
  [null, ">>> import demo\n>>> demo.run()\nSegmentation fault"],
  [null, "It segfaults when importing a saved model."],
  [null, "The loop segfaults after importing demo."],
  [null, "It segfaults with exit code 139."],
  [null, "It segfaults when the first epoch ends."],
  [null, `Segmentation fault\n${gdb("demo::init", "call_init", "dlopen")}`],
  ["exit", "The segfault appears when the program is going to exit."],
  [
    null,
    "Importing demo causes a segfault.\n```python\nimport demo\nimport pool\na = pool.make()\na.grow(8)\na.take(9)\n```",
  ],
  [null, "It segfaults on unloading a model."],
  ["exit", "It segfaults on unloading the library."],
  [null, "The server segfaults at the end of a benchmark."],
  [null, "```\n>>> import demo\n... demo.run(8)\n...\nSegmentation fault (core dumped)\n```"],
])("phase %s: %s", (phase, body) => {
  expect(detect(body)).toMatchObject({ phase });
});

test("a request for documentation about a crash is none", () => {
  expect(detect("I once had a segfault.", "Add some tips on segfaults")).toBeNull();
});

test("the fault handler's frames are a crash where the title says so", () => {
  const dump =
    'Current thread 0x00007f00 (most recent call first):\n  File "a.py", line 9 in f\n  File "a.py", line 12 in <module>';
  expect(detect(dump, "Crash in the sampler")).not.toBeNull();
  expect(detect(dump, "The sampler hangs")).toBeNull();
});

test("a silent death is a crash, unless memory ran out", () => {
  expect(detect("It crashes silently.")).toMatchObject({ kind: "other" });
  expect(detect("It crashes silently.\n```\nOut of memory: Killed process 42 (python)\n```")).toBeNull();
});
