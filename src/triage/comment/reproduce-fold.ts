// The fold that tells a maintainer how to run the reporter's case, or the reporter how to narrow it down.
import { traceStateOf } from "../../advice/observations.js";
import { type Step, textStep } from "../../advice/steps.js";
import { type Assessment, type CrashCase, isOpenToDebugging } from "../assessment/assess.js";
import { explainsCrash, isSymptom } from "../match-trust.js";
import { fold } from "./markdown.js";
import { runStep, standsForNoCode, withBuiltProgram } from "./run-step.js";
import type { StepWriter } from "./step-writer.js";

const MAX_LABELS = 3;
const ASKS_FOR_BACKTRACE = /^Post\b.* backtrace/;
const CAPTURE_LABELS: Record<string, string> = { backtrace: "a backtrace", "gpu-fault": "the faulting call" };

/** For a report with a repro: how a maintainer runs it. For any other: what else narrows the crash down. */
export function reproduceFold(crashCase: CrashCase, assessment: Assessment, writer: StepWriter): string | null {
  if (!isOpenToDebugging(crashCase, assessment)) return null;
  const { report, advice, match } = crashCase;
  // A debugger would only find what the signature has told, unless that leaves the faulty code open.
  const isExplained = explainsCrash(match) && match?.signature.bisect === false;
  const isToRun = report.facts.has.repro && !isExplained;
  const run = isToRun ? runStep(crashCase, assessment) : undefined;
  // A linked repro has its own way to be run, which we cannot see.
  const install = run || (isToRun && report.facts.code === "linked") ? advice.installStep() : undefined;
  const more = furtherSteps(crashCase, assessment).filter(({ id }) => id !== run?.id);
  const start = run && advice.runtime === "native" ? withBuiltProgram(run, install) : run;
  const steps = [install, start, ...more].filter((step) => step !== undefined);
  if (steps.length === 0) return null;

  const labels = more.flatMap(({ id, label }) => label ?? CAPTURE_LABELS[id] ?? []).slice(0, MAX_LABELS);
  let summary = labels.length > 0 ? `Narrow it down: ${labels.join(", ")}` : "Narrow it down";
  if (more.some(({ id }) => id === "reproduce")) summary = "Reproduce: the steps of the known crash";
  if (run || install) summary = `Reproduce: ${[install?.label, run?.label].filter(Boolean).join(" and ")}`;
  return fold(summary, [writer.list(steps)]);
}

/** The signature's own steps, and those of the playbooks that neither it nor the thread has settled. */
function furtherSteps(crashCase: CrashCase, { request, next }: Assessment): Step[] {
  const { report, advice, match, conversation, obstacle } = crashCase;
  const asked = [request, ...conversation.exchanges.map((exchange) => exchange.request)];
  // A step that ends in "post this" has no place where nothing is asked, or before the log has been read.
  const isAsking = next !== "nothing" && next !== "output" && report.facts.log !== "attached";
  // Beside a request for the program, a command is a guess at what kind it is, and an error says as much as a backtrace.
  const { command, code, error, fallout, location, hardware } = report.facts;
  const isWorthARun = command !== null || (code !== "none" && error === null);
  const mayCapture = isAsking && (next !== "repro" || (isWorthARun && location === null));
  const needless = mayCapture ? [obstacle && "backtrace"] : Object.keys(CAPTURE_LABELS);
  // A checker would run one process of a job that takes several machines.
  if (hardware === "several-nodes") needless.push("gpu-sanitizer");
  // A symptom that only follows an earlier error, such as damage to the heap, is not worth looking into.
  const settled = [...asked.map((step) => step?.id), "no-debugger", ...needless, fallout && "heap"];
  const isOpen = (id: string) => !settled.includes(id);
  // The steps for a build are ways around the crash, which do not help those who have to mend it.
  const general = explainsCrash(match) || advice.runtime === "compiler" ? [] : advice.steps("narrow", isOpen);
  const fromPlaybooks = [...advice.steps("capture", isOpen), ...general].filter(
    (step) => isAsking || !(step.mayLead || standsForNoCode(step, report)),
  );

  if (!match) return fromPlaybooks;
  const { repro, workaround } = match.texts;
  const isOfFallout = fallout !== null && match.evidence.messages.some((message) => message.includes(fallout));
  const isOpenSymptom = request && isSymptom(match) && !isOfFallout;
  const symptom = isOpenSymptom && workaround ? [textStep("symptom", workaround)] : [];
  const isGiven = ({ text }: Step) => ASKS_FOR_BACKTRACE.test(text) && traceStateOf(report) === "full";
  const own = [...symptom.filter((step) => !isGiven(step)), ...repro.map((text) => textStep("reproduce", text))];
  if (own.length === 0) return fromPlaybooks;
  // The playbooks' commands fit this reporter, so a signature's sentence about the same switch or tool gives way.
  const covering = [...fromPlaybooks, ...asked, advice.debuggerStep()].filter((step) => step !== undefined);
  return [...own.filter(({ text }) => !covering.some((step) => repeats(text, step))), ...fromPlaybooks];
}

/** Whether some words name a variable or a tool that a step uses. */
function repeats(words: string, { variables, command, text }: Step): boolean {
  const named = text.match(/\b[A-Z]+_[A-Z_]+(?==)/g) ?? [];
  const tools = command?.text.match(/\b(?:valgrind|compute-sanitizer)\b/) ?? [];
  return [...variables, ...named, ...tools].some((name) => words.toLowerCase().includes(name.toLowerCase()));
}
