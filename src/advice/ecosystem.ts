import { memoized } from "../basics/memoized.js";
import { BACKENDS } from "../report/facts/facts.js";
import { runtimeOf } from "../report/facts/runtime.js";
import type { Report } from "../report/report.js";
import { versionOf } from "./reported-versions.js";
import type { Playbook } from "./schema.js";
import { firstPlaceOf, holdsAny, isListed, mentionsAny, type SearchText } from "./search-text.js";
import type { Runtime } from "./vocabulary.js";

/** The playbooks that speak for one report. */
export interface Ecosystem {
  framework: Playbook | undefined;
  gpu: Playbook | undefined;
  runtime: Runtime;
  /** Whose tracker the issue is in: the framework's own, a fork's, another project's, or an unknown one. */
  tracker: "home" | "fork" | "other" | "unknown";
  /** Every playbook, for looking up parents. */
  library: Playbook[];
}

/** How much each sign of a playbook counts. A package list names much that has no part in the crash, so it counts for little. */
const WEIGHT = { stack: 8, title: 4, mention: 2, version: 1 };

export const gpuPlaybooks = memoized((library: Playbook[]) =>
  library.filter((playbook) => lineage(playbook, library).some(({ role }) => role === "gpu")),
);

const frameworkPlaybooks = memoized((library: Playbook[]) =>
  library.filter((playbook) => !gpuPlaybooks(library).includes(playbook)),
);

export function chooseEcosystem(
  report: Report,
  search: SearchText,
  library: Playbook[],
  configured: string,
): Ecosystem {
  const headings = [search.title, ...(report.environment.gpus ?? [])].join("\n");
  const choose = (candidates: Playbook[], least: number) =>
    candidates.find(({ id }) => id === configured) ??
    homeAmong(candidates, report, library) ??
    bestOf(candidates, least, { headings, report, search, library });

  const gpus = gpuPlaybooks(library);
  const frameworks = frameworkPlaybooks(library);
  const gpu = gpuOf(report, gpus, configured) ?? choose(gpus, WEIGHT.version);
  // In another project's tracker, a framework that is merely installed is not what the issue is about.
  const inOtherProject = report.thread.repository !== null && !(gpu && isHome(gpu, report));
  const framework = choose(frameworks, inOtherProject ? WEIGHT.title : WEIGHT.version);

  const usual = lineage(framework, library).find((playbook) => playbook.runtime)?.runtime;
  const runtime = runtimeOf(report, usual);
  const tracker = trackerOf(report, framework, configured);
  if (runtime === "compiler") return { framework: undefined, gpu: undefined, runtime, tracker, library };
  return {
    framework,
    gpu: gpu && (gpu.id === configured || mayUse(gpu, report)) ? gpu : undefined,
    runtime,
    tracker,
    library,
  };
}

/** The playbook that the config names, or else the one of the back end in which the evidence puts the crash. */
function gpuOf({ facts }: Report, gpus: Playbook[], configured: string): Playbook | undefined {
  return gpus.find(({ id }) => id === configured) ?? gpus.find(({ id }) => id === facts.backend);
}

/** A toolkit that is merely installed has no part in a crash of a CPU build, or of another back end. */
function mayUse(gpu: Playbook, report: Report): boolean {
  const { facts, environment } = report;
  if (facts.backend) return facts.backend === gpu.id || !BACKENDS.some((backend) => backend === gpu.id);
  return isHome(gpu, report) || (!environment.cpuOnly && environment.os !== "macos");
}

function trackerOf(report: Report, framework: Playbook | undefined, configured: string): Ecosystem["tracker"] {
  if (report.thread.repository === null) return "unknown";
  if (!framework) return "other";
  if (isHome(framework, report)) return "home";
  if (isFork(framework, report)) return "fork";
  // A playbook that names no repository was written by this one.
  return framework.id === configured || !framework.detect?.repositories ? "home" : "other";
}

/** A fork keeps its project's name, or puts a word and `_` before it. */
function isFork({ detect }: Playbook, { thread }: Report): boolean {
  const nameOf = (repository: string) => repository.toLowerCase().split("/")[1] ?? "";
  const name = nameOf(thread.repository ?? "");
  return (detect?.repositories ?? []).map(nameOf).some((home) => name === home || name.endsWith(`_${home}`));
}

const lineagesIn = memoized((library: Playbook[]) => new Map(library.map((one) => [one, ancestry(one, library)])));

/** A playbook and its ancestors, ending at a missing parent or a cycle. */
export function lineage(playbook: Playbook | undefined, library: Playbook[]): readonly Playbook[] {
  return (playbook && lineagesIn(library).get(playbook)) ?? [];
}

function ancestry(playbook: Playbook, library: Playbook[]): Playbook[] {
  const line: Playbook[] = [];
  let current: Playbook | undefined = playbook;
  while (current && !line.includes(current)) {
    line.push(current);
    const parent: string | undefined = current.extends;
    current = library.find(({ id }) => id === parent);
  }
  return line;
}

/** Whether the report was filed in the playbook's own project. */
export function isHome({ detect }: Playbook, { thread }: Report): boolean {
  return thread.repository !== null && isListed(thread.repository, detect?.repositories);
}

/** The playbook of the report's own repository. Where several claim it, that is the one which builds on the others. */
function homeAmong(candidates: Playbook[], report: Report, library: Playbook[]): Playbook | undefined {
  if (report.thread.repository === null) return undefined;
  const own = candidates.filter((playbook) => isHome(playbook, report));
  const homes = own.length > 0 ? own : candidates.filter((playbook) => isFork(playbook, report));
  return homes.sort((a, b) => lineage(a, library).length - lineage(b, library).length).at(-1);
}

interface Grounds {
  /** The title and the GPUs' names, a line for each. */
  headings: string;
  report: Report;
  search: SearchText;
  library: Playbook[];
}

/** The playbooks that can be detected, and the words of them all. */
const detectableAmong = memoized((playbooks: Playbook[]) => ({
  detectable: playbooks.filter(({ detect, packages }) => detect || packages),
  mentions: playbooks.flatMap(({ detect }) => detect?.mentions ?? []),
  stack: playbooks.flatMap(({ detect }) => detect?.stack ?? []),
}));

/** A playbook that the report itself names gains its ancestors' evidence, and so wins over them. */
function bestOf(candidates: Playbook[], least: number, grounds: Grounds): Playbook | undefined {
  const { library, headings, search } = grounds;
  const { detectable, mentions, stack } = detectableAmong(candidates);
  // A text that holds no playbook's words need not be searched for each one's.
  const telling = {
    headings: holdsAny(headings, mentions) ? headings : "",
    stack: holdsAny(search.stack, stack) ? search.stack : "",
    messages: holdsAny(search.messages, stack) ? search.messages : "",
  };
  const strong = new Map<Playbook, number>();
  for (const playbook of detectable) {
    const score = strongScoreOf(playbook, telling);
    if (score > 0) strong.set(playbook, score);
  }
  // Reading the whole text is slow, and only settles what the stack and the title leave open.
  const isIndicated = (playbook: Playbook) => lineage(playbook, library).some((one) => strong.has(one));
  const indicated = strong.size > 0 ? detectable.filter(isIndicated) : [];
  const [only] = indicated;
  if (indicated.length === 1 && only && strong.get(only)) return only;
  const contenders = indicated.length > 0 || least >= WEIGHT.title ? indicated : detectable;

  const scores = contenders.map((one) => (strong.get(one) ?? 0) + weakScoreOf(one, grounds));
  const totals = scores.map((own, at) => {
    if (own < least) return 0;
    const inherited = own >= WEIGHT.mention ? lineage(contenders[at], library).slice(1) : [];
    return inherited.reduce((sum, parent) => sum + (scores[contenders.indexOf(parent)] ?? 0), own);
  });
  return contenders[totals.indexOf(Math.max(least, ...totals))];
}

/** The evidence of the crashing stack, the fatal messages, the title and the GPU's name. */
function strongScoreOf({ detect = {} }: Playbook, texts: Record<"headings" | "stack" | "messages", string>): number {
  const named = holdsAny(texts.headings, detect.mentions) ? WEIGHT.title : 0;
  const depth = firstPlaceOf(texts.stack, detect.stack);
  // Of two frameworks on one stack, the one nearer the crash wins.
  if (Number.isFinite(depth)) return named + WEIGHT.stack + 1 / (depth + 2);
  return named + (holdsAny(texts.messages, detect.stack) ? WEIGHT.stack : 0);
}

function weakScoreOf({ detect = {}, packages = [], role }: Playbook, { report, search }: Grounds): number {
  // Issue forms name every GPU vendor, so only a GPU's libraries and errors count in the text.
  const isMentioned = mentionsAny(search, role === "gpu" ? detect.stack : detect.mentions);
  const isInstalled = packages.some((name) => versionOf(report, name));
  return (isMentioned ? WEIGHT.mention : 0) + (isInstalled ? WEIGHT.version : 0);
}
