// The work that the reading suite measures. Run as a program, it triages a log of that many bytes and prints its peak memory.
import { fileURLToPath } from "node:url";
import { threadOfText } from "../dist/report/thread.js";
import { builtInLibrary } from "../dist/rules/built-in.js";
import { combineRules } from "../dist/rules/rules.js";
import { diagnose } from "../dist/triage/diagnose.js";
import { planFor } from "../dist/triage/plan.js";
import { generateLog } from "./generate.js";

const rules = combineRules([await builtInLibrary()]);

/** Reads, matches and renders. */
export function triage(thread) {
  return planFor(diagnose(thread, rules), rules);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  triage(threadOfText(generateLog(Number(process.argv[2]))));
  console.log(process.resourceUsage().maxRSS / 1024);
}
