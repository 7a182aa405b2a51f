import { isObject } from "../basics/is-object.js";
import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import { readYaml } from "../files/yaml.js";
import { type Playbook, PlaybookSchema } from "./schema.js";
import { GIVEN_VALUES, PLACEHOLDER, SECTIONS, SHARED_VALUES } from "./vocabulary.js";

type Path = (string | number)[];
type Fault = [path: Path, message: string];

/** A broken file is reported and skipped. The playbooks are plain JSON data. */
export function loadPlaybooks(files: SourceFile[]): { playbooks: Playbook[]; problems: Problem[] } {
  const playbooks: Playbook[] = [];
  const problems: Problem[] = [];
  const pathsById = new Map<string, string>();
  for (const file of files) {
    const { value: playbook, problems: schemaProblems, problemAt } = readYaml(file, PlaybookSchema);
    problems.push(...schemaProblems);
    if (!playbook) continue;
    const faults = [...placeholderFaults(playbook), ...stepFaults(playbook)];
    const earlier = pathsById.get(playbook.id);
    if (earlier) faults.push([["id"], `the id "${playbook.id}" is already used by ${earlier}`]);
    if (playbook.extends === playbook.id) {
      faults.push([["extends"], "a playbook cannot extend itself; to build on a built-in one, choose another id"]);
    }
    problems.push(...faults.map(([path, message]) => problemAt(path, message)));
    if (faults.length > 0) continue;
    pathsById.set(playbook.id, file.path);
    playbooks.push(playbook);
  }
  return { playbooks, problems };
}

function* placeholderFaults(playbook: Playbook): Generator<Fault> {
  const known = new Set<string>([...GIVEN_VALUES, ...SHARED_VALUES, ...Object.keys(playbook.values ?? {})]);
  for (const [path, text] of textsIn(playbook, [])) {
    for (const [placeholder, name = ""] of text.matchAll(PLACEHOLDER)) {
      if (known.has(name)) continue;
      yield [
        path,
        `unknown placeholder ${placeholder}; define it under "values" or use one of: ${[...known].join(", ")}`,
      ];
    }
  }
}

function* textsIn(value: unknown, path: Path): Generator<[Path, string]> {
  if (typeof value === "string") yield [path, value];
  if (!isObject(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

function* stepFaults(playbook: Playbook): Generator<Fault> {
  for (const section of SECTIONS) {
    for (const [index, step] of (playbook[section] ?? []).entries()) {
      if (!step.text && !step.skip) yield [[section, index], `the step "${step.id}" needs "text", or "skip: true"`];
      if (step.env && step.run?.trim().includes("\n")) {
        yield [[section, index, "run"], 'with "env", "run" must be one line'];
      }
    }
  }
}
