import { memoized } from "../basics/memoized.js";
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

const testOf = memoized((condition: Condition) => group("all", testsOf(condition), allTrue));

function group(key: Key, tests: ConditionTest[], rule: (truths: Truth[]) => Truth): ConditionTest {
  return (input, extent) => {
    const parts: ConditionResult[] = [];
    const truths: Truth[] = [];
    for (const test of tests) {
      const part = test(input, extent);
      if (part.truth === false && key === "all" && extent === "until false") return FAILED;
      parts.push(part);
      truths.push(part.truth);
    }
    return { key, parts, truth: rule(truths) };
  };
}

/** An inner condition of one key needs no group of its own. */
function innerTest(condition: Condition): ConditionTest {
  const tests = testsOf(condition);
  return (tests.length === 1 && tests[0]) || group("all", tests, allTrue);
}

/** A test for each key of a condition. The cheapest come first, since a failure spares the rest. */
function testsOf(condition: Condition): ConditionTest[] {
  const { signal, phase, os, arch, gpu, title, fault_address, repeats, backend, all, any, not, known } = condition;
  const wantedFrames = condition.frames?.map(framePattern);
  const tests: ConditionTest[] = [];
  const add = (test: ConditionTest) => tests.push(test);

  if (signal) add(({ report }) => among("signal", signal, report.crash?.signal));
  if (phase) add(({ report }) => among("phase", phase, report.crash?.phase));
  if (os) add(({ report }) => among("os", os, report.environment.os));
  if (arch) add(({ report }) => among("arch", arch, report.environment.arch));
  if (gpu) add(wordsIn("gpu", gpu, ({ report }) => report.environment.gpus ?? [], null));
  if (title) add(wordsIn("title", title, ({ report }) => [report.document.title], null));
  if (fault_address) add(({ faultAddress }) => addressBelow(fault_address.below, faultAddress));
  if (repeats !== undefined) add(({ report }) => repetition(repeats, report.trace));
  if (known) add(group("known", [innerTest(known)], (truths) => allTrue(truths) === true));
  if (wantedFrames) {
    add(({ thread }) => {
      const { truth, frames } = findFrames(wantedFrames, thread);
      return { key: "frames", wantedFrames, truth, frames };
    });
  }
  for (const key of ["error", "uncaught"] as const) {
    const wanted = condition[key];
    // What a program did not print is absent, not unknown.
    if (wanted) add(wordsIn(key, wanted, ({ facts }) => alternatives(facts[key] ?? undefined), false));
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
  if (all) add(group("all", all.map(innerTest), allTrue));
  if (any) add(group("any", any.map(innerTest), anyTrue));
  if (not) add(group("not", [innerTest(not)], (truths) => negate(allTrue(truths))));
  return tests;
}

/** The conditions that a result rests on: none from a failed branch, nor from under `not`. */
export function evidenceIn(result: ConditionResult, signature: Signature, found: ConditionResult[] = []) {
  const { key, truth, parts, frames } = result;
  if (truth === false || key === "not") return found;
  const isThere = frames ? frames.length > 0 : truth;
  if (parts) for (const part of parts) evidenceIn(part, signature, found);
  else if (isThere && evidenceKeysOf(signature).some((one) => one === key)) found.push(result);
  return found;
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

/** Only `text` counts words that the writer says were not printed. It is never quoted, so one pattern is enough. */
function search(key: "message" | "log" | "text", wanted: Pattern | Pattern[]): ConditionTest {
  // They are made on first use, since most reports never get as far as a condition's words.
  let needles: Needle[] | undefined;
  return ({ lines: searched }) => {
    needles ??= alternatives(wanted).map(needleOf);
    const hits: Hit[] = [];
    for (const needle of needles) {
      const { pattern } = needle;
      const found = searched.matching(pattern, needle);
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

/** `ifAbsent` is the truth where the report has no such value. */
function wordsIn(key: Key, wanted: Pattern | Pattern[], valuesOf: (input: MatchInput) => string[], ifAbsent: Truth) {
  let needles: Needle[] | undefined;
  return (input: MatchInput) => {
    const values = valuesOf(input);
    if (values.length === 0) return compared(key, wanted, undefined, ifAbsent);
    needles ??= alternatives(wanted).map(needleOf);
    return compared(key, wanted, values.join(", "), holdsAnyOf(values, needles));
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
