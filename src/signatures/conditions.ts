import type { Frame } from "../report/traces/trace.js";
import { findFrames, framePattern } from "./frames.js";
import { Lines } from "./lines.js";
import { alternatives } from "./patterns.js";
import { inRange, reportedVersion } from "./ranges.js";
import type { Condition, FramePattern, Pattern } from "./schema.js";
import type { Subject } from "./subject.js";
import { allTrue, anyTrue, negate, type Truth } from "./truth.js";

/** How one condition fared, and why. */
export interface Outcome {
  key: keyof Condition;
  truth: Truth;
  /** The condition's value, for those that have no parts. */
  wanted?: Pattern | Pattern[];
  wantedFrames?: FramePattern[];
  /** What the report says on the matter. */
  reported?: string;
  parts?: Outcome[];
  frames?: Frame[];
  /** For each pattern that was found, the lines that hold it. */
  hits?: Hit[];
}

export interface Hit {
  pattern: Pattern;
  lines: string[];
}

export function evaluate(condition: Condition, subject: Subject): Outcome {
  const { report } = subject;
  const { frames, signal, phase, os, arch, gpu, versions, all, any, not, known } = condition;
  const inner = (nested: Condition) => evaluate(nested, subject);
  const parts: Outcome[] = [];

  const wantedFrames = frames?.map(framePattern);
  if (wantedFrames) parts.push({ key: "frames", wantedFrames, ...findFrames(wantedFrames, subject.thread) });
  for (const key of ["message", "log", "text"] as const) {
    const wanted = condition[key];
    if (wanted) parts.push({ key, wanted, ...search(wanted, subject.lines) });
  }
  if (signal) parts.push(among("signal", signal, report.crash?.signal));
  if (phase) parts.push(among("phase", phase, report.crash?.phase));
  if (os) parts.push(among("os", os, report.environment.os));
  if (arch) parts.push(among("arch", arch, report.environment.arch));
  if (gpu) parts.push(amongGpus(gpu, report.environment.gpus ?? []));
  for (const [name, range] of Object.entries(versions ?? {})) {
    const reported = reportedVersion(report.environment, name);
    parts.push({ key: "versions", wanted: `${name} ${range}`, reported, truth: inRange(reported, range) });
  }
  if (all) parts.push(combine("all", all.map(inner), allTrue));
  if (any) parts.push(combine("any", any.map(inner), anyTrue));
  if (not) parts.push(combine("not", [inner(not)], (truths) => negate(allTrue(truths))));
  if (known) parts.push(combine("known", [inner(known)], (truths) => allTrue(truths) === true));
  return combine("all", parts, allTrue);
}

/** The frames and messages that an outcome rests on: none from a failed branch, nor from under `not`. */
export function evidenceIn(outcome: Outcome): Outcome[] {
  if (outcome.truth === false || outcome.key === "not" || outcome.key === "text") return [];
  if (outcome.parts) return outcome.parts.flatMap(evidenceIn);
  return outcome.frames?.length || outcome.hits?.length ? [outcome] : [];
}

/** A condition and all those inside it, each with its place in the file. */
export function* nestedConditions(
  condition: Condition,
  path: (string | number)[] = [],
): Generator<{ condition: Condition; path: (string | number)[] }> {
  yield { condition, path };
  for (const key of ["all", "any"] as const) {
    for (const [at, inner] of (condition[key] ?? []).entries()) yield* nestedConditions(inner, [...path, key, at]);
  }
  for (const key of ["not", "known"] as const) {
    const inner = condition[key];
    if (inner) yield* nestedConditions(inner, [...path, key]);
  }
}

function combine(key: Outcome["key"], parts: Outcome[], rule: (truths: Truth[]) => Truth): Outcome {
  return { key, parts, truth: rule(parts.map(({ truth }) => truth)) };
}

function search(wanted: Pattern | Pattern[], text: Lines): { truth: boolean; hits: Hit[] } {
  const hits = alternatives(wanted)
    .map((pattern) => ({ pattern, lines: text.matching(pattern) }))
    .filter(({ lines }) => lines.length > 0);
  return { truth: hits.length > 0, hits };
}

function among(key: Outcome["key"], wanted: string | string[], reported: string | null | undefined): Outcome {
  return reported
    ? { key, wanted, reported, truth: alternatives(wanted).includes(reported) }
    : { key, wanted, truth: null };
}

function amongGpus(wanted: Pattern | Pattern[], gpus: string[]): Outcome {
  if (gpus.length === 0) return { key: "gpu", wanted, truth: null };
  return { key: "gpu", wanted, reported: gpus.join(", "), truth: search(wanted, new Lines(gpus.join("\n"))).truth };
}
