import { loadPlaybooks } from "../advice/load.js";
import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import { readYaml } from "../files/yaml.js";
import { loadSignatures } from "../signatures/load.js";
import { type Config, DEFAULT_CONFIG } from "./config.js";
import { ConfigSchema } from "./config-schema.js";
import { combineRules, type Library, type Rules } from "./rules.js";

/** What one repository keeps under `.github/`. */
export interface RuleFiles {
  config: SourceFile | null;
  signatures: SourceFile[];
  playbooks: SourceFile[];
  /** Files that could not even be read as text. */
  unreadable: Problem[];
  /** The config is one of those. */
  configUnreadable?: boolean;
}

export interface LoadedRules {
  rules: Rules;
  problems: Problem[];
  /** The rules are then in `shadow` mode: the file may have been meant to silence us, so defaults would be wrong. */
  configBroken: boolean;
}

/** Later layers add to earlier ones or replace their entries, and the last config counts. Broken files are skipped. */
export function loadRules(builtIn: Library, layers: RuleFiles[]): LoadedRules {
  const problems = layers.flatMap((layer) => layer.unreadable);
  const libraries = [builtIn];
  for (const layer of layers) {
    const { signatures, problems: inSignatures } = loadSignatures(layer.signatures);
    const { playbooks, problems: inPlaybooks } = loadPlaybooks(layer.playbooks);
    libraries.push({ signatures, playbooks });
    problems.push(...inSignatures, ...inPlaybooks);
  }

  const configured = layers.findLast((layer) => layer.config || layer.configUnreadable);
  let config: Config | null = configured ? null : DEFAULT_CONFIG;
  if (configured?.config) {
    const loaded = loadConfig(configured.config, libraries);
    config = loaded.config;
    problems.push(...loaded.problems);
  }
  const rules = combineRules(libraries, config ?? { ...DEFAULT_CONFIG, mode: "shadow" });
  return { rules, problems, configBroken: config === null };
}

function loadConfig(file: SourceFile, libraries: Library[]): { config: Config | null; problems: Problem[] } {
  const { value, problems, problemAt } = readYaml(file, ConfigSchema);
  if (!value) return { config: null, problems };
  const config = { ...DEFAULT_CONFIG, ...value, labels: { ...DEFAULT_CONFIG.labels, ...value.labels } };

  // An id may go stale when another file is deleted or broken, which is no reason to stop triaging.
  const stale: Problem[] = [];
  const playbooks = new Set(libraries.flatMap((library) => library.playbooks.map(({ id }) => id)));
  if (config.ecosystem !== "auto" && !playbooks.has(config.ecosystem)) {
    const choices = ["auto", ...playbooks].join(", ");
    stale.push(problemAt(["ecosystem"], `no playbook is named \`${config.ecosystem}\`; use one of ${choices}`));
    config.ecosystem = "auto";
  }
  const signatures = new Set(libraries.flatMap((library) => library.signatures.map(({ id }) => id)));
  for (const [index, id] of config.disable_signatures.entries()) {
    if (signatures.has(id)) continue;
    const message = `no signature is named \`${id}\`; \`crash-triage signatures list\` shows the ids`;
    stale.push(problemAt(["disable_signatures", index], message));
  }
  return { config, problems: stale };
}
