import type { Origin } from "./environment.js";
import type { Field } from "./fields.js";
import { type Finding, found } from "./finding.js";
import { gpusIn } from "./gpus.js";
import { knownKey } from "./known-packages.js";
import { mentionsIn } from "./mentions.js";
import { architectureIn, macosVersionIn, systemIn } from "./systems.js";
import { decodeCudnn, isDenial, isRelease, versionIn } from "./version-text.js";

const SYSTEM_LABEL =
  /^(?:host |target |python |your |my )?(?:os|operating systems?|platform|system|distro|distribution|kernel|系统|操作系统|系统环境)(?: ?[/&].*| and .*| platform.*| version| name| type| info\w*)?$|^what operating system/;
const ARCHITECTURE_LABEL = /^(?:cpu )?(?:arch|architecture|machine|processor|cpu|hardware)$/;
const GPU_LABEL =
  /^(?:gpus?|graphics(?: card)?|video card|hardware|accelerator|显卡)(?: (?:[\d,]+|models?.*|type|name|info|used))?$|^device (?:\d+|info|name)$/;
const CUDA_AND_CUDNN_LABEL = /cuda ?(?:\/|\+|and|&|,) ?cudnn/;
const DRIVER_LABEL = /^(?:nvidia|gpu|cuda|graphics)[ -](?:gpu )?drivers?$/;
const PHONE = /android|galaxy|samsung|pixel|xiaomi|redmi|huawei|oneplus|oppo|vivo|xperia|nexus|snapdragon|\bmoto/i;
/** Words around a name in a label: "Installed version of X", "X library version". */
const LABEL_LEAD = /^(?:(?:installed|my|the|version of) )+/;
const LABEL_TAIL =
  /(?: (?:library|package|(?<!onnx )runtime|toolkit|pip))?(?: ?versions?(?:(?:,| or) .*| used)?| ?版本号?| (?:library|package|toolkit))$/;
/** These mean Linux only where the question was for the operating system. */
const LINUX_AS_ANSWER = /^(?:arch|alpine|mint|rocky|alma|void|\d\d\.04)\b|\bcolab/i;
const STARTS_WITH_VERSION = /^\W{0,3}(?:[a-z_.-]{1,20}[ =-]{0,2}){0,2}\d/i;
const LONE_NUMBER = /(?<![\d.]|[a-uw-z_]|\d-)\d{1,2}(?:\.\d{1,3}){0,3}(?![\d.]*\d| ?gb)/gi;

/** What one labelled value says, in any form or tool's report. */
export function readField({ label, value }: Field, origin: Origin): Finding[] {
  if (SYSTEM_LABEL.test(label)) return readSystem(value, origin);
  if (label.startsWith("mobile device")) return found(origin, "os", phoneSystem(value));
  if (CUDA_AND_CUDNN_LABEL.test(label)) return readCudaAndCudnn(value, origin);
  if (GPU_LABEL.test(label)) return found(origin, "gpu", ...gpusIn(`GPU ${value}`));
  if (ARCHITECTURE_LABEL.test(label)) return found(origin, "arch", architectureIn(value));

  const name = label.replace(LABEL_LEAD, "").replace(LABEL_TAIL, "");
  if (/^(?:mac ?os|os ?x)$/.test(name)) return readSystem(`macOS ${value}`, origin);
  const key = DRIVER_LABEL.test(name) ? "driver" : knownKey(name);
  if (!key) return [];
  // Under a bare name, only an answer that starts with the version is one.
  if (name === label && !STARTS_WITH_VERSION.test(value)) return [];
  if (key === "cudnn" && /^\d{4,5}$/.test(value)) return found(origin, key, decodeCudnn(value));
  // collect_env lists the libraries that it finds under the label for cuDNN.
  return found(origin, key, versionIn(key, value.startsWith("/") ? "" : value));
}

function readSystem(words: string, origin: Origin): Finding[] {
  const os = systemIn(words) ?? (LINUX_AS_ANSWER.test(words) ? "linux" : undefined);
  return [
    ...found(origin, "os", os),
    ...found(origin, "arch", architectureIn(words)),
    ...found(origin, "macos", macosVersionIn(words)),
  ];
}

function phoneSystem(device: string): string | undefined {
  if (isDenial(device)) return undefined;
  if (PHONE.test(device)) return "android";
  return systemIn(device) === "ios" ? "ios" : undefined;
}

/** People give one version or two, named or not, and now and then cuDNN's alone. */
function readCudaAndCudnn(value: string, origin: Origin): Finding[] {
  if (isDenial(value)) return [];
  const named = new Map(
    mentionsIn(value)
      .reverse()
      .map(({ key, version }) => [key, version]),
  );
  const numbers = value.match(LONE_NUMBER) ?? [];
  const cuda =
    named.get("cuda") ??
    numbers.slice(0, 1).find((number) => number !== named.get("cudnn") && isRelease("cuda", number));
  const others = numbers.filter((number, index) => !(cuda && (index === 0 || number.startsWith(cuda))));
  const cudnn = named.get("cudnn") ?? others.find((number) => isRelease("cudnn", number));
  return [...found(origin, "cuda", cuda), ...found(origin, "cudnn", cudnn)];
}
