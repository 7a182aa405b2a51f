import { memoized, once } from "../basics/memoized.js";
import type { YamlPath } from "../files/yaml-document.js";
import type { Frame, Trace } from "../report/traces/trace.js";
import { findFrames, framePattern } from "./frames.js";
import { holdsAnyOf, type Needle, needleOf, type SearchedLine } from "./lines.js";
import type { MatchInput } from "./match-input.js";
import { isDenied } from "./mentions.js";
import { alternatives } from "./patterns.js";
import { inRange, reportedVersion } from "./ranges.js";
import type { Condition, FramePattern, Pattern, Signature } from "./schema.js";
import { allTrue, anyTrue, negate, type Truth } from "./truth.js";

type Key = keyof Condition;

/** How one condition fared, and why. */
export interface ConditionResult {
  key: Key;
  truth: Truth;
  /** The condition's value, for those that have no parts. */
  wanted?: Pattern | Pattern[];
  wantedFrames?: FramePattern[];
  /** What the report says on the matter. */
  reported?: string;
  parts?: ConditionResult[];
  frames?: Frame[];
  /** For each pattern that was found, the lines that hold it. `text` stops at the first. */
  hits?: Hit[];
}

/** The conditions that a match can rest on. The others only narrow one. */
const EVIDENCE_KEYS = ["frames", "message", "log", "title", "error", "uncaught", "fault_address", "repeats"] as const;

export type EvidenceKey = (typeof EVIDENCE_KEYS)[number] | "signal";

/** A fallback may rest on the signal alone, since it only tells what a symptom means. */
export function evidenceKeysOf({ fallback }: Signature): readonly EvidenceKey[] {
  return fallback ? [...EVIDENCE_KEYS, "signal"] : EVIDENCE_KEYS;
}

export interface Hit {
  pattern: Pattern;
  lines: readonly SearchedLine[];
}

type Extent = "until false" | "every part";

/** The test of one key of a condition. */
type ConditionTest = (input: MatchInput, extent: Extent) => ConditionResult;

/** Most conditions fail, and only an explanation asks why. */
const FAILED: ConditionResult = { key: "all", parts: [], truth: false };

/** Tests a condition on a report. It stops at the first part that fails, unless an explanation wants every part. */
export function evaluate(condition: Condition, input: MatchInput, extent: Extent = "until false"): ConditionResult {
  return testOf(condition)(input, extent);
}

function allOf(tests: ConditionTest[]): ConditionTest {
  return (input, extent) => {
    const parts: ConditionResult[] = [];
    for (const test of tests) {
      const part = test(input, extent);
      if (part.truth === false && extent === "until false") return FAILED;
      parts.push(part);
    }
    return combine("all", parts, allTrue);
  };
}

/** Joins a test for each key of a condition. The cheapest come first, since a failure spares the rest. */
const testOf = memoized((condition: Condition): ConditionTest => {
  const { signal, phase, os, arch, gpu, title, fault_address, repeats, backend, all, any, not, known } = condition;
  const wantedFrames = condition.frames?.map(framePattern);
  const tests: ConditionTest[] = [];
  const add = (test: ConditionTest) => tests.push(test);

  if (signal) add(({ report }) => among("signal", signal, report.crash?.signal));
  if (phase) add(({ report }) => among("phase", phase, report.crash?.phase));
  if (os) add(({ report }) => among("os", os, report.environment.os));
  if (arch) add(({ report }) => among("arch", arch, report.environment.arch));
  if (gpu) add(wordsIn("gpu", gpu, ({ report }) => report.environment.gpus ?? []));
  if (title) add(wordsIn("title", title, ({ report }) => [report.document.title]));
  if (fault_address) add(({ faultAddress }) => addressBelow(fault_address.below, faultAddress));
  if (repeats !== undefined) add(({ report }) => repetition(repeats, report.trace));
  if (known) add(nested("known", [known], (truths) => allTrue(truths) === true));
  if (wantedFrames) {
    add(({ thread }) => {
      const { truth, frames } = findFrames(wantedFrames, thread);
      return { key: "frames", wantedFrames, truth, frames };
    });
  }
  for (const key of ["error", "uncaught"] as const) {
    const wanted = condition[key];
    if (wanted) add(printedAs(key, wanted));
  }
  for (const key of ["message", "log", "text"] as const) {
    const wanted = condition[key];
    if (wanted) add(search(key, wanted));
  }
  if (backend) add(({ facts }) => among("backend", backend, facts.backend));
  for (const [name, range] of Object.entries(condition.versions ?? {})) {
    add(({ report }) => {
      const reported = reportedVersion(report.environment, name);
      return compared("versions", `${name} ${range}`, reported, inRange(reported, range));
    });
  }
  if (all) add(allOf(all.map(testOf)));
  if (any) add(nested("any", any, anyTrue));
  if (not) add(nested("not", [not], (truths) => negate(allTrue(truths))));
  return allOf(tests);
});

function nested(key: Key, conditions: Condition[], rule: (truths: Truth[]) => Truth): ConditionTest {
  const tests = conditions.map(testOf);
  return (input, extent) => {
    const parts = tests.map((test) => test(input, extent));
    return combine(key, parts, rule);
  };
}

/** The conditions that a result rests on: none from a failed branch, nor from under `not`. */
export function evidenceIn(result: ConditionResult, signature: Signature): ConditionResult[] {
  if (result.truth === false || result.key === "not") return [];
  if (result.parts) return result.parts.flatMap((part) => evidenceIn(part, signature));
  const isThere = result.frames ? result.frames.length > 0 : result.truth;
  return isThere && evidenceKeysOf(signature).some((key) => key === result.key) ? [result] : [];
}

/** A condition and all those inside it, each with its place in the file. */
export function* nestedConditions(
  condition: Condition,
  path: YamlPath = [],
): Generator<{ condition: Condition; path: YamlPath }> {
  yield { condition, path };
  for (const key of ["all", "any"] as const) {
    for (const [at, inner] of (condition[key] ?? []).entries()) yield* nestedConditions(inner, [...path, key, at]);
  }
  for (const key of ["not", "known"] as const) {
    const inner = condition[key];
    if (inner) yield* nestedConditions(inner, [...path, key]);
  }
}

function combine(key: Key, parts: ConditionResult[], rule: (truths: Truth[]) => Truth): ConditionResult {
  return { key, parts, truth: rule(parts.map(({ truth }) => truth)) };
}

/** They are made on first use, since most reports never get as far as a condition's words. */
function needlesOf(wanted: Pattern | Pattern[]): () => Needle[] {
  return once(() => alternatives(wanted).map(needleOf));
}

/** Only `text` counts words that the writer says were not printed. It is never quoted, so one pattern is enough. */
function search(key: "message" | "log" | "text", wanted: Pattern | Pattern[]): ConditionTest {
  const needles = needlesOf(wanted);
  return (input) => {
    const hits: Hit[] = [];
    for (const needle of needles()) {
      const { pattern } = needle;
      const found = input.lines.matching(pattern, needle);
      if (found.length === 0) continue;
      const lines = key === "text" ? found : found.filter((line) => !isDenied(line, pattern));
      if (lines.length > 0) hits.push({ pattern, lines });
      if (key === "text") break;
    }
    return { key, wanted, truth: hits.length > 0, hits };
  };
}

/** The result of comparing a value of the report. Results of one shape are quicker to read. */
function compared(key: Key, wanted: Pattern | Pattern[], reported: string | undefined, truth: Truth): ConditionResult {
  return { key, wanted, reported, truth };
}

function among(key: Key, wanted: string | string[], reported: string | null | undefined): ConditionResult {
  return compared(key, wanted, reported || undefined, reported ? alternatives(wanted).includes(reported) : null);
}

function wordsIn(key: Key, wanted: Pattern | Pattern[], valuesOf: (input: MatchInput) => string[]): ConditionTest {
  const needles = needlesOf(wanted);
  return (input) => {
    const values = valuesOf(input);
    if (values.length === 0) return compared(key, wanted, undefined, null);
    const isHeld = values.some((value) => holdsAnyOf(value, needles()));
    return compared(key, wanted, values.join(", "), isHeld);
  };
}

/** What a program did not print is absent, not unknown. */
function printedAs(key: "error" | "uncaught", wanted: Pattern | Pattern[]): ConditionTest {
  const needles = needlesOf(wanted);
  return ({ facts }) => {
    const reported = facts[key];
    return compared(key, wanted, reported ?? undefined, reported !== null && holdsAnyOf(reported, needles()));
  };
}

function addressBelow(limit: number, reported: string | undefined): ConditionResult {
  const truth = reported === undefined ? null : BigInt(reported) < limit;
  return compared("fault_address", `below 0x${limit.toString(16)}`, reported, truth);
}

function repetition(wanted: boolean, trace: Trace | null): ConditionResult {
  if (!trace) return compared("repeats", String(wanted), undefined, null);
  const reported = trace.repeats ? `the same frames ${trace.repeats.times} times` : "no repeating frames";
  return compared("repeats", String(wanted), reported, Boolean(trace.repeats) === wanted);
}
