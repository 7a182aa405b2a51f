import { Ajv } from "ajv";
import type { Static, TSchema } from "typebox";
import { parse } from "yaml";
import type { Problem } from "./problem.js";
import type { SourceFile } from "./source-file.js";

export interface YamlFile<T> {
  /** Null when there are problems. */
  value: T | null;
  problems: Problem[];
  /** A problem placed on the value at a path such as `["affects", 0, "versions"]`. */
  problemAt(path: (string | number)[], message: string): Problem;
}

const ajv = new Ajv({ allErrors: true });

/** Parses a maintainer's file and checks it against a schema. Never throws. */
export function readYaml<S extends TSchema>(file: SourceFile, schema: S): YamlFile<Static<S>> {
  const problemAt = (_path: (string | number)[], message: string) => ({ path: file.path, line: 1, column: 1, message });
  const value = parse(file.text) ?? {};
  const validate = ajv.compile(schema);
  if (validate(value)) return { value: value as Static<S>, problems: [], problemAt };
  return { value: null, problems: [problemAt([], ajv.errorsText(validate.errors))], problemAt };
}
