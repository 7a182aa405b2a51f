import { once } from "node:events";
import type { Command } from "commander";
import type { Thread } from "../report/thread.js";
import type { Rules } from "../rules/rules.js";
import { CrashHistory } from "../similarity/crash-history.js";
import { fingerprintOf } from "../similarity/fingerprint.js";
import { diagnose } from "../triage/diagnose.js";
import { planFor } from "../triage/plan.js";
import { type Analysis, analysisAsJson, analysisAsText } from "./analysis.js";
import { readInputs } from "./inputs.js";
import { addRuleOptions, type RuleOptions, rulesFrom } from "./rule-options.js";

interface Options extends RuleOptions {
  json?: boolean;
  history?: string;
  explain?: string | true;
}

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command("analyze")
    .description("show what the App would make of a report")
    .argument("[input...]", "a text file, - for stdin, an export, owner/repo#123 or an issue's URL")
    .option("--json", "print one JSON line per report")
    .option("--history <export>", "look for similar crashes among these issues")
    .option("--explain [id]", "show why signatures, or this one, matched or did not");
  addRuleOptions(command).action(async (inputs: string[], options: Options) => {
    // In `--explain report.md` the parser takes the input for an id.
    if (typeof options.explain === "string" && (inputs.length === 0 || /[./#]|^-$/.test(options.explain))) {
      await analyze([options.explain, ...inputs], { ...options, explain: true });
    } else if (inputs.length === 0) command.error("error: missing required argument 'input'");
    else await analyze(inputs, options);
  });
}

async function analyze(inputs: string[], options: Options): Promise<void> {
  const rules = await rulesFrom(options);
  const history = options.history ? await historyOf(options.history, rules) : null;
  const explainer = options.explain ? await import("../signatures/explain.js") : null;
  const explained = options.explain === true ? undefined : options.explain;

  for await (const { thread } of readInputs(inputs)) {
    const analysis = analysisOf(thread, rules, history);
    analysis.explanation = explainer?.explainMatches(analysis.diagnosis.report, rules.signatures, explained);
    const output = options.json ? JSON.stringify(analysisAsJson(analysis)) : analysisAsText(analysis);
    if (!process.stdout.write(`${output}\n`)) await once(process.stdout, "drain");
  }
}

function analysisOf(thread: Thread, rules: Rules, history: CrashHistory | null): Analysis {
  const diagnosis = diagnose(thread, rules);
  const fingerprint = history && diagnosis.crash && fingerprintOf(diagnosis.report);
  const similar = (earlierOnly: boolean) =>
    fingerprint ? history.similarTo(fingerprint, { number: thread.number, earlierOnly }) : [];
  return { diagnosis, similar: similar(false), plan: planFor(diagnosis, rules, { similar: similar(true) }) };
}

async function historyOf(input: string, rules: Rules): Promise<CrashHistory> {
  const history = new CrashHistory();
  for await (const { thread, state } of readInputs([input])) {
    const { crash, report } = diagnose(thread, rules);
    const fingerprint = crash && fingerprintOf(report);
    if (fingerprint && thread.number !== null) history.add(thread.number, state, fingerprint);
  }
  return history;
}
