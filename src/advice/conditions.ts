import { memoized } from "../basics/memoized.js";
import { alternatives } from "../signatures/patterns.js";
import { inRange } from "../signatures/ranges.js";
import type { ConditionInput, ListKey } from "./condition-input.js";
import { versionOf } from "./reported-versions.js";
import type { Condition } from "./schema.js";
import { holdsAny, mentionsAny } from "./search-text.js";

interface ConditionTest {
  /** The key as the playbook has it, and in a step's own tests what it means that it fails. */
  name: string;
  holds(input: ConditionInput): boolean;
}

interface StepTest extends ConditionTest {
  /** False where the test must not hold. */
  isRequired: boolean;
}

export interface Guarded {
  when?: Condition;
  unless?: Condition;
}

export function applies(guarded: Guarded, input: ConditionInput): boolean {
  return failedCondition(guarded, input) === undefined;
}

/** In words, the first key of `when` or `unless` that rules a step out. */
export function failedCondition(guarded: Guarded, input: ConditionInput): string | undefined {
  for (const { name, holds, isRequired } of testsOf(guarded)) if (holds(input) !== isRequired) return name;
  return undefined;
}

/** The cheap tests come first, and those that read the report's whole text last. */
const testsOf = memoized(({ when = {}, unless = {} }: Guarded): StepTest[] => [
  ...wordTests(when).map(required),
  ...wordTests(unless).map(forbidden),
  ...textTests(when).map(required),
  ...textTests(unless).map(forbidden),
]);

function wordTests({ mentions: _mentions, stack: _stack, versions = {}, ...lists }: Condition): ConditionTest[] {
  const ofLists = Object.entries(lists).map(([key, entry]): ConditionTest => {
    const wanted = alternatives<string>(entry);
    return {
      name: `${key}: ${wanted.join(", ")}`,
      holds: ({ words }) => {
        for (const word of words[key as ListKey]) if (wanted.includes(word)) return true;
        return false;
      },
    };
  });
  return [...ofLists, ...Object.entries(versions).map(([name, range]) => versionTest(name, range))];
}

function textTests(condition: Condition): ConditionTest[] {
  const [stack, mentions] = [alternatives(condition.stack), alternatives(condition.mentions)];
  const tests: ConditionTest[] = [];
  if (stack.length > 0) {
    tests.push({ name: `stack: ${stack.join(", ")}`, holds: ({ search }) => holdsAny(search.stack, stack) });
  }
  if (mentions.length > 0) {
    tests.push({ name: `mentions: ${mentions.join(", ")}`, holds: ({ search }) => mentionsAny(search, mentions) });
  }
  return tests;
}

function versionTest(name: string, range: string): ConditionTest {
  const holds = ({ report }: ConditionInput) => {
    // A nightly or a release candidate already has the tools of its release, and `2.4` counts as `2.4.0`.
    const release = versionOf(report, name)?.match(/^\d+(?:\.\d+)*/)?.[0];
    return inRange(release && `${release}.0.0`, range) === true;
  };
  return { name: `versions: ${name} ${range}`, holds };
}

function required({ name, holds }: ConditionTest): StepTest {
  return { name: `needs \`${name}\`, which the report lacks`, holds, isRequired: true };
}

function forbidden({ name, holds }: ConditionTest): StepTest {
  return { name: `is not for \`${name}\`, which the report has`, holds, isRequired: false };
}
