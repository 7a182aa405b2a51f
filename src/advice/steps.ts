import type { ConditionInput } from "./condition-input.js";
import { applies, failedCondition } from "./conditions.js";
import { withTypedVariables, wrapperNotes } from "./invocation.js";
import type { Layers } from "./layers.js";
import type { StepTemplate } from "./schema.js";
import { standInNotes } from "./shell-words.js";
import { Template } from "./template.js";
import type { GivenValues, Section } from "./vocabulary.js";

/** A playbook's step, filled in for one report. Its texts are Markdown. */
export interface Step {
  id: string;
  text: string;
  label?: string;
  /** Whether it is an experiment that is telling enough to ask for. */
  mayLead: boolean;
  command?: { shell: "sh" | "powershell"; text: string };
  /** The names of the environment variables that the command sets. */
  variables: string[];
  /** Sentences about stand-ins, which several steps may share. */
  notes: string[];
}

/** A step that is only words. */
export function textStep(id: string, text: string): Step {
  return { id, text, label: undefined, mayLead: false, command: undefined, variables: [], notes: [] };
}

/** The debugger that a step's command runs, if any. */
export function debuggerOf({ command }: Step): string | undefined {
  return command?.text.match(/\b(?:gdb|lldb|cdb)\b/)?.[0];
}

/** Chooses and fills in the steps of some playbooks for one report. */
export class StepChooser {
  private readonly template: Template;

  constructor(
    private readonly layers: Layers,
    private readonly input: ConditionInput,
    private readonly given: () => GivenValues,
  ) {
    this.template = new Template(layers, input, given);
  }

  /** A section's steps for this report, at most one for each id. */
  stepsOf(section: Section, isWanted?: (id: string) => boolean): Step[] {
    const steps: Step[] = [];
    for (const [id, alternatives] of this.layers.alternativesIn(section)) {
      const step = (!isWanted || isWanted(id)) && this.firstThatApplies(alternatives);
      if (step) steps.push(step);
    }
    return steps;
  }

  firstOf(section: Section): Step | undefined {
    for (const alternatives of this.layers.alternativesIn(section).values()) {
      const step = this.firstThatApplies(alternatives);
      if (step) return step;
    }
    return undefined;
  }

  /** Fills a step in. The result is undefined where one of its placeholders has no value for this report. */
  fill(step: StepTemplate): Step | undefined {
    const text = this.template.fill(step.text ?? "");
    const run = text && this.template.fill(step.run ?? (step.env ? "{{command}}" : ""));
    if (!text || !run) return undefined;
    const shell = this.input.words.os.includes("windows") && step.shell !== "sh" ? "powershell" : "sh";
    const line = step.env ? withVariables(run.text, step.env, shell) : run.text;
    return {
      id: step.id,
      text: text.text,
      label: this.template.fill(step.label ?? "")?.text || undefined,
      mayLead: step.lead ?? false,
      command: run.text ? { shell, text: shell === "sh" ? withTypedVariables(line, this.given()) : line } : undefined,
      variables: Object.keys(step.env ?? {}),
      notes: [
        ...text.notes,
        ...run.notes,
        ...standInNotes(run.text),
        ...wrapperNotes(run.text, this.input.report, this.given()),
      ],
    };
  }

  /** For each id of a section: the alternative that was used, and why those before it were not. */
  explain(section: Section): string[] {
    return [...this.layers.alternativesIn(section)].flatMap(([id, alternatives]) => {
      const lines = [`${section}: ${id}`];
      for (const step of alternatives) {
        const playbook = this.layers.playbooks.find((one) => one[section]?.includes(step));
        const whyNot =
          failedCondition(step, this.input) ?? (!step.skip && !this.fill(step) && "a placeholder has no value");
        lines.push(`  ${playbook?.id}: ${whyNot || (step.skip ? "skipped" : "chosen")}`);
        if (!whyNot) break;
      }
      return [...new Set(lines)];
    });
  }

  private firstThatApplies(alternatives: StepTemplate[]): Step | undefined {
    for (const alternative of alternatives) {
      if (!applies(alternative, this.input)) continue;
      if (alternative.skip) return undefined;
      const step = this.fill(alternative);
      if (step) return step;
    }
    return undefined;
  }
}

function withVariables(command: string, env: Record<string, string | number>, shell: "sh" | "powershell"): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  if (assignments.length === 0) return command;
  if (shell === "sh") return `${assignments.join(" ")} ${command}`;
  // `$env:` would outlive the command and spoil the next experiment. This form also works in cmd itself.
  return `cmd /c "${assignments.map((assignment) => `set ${assignment}&& `).join("")}${command}"`;
}
