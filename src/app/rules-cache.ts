import type { Problem } from "../files/problem.js";
import type { Api, Repository } from "../github/api.js";
import { fetchRules, sourcesOfRules, versionOfSources } from "../github/rules/repository-rules.js";
import type { Rules } from "../rules/rules.js";

/** A push says when to look again; this covers a push that we never heard of. */
const FRESH_MS = 10 * 60_000;
const MAX_REPOSITORIES = 200;

interface CachedRules {
  rules: Rules;
  configBroken: boolean;
  existingLabels: Set<string>;
  /** Of the files. */
  version: string;
}

/** Each repository's rules, looked at again after a push and parsed again only when they changed. */
export class RulesCache {
  readonly #entries = new Map<number, { pushes: number; until: number; cached: Promise<CachedRules> }>();
  readonly #report: (repository: Repository, problems: Problem[], configBroken: boolean) => void;

  constructor(report: (repository: Repository, problems: Problem[], configBroken: boolean) => void) {
    this.#report = report;
  }

  /** `pushes` is the installation's count of pushes to default branches. */
  get(api: Api, repository: Repository, pushes: number): Promise<CachedRules> {
    let entry = this.#entries.get(repository.id);
    if (!entry || entry.pushes < pushes || entry.until <= Date.now()) {
      const fresh = { pushes, until: Date.now() + FRESH_MS, cached: this.#load(api, repository, entry?.cached) };
      fresh.cached.catch(() => {
        fresh.until = 0;
      });
      entry = fresh;
    }
    // A Map keeps insertion order, so the first key is the least recently used.
    this.#entries.delete(repository.id);
    this.#entries.set(repository.id, entry);
    for (const id of this.#entries.keys()) if (this.#entries.size > MAX_REPOSITORIES) this.#entries.delete(id);
    return entry.cached;
  }

  forget(repositoryId: number): void {
    this.#entries.delete(repositoryId);
  }

  async #load(api: Api, repository: Repository, earlier?: Promise<CachedRules>): Promise<CachedRules> {
    const sources = await sourcesOfRules(api, repository.name);
    const version = versionOfSources(sources);
    const held = await earlier?.catch(() => undefined);
    if (held?.version === version) return { ...held, existingLabels: new Set() };
    const { rules, problems, configBroken } = await fetchRules(api, sources);
    if (problems.length > 0) this.#report(repository, problems, configBroken);
    return { rules, configBroken, version, existingLabels: new Set() };
  }
}
