import type { Environment } from "../environment/environment.js";

/** For each package, the newest version said to work and the oldest said to crash. */
export function readVersionHistory(
  _text: string,
  _environment: Environment,
  _repository: string | null,
): { good: Record<string, string>; bad: Record<string, string> } {
  return { good: {}, bad: {} };
}
