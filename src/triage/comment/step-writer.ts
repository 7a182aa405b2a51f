import type { Step } from "../../advice/steps.js";
import { codeBlock, numberedList, prose } from "./markdown.js";
import { sentences, uncapitalised } from "./wording.js";

/** Writes the steps of one comment from top to bottom, explaining each stand-in once. */
export class StepWriter {
  private readonly explained = new Set<string>();

  next(step: Step): string {
    return `**Next:** ${this.write(step, uncapitalised(step.text))}`;
  }

  list(steps: Step[]): string {
    const items = steps.map((step) => this.write(step, step.text));
    return items.length > 1 ? numberedList(items) : items.join("");
  }

  private write({ command, notes }: Step, text: string): string {
    const fresh = [...new Set(notes)].filter((note) => note && !this.explained.has(note));
    for (const note of fresh) this.explained.add(note);
    if (!command) return prose(sentences(text, ...fresh));
    const block = `${prose(text)}\n${codeBlock(command.text, command.shell)}`;
    return fresh.length > 0 ? `${block}\n${prose(fresh.join(" "))}` : block;
  }
}
