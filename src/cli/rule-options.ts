import type { Command } from "commander";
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

export async function rulesFrom(_options: RuleOptions): Promise<Rules> {
  return combineRules([await builtInLibrary()]);
}
