// How each attempt shows: as a switch that was typed, in a tool's output, or in the reporter's words.
import { ANY_LINE } from "../document/lines.js";
import { type Rule, RuleTable } from "../document/rules.js";
import { FRAMEWORKS } from "../environment/known-packages.js";
import { wordList } from "../prose/word-list.js";
import type { Wording } from "../prose/wordings.js";
import type { Attempt } from "./clues.js";

/** The switches that show each attempt. One is found however it is spaced and quoted: `os.environ["OMP_NUM_THREADS"] = "1"` too. */
const SWITCHES: [Attempt, string[]][] = [
  ["cpu-only", ["CUDA_VISIBLE_DEVICES=", "CUDA_VISIBLE_DEVICES=-1", "JAX_PLATFORMS=cpu", "JAX_PLATFORM_NAME=cpu"]],
  ["cpu-only", ["--device none", "-ngl 0", "--n-gpu-layers 0"]],
  ["one-thread", ["OMP_NUM_THREADS=1", "MKL_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "JULIA_NUM_THREADS=1"]],
  ["one-thread", ["set_num_threads(1)", "parallelism_threads(1)", "parallelism_threads=1", "intra_op_num_threads=1"]],
  ["one-thread", ["--threads 1", "MXNET_ENGINE_TYPE=NaiveEngine"]],
  ["no-workers", ["num_workers=0", "NUM_WORKERS=0", "--num-workers 0", "VLLM_ENABLE_V1_MULTIPROCESSING=0"]],
  ["no-compile", ["--enforce-eager", "enforce_eager=True", "TORCH_COMPILE_DISABLE=1", "TORCHDYNAMO_DISABLE=1"]],
  ["no-compile", ["JAX_DISABLE_JIT=1", "PYTORCH_JIT=0", "run_functions_eagerly(True)"]],
  ["no-compile", ["--disable-cuda-graph", "disable_cuda_graph=True"]],
  ["launch-blocking", ["CUDA_LAUNCH_BLOCKING=1", "HIP_LAUNCH_BLOCKING=1", "AMD_SERIALIZE_KERNEL=3"]],
  ["sanitizer", ["-fsanitize=address"]],
  ["faulthandler", ["PYTHONFAULTHANDLER=1", "-X faulthandler", "faulthandler.enable"]],
  ["more-shared-memory", ["--ipc=host"]],
  ["skip-teardown", ["os._exit"]],
];

/** An attempt as a line shows it. `text` is what matched, in any letter case, and `switch` the usual spelling of a switch. */
export interface ShownAttempt {
  attempt: Attempt;
  text: string;
  switch: string | null;
}

const ASSIGNS = /['"\]]{0,2}(?: ?= ?|[ (])/.source;

function switchRule(attempt: Attempt, usual: string): Rule<ShownAttempt> {
  const [name = "", value] = usual.split(/[= ()]/);
  const valued = value ? `${ASSIGNS}['"]?${value}(?!\\w|\\.\\d)` : `${ASSIGNS}(?:""|''|(?<==)(?= [a-z]|\`|$))`;
  return {
    name: usual,
    on: ANY_LINE,
    keyword: name.length < 3 ? usual : name,
    // PyTorch's own message suggests "passing" a variable.
    pattern: new RegExp(`(?<!passing )${name.replace(".", "\\.")}${value === undefined ? "" : valued}`),
    // A log that repeats its settings shows no attempt, but a list of variables does, and so does a prompt.
    gives: ({ 0: text, index, input }, { kind }) =>
      kind === "output" && /[^$ ]/.test(input.slice(0, index)) ? null : { attempt, text, switch: usual },
    example: usual,
  };
}

function toolRule(attempt: Attempt, keyword: string, example: string, pattern = /^/): Rule<ShownAttempt> {
  const gives = () => ({ attempt, text: keyword, switch: null });
  return { name: keyword.trim(), on: ANY_LINE, keyword, pattern, withHeader: true, gives, example };
}

export const SHOWN_ATTEMPTS = new RuleTable<ShownAttempt>([
  ...SWITCHES.flatMap(([attempt, switches]) => switches.map((usual) => switchRule(attempt, usual))),
  toolRule("sanitizer", "compute-sanitizer", "compute-sanitizer python a.py"),
  toolRule("sanitizer", "cuda-memcheck", "cuda-memcheck ./demo"),
  toolRule("sanitizer", "=== Invalid __", "========= Invalid __global__ read of size 4"),
  toolRule("sanitizer", "valgrind", "valgrind ./demo"),
  toolRule("sanitizer", "AddressSanitizer", "==1==ERROR: AddressSanitizer: SEGV"),
  toolRule("debugger", "gdb)", "(gdb) bt"),
  toolRule("debugger", "(lldb)", "(lldb) bt"),
  toolRule("debugger", "gdb ", "gdb --args ./demo", /\bgdb (?:-|python)/),
  toolRule("debugger", "received signal SIG", "Program received signal SIGSEGV, Segmentation fault.", /SIG\w+, /),
  toolRule("debugger", "stop reason = ", "* thread #1, stop reason = EXC_BAD_ACCESS"),
  toolRule("faulthandler", "Fatal Python error: ", "Fatal Python error: Aborted", /: (?:Segm|Abort|Bus|Illegal|Float)/),
  toolRule("faulthandler", "Windows fatal exception", "Windows fatal exception: access violation"),
  toolRule("more-shared-memory", "shm-size", "docker run --shm-size=16g demo", /size[ =:'"]{1,3}\d+[gG]/),
  toolRule("more-shared-memory", "shm_size", "shm_size: 16gb", /size[ =:'"]{1,3}\d+[gG]/),
]);

const WITHOUT = "without|no|disable*|remove*|skip*";
const COMPILER = "torch.compile|compile|xla|jit|tf.function|cudagraph*|hybridize*|hybridization";
export const RELEASE = "version*|release*|build*|wheel*|one*|commit*|image*";

/** What may follow "the latest" where it is the project's, and not a driver's or a model's. */
export const OF_THE_PROJECT = wordList`${RELEASE}, ${FRAMEWORKS.join("|")}, pytorch, tf, rocm, stable, official
  available, code, source, git, master, main, docker, nightly, pip, tag, pre-release, and, but, too, as, it, is, has
  i, does, also, works`;

/**
 * An `action` is an attempt whenever it is told. A `state` is one where a result or a word such as "tried" goes with it.
 * A `condition` of the crash, as in "it dies if torch is imported first", is one only where it helped or was tried.
 */
export const TOLD_ATTEMPTS: Wording<{ attempt: Attempt; as: "action" | "state" | "condition" }>[] = [
  {
    name: "on the CPU",
    says: wordList`on|with|in|using|and|to|both the|a? cpu|cpus|cpu-only, cpu only|mode|version|backend|build|works|is
      without the|a? gpu|cuda, hide*|hid|disable* the? gpu`,
    unless: wordList`cpu usage|memory|ram|load|cores|utilization, offload*, than`,
    gives: { attempt: "cpu-only", as: "state" },
    example: "It works on the CPU.",
  },
  {
    name: "one thread",
    says: wordList`with|to|using|on|in only|just? one|1 thread, single thread*, single-threaded, single-thread`,
    gives: { attempt: "one-thread", as: "state" },
    example: "It crashes with one thread too.",
  },
  {
    name: "no workers",
    says: wordList`num_workers is|to? 0|zero, ${WITHOUT} any? workers|multiprocessing, 0|zero workers`,
    gives: { attempt: "no-workers", as: "state" },
    example: "Without workers it is fine.",
  },
  {
    name: "no compiler",
    says: wordList`${WITHOUT} ${COMPILER}, ${WITHOUT} cuda graph*, turn* off ${COMPILER}, eager mode, run*|ran eagerly
      enforce_eager, enforce-eager, enforce eager`,
    gives: { attempt: "no-compile", as: "state" },
    example: "Eager mode works.",
  },
  {
    name: "under a debugger",
    says: wordList`under|in|with|using|ran|attached|from|what gdb|lldb|windbg|rocgdb|cuda-gdb
      under|in|with the|a debugger`,
    gives: { attempt: "debugger", as: "action" },
    example: "I ran it under gdb.",
  },
  {
    name: "a clean environment",
    says: wordList`fresh|clean|new|empty conda|virtual|python|docker? env|environment|venv|virtualenv|container
      fresh|clean install|installation, reinstalled|reinstalling|re-installed|re-installing`,
    gives: { attempt: "clean-environment", as: "action" },
    example: "A fresh virtualenv changed nothing.",
  },
  {
    name: "another order of imports",
    says: wordList`import order, order of the? imports, swap*|reorder*|reverse* the? imports
      imports swapped|reversed, in either|any order`,
    gives: { attempt: "import-order", as: "action" },
    example: "Swapping the imports helps.",
  },
  {
    name: "one import first",
    says: wordList`import|importing|imported ... first|before`,
    gives: { attempt: "import-order", as: "condition" },
    example: "Importing torch first avoids it.",
  },
  {
    name: "the newest version",
    says: wordList`latest, newest, newer, most recent`,
    followedBy: OF_THE_PROJECT,
    // After a colon it is the tag of a model or an image.
    unless: wordList`no|nothing newer, or|and newer, : latest`,
    gives: { attempt: "latest-version", as: "state" },
    example: "Still crashes on the latest release.",
  },
  {
    name: "a development version",
    says: wordList`nightly|nightlies|tf-nightly, on|with|from|current|in|and master|main|head|trunk
      main|master branch`,
    unless: wordList`main thread|process|function|loop|(, nightly ci|cd|pipeline|test*|job*`,
    gives: { attempt: "latest-version", as: "state" },
    example: "The nightly has it too.",
  },
  {
    name: "an older version",
    says: wordList`older|earlier|previous|old ${RELEASE}, downgrade*, roll* back`,
    unless: wordList`driver*, cuda, cudnn, kernel, python`,
    gives: { attempt: "older-version", as: "state" },
    example: "Downgrading did not help.",
  },
  {
    name: "more shared memory",
    says: wordList`increase*|raise*|more|larger|bigger the? shm|shm-size
      increase*|raise*|more|larger the? shared memory`,
    gives: { attempt: "more-shared-memory", as: "action" },
    example: "Increasing the shared memory helped.",
  },
];
