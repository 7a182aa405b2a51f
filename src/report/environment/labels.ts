import { mentionsIn } from "../claims/mentions.js";
import { anyOf, pattern } from "../patterns.js";
import { sentencesOf } from "../prose/clauses.js";
import { type EnvironmentValue, found, type Origin, type Provenance } from "./environment.js";
import type { Field } from "./fields.js";
import { gpusIn } from "./gpus.js";
import { knownKey } from "./known-packages.js";
import { architectureIn, macosVersionIn, systemIn } from "./systems.js";
import { decodeCudnn, isDenial, isRelease, versionIn } from "./version-text.js";

const SYSTEM = /os|operating systems?|platform|system|distro|distribution|kernel|系统|操作系统|系统环境/;
const AFTER_SYSTEM = / ?[/&].*| and .*| platform.*| version| name| type| info\w*/;
const SYSTEM_LABEL = pattern()`^(?:host |target |python |your |my )?${SYSTEM}${AFTER_SYSTEM}?$|^what operating system`;
const ARCHITECTURE_LABEL = /^(?:cpu )?(?:arch|architecture|machine|processor|cpu|hardware)$/;
const GPU = /gpus?|graphics(?: card)?|video card|hardware|accelerator|显卡/;
const AFTER_GPU = / (?:[\d,]+|models?.*|type|name|info|used)/;
const GPU_LABEL = pattern()`^${GPU}${AFTER_GPU}?$|^device (?:\d+|info|name)$`;
const CUDA_AND_CUDNN_LABEL = /cuda ?(?:\/|\+|and|&|,) ?cudnn/;
const DRIVER_LABEL = /^(?:nvidia|gpu|cuda|graphics)[ -](?:gpu )?drivers?$/;
const INSTALLER_LABEL =
  /installed from$|^(?:onnx runtime )?install(?:ation|ed)(?: method| via)?$|^how you installed|^source$/;
const COMMIT_LABEL = /^(?:mxnet |git )?commit(?: hash| id)?$/;
const VERSION_LABEL = /^(?:name and )?version$/;
const WHOLE_COMMIT = /^(?=\d*[a-f])[\da-f]{7,40}$/;
const PHONE = /android|galaxy|samsung|pixel|xiaomi|redmi|huawei|oneplus|oppo|vivo|xperia|nexus|snapdragon|\bmoto/i;
/** Words around a name in a label: "Installed version of X", "X library version". */
const LABEL_LEAD = /(?:(?:installed|my|the|version of) )+/;
const KIND_OF_SOFTWARE = / (?:library|package|(?<!onnx )runtime|toolkit|pip)/;
const VERSION_WORD = / ?versions?(?:(?:,| or) .*| used)?| ?版本号?/;
const LABEL_TAIL = pattern()`${KIND_OF_SOFTWARE}?(?:${VERSION_WORD}| (?:library|package|toolkit))$`;
const AROUND_NAME = pattern("g")`^${LABEL_LEAD}|${LABEL_TAIL}`;
/** Answers that mean Linux only where the question was for the operating system. */
const LINUX_AS_ANSWER = /^(?:arch|alpine|mint|rocky|alma|void|\d\d\.04)\b|\bcolab/i;
const STARTS_WITH_VERSION = /^\W{0,3}(?:[a-z_.-]{1,20}[ =-]{0,2}){0,2}\d/i;
const LONE_NUMBER = /(?<![\d.]|[a-uw-z_]|\d-)\d{1,2}(?:\.\d{1,3}){0,3}(?![\d.]*\d| ?gb|g\b)/gi;

/** The labels that ask for something other than one named version, each with its reader. The first that fits decides. */
const QUESTIONS: [label: RegExp, read: (value: string, how: Provenance) => EnvironmentValue[]][] = [
  [INSTALLER_LABEL, (value, how) => found(how, "installer", installerIn(value))],
  [COMMIT_LABEL, (value, how) => found(how, "commit", /^[\da-f]{7,40}\b/.exec(value)?.[0])],
  [VERSION_LABEL, (value, how) => found(how, "commit", WHOLE_COMMIT.test(value) && value)],
  // A lone number in JAX's form is taken for jaxlib's. An answer with names is left to the reader of sentences.
  [/^what jax\/jaxlib version/, (value, how) => found(how, "jaxlib", /^\d/.test(value) && versionIn("jaxlib", value))],
  [/^ggml backends$/, (value, how) => found(how, "cpuOnly", value === "CPU" && "true")],
  [SYSTEM_LABEL, readSystem],
  [/^mobile device/, (value, how) => found(how, "os", phoneSystem(value))],
  [CUDA_AND_CUDNN_LABEL, readCudaAndCudnn],
  [GPU_LABEL, (value, how) => found(how, "gpu", ...gpusIn(`GPU ${value}`))],
  [ARCHITECTURE_LABEL, (value, how) => found(how, "arch", architectureIn(value))],
];
/** Most labels are none of them, which one test tells sooner. */
const ANY_QUESTION = anyOf(QUESTIONS.map(([label]) => label));

/** What one labelled value says, in any form or tool's report. */
export function readField({ label, value, line }: Field, origin: Origin): EnvironmentValue[] {
  const how = { origin, rule: "a labelled value", line };
  const read = ANY_QUESTION.test(label) && QUESTIONS.find((question) => question[0].test(label))?.[1];
  if (read) return read(value, how);

  const name = label.replace(AROUND_NAME, "");
  if (/^(?:mac ?os|os ?x)$/.test(name)) return readSystem(`macOS ${value}`, how);
  const key = DRIVER_LABEL.test(name) ? "driver" : knownKey(name);
  if (!key) return [];
  // "5.7.0 ?" is a guess.
  if (/\d ?\?$/.test(value)) return [];
  // `llama.cpp:1234` is a place in the source.
  if (/\.cpp:\d/.test(line.text)) return [];
  // Under a bare name, only an answer that starts with the version is one.
  if (name === label && !STARTS_WITH_VERSION.test(value)) return [];
  if (key === "cudnn" && /^\d{4,5}$/.test(value)) return found(how, key, decodeCudnn(value));
  // collect_env lists the libraries that it finds under the label for cuDNN.
  return found(how, key, versionIn(key, value.startsWith("/") ? "" : value));
}

function installerIn(answer: string): string | undefined {
  if (/\bpip|pypi/i.test(answer)) return "pip";
  if (/conda|mamba/i.test(answer)) return "conda";
  return /^(?:built |from )*source\W*$|^custom build\b|from source code/i.test(answer) ? "source" : undefined;
}

function readSystem(words: string, how: Provenance): EnvironmentValue[] {
  const os = systemIn(words) ?? (LINUX_AS_ANSWER.test(words) ? "linux" : undefined);
  return [
    ...found(how, "os", os),
    ...found(how, "arch", architectureIn(words)),
    ...found(how, "macos", macosVersionIn(words)),
  ];
}

function phoneSystem(device: string): string | undefined {
  if (isDenial(device)) return undefined;
  if (PHONE.test(device)) return "android";
  return systemIn(device) === "ios" ? "ios" : undefined;
}

/** People give one version or two, named or not, and now and then cuDNN's alone. */
function readCudaAndCudnn(value: string, how: Provenance): EnvironmentValue[] {
  if (isDenial(value)) return [];
  const named = new Map(
    sentencesOf(value)
      .flatMap((sentence) => mentionsIn(sentence, null))
      .reverse()
      .map(({ key, version }) => [key, version]),
  );
  const numbers = value.match(LONE_NUMBER) ?? [];
  const cuda =
    named.get("cuda") ??
    numbers.slice(0, 1).find((number) => number !== named.get("cudnn") && isRelease("cuda", number));
  const others = numbers.filter((number, index) => !(cuda && (index === 0 || number.startsWith(cuda))));
  const cudnn = named.get("cudnn") ?? others.find((number) => isRelease("cudnn", number));
  return [...found(how, "cuda", cuda), ...found(how, "cudnn", cudnn)];
}
