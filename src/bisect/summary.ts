import { counted } from "../basics/figures.js";
import { quote } from "../triage/comment/markdown.js";
import type { Finding } from "./bisection.js";
import { describeCrash } from "./observed-crash.js";
import type { Range, Revision } from "./range.js";

/** What the user asked for, to repeat beside the answer. */
interface Request {
  range: Pick<Range, "noun" | "preparation" | "good" | "bad">;
  repro: string;
  /** The build or install command. */
  prepare?: string;
}

const MOST_LISTED = 20;
const LONGEST_COMMAND = 1000;

/** Markdown to paste into the issue. */
export function summaryOf(finding: Finding, { range, repro, prepare }: Request): string {
  const { earliestBad, untested, lastGood, target, trials, steps } = finding;
  const { noun } = range;
  const skipped = steps.filter((step) => step.verdict === "skip");
  const reasonFor = ({ id }: Revision) => quote(skipped.find((step) => step.revision.id === id)?.reason ?? "");

  const answer =
    untested.length === 0
      ? [`**First bad ${noun}:** ${describe(earliestBad)}`]
      : [
          `**The first bad ${noun} is one of these ${untested.length + 1}.** Only the last could be tested, and it crashes.`,
          "",
          ...listed(untested.map((revision) => `${describe(revision)}, skipped: ${reasonFor(revision)}`)),
          `- ${describe(earliestBad)}`,
          "",
          "How it was searched:",
        ];

  const facts = [
    `Crash: ${quote(describeCrash(target.crash))}, in ${target.crashes} of ${counted(target.runs, "run")} at the bad end`,
    ...target.others.map(({ crash }) => `Also seen there, and not bisected: ${quote(describeCrash(crash))}`),
    lastGood.length > 0 && `Last good ${noun}: ${lastGood.map(describe).join(" and ")}`,
    `Range: ${range.good.name} (good) to ${range.bad.name} (bad); ${counted(steps.length, noun)} tried` +
      (skipped.length > 0 ? `, ${skipped.length} skipped` : ""),
    `A ${noun} counted as good after ${counted(trials, "clean run")} of ${quote(repro, LONGEST_COMMAND)}`,
    prepare && `${range.preparation === "build" ? "Built" : "Installed"} with ${quote(prepare, LONGEST_COMMAND)}`,
  ];
  return [...answer, "", ...facts.filter(Boolean).map((fact) => `- ${fact}`)].join("\n");
}

/** A bare hash becomes a link on GitHub, while a subject could mention someone. */
function describe({ id, subject }: Revision): string {
  return subject ? `${id} ${quote(subject)}` : id;
}

function listed(items: string[]): string[] {
  const rest = items.length - MOST_LISTED;
  const shown = rest > 1 ? [...items.slice(0, MOST_LISTED), `${rest} more skipped ones`] : items;
  return shown.map((item) => `- ${item}`);
}

export function jsonOf({ earliestBad, untested, lastGood, target, trials, steps }: Finding) {
  return {
    firstBad: untested.length === 0 ? earliestBad.id : null,
    candidates: [...untested, earliestBad].map(({ id }) => id),
    lastGood: lastGood.map(({ id }) => id),
    crash: target.crash,
    crashRate: { crashes: target.crashes, runs: target.runs },
    trials,
    steps: steps.map(({ revision, verdict, reason, runs }) => ({ revision: revision.id, verdict, reason, runs })),
  };
}
