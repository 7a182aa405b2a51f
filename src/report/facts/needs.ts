// What it takes to run the reporter's case: which model, and how much hardware.
import type { Document, Line } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { Hardware } from "./facts.js";

const HUB_ID = /[A-Za-z\d][\w-]{1,40}\/[A-Za-z][\w.-]{1,90}\w/;
/** Directories, and names that stand in for a model. */
const NOT_A_HUB_ID =
  /^(?:models?|src|path|data|checkpoints?|outputs?|datasets|spaces|docs|blog|papers|collections|my\w*|your\w*)\/|\.(?:gguf|bin|pth?|safetensors|onnx|py|json)$/i;
/** A published model's name tells its family, and then its size or version. */
const FAMILY = anyOf([
  /llama|qwen|qwq|mi[sx]tral|gemma|deepseek|phi|glm|granite|falcon|command-r|gpt|bert|bge|kimi|ernie|intern/,
  /minicpm|llava|vicuna|wizard|starcoder|whisper|nemotron|olmo|smol|mamba|baichuan|\byi|\bopt/,
]);

/** What stands before a model's id in a command, and in Python. */
const MODEL_OPTION = /--model(?:[-_](?:path|id|name))?[ =]|vllm serve |-hf(?:-repo|r)? /;
const MODEL_ARGUMENT = /\bmodel(?:_id|_name)? ?= ?|pretrained\(|LLM\(/;
/** A local model's name follows an option and its directories, or else ends as a model's file does. */
const AFTER_OPTION = /(?:-m|--model(?:[-_]path)?|vllm serve|\bmodel)[ =]["']?(?:\S{0,200}[/\\])?/;
const BEFORE_MODEL_FILE = /(?<![\w.-])(?=[\w.-]+\.(?:gguf|bin)\b)/;
const PUBLISHED_NAME = pattern()`(?=[\w.-]{0,30}${FAMILY})[\w.-]{0,60}\d[\w.-]{0,60}(?<![_.])`;

/** An id may be cut: llama.cpp shortens long values with dots, and a pattern sees only part of a very long line. */
function hubId([, id = ""]: RegExpExecArray, { text }: Line): string | null {
  const isCut = /^(?:[\w-]|\.\.\.)/.test(text.slice(text.indexOf(id) + id.length));
  return isCut || NOT_A_HUB_ID.test(id) ? null : id;
}

/** The surest rules come first. */
export const MODEL_RULES = new RuleTable<string>([
  {
    name: "a model's id in a command or in code",
    on: ANY_LINE,
    keyword: ["--model", "model=", "model =", "model_id", "model_name", "serve ", "-hf", "pretrained(", "LLM("],
    pattern: pattern()`(?:${MODEL_OPTION}|${MODEL_ARGUMENT})["']?(${HUB_ID})(?![\w./-])`,
    gives: hubId,
    example: [
      "run --model demo/Tiny-1B",
      ...["model=", "model = ", "model_id = ", "model_name = "].map((assigns) => `${assigns}"demo/Tiny-1B"`),
      "vllm serve demo/Tiny-1B",
      "llama-cli -hf demo/Tiny-1B:Q4_0",
      'from_pretrained("demo/Tiny-1B")',
      'LLM("demo/Tiny-1B")',
    ],
  },
  {
    name: "a link to a model's page",
    on: ANY_LINE,
    keyword: ["huggingface.co/", "modelscope.cn/models/"],
    pattern: pattern()`(?:huggingface\.co|modelscope\.cn/models)/(${HUB_ID})`,
    gives: hubId,
    example: ["https://huggingface.co/demo/Tiny-1B/tree/main", "https://modelscope.cn/models/demo/Tiny-1B"],
  },
  {
    name: "a GGUF repository's id in a sentence",
    on: ["prose", "field"],
    keyword: "-GGUF",
    pattern: pattern()`(?<![\w./-])(${HUB_ID})(?<=-GGUF)(?![\w./-])`,
    gives: hubId,
    example: "It crashes with demo/Tiny-1B-GGUF on an image.",
  },
  {
    name: "a model in Hugging Face's cache",
    on: ANY_LINE,
    keyword: "models--",
    pattern: /models--([\w.-]{1,40}?)--([\w.-]{1,90})/,
    gives: ([, owner, name]) => `${owner}/${name}`,
    example: "loading /cache/hub/models--demo--Tiny-1B/snapshots/1",
  },
  {
    name: "a model's tag, as Ollama spells it",
    on: ANY_LINE,
    keyword: ["-m ", "--model ", "ollama run "],
    pattern: pattern("i")`(?:-m|--model|ollama run) (?:\S{0,200}/)?(${FAMILY}[\w.-]{0,30}:[\dx.]{1,6}b\b[\w.-]{0,60})`,
    gives: ([, name = ""]) => name,
    example: ["run -m ~/gemma3:4b", "run --model qwen3:8b", "ollama run llama3:8b"],
  },
  {
    name: "a file or directory named after a published model",
    on: ANY_LINE,
    keyword: [".gguf", ".bin", "model", "serve "],
    pattern: pattern("i")`(?:${AFTER_OPTION}|${BEFORE_MODEL_FILE})(${PUBLISHED_NAME})`,
    gives: ([, name = ""]) => (/\d[bm]\b|\d[bm]_|[-_][vr]\d|\.gguf$/i.test(name) ? name : null),
    example: [
      "loaded Qwen2.5-7B-Q4_0.gguf",
      "loaded llama-2-7b.q4_0.bin",
      "run --model /data/Qwen2.5-7B",
      "vllm serve /data/Qwen2.5-7B",
    ],
  },
  {
    name: "a GGUF file whose name tells the model and its size",
    on: ANY_LINE,
    keyword: ".gguf",
    pattern: /(?<![\w.-])(?!ggml-model|model)[a-z][\w.-]{2,40}[-_][\d.]{1,5}B[-_.][\w.-]{0,60}gguf\b/i,
    gives: ([name]) => name,
    example: "loaded Tiny-1.5B-Chat-Q4_0.gguf",
  },
]);

const SEVERAL_MACHINES =
  /(?:two|three|four|multiple|several|\d\d?) (?!NUMA|different|other)(?:\w+ )?(?:nodes|machines)/;
const PARALLELISM_OPTION = anyOf([
  /(?:tensor|pipeline)[-_]parallel[-_]size|\s--?tp(?:[-_]size)?/, // vLLM and SGLang
  /nproc[-_]per[-_]node/, // torchrun
  /(?:mpirun|horovodrun) .{0,80}?-np/,
]);

const ifSeveral = (hardware: Hardware) => (match: RegExpExecArray) => (Number(match[1]) > 1 ? hardware : null);

/** The greatest need comes first. */
export const HARDWARE_RULES = new RuleTable<Hardware>([
  {
    name: "a number of nodes in an option",
    on: ANY_LINE,
    keyword: ["nodes", "num_machines"],
    pattern: /--(?:n|num[-_])?(?:nodes|machines)[ =](\d+)/,
    gives: ifSeveral("several-nodes"),
    example: ["torchrun --nnodes=2 train.py", "accelerate launch --num_machines 2 train.py"],
  },
  {
    name: "several nodes in words",
    on: ["prose"],
    keyword: ["node", "machines"],
    pattern: pattern("i")`\b(?:multi-? ?|(?:two|[2-9])-)node|\b(?:on|across|over|using) ${SEVERAL_MACHINES}\b`,
    gives: () => "several-nodes",
    example: ["It only happens in multi-node runs.", "The 2-node tests fail.", "We train on two machines with NCCL."],
  },
  {
    name: "a degree of parallelism",
    on: ANY_LINE,
    keyword: ["parallel", "-tp", "nproc", "-np "],
    pattern: pattern()`${PARALLELISM_OPTION}(?: ?= ?| )(\d+)`,
    gives: ifSeveral("several-gpus"),
    example: [
      "LLM(tensor_parallel_size=4)",
      "vllm serve m -tp 2",
      "torchrun --nproc_per_node=8 a.py",
      "horovodrun -np 4 python a.py",
    ],
  },
  {
    name: "the devices that ggml found",
    on: ANY_LINE,
    keyword: " devices",
    pattern: /found (\d+) (?:CUDA|ROCm) devices/,
    gives: ifSeveral("several-gpus"),
    example: "ggml_cuda_init: found 2 CUDA devices:",
  },
  {
    name: "several GPUs in words",
    on: ["prose"],
    keyword: "GPU",
    pattern:
      /\bmulti-?[ ]?GPU|\b(?:on|with|using|across) (?:two|four|eight|multiple|several|more than one|[2-8]) GPUs?\b/i,
    gives: () => "several-gpus",
    example: "It only crashes with two GPUs.",
  },
]);

export function readModel(document: Document): string | null {
  const match = MODEL_RULES.best(document);
  if (match) document.note("model", match.value, match);
  return match?.value ?? null;
}

export function readHardware(document: Document): Hardware {
  const match = HARDWARE_RULES.best(document);
  if (match) document.note("hardware", match.value, match);
  return match?.value ?? "ordinary";
}
