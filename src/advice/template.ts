import { memoizedByText } from "../basics/memoized.js";
import type { ConditionInput } from "./condition-input.js";
import { applies } from "./conditions.js";
import type { Layers } from "./layers.js";
import { GIVEN_VALUES, type GivenValues, PLACEHOLDER } from "./vocabulary.js";

/** Values may nest, so a small playbook could otherwise expand without end. */
const MAX_TEXT_LENGTH = 4000;
const GIVEN_NAMES = new Set<string>(GIVEN_VALUES);

interface Filled {
  text: string;
  /** What the reader must know about the stand-ins in the text. */
  notes: string[];
}

/** A template's text up to its first placeholder, and each placeholder with the text that follows it. */
const parsed = memoizedByText((template) => {
  const [start = "", ...pieces] = template.split(PLACEHOLDER);
  const placeholders = pieces.flatMap((name, at) => (at % 2 === 0 ? { name, after: pieces[at + 1] ?? "" } : []));
  return { start, placeholders };
});

/** Fills placeholders from the report and from the playbooks' values. */
export class Template {
  private readonly resolved = new Map<string, Filled | null>();

  constructor(
    private readonly layers: Layers,
    private readonly input: ConditionInput,
    private readonly given: () => GivenValues,
  ) {}

  /** Fills a text in. The result is null where one of its placeholders has no value for this report. */
  fill(template: string): Filled | null {
    if (!template.includes("{{")) return { text: template.trim(), notes: [] };
    const { start, placeholders } = parsed(template);
    const notes: string[] = [];
    let text = start;
    for (const { name, after } of placeholders) {
      const value = this.valueNamed(name);
      if (!value) return null;
      text += value.text + after;
      if (text.length > MAX_TEXT_LENGTH) return null;
      for (const note of value.notes) if (!notes.includes(note)) notes.push(note);
    }
    return { text: text.trim(), notes };
  }

  private valueNamed(name: string): Filled | null {
    const known = this.resolved.get(name);
    if (known !== undefined) return known;
    // A value that refers to itself finds nothing.
    this.resolved.set(name, null);
    const value = this.resolve(name);
    this.resolved.set(name, value);
    return value;
  }

  private resolve(name: string): Filled | null {
    const given = GIVEN_NAMES.has(name) ? this.given()[name as keyof GivenValues] : undefined;
    if (given !== undefined) return { text: given, notes: [] };
    for (const choice of this.layers.choicesFor(name)) {
      const filled = applies(choice, this.input) ? this.fill(choice.value) : null;
      if (!filled) continue;
      const note = choice.note ? this.fill(choice.note)?.text : undefined;
      return { text: filled.text, notes: note ? [note, ...filled.notes] : filled.notes };
    }
    return null;
  }
}
