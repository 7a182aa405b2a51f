import type { Environment, Origin } from "./environment.js";
import type { Finding, Source } from "./finding.js";
import { projectOf } from "./known-packages.js";
import { pageOf } from "./page.js";
import { bestFinding, distinctGpus } from "./resolve.js";
import { collectEnv } from "./sources/collect-env.js";
import { crashReports } from "./sources/crash-reports.js";
import { cupy } from "./sources/cupy.js";
import { diagnose } from "./sources/diagnose.js";
import { forms, ownVersion } from "./sources/forms.js";
import { gpuTools } from "./sources/gpu-tools.js";
import { julia } from "./sources/julia.js";
import { llamaCpp } from "./sources/llama-cpp.js";
import { logs } from "./sources/logs.js";
import { packageLists } from "./sources/package-lists.js";
import { paths } from "./sources/paths.js";
import { prose } from "./sources/prose.js";
import { toolReports } from "./sources/tool-reports.js";
import { transcripts } from "./sources/transcripts.js";
import { isPlatformVersion } from "./version-text.js";

/** Among findings of one origin, the earlier source wins. */
const SOURCES: Source[] = [
  crashReports,
  collectEnv,
  cupy,
  diagnose,
  julia,
  llamaCpp,
  toolReports,
  logs,
  transcripts,
  forms,
  packageLists,
  gpuTools,
  prose,
  paths,
];

const TRUST: Origin[] = ["tool", "form", "prose", "path"];

/** The reporter's environment, and where each of its values came from. */
export function readEnvironment(
  text: string,
  repository: string | null,
): { environment: Environment; origins: Record<string, Origin> } {
  const page = pageOf(text);
  const project = projectOf(repository);
  const byKey = groupByKey([...SOURCES.flatMap((source) => source(page, project)), ...ownVersion(page, repository)]);
  if (byKey.get("os")?.[0].value !== "macos") byKey.delete("macos");

  const environment: Environment = {};
  const packages: [string, string][] = [];
  const origins: [string, Origin][] = [];
  for (const [key, rivals] of byKey) {
    const { value, origin } = bestFinding(rivals[0], rivals, page.claims);
    origins.push([key === "gpu" ? "gpus" : key, origin]);
    if (key === "gpu") environment.gpus = distinctGpus(rivals.filter((rival) => rival.origin === origin));
    else if (key === "os" || key === "arch" || isPlatformVersion(key)) Object.assign(environment, { [key]: value });
    else packages.push([key, value]);
  }
  if (packages.length > 0) environment.packages = Object.fromEntries(packages);
  return { environment, origins: Object.fromEntries(origins) };
}

/** Each key's findings, the most trusted first. */
function groupByKey(findings: Finding[]): Map<string, [Finding, ...Finding[]]> {
  const byKey = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings.sort((a, b) => TRUST.indexOf(a.origin) - TRUST.indexOf(b.origin))) {
    const rivals = byKey.get(finding.key);
    if (rivals) rivals.push(finding);
    else byKey.set(finding.key, [finding]);
  }
  return byKey;
}
