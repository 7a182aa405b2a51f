import { packageName } from "../versions.js";
import type { Environment, Origin } from "./environment.js";

const NAMED_VERSION =
  /\b(torch|pytorch|tensorflow|jaxlib|jax|vllm|mxnet|numpy)(?: version)?[ :=]{1,3}(\d+\.\d[\w.+]*)/gi;

/** The reporter's environment, and where each of its values came from. */
export function readEnvironment(
  text: string,
  _repository: string | null,
): { environment: Environment; origins: Record<string, Origin> } {
  const packages: Record<string, string> = {};
  for (const [, name = "", version = ""] of text.matchAll(NAMED_VERSION)) packages[packageName(name)] ??= version;
  return { environment: { packages }, origins: {} };
}
