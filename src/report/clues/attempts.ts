import type { Clues } from "./clues.js";

type Attempt = Clues["tried"][number];

/** Switches and tools that show an attempt wherever they stand: in a command, in code or in output. */
const SHOWN: [Attempt, RegExp][] = [
  ["cpu-only", /CUDA_VISIBLE_DEVICES['"\]]{0,2} ?= ?(?:""|''|['"]?-1)|JAX_PLATFORMS?(?:_NAME)?=cpu|--device none/],
  [
    "one-thread",
    /(?:OMP|MKL|OPENBLAS)_NUM_THREADS=1\b|set_num_threads\(1\)|parallelism_threads(?:\(|=)1\b|--threads[ =]1\b|NaiveEngine\b(?!::)/,
  ],
  ["no-workers", /num_workers ?= ?0\b|VLLM_ENABLE_V1_MULTIPROCESSING=0/],
  [
    "no-compile",
    /--enforce[-_]eager|(?:TORCH_COMPILE_DISABLE|TORCHDYNAMO_DISABLE|JAX_DISABLE_JIT)=1|PYTORCH_JIT=0|run_functions_eagerly\(True/,
  ],
  // PyTorch's own message suggests "passing" the variable.
  [
    "launch-blocking",
    /(?<!passing )(?:CUDA_LAUNCH_BLOCKING|HIP_LAUNCH_BLOCKING|AMD_SERIALIZE_KERNEL)['"\]]{0,2} ?= ?['"]?[13]/,
  ],
  [
    "sanitizer",
    /compute-sanitizer|cuda-memcheck|COMPUTE-SANITIZER|CUDA-MEMCHECK|[Vv]algrind|AddressSanitizer|-fsanitize=address|=== Invalid __/,
  ],
  ["debugger", /\((?:cuda-)?gdb\)|\(lldb\)|\bgdb (?:-|python)|received signal SIG\w+, |stop reason = /],
  [
    "faulthandler",
    /Fatal Python error: (?:Segm|Abort|Bus|Illegal|Floating)|Windows fatal exception|faulthandler\.enable|PYTHONFAULTHANDLER=|-X faulthandler/,
  ],
  ["more-shared-memory", /shm[-_]size[ =:'"]{1,3}\d+[gG]|--ipc[= ]host/],
];

/** How people describe an attempt. */
const TOLD: [Attempt, RegExp][] = [
  [
    "cpu-only",
    /\b(?:works?|fine|ok(?:ay)?|tried|also|even|same|both)\b[^.\n]{0,40}\b(?:on|with|in|using|and) (?:the |a )?cpu\b|\bcpu (?:mode |version |backend )?(?:works|is fine|is ok)|both cpu/i,
  ],
  ["one-thread", /\b(?:with|to|using|on|in) (?:only |just )?(?:a single|one|1) thread\b|single[- ]threaded/i],
  ["no-workers", /num_workers (?:is |to )?(?:0|zero)\b|without (?:any )?(?:workers|multiprocessing)/i],
  [
    "no-compile",
    /(?:without|disabl\w+|remov\w+|turn\w* off) (?:torch\.compile|xla|jit|tf\.function|cuda ?graphs?|hybridi[sz]\w+)|\beager mode (?:works|is fine)|enforce_eager ?= ?true/i,
  ],
  ["debugger", /\b(?:under|in|with|using|ran|attached|from|what) (?:gdb|lldb|windbg|rocgdb|cuda-gdb|the debugger)\b/i],
  [
    "clean-environment",
    /\b(?:fresh|clean|new|empty) (?:\w+ )?(?:env(?:ironment)?|venv|virtualenv|install(?:ation)?|container)\b|\bre-?install(?:ed|ing)\b/i,
  ],
  [
    "import-order",
    /\bimport order|order of (?:the )?imports|(?:swap\w*|reorder\w*|revers\w+) (?:the )?imports|imports (?:swapped|reversed)|\bimport(?:ing|ed)? \w+ (?:first|before|after)\b/i,
  ],
  [
    "latest-version",
    /\b(?:tried|also|still|even|same|reproduc\w+|persists?|(?:upgrad|updat)(?:ed|ing))\b[^.?\n]{0,40}\b(?:latest|newest|nightly|master|main branch)\b(?!\?)|(?:nightly|latest)\?\nyes|\b(?:in|on|with) the (?:nightly|latest)\b/i,
  ],
  ["more-shared-memory", /\b(?:increas|rais)(?:ed|ing) (?:the )?(?:shared memory|shm|\/dev\/shm)/i],
];

const NOT_YET =
  /\b(?:not|n[’']t|never|cannot)(?: yet)? (?:tried|try|tested|test|run|ran|been able|able)\b[^.\n]{0,80}/gi;

/** What the reporter has already done, from their whole text and from the part that they wrote themselves. */
export function attemptsIn(text: string, prose: string): Attempt[] {
  const [done, said] = [text.replace(NOT_YET, ""), prose.replace(NOT_YET, "")];
  const attempts = [...SHOWN.filter(([, shown]) => shown.test(done)), ...TOLD.filter(([, told]) => told.test(said))];
  return [...new Set(attempts.map(([attempt]) => attempt))];
}
