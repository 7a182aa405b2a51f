// Chooses the crashing thread among the backtraces of one post. Between posts, `fullest.ts` chooses.

import type { Role, TraceFormat } from "./format.js";
import { comparableName, isInformative } from "./frame-names.js";
import { isDying } from "./plumbing.js";
import type { Frame } from "./trace.js";

/** A backtrace whose frames have their final names. */
export interface Candidate {
  format: TraceFormat;
  role: Role;
  /** The index of its first line. */
  start: number;
  /** The number of its innermost frame, in a format that numbers them. */
  firstNumber: number | undefined;
  frames: Frame[];
  stack: Frame[];
}

/** What a backtrace is worth as the stack of a crash, best first. */
const GRADES = [
  "crash",
  "one frame",
  "nameless crash",
  "busy thread",
  "fragment",
  "python crash",
  "python fragment",
  "only a module",
  "exception",
  "only plumbing",
  "python exception",
] as const;
type Grade = (typeof GRADES)[number];

/** The first backtrace of the best grade, or a fuller one of that same crash. */
export function chooseCrash(candidates: Candidate[]): Candidate | null {
  const ranked = candidates
    .flatMap((candidate) => {
      const grade = gradeOf(candidate);
      return grade ? [{ candidate, rank: GRADES.indexOf(grade) }] : [];
    })
    .sort((one, other) => one.rank - other.rank)
    .map(({ candidate }) => candidate);
  let chosen = ranked[0];
  if (!chosen) return null;
  for (const other of ranked.slice(1)) {
    if ((other.role !== "raised" || chosen.role === "raised") && extendsStack(other.stack, chosen.stack))
      chosen = other;
  }
  return chosen;
}

function gradeOf({ role, frames, stack }: Candidate): Grade | null {
  if (isPython(frames) && role === "fragment") return "python fragment";
  if (isPython(frames)) return role === "raised" ? "python exception" : "python crash";
  if (role === "other") return null;
  if (!stack.some((frame) => frame.function ?? frame.module)) {
    return frames.some((frame) => frame.function) ? "only plumbing" : null;
  }
  if (role === "raised") return "exception";
  if (role === "fragment") return "fragment";
  if (role === "thread" && !isDying(frames)) return "busy thread";
  if (stack.some(isInformative)) return frames.length > 1 ? "crash" : "one frame";
  return frames.length > 1 || stack[0]?.function ? "nameless crash" : "only a module";
}

/** The Python stack that belongs with a crash: a dump of the dying thread, or else the nearest exception's. */
export function choosePython(candidates: Candidate[], crash: Candidate): Frame[] {
  if (isPython(crash.frames)) return crash.frames;
  const pythons = candidates.filter(({ frames }) => isPython(frames));
  const chosen =
    pythons.find(({ role }) => role === "crash") ??
    pythons.find(({ role }) => role !== "raised") ??
    pythons.findLast(({ start }) => start < crash.start) ??
    pythons[0];
  return chosen?.frames ?? [];
}

export function isPython(frames: Frame[]): boolean {
  return frames[0]?.language === "python";
}

const COMPARED_FRAMES = 3;
/** A debugger shows inlined frames above the one that other tools begin with. */
const MAX_INLINED = 2;

/** Whether `fuller` plainly tells of the same crash as `stack`, and names more of it. */
export function extendsStack(fuller: Frame[], stack: Frame[]): boolean {
  const names = namesOf(stack);
  const fullerNames = namesOf(fuller);
  if (fullerNames.length <= names.length || isPython(fuller) !== isPython(stack)) return false;
  const top = names.slice(0, COMPARED_FRAMES);
  if (top.length === 0) return sameLibrary(stack[0]?.module, fuller[0]?.module);
  // What is inlined lies in its caller's library. A frame of another one is a second crash, in the first one's handler.
  const [library, fullerLibrary] = [stack, fuller].map((frames) => frames.find(isInformative)?.module);
  if (library && fullerLibrary && !sameLibrary(library, fullerLibrary)) return false;
  let at = -1;
  return top.every((name) => {
    const next = fullerNames.indexOf(name, at + 1);
    const follows = next >= 0 && next - at - 1 <= MAX_INLINED;
    at = next;
    return follows;
  });
}

function namesOf(stack: Frame[]): (string | null)[] {
  return stack.filter(isInformative).map(comparableName);
}

function sameLibrary(one: string | null | undefined, other: string | null | undefined): boolean {
  return Boolean(one) && one?.split(".")[0] === other?.split(".")[0];
}
