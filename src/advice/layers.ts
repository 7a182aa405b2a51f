import { memoized } from "../basics/memoized.js";
import { type Ecosystem, lineage } from "./ecosystem.js";
import type { Choice, Playbook, StepTemplate } from "./schema.js";
import { RUNTIMES, type Section } from "./vocabulary.js";

/** The playbooks to consult for one ecosystem, merged. Every list is most specific first. */
export class Layers {
  readonly packages: string[];
  readonly programs: string[];
  private readonly choices = new Map<string, Choice[]>();
  private readonly steps = new Map<Section, Map<string, StepTemplate[]>>();

  constructor(readonly playbooks: Playbook[]) {
    this.packages = playbooks.flatMap(({ packages }) => packages ?? []);
    this.programs = playbooks.flatMap(({ programs }) => programs ?? []);
    for (const [name, entry] of playbooks.flatMap(({ values = {} }) => Object.entries(values))) {
      this.choices.set(name, [...this.choicesFor(name), ...(typeof entry === "string" ? [{ value: entry }] : entry)]);
    }
  }

  choicesFor(name: string): Choice[] {
    return this.choices.get(name) ?? [];
  }

  /** The alternatives for each id, in the order of the most general playbook, followed by what the others add. */
  alternativesIn(section: Section): Map<string, StepTemplate[]> {
    const known = this.steps.get(section);
    if (known) return known;
    const stepsOf = (playbook: Playbook) => playbook[section] ?? [];
    const ids = new Set(this.playbooks.toReversed().flatMap((playbook) => stepsOf(playbook).map(({ id }) => id)));
    const all = this.playbooks.flatMap(stepsOf);
    const alternatives = new Map([...ids].map((id) => [id, all.filter((step) => step.id === id)]));
    this.steps.set(section, alternatives);
    return alternatives;
  }
}

/** A library has few ecosystems, and each serves many reports. */
const mergedIn = memoized((_library: Playbook[]) => new Map<string, Layers>());

export function layersOf(ecosystem: Ecosystem): Layers {
  const merged = mergedIn(ecosystem.library);
  const key = `${ecosystem.framework?.id} ${ecosystem.gpu?.id} ${ecosystem.runtime}`;
  const layers = merged.get(key) ?? new Layers(playbooksOf(ecosystem));
  merged.set(key, layers);
  return layers;
}

function playbooksOf({ framework, gpu, runtime, library }: Ecosystem): Playbook[] {
  const general = [runtime, "native"].map((name) => library.find(({ id }) => id === name));
  const all = [framework, gpu, ...general].flatMap((playbook) => lineage(playbook, library));
  const isOtherRuntime = ({ id }: Playbook) =>
    id !== runtime && id !== "native" && RUNTIMES.some((name) => name === id);
  // A parent that several share keeps its last place, behind all that build on it.
  return all.filter((playbook, at) => all.lastIndexOf(playbook) === at && !isOtherRuntime(playbook));
}
