// The back end in which the evidence puts the crash. Owning a GPU is no evidence.

import { KeyedPattern } from "../document/keyed-pattern.js";
import { anyOf, pattern } from "../patterns.js";
import { sentencesOf } from "../prose/clauses.js";
import type { Report } from "../report.js";
import { isCompilerCrash } from "./build.js";
import type { Backend } from "./facts.js";

/** A frame that is deeper than this only passed through the back end. */
const MAX_DEPTH = 8;

interface BackendSigns {
  backend: Backend;
  /** How the back end shows in an error, or in the name of a function, a library or a source file. */
  inCode: RegExp;
  /** How a person names it in a title. */
  inTitle: RegExp;
}

/** CUDA comes last: the others imitate its names, and their sources are often its own. */
const BACKEND_SIGNS: BackendSigns[] = [
  {
    backend: "vulkan",
    inCode: /vulkan|\bvk(?:::|Cmd|Create|Queue|Allocate|Destroy|Wait|Get)|ggml_vk_|nvoglv|amdvlk/i,
    inTitle: /vulkan/i,
  },
  {
    backend: "sycl",
    inCode: /sycl|PI_ERROR|UR_RESULT|Native API|libze_|level.zero|fault from GPU at/i,
    inTitle: /sycl|\bxpu\b/i,
  },
  {
    backend: "opencl",
    inCode: /opencl|clblast|\bcl(?:Enqueue|Create|Build)|\bCL_[A-Z]{3}/i,
    inTitle: /opencl|clblast/i,
  },
  {
    backend: "metal",
    inCode: /[Mm]etal|\bMTL[A-Z]|\bMPS|\bmps(?:::|[A-Z])|\bAGX|IOGPU/,
    inTitle: /(?<![a-z])metal(?![a-z])|\bmps\b/i,
  },
  { backend: "cann", inCode: /\bCANN\b|ggml.cann|_cann_|\bacl(?:rt|nn)|libascend/, inTitle: /\bCANN\b|\bascend\b/i },
  { backend: "tpu", inCode: /libtpu|\btpu(?:::|[_/])|\bTPU\b/, inTitle: /(?<!Coral |Edge )\bTPUs?\b|TPUStrategy/ },
  {
    backend: "rocm",
    inCode: anyOf([
      /[Rr][Oo][Cc](?:m|BLAS|blas|r::|prof|device)|[Mm][Ii][Oo]pen|rccl|amd_?smi/, // Libraries
      /\bHIP|\bhip[A-Z_:/]|\.hip\b|amdhip/, // HIP
      /\bHSA_|\bhsa[_-]|hsakmt|by GPU node/, // The driver
    ]),
    inTitle: /\b(?:ROC[mM]|[Rr]ocm|HIP|MIOpen|amdgpu)\b|\b(?:hip|roc)[A-Z]|\bgfx\d{3}|rocminfo/,
  },
  {
    backend: "cuda",
    inCode: anyOf(
      [
        /cuda|cudnn|cublas|cusolver|cusparse|cufft|cupti|libnvinfer|\.cuh?\b/, // Libraries and source files
        /GpuLaunchKernel|stream->parent|gpu_(?:event_mgr|launch_config|util)/, // TensorFlow's GPU code
        /TritonGPU|an illegal memory access/,
      ],
      "i",
    ),
    inTitle: anyOf(
      [
        /\bcuda (?:backend|error|graph|kernel|illegal)|with cuda\b(?![ -]?\d)/,
        /\[cuda\]|^(?:\w+ bug: )?cuda:/, // A tag
        /\bTensorRT (?:EP|execution)/,
      ],
      "i",
    ),
  },
];

const ON_THE_GPU = /\bon (?:the |an? |\w+ )?GPUs?\b/i;
/** These libraries hold CPU code too, and these files serve every back end. */
const NO_SIGN = /torch_cuda|_cuda\.(?:cpython|so)|bare.?metal/gi;
/** What only a build of CUDA sources for AMD's GPUs prints. */
const BUILT_FOR_ROCM = new KeyedPattern(
  ["ROCm", "_HIP", "libamdhip64"],
  /found \d+ ROCm devices|\bROCm0\b|(?:GGML|LLAMA)_HIP(?:BLAS)?=(?:1|ON|on)|libamdhip64|\+rocm\d|using ROCm/,
);

export function readBackend(report: Report, printed: (string | null | undefined)[]): Backend | null {
  const { document, trace, crash } = report;
  const frames = (trace?.stack ?? []).slice(0, MAX_DEPTH).filter(({ language }) => language !== "python");

  const ways: [rule: string, read: () => Backend | undefined][] = [
    ["the error and its place", () => firstInCode(printed)],
    ["a fault on the GPU", () => (crash?.kind === "gpu-fault" ? "cuda" : undefined)],
    [
      "the innermost frames",
      () => firstInCode(frames.map((frame) => `${frame.function} ${frame.module} ${frame.file}`)),
    ],
    ["the title", () => inTitle(report)],
  ];
  for (const [rule, read] of ways) {
    const named = read();
    if (!named) continue;
    const backend = named === "cuda" && runsOnRocm(report) ? "rocm" : named;
    document.note("backend", backend, { rule, line: null });
    return backend;
  }
  return null;
}

function firstInCode(texts: (string | null | undefined)[]): Backend | undefined {
  for (const text of texts) {
    const names = text && withoutDirectories(text);
    const signs = names && BACKEND_SIGNS.find(({ inCode }) => inCode.test(names));
    if (signs) return signs.backend;
  }
  return undefined;
}

/** The first back end that the title names, other than as the one that works. */
function inTitle(report: Report): Backend | undefined {
  const { title } = report.thread;
  if (!BACKEND_SIGNS.some(({ inTitle }) => inTitle.test(title)) && !ON_THE_GPU.test(title)) return undefined;
  if (isCompilerCrash(report)) return undefined;
  const clauses = sentencesOf(title).flatMap((sentence) => sentence.clauses);
  const told = clauses.flatMap(({ text, result }) => (result === "works" ? [] : text)).join(" ");
  const named = BACKEND_SIGNS.map(({ backend, inTitle }) => ({ backend, at: told.search(inTitle) })).filter(
    ({ at }) => at >= 0,
  );
  const isOnCuda = ON_THE_GPU.test(told) && report.environment.cuda !== undefined && !/lite|delegate/i.test(title);
  return named.sort((one, other) => one.at - other.at)[0]?.backend ?? (isOnCuda ? "cuda" : undefined);
}

const PATH_START = /(?<![^\s"'(])(?:[A-Z]:)?[~./\\]/;
const LAST_THREE_NAMES = /(?:[^\s/\\]+[/\\]){2}[^\s/\\]+(?:\s|$)/;
const LEADING_DIRECTORIES = pattern("g")`${PATH_START}\S*[/\\](?=${LAST_THREE_NAMES})`;

/** Cuts each path to its last three names, since an environment or a checkout may be called `cuda` or anything else. */
function withoutDirectories(text: string): string {
  return text.replace(LEADING_DIRECTORIES, "").replace(NO_SIGN, "");
}

function runsOnRocm({ environment, document }: Report): boolean {
  const isAmd = (gpu: string) => /AMD|Radeon|Instinct|\bMI\d|gfx\d/i.test(gpu);
  const hasOnlyAmd = environment.gpus?.length ? environment.gpus.every(isAmd) : environment.rocm !== undefined;
  return hasOnlyAmd || BUILT_FOR_ROCM.isIn(document);
}
