import type { Command } from "commander";
import { readInputs } from "./inputs.js";
import { addRuleOptions, type RuleOptions, rulesFrom } from "./rule-options.js";

export function addBacktestCommand(parent: Command): void {
  addRuleOptions(parent.command("backtest"))
    .description("list the past issues that each changed signature gains and loses")
    .requiredOption("--history <export...>", "the past issues: exports, or owner/repo")
    .action(async (options: RuleOptions & { history: string[] }) => {
      const { backtest } = await import("../history/backtest.js");
      const result = await backtest(readInputs(options.history), await rulesFrom({}), await rulesFrom(options));
      console.log(JSON.stringify(result));
    });
}
