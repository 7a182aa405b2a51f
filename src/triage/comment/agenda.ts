import type { Advice, Finding } from "../../advice/advise.js";
import type { Step } from "../../advice/steps.js";
import type { Match } from "../../signatures/match.js";
import { explainsCrash, isGeneralGpuFault } from "../verdict.js";
import { fixOf } from "./matched-opening.js";

/** The steps of a comment, in the order in which to take them. */
export interface Agenda {
  next: Step | undefined;
  /** Why the next step comes first: it should end the crash, it gets a trace, or it is only the best that is left. */
  purpose: "remedy" | "capture" | "other";
  later: Step[];
  bisect: Step[];
}

export function agendaFor(finding: Finding, advice: Advice): Agenda {
  const { match } = finding;
  const remedy = match && remedyFor(finding, match, advice);
  const fromSignature = (match?.signature.repro ?? []).map(textStep);
  const isSettled = explainsCrash(match);

  // The playbook's commands fit this reporter, so they lead; a signature's step that says the same is dropped.
  const leading = isSettled ? [] : advice.capture;
  const own = fromSignature.filter((step) => !leading.some((other) => repeats(step.text, other)));
  const general = [...advice.ask, ...(isSettled ? advice.capture : advice.narrow)];
  const said = remedy ? [remedy, ...own] : own;
  const steps = [...leading, ...own, ...general.filter((step) => !said.some((other) => repeats(other.text, step)))];

  const blamesSetUp = match?.signature.bisect === false && (isSettled || !advice.subject.good);
  const bisect = blamesSetUp ? [] : advice.bisect;
  if (remedy) return { next: remedy, purpose: "remedy", later: steps, bisect };
  const next = steps.find((step) => step.mayLead) ?? (bisect.length > 0 ? turnToBisection(advice) : steps[0]);
  const later = steps.filter((step) => step !== next);
  return { next, purpose: next && advice.capture.includes(next) ? "capture" : "other", later, bisect };
}

/** What should end the crash, unless the reporter's version says that the signature's advice cannot apply. */
function remedyFor(finding: Finding, match: Match, advice: Advice): Step | undefined {
  const { version, signature } = match;
  if (version && version.standing !== "affected") return undefined;
  if (isGeneralGpuFault(finding)) return undefined;
  const fix = fixOf(match);
  const { good, package: name } = advice.subject;
  if (fix && good && name === version?.package) {
    return textStep(`Upgrade to ${fix}, or stay on ${good}, which works for you.`);
  }
  if (signature.workaround) return textStep(signature.workaround);
  return fix ? textStep(`Upgrade to ${fix} or later.`) : undefined;
}

function turnToBisection({ subject: { name = "version", good, bad } }: Advice): Step {
  const goal = good && bad ? `what changed between ${name} ${good} and ${bad}` : `whether an earlier ${name} works`;
  return textStep(`Find out ${goal}, with the steps under "Bisect".`);
}

/** Whether a signature's words already tell the reporter to set what a playbook's step sets. */
export function repeats(words: string, step: Step): boolean {
  return step.variables.some((variable) => words.includes(variable));
}

function textStep(text: string): Step {
  return { text, mayLead: true, variables: [], notes: [] };
}
