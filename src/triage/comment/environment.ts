import { isInDoubt } from "../../advice/reported-versions.js";
import { FRAMEWORKS } from "../../report/environment/known-packages.js";
import type { Report } from "../../report/report.js";
import type { CrashCase } from "../assessment/assess.js";
import { fold, quote } from "./markdown.js";

const MAX_PACKAGES = 5;
const MAX_GPUS = 2;
const MAX_VALUE_LENGTH = 60;
/** A fold for less would only repeat the headline. */
const MIN_VALUES = 3;

/** Of several GPUs, or of one that is only "Radeon Graphics", the title names the one that crashes. */
const AMD_TARGET = /\bgfx\d{2,3}[\da-f]\b/;

const PLATFORMS = { python: "Python", cuda: "CUDA", cudnn: "cuDNN", rocm: "ROCm", driver: "driver" } as const;

/** What we read, so that a misreading can be seen and corrected. */
export function environmentFold({ report, advice }: CrashCase): string | null {
  // A build's log mixes the machine that builds with the one that it builds for.
  if (advice.runtime === "compiler") return null;
  const { environment } = report;
  const { package: own = "", name: project = own } = advice.target;
  // A fork reports its builds under the original's name.
  const isSure = ([key]: [string, unknown]) => !isInDoubt(report, key);
  const packages = packagesToShow(report, [own, ...advice.packages])
    .filter(isSure)
    .map(([name, version]) => [name === own && project.endsWith(own) ? project : name, version]);
  // collect_env lists any toolkit that it finds, also beside a build for the CPU.
  const unused = environment.cpuOnly && !report.facts.backend ? ["cuda", "cudnn"] : [];
  const platforms = Object.entries(PLATFORMS)
    .filter(isSure)
    .filter(([key]) => !unused.includes(key))
    .map(([key, name]) => [name, environment[key as keyof typeof PLATFORMS]]);
  const versions = [...packages, ...platforms].filter(([, version]) => version);
  const values = [
    ...versions.map((pair) => pair.join(" ")),
    [environment.os, environment.packages?.macos, environment.arch].filter(Boolean).join(" "),
    ...(environment.gpus ?? []).slice(0, MAX_GPUS),
    AMD_TARGET.exec(report.thread.title)?.[0] ?? "",
  ].filter(Boolean);
  if (values.length < MIN_VALUES) return null;
  return fold("Environment", [[...new Set(values)].map((value) => quote(value, MAX_VALUE_LENGTH)).join(" · ")]);
}

/** Of the other packages, only a framework, or one that the title, the stack or the reporter names, has a part in the crash. */
function packagesToShow({ environment, thread, trace, good }: Report, first: string[]): [string, string][] {
  const all = Object.entries(environment.packages ?? {}).filter(([name]) => name !== "macos");
  const places = [...(trace?.stack ?? []), ...(trace?.python ?? [])].map((frame) => frame.module ?? frame.file);
  const scene = [thread.title, ...new Set(places), ...Object.keys(good)].join("\n").toLowerCase();
  const isFramework = (name: string) => FRAMEWORKS.includes(name);
  const others = all.filter(([name]) => !first.includes(name) && (isFramework(name) || scene.includes(name)));
  return [...all.filter(([name]) => first.includes(name)), ...others].slice(0, MAX_PACKAGES);
}
