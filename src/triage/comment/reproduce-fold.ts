// The fold that tells a maintainer how to run the reporter's case, or the reporter how to narrow it down.
import { traceStateOf } from "../../advice/observations.js";
import { debuggerOf, type Step, textStep } from "../../advice/steps.js";
import { anyOf } from "../../report/patterns.js";
import type { Report } from "../../report/report.js";
import { type Assessment, type CrashCase, isOpenToDebugging } from "../assessment/assess.js";
import { explainsCrash, isSymptom } from "../match-trust.js";
import { fold } from "./markdown.js";
import type { StepWriter } from "./step-writer.js";

const MAX_LABELS = 3;
const ASKS_FOR_BACKTRACE = /^Post\b.* backtrace/;
const RUNS_OWN_SCRIPT = /\bpython[\d.]* [\w.-]+\.py\b/;
const SETS_A_VARIABLE = anyOf([
  /^export (?!(?:CC|CXX|NVCC)\b)/, // A compiler's name matters only to the build
  /\b(?:[Ww]hen|[Ii]f)\b[^.,]{0,40}\bvariable \W?[A-Z]+_[A-Z_]+/, // "when the variable LOG_LEVEL is 1"
]);
/** A web application's code only defines it, and one of these serves it. */
const SERVES_AN_APP = /\b(?:gunicorn|uvicorn) .{0,100}\w:app\b/;
const QUOTED_VARIABLE = /(?<=^| )[A-Z][A-Z\d_]+=(?=["'])/;
const MPI_LAUNCHER = /\b(?:mpirun|mpiexec|horovodrun|srun) /;
/** The directories of the program that gdb or lldb is given. */
const PROGRAMS_DIRECTORY = /(?<=--args |quit -- )(?:\S*\/)?/;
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

/** The reporter's own command or test under a debugger, in words for whoever reproduces it. */
function runStep({ advice, report, crash }: CrashCase, { request }: Assessment): Step | undefined {
  const step = advice.debuggerStep();
  if (!step?.command || step.id === request?.id || step.command.text.includes("YOUR_COMMAND")) return undefined;
  // On a phone, the step only collects the log of a run.
  if (report.environment.os === "android") return undefined;
  const { command, code } = report.facts;
  if (standsForNoCode(step, report)) return undefined;
  // A debugger would run one process of a job that takes several.
  if (report.facts.hardware === "several-nodes") return undefined;
  if (command && MPI_LAUNCHER.test(command) && !MPI_LAUNCHER.test(step.command.text)) return undefined;
  // A program without its arguments reproduces nothing.
  if (advice.runtime === "native" && !command?.includes(" ") && code !== "self-contained") return undefined;
  const what = report.facts.failingTest ? "the test" : "it";
  const tool = debuggerOf(step);
  let how = tool ? `under ${tool}` : "for a backtrace";
  if (crash.kind === "gpu-fault") how = "so that the fault surfaces at once";
  const first = wordsBeforeRun(report, step);
  const isServer = report.clues.settings.includes("server") && !report.facts.failingTest;
  const then = isServer ? ", send the report's request if it has one," : ",";
  const isReportsCode = code === "self-contained" && RUNS_OWN_SCRIPT.test(command ?? "");
  const notes = isReportsCode ? [...step.notes, "That script is the code in the report."] : step.notes;
  return {
    ...step,
    notes,
    label: `run ${what} ${how}`,
    text: `${first} ${what} ${how}${then} and read \`crash.txt\`.`,
  };
}

function wordsBeforeRun(report: Report, step: Step): string {
  const hasMain = report.document.of("code").some(({ message }) => message.startsWith("int main"));
  if (hasMain && report.facts.code === "self-contained") return "Build the report's program, run";
  return setsVariables(report, step) ? "Set the report's environment variables, run" : "Run";
}

/** Whether the run takes variables that the step's command does not set, such as one whose value has spaces. */
function setsVariables({ document, facts }: Report, { command }: Step): boolean {
  const typed = facts.command?.match(QUOTED_VARIABLE)?.[0];
  return (
    (typed !== undefined && !command?.text.includes(typed)) ||
    document.of("command", "prose").some(({ message }) => SETS_A_VARIABLE.test(message))
  );
}

/** After a step that builds, the program to run is the new one, wherever the reporter kept theirs. */
function withBuiltProgram(run: Step, install: Step | undefined): Step {
  const { command } = run;
  const build = install?.command?.text ?? "";
  if (!command || !build.startsWith("git checkout")) return run;
  const movedTo = (directory: string) => ({ ...command, text: command.text.replace(PROGRAMS_DIRECTORY, directory) });
  if (build.includes("cmake --build build")) return { ...run, command: movedTo("build/bin/") };
  // A relative path leads into the checkout already.
  const directory = PROGRAMS_DIRECTORY.exec(command.text)?.[0];
  if (directory === undefined || /^[^~/]/.test(directory)) return run;
  return { ...run, command: movedTo("YOUR_BUILD/"), notes: [...run.notes, "`YOUR_BUILD` is where you built it."] };
}

/** The signature's own steps, and those of the playbooks that neither it nor the thread has settled. */
function furtherSteps(crashCase: CrashCase, { request, next }: Assessment): Step[] {
  const { report, advice, match, conversation, obstacle } = crashCase;
  const asked = [request, ...conversation.exchanges.map((exchange) => exchange.request)];
  // A step that ends in "post this" has no place where nothing is asked, or before the log has been read.
  const isAsking = next !== "nothing" && next !== "output" && report.facts.log !== "attached";
  // Beside a request for the program, a command is a guess at what kind it is, and an error says as much as a backtrace.
  const { command, code, error, location } = report.facts;
  const isWorthARun = command !== null || (code !== "none" && error === null);
  const mayCapture = isAsking && (next !== "repro" || (isWorthARun && location === null));
  const needless = mayCapture ? [obstacle && "backtrace"] : Object.keys(CAPTURE_LABELS);
  // A symptom that only follows an earlier error, such as damage to the heap, is not worth looking into.
  const { fallout } = report.facts;
  const settled = [...asked.map((step) => step?.id), "no-debugger", ...needless, fallout && "heap"];
  // The steps for a build are ways around the crash, which do not help those who have to mend it.
  const general = explainsCrash(match) || advice.runtime === "compiler" ? [] : advice.steps("narrow");
  const fromPlaybooks = [...advice.steps("capture"), ...general].filter(
    (step) => !settled.includes(step.id) && (isAsking || !(step.mayLead || standsForNoCode(step, report))),
  );

  const { repro = [], workaround } = match?.texts ?? {};
  const isOfFallout = fallout !== null && match?.evidence.messages.some((message) => message.includes(fallout));
  const isOpenSymptom = request && match && isSymptom(match) && !isOfFallout;
  const symptom = isOpenSymptom && workaround ? [textStep("symptom", workaround)] : [];
  const isGiven = ({ text }: Step) => ASKS_FOR_BACKTRACE.test(text) && traceStateOf(report) === "full";
  const own = [...symptom.filter((step) => !isGiven(step)), ...repro.map((text) => textStep("reproduce", text))];
  if (own.length === 0) return fromPlaybooks;
  // The playbooks' commands fit this reporter, so a signature's sentence about the same switch or tool gives way.
  const covering = [...fromPlaybooks, ...asked, advice.debuggerStep()].filter((step) => step !== undefined);
  return [...own.filter(({ text }) => !covering.some((step) => repeats(text, step))), ...fromPlaybooks];
}

/** Whether a step runs the stand-in for the report's code, although the report shows no whole program. */
function standsForNoCode({ command }: Step, { facts: { code }, document }: Report): boolean {
  const starts = (word: string) => document.of("code").some(({ message }) => message.startsWith(word));
  const isSwift = document.of("code").some(({ language }) => language === "swift");
  const isOnlyNative = isSwift || (starts("#include") && !starts("import "));
  return (
    (isOnlyNative || SERVES_AN_APP.test(document.text) || ["none", "fragment", "linked"].includes(code)) &&
    / repro\.(?:py|js|jl|R)\b/.test(command?.text ?? "")
  );
}

/** Whether some words name a variable or a tool that a step uses. */
function repeats(words: string, { variables, command, text }: Step): boolean {
  const named = text.match(/\b[A-Z]+_[A-Z_]+(?==)/g) ?? [];
  const tools = command?.text.match(/\b(?:valgrind|compute-sanitizer)\b/) ?? [];
  return [...variables, ...named, ...tools].some((name) => words.toLowerCase().includes(name.toLowerCase()));
}
