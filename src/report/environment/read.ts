// Reads the reporter's environment. Each file in `sources` proposes values, and the most trusted one of each key wins.
import { groupBy } from "../../basics/group-by.js";
import type { Line } from "../document/document.js";
import { type Environment, type EnvironmentValue, ORIGINS } from "./environment.js";
import { bestValue, distinctGpus, isContested } from "./resolve.js";
import type { SetupText, Source } from "./setup-text.js";
import { consoles } from "./sources/consoles.js";
import { crashReports } from "./sources/crash-reports.js";
import { forms, toolReports } from "./sources/forms.js";
import { frameworkReports } from "./sources/framework-reports.js";
import { gpuTools } from "./sources/gpu-tools.js";
import { julia, juliaPackages } from "./sources/julia.js";
import { logs } from "./sources/logs.js";
import { packageLists } from "./sources/package-lists.js";
import { paths, systemMarks, versionedFiles } from "./sources/paths.js";
import { macHints, prose } from "./sources/prose.js";
import { isPlatformVersion } from "./version-text.js";

/** Among values of one origin, the earlier source wins. */
export const SOURCES: Source[] = [
  crashReports,
  frameworkReports,
  julia,
  juliaPackages,
  toolReports,
  logs,
  consoles,
  forms,
  packageLists,
  gpuTools,
  prose,
  systemMarks,
  paths,
  versionedFiles,
  macHints,
];

const OTHER_ACCELERATOR = /XPU available *: True|torch[-_](?:xla|npu)|libtpu/;
/** Where this contradicts a stated Python 2, the version is unknown. */
const USES_PYTHON_3 = /installed from\b.{0,30}\bpip3\b/;
const LINUX_SHELLS_NOTICE = /(?:Segmentation fault|Aborted) +\(core dumped\)/;
const SIGN_OF_A_MACS_CRASH = /fault: 11|trap: 6|EXC_[A-Z]|\.dylib|zsh: /;
const PLAIN_KEYS = new Set(["os", "arch", "installer", "commit"]);

/** A reporter's Mac may be only the host of a container, or where a model was made. */
function diedOnLinuxAlone(text: string): boolean {
  return LINUX_SHELLS_NOTICE.test(text) && /linux|docker/i.test(text) && !SIGN_OF_A_MACS_CRASH.test(text);
}

export interface ReadEnvironment {
  environment: Environment;
  /** The keys of which the report gives several values, as it does where it tells of two machines or of an upgrade. */
  contested: string[];
}

export function readEnvironment(setup: SetupText): ReadEnvironment {
  const values: EnvironmentValue[] = [];
  for (const source of SOURCES) for (const value of source(setup, values)) values.push(value);
  values.sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin));
  const byKey = groupBy(values, ({ key }) => key);
  const [system] = byKey.get("os") ?? [];
  if (system?.value === "macos" && system.origin !== "tool" && diedOnLinuxAlone(setup.document.text))
    byKey.set("os", [{ ...system, value: "linux", rule: "a Linux shell's notice of the crash", line: null }]);
  const isMac = byKey.get("os")?.[0]?.value === "macos";
  if (!isMac) byKey.delete("macos");
  // A Mac, an Intel card and a TPU are accelerators that no report on CUDA shows.
  if (isMac || (byKey.has("cpuOnly") && OTHER_ACCELERATOR.test(setup.document.text))) byKey.delete("cpuOnly");

  const environment: Environment = {};
  const contested: string[] = [];
  const packages: [string, string][] = [];
  const passedOver = new Set<Line | null | undefined>();
  for (const [key, rivals] of byKey) {
    const best = bestValue(rivals, setup.claims);
    if (!best || (key === "python" && best.value.startsWith("2.") && USES_PYTHON_3.test(setup.document.text))) continue;
    if (best.rule !== rivals[0]?.rule && best.origin === "prose") passedOver.add(rivals[0]?.line);
    const { value, origin } = best;
    if (isContested(best, rivals)) contested.push(key);
    if (key === "gpu")
      environment.gpus = distinctGpus(origin === "path" ? [best] : rivals.filter((rival) => rival.origin === origin));
    else if (key === "cpuOnly") environment.cpuOnly = true;
    else if (PLAIN_KEYS.has(key) || isPlatformVersion(key)) (environment as Record<string, string>)[key] = value;
    else packages.push([key, value]);
    setup.document.note(`environment ${key}`, value, best);
  }
  // A banner gives a build and its commit, so the commit of a build that works is not the reported one either.
  if (passedOver.has(byKey.get("commit")?.[0]?.line)) delete environment.commit;
  if (packages.length > 0) environment.packages = Object.fromEntries(packages);
  return { environment, contested };
}
