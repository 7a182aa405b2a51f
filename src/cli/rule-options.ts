import type { Command } from "commander";
import { InputError } from "../files/input-error.js";
import { formatProblem } from "../files/problem.js";
import { readSourceFile, readYamlDirectory } from "../files/source-file.js";
import { builtInLibrary } from "../rules/built-in.js";
import { combineRules, type Rules } from "../rules/rules.js";

export interface RuleOptions {
  signatures?: string;
  playbooks?: string;
  config?: string;
}

export function addRuleOptions(command: Command): Command {
  return command
    .option("--signatures <dir>", "a repository's own signatures")
    .option("--playbooks <dir>", "a repository's own playbooks")
    .option("--config <file>", "a repository's crash-triage.yml");
}

/** As in the App, a broken signature or playbook is reported and skipped. A broken config is an error. */
export async function rulesFrom(options: RuleOptions): Promise<Rules> {
  const builtIn = await builtInLibrary();
  if (!options.signatures && !options.playbooks && !options.config) return combineRules([builtIn]);

  const read = (directory?: string) => (directory ? readYamlDirectory(directory) : { files: [], unreadable: [] });
  const [signatures, playbooks] = [read(options.signatures), read(options.playbooks)];
  const { loadRules } = await import("../rules/load.js");
  const { rules, problems, configBroken } = loadRules(builtIn, [
    {
      config: options.config ? readSourceFile(options.config) : null,
      signatures: signatures.files,
      playbooks: playbooks.files,
      unreadable: [...signatures.unreadable, ...playbooks.unreadable],
    },
  ]);
  const report = problems.map(formatProblem).join("\n");
  if (configBroken) throw new InputError(report);
  if (report) console.error(report);
  return rules;
}
