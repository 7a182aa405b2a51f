import { Ajv, type ErrorObject, type SchemaObject, type ValidateFunction } from "ajv";
import type { YamlDocument } from "./yaml-document.js";

const ajv = new Ajv({ allErrors: true, verbose: true, strict: false, validateSchema: false, addUsedSchema: false });
const validators = new WeakMap<object, ValidateFunction>();

/** Checks a document against a schema, first putting right in its value what YAML guessed wrongly. */
export function validate(document: YamlDocument, schema: object): ErrorObject[] {
  const check = validators.get(schema) ?? ajv.compile(withDecidedUnions(schema) as SchemaObject);
  validators.set(schema, check);
  if (check(document.value)) return [];
  for (const error of check.errors ?? []) if (error.keyword === "type") repair(document, error);
  return check(document.value) ? [] : (check.errors ?? []).filter(({ keyword }) => keyword !== "if");
}

export function pathOf({ instancePath }: ErrorObject): string[] {
  const steps = instancePath.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Where text is wanted, `1.10` is text. A key with all its entries commented out is an empty list or mapping. */
function repair(document: YamlDocument, error: ErrorObject): void {
  const path = pathOf(error);
  const key = path.at(-1);
  let parent = document.value;
  for (const step of path.slice(0, -1)) parent = isObject(parent) ? parent[step] : undefined;
  if (key === undefined || !isObject(parent)) return;

  const wanted = [error.params.type].flat();
  if (error.data === null) {
    if (wanted.length === 1 && wanted[0] === "array") parent[key] = [];
    if (wanted.length === 1 && wanted[0] === "object") parent[key] = {};
  } else if (typeof error.data === "number" && wanted.includes("string")) {
    parent[key] = document.sourceAt(path) ?? String(error.data);
  }
}

/**
 * A failed `anyOf` reports the faults of every branch. This lets the value's type choose the branch, so that only the
 * faults of the form that the writer meant are left.
 */
function withDecidedUnions(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withDecidedUnions);
  if (!isObject(schema)) return schema;
  const copy = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, withDecidedUnions(value)]));
  if (!Array.isArray(schema.anyOf)) return copy;

  const branches = flatten(schema.anyOf).map(withDecidedUnions) as SchemaObject[];
  const types = [...new Set(branches.map(typeOf))];
  if (types.includes(undefined)) return copy;
  const { anyOf: _, ...rest } = copy;
  const choices = types.map((type) => {
    const fitting = branches.filter((branch) => typeOf(branch) === type);
    return { if: { not: { type } }, else: merge(fitting) };
  });
  return { ...rest, type: types, allOf: choices };
}

function flatten(branches: SchemaObject[]): SchemaObject[] {
  return branches.flatMap((branch) => (branch.anyOf ? flatten(branch.anyOf) : [branch]));
}

function typeOf(branch: SchemaObject): string | undefined {
  return branch.type ?? (branch.enum ? typeof branch.enum[0] : undefined);
}

function merge(branches: SchemaObject[]): SchemaObject | undefined {
  if (branches.length === 1) return branches[0];
  if (branches.every((branch) => "const" in branch)) return { enum: branches.map((branch) => branch.const) };
  return { anyOf: branches };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
