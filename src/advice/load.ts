import { isObject } from "../basics/is-object.js";
import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import type { YamlPath } from "../files/yaml-document.js";
import { type Fault, readEntries } from "../files/yaml-entries.js";
import { type Playbook, PlaybookSchema } from "./schema.js";
import { GIVEN_VALUES, PLACEHOLDER, SECTIONS, SHARED_VALUES } from "./vocabulary.js";

/** A broken file is reported and skipped. The playbooks are plain JSON data. */
export function loadPlaybooks(files: SourceFile[]): { playbooks: Playbook[]; problems: Problem[] } {
  const { entries, problems } = readEntries(files, PlaybookSchema, faultsOf);
  return { playbooks: entries.map(({ value }) => value), problems };
}

function* faultsOf(playbook: Playbook, takenBy: string | undefined): Generator<Fault> {
  yield* placeholderFaults(playbook);
  yield* stepFaults(playbook);
  if (takenBy) yield { path: ["id"], message: `the id "${playbook.id}" is already used by ${takenBy}` };
  if (playbook.extends === playbook.id) {
    const message = "a playbook cannot extend itself; to build on a built-in one, choose another id";
    yield { path: ["extends"], message };
  }
}

function* placeholderFaults(playbook: Playbook): Generator<Fault> {
  const known = new Set<string>([...GIVEN_VALUES, ...SHARED_VALUES, ...Object.keys(playbook.values ?? {})]);
  for (const [path, text] of textsIn(playbook, [])) {
    for (const [placeholder, name = ""] of text.matchAll(PLACEHOLDER)) {
      if (known.has(name)) continue;
      const advice = `define it under "values" or use one of: ${[...known].join(", ")}`;
      yield { path, message: `unknown placeholder ${placeholder}; ${advice}` };
    }
  }
}

function* textsIn(value: unknown, path: YamlPath): Generator<[YamlPath, string]> {
  if (typeof value === "string") yield [path, value];
  if (!isObject(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

function* stepFaults(playbook: Playbook): Generator<Fault> {
  for (const section of SECTIONS) {
    for (const [index, step] of (playbook[section] ?? []).entries()) {
      if (!step.text && !step.skip) {
        yield { path: [section, index], message: `the step "${step.id}" needs "text", or "skip: true"` };
      }
      if (step.env && step.run?.trim().includes("\n")) {
        yield { path: [section, index, "run"], message: 'with "env", "run" must be one line' };
      }
    }
  }
}
