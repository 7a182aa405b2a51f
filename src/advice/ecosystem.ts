import type { Report } from "../report/report.js";
import { versionOf } from "./reported-versions.js";
import { runtimeOf } from "./runtime.js";
import type { Playbook } from "./schema.js";
import { firstPlaceOf, holdsAny, isListed, type SearchText } from "./search-text.js";
import { RUNTIMES, type Runtime } from "./vocabulary.js";

/** The playbooks that speak for one report. */
export interface Ecosystem {
  framework: Playbook | undefined;
  gpu: Playbook | undefined;
  runtime: Runtime;
  /** Every playbook, for looking up parents. */
  library: Playbook[];
}

/** A package list names much that has no part in the crash, so it counts for little. */
const WEIGHT = { stack: 8, title: 4, mention: 2, version: 1 };

export function chooseEcosystem(
  report: Report,
  search: SearchText,
  library: Playbook[],
  configured: string,
): Ecosystem {
  const fixed = library.find(({ id }) => id === configured);
  const isGpu = (playbook: Playbook) => lineage(playbook, library).some(({ role }) => role === "gpu");
  const choose = (candidates: Playbook[], least: number) =>
    candidates.find((playbook) => playbook === fixed) ??
    homeAmong(candidates, report, library) ??
    bestOf(candidates, (playbook) => scoreOf(playbook, report, search), least, library);

  const gpu = choose(library.filter(isGpu), WEIGHT.version);
  // In another project's tracker, a framework that is merely installed is not the subject.
  const inOtherProject = report.thread.repository !== null && !(gpu && isHome(gpu, report));
  const frameworks = library.filter((playbook) => !isGpu(playbook));
  const framework = choose(frameworks, inOtherProject ? WEIGHT.title : WEIGHT.version);

  const usual = lineage(framework, library).find((playbook) => playbook.runtime)?.runtime;
  const runtime = runtimeOf(report, usual);
  if (runtime === "compiler") return { framework: undefined, gpu: undefined, runtime, library };
  return { framework, gpu: report.environment.os === "macos" ? undefined : gpu, runtime, library };
}

/** The playbooks to consult, most specific first. */
export function layersOf({ framework, gpu, runtime, library }: Ecosystem): Playbook[] {
  const general = [runtime, "native"].map((name) => library.find(({ id }) => id === name));
  const all = [framework, gpu, ...general].flatMap((playbook) => lineage(playbook, library));
  const isOtherRuntime = ({ id }: Playbook) =>
    id !== runtime && id !== "native" && RUNTIMES.some((name) => name === id);
  // A parent that several share keeps its last place, behind all that build on it.
  return all.filter((playbook, at) => all.lastIndexOf(playbook) === at && !isOtherRuntime(playbook));
}

/** A playbook and its ancestors, ending at a missing parent or a cycle. */
export function lineage(playbook: Playbook | undefined, library: Playbook[]): Playbook[] {
  const line: Playbook[] = [];
  let current = playbook;
  while (current && !line.includes(current)) {
    line.push(current);
    const parent = current.extends;
    current = library.find(({ id }) => id === parent);
  }
  return line;
}

/** Whether the report was filed in the playbook's own project. */
export function isHome({ detect }: Playbook, { thread }: Report): boolean {
  return thread.repository !== null && isListed(thread.repository, detect?.repositories);
}

function scoreOf(playbook: Playbook, report: Report, search: SearchText): number {
  const { detect = {}, packages = [] } = playbook;
  const gpuNames = (report.environment.gpus ?? []).join("\n").toLowerCase();
  const depth = firstPlaceOf(search.stack, detect.stack);
  let score = 0;
  // Of two frameworks on one stack, the one nearer the crash wins.
  if (Number.isFinite(depth)) score += WEIGHT.stack + 1 / (depth + 2);
  else if (holdsAny(search.messages, detect.stack)) score += WEIGHT.stack;
  if (holdsAny(search.title, detect.mentions) || holdsAny(gpuNames, detect.mentions)) score += WEIGHT.title;
  // Issue forms name every GPU vendor, so only a GPU's libraries and errors count in the text.
  if (holdsAny(search.text, playbook.role === "gpu" ? detect.stack : detect.mentions)) score += WEIGHT.mention;
  if (packages.some((name) => versionOf(report, name))) score += WEIGHT.version;
  return score;
}

/** Where several claim the repository, the one that builds on the others. */
function homeAmong(candidates: Playbook[], report: Report, library: Playbook[]): Playbook | undefined {
  const homes = candidates.filter((playbook) => isHome(playbook, report));
  return homes.sort((a, b) => lineage(a, library).length - lineage(b, library).length).at(-1);
}

/** A playbook that the report itself names gains its ancestors' evidence, and so wins over them. */
function bestOf(candidates: Playbook[], score: (playbook: Playbook) => number, least: number, library: Playbook[]) {
  const scores = new Map(candidates.map((playbook) => [playbook, score(playbook)]));
  const ranked = [...scores].map(([playbook, own]) => {
    const inherited = own >= WEIGHT.mention ? lineage(playbook, library).slice(1) : [];
    return { playbook, total: inherited.reduce((sum, parent) => sum + (scores.get(parent) ?? 0), own) };
  });
  return ranked.sort((a, b) => b.total - a.total).find(({ total }) => total >= least)?.playbook;
}
