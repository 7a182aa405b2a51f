import { packageName } from "../versions.js";
import { FRAMEWORKS } from "./known-packages.js";
import type { Page } from "./page.js";

const FRAMEWORK_NAME = new RegExp(
  `\\b(?:${[...FRAMEWORKS, "pytorch", "onnx runtime", "paddle", "tf", "tflite", "dl4j", "rocm"].join("|").replaceAll(".", "\\.")})(?![a-z])`,
  "gi",
);
const OPENING = 8000;

/** The framework that a report names most, in the reporter's own words if they name any. */
export function mainFramework({ prose, text }: Page): string | null {
  const names =
    prose.join("\n").slice(0, OPENING).match(FRAMEWORK_NAME) ?? text.slice(0, OPENING).match(FRAMEWORK_NAME);
  const counts = new Map<string, number>();
  for (const name of (names ?? []).map(packageName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
}

const COMPARISON =
  /\b(?:newer|later|latest|older|earlier|previous|nightly|master|downgrad|upgrad|revert|regress|used to|(?:went|go|roll|switch)\w* back to|also reproduced|resolves|fixes|same (?:code|script|program)|versions? (?:above|after)|working version|last (?:known )?(?:good|work))|之前|以前|回退|降级|升级/i;

/** Without such words, "it works on the CPU with 1.2" names the reporter's own version, not a better one. */
export function comparesVersions({ prose }: Page): boolean {
  return prose.some((line) => COMPARISON.test(line));
}
