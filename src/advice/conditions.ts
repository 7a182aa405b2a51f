import { memoized } from "../basics/memoized.js";
import { alternatives } from "../signatures/patterns.js";
import { inRange } from "../signatures/ranges.js";
import type { ConditionInput } from "./condition-input.js";
import { versionOf } from "./reported-versions.js";
import type { Condition } from "./schema.js";
import { holdsAny, mentionsAny } from "./search-text.js";

/** One key of `when` or `unless`. Each package under `versions` has its own, which wants its name and its range. */
interface KeyTest {
  key: keyof Condition;
  wanted: string[];
  /** False where the key must not hold. */
  isRequired: boolean;
}

export interface Guarded {
  when?: Condition;
  unless?: Condition;
}

export function applies(guarded: Guarded, input: ConditionInput): boolean {
  return failedTest(guarded, input) === undefined;
}

/** In words, the first key of `when` or `unless` that rules a step out. */
export function failedCondition(guarded: Guarded, input: ConditionInput): string | undefined {
  const test = failedTest(guarded, input);
  if (!test) return undefined;
  const name = `${test.key}: ${test.wanted.join(test.key === "versions" ? " " : ", ")}`;
  return test.isRequired ? `needs \`${name}\`, which the report lacks` : `is not for \`${name}\`, which the report has`;
}

function failedTest(guarded: Guarded, input: ConditionInput): KeyTest | undefined {
  return testsOf(guarded).find((test) => holds(test, input) !== test.isRequired);
}

/** The cheap tests come first, and those that read the report's whole text last. */
const testsOf = memoized(({ when = {}, unless = {} }: Guarded): KeyTest[] => [
  ...wordTests(when, true),
  ...wordTests(unless, false),
  ...textTests(when, true),
  ...textTests(unless, false),
]);

function wordTests({ mentions: _mentions, stack: _stack, versions = {}, ...lists }: Condition, isRequired: boolean) {
  const testOf = (key: string, wanted: string[]) => ({ key: key as keyof Condition, wanted, isRequired });
  const ofLists = Object.entries(lists).map(([key, entry]) => testOf(key, alternatives<string>(entry)));
  return [...ofLists, ...Object.entries(versions).map((entry) => testOf("versions", entry))];
}

function textTests(condition: Condition, isRequired: boolean): KeyTest[] {
  return (["stack", "mentions"] as const)
    .map((key) => ({ key, wanted: alternatives(condition[key]), isRequired }))
    .filter(({ wanted }) => wanted.length > 0);
}

function holds({ key, wanted }: KeyTest, { report, search, words }: ConditionInput): boolean {
  if (key === "stack") return holdsAny(search.stack, wanted);
  if (key === "mentions") return mentionsAny(search, wanted);
  if (key !== "versions") return wanted.some((word) => words[key].includes(word));
  const [name = "", range = ""] = wanted;
  // A nightly or a release candidate already has the tools of its release, and `2.4` counts as `2.4.0`.
  const release = versionOf(report, name)?.match(/^\d+(?:\.\d+)*/)?.[0];
  return inRange(release && `${release}.0.0`, range) === true;
}
