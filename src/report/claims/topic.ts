import { FRAMEWORKS } from "../environment/known-packages.js";
import type { SetupText } from "../environment/setup-text.js";
import { packageName } from "../package-names.js";
import { passagesOf } from "../prose/passages.js";
import { wordList } from "../prose/word-list.js";

const NAMES = [...FRAMEWORKS, "pytorch", "onnx runtime", "paddle", "tf", "tflite", "dl4j", "rocm"];
const FRAMEWORK_NAME = new RegExp(`\\b(?:${NAMES.join("|").replaceAll(".", "\\.")})(?![a-z])`, "gi");
const MAX_OPENING_LENGTH = 8000;

/** The framework that a report names most, in the reporter's own words if they name any. */
export function mainFramework({ words, document }: SetupText): string | null {
  const names = words.match(FRAMEWORK_NAME) ?? document.text.slice(0, MAX_OPENING_LENGTH).match(FRAMEWORK_NAME);
  const counts = new Map<string, number>();
  for (const name of (names ?? []).map(packageName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

const COMPARISON = wordList`newer, later, latest, older, earlier, previous, previously, nightly, master, used to
  downgrade*, upgrade*, revert*, regress*, regression, went|go*|gone|roll*|switch* back, also reproduced, resolves
  fixes, same code|script|program, version* above|after, working version, last known? good|working, worked in|on|with|.
  another environment|env, 之前, 以前, 回退, 降级, 升级`;

/** Without such words, "it works on the CPU with 1.2" names the reporter's own version, not a better one. */
export function comparesVersions({ document }: SetupText): boolean {
  return passagesOf(document).some(({ sentence }) => COMPARISON.has(sentence.words));
}
