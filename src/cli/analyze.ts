import type { Command } from "commander";
import { diagnose } from "../triage/diagnose.js";
import { planFor } from "../triage/plan.js";
import { readInputs } from "./inputs.js";
import { addRuleOptions, type RuleOptions, rulesFrom } from "./rule-options.js";

export function addAnalyzeCommand(program: Command): void {
  addRuleOptions(program.command("analyze"))
    .argument("<input...>")
    .option("--json")
    .action(async (inputs: string[], options: RuleOptions) => {
      const rules = await rulesFrom(options);
      for await (const { thread } of readInputs(inputs)) {
        const diagnosis = diagnose(thread, rules);
        const { report, crash, matches } = diagnosis;
        console.log(
          JSON.stringify({
            number: thread.number,
            crash,
            stack: report.trace?.stack ?? [],
            environment: report.environment,
            good: report.good,
            matches: matches.map(({ signature, confidence }) => ({ id: signature.id, confidence })),
            similar: [],
            ...planFor(diagnosis, rules),
          }),
        );
      }
    });
}
