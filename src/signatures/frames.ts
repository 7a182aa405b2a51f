import { memoized } from "../basics/memoized.js";
import { pattern } from "../report/patterns.js";
import { comparableName } from "../report/traces/frame-names.js";
import type { Frame } from "../report/traces/trace.js";
import { alternatives, compileRegex, fitsGlob } from "./patterns.js";
import type { FramePattern, Pattern } from "./schema.js";
import { allTrue, anyTrue, type Truth } from "./truth.js";

/** What debuggers print for a missing name, and what a pattern says to ask for one. */
const MISSING = "??";
const MAX_FILE_NAME_LENGTH = 255;
/** `.cpython-311-x86_64-linux-gnu`, `.cp311-win_amd64` or `.abi3`, in the name of a Python extension. */
const PYTHON_TAG = /\.(?:cpython-[\w-]+|cp\d+-\w+|abi3)/;
/** An extension with the version that may stand on either side: `.2.1.dylib`, `.so.6`. */
const VERSIONED_EXTENSION = /(?:\.[\d.]+)?\.(?:so|dylib|dll|pyd|exe)(?:\.[\w.]+)?/;
const LIBRARY_SUFFIX = pattern()`(?:${PYTHON_TAG})?${VERSIONED_EXTENSION}$`;

/** A frame with its names in the form in which patterns meet them. */
export interface ComparableFrame {
  frame: Frame;
  segments: string[];
}

export function comparableFrame(frame: Frame): ComparableFrame {
  return { frame, segments: segmentsOf(frame.function ?? "") };
}

export function framePattern(entry: string | FramePattern): FramePattern {
  return typeof entry === "string" ? { function: entry } : entry;
}

/** A function's `::` segments, without what differs between compilers, platforms and trace formats. */
export function segmentsOf(name: string): string[] {
  const segments = (comparableName({ function: name }) ?? "").split("::");
  // macOS adds a leading underscore, and Markdown eats them.
  return segments.map((segment) => (segment[0] === "_" ? segment.replace(/^_+/, "") : segment));
}

export function bareModule(name: string): string {
  return name.slice(0, MAX_FILE_NAME_LENGTH).toLowerCase().replace(LIBRARY_SUFFIX, "");
}

/**
 * Finds frames in order, with gaps. It is unknown where they fit only as far as the trace tells, since many formats
 * give no module or no file. `frames` are those that fit in full.
 */
export function findFrames(patterns: FramePattern[], thread: ComparableFrame[]): { truth: Truth; frames: Frame[] } {
  if (thread.length === 0) return { truth: false, frames: [] };
  const fits = patterns.map((pattern) => thread.map(frameTest(pattern)));
  const sure = place(patterns, (pattern, at) => fits[pattern]?.[at] === true, thread.length);
  const places = sure ?? place(patterns, (pattern, at) => fits[pattern]?.[at] !== false, thread.length);
  if (!places) return { truth: false, frames: [] };
  const frames = places.flatMap((at, pattern) => (fits[pattern]?.[at] ? (thread[at]?.frame ?? []) : []));
  return { truth: sure ? true : null, frames };
}

/** The earliest depth for each pattern. A run of adjacent patterns is placed as one. */
function place(patterns: FramePattern[], fits: (pattern: number, at: number) => boolean, depth: number) {
  const places: number[] = [];
  while (places.length < patterns.length) {
    const run = [places.length];
    while (patterns[places.length + run.length]?.adjacent) run.push(places.length + run.length);
    let at = (places.at(-1) ?? -1) + 1;
    while (at + run.length <= depth && !run.every((pattern, offset) => fits(pattern, at + offset))) at++;
    if (at + run.length > depth) return null;
    places.push(...run.map((_, offset) => at + offset));
  }
  return places;
}

const frameTest = memoized((pattern: FramePattern): ((frame: ComparableFrame) => Truth) => {
  const names = alternatives(pattern.function).map((name) => ({
    name,
    wanted: typeof name === "string" ? segmentsOf(name) : [],
  }));
  return ({ frame, segments }) => {
    const named = names.some(({ name, wanted }) => fitsPart(name, frame.function, () => holdsRun(segments, wanted)));
    if (names.length > 0 && !named) return false;
    const truths: Truth[] = [];
    if (pattern.module) truths.push(fitsAny(pattern.module, frame.module, fitsModule));
    if (pattern.file) truths.push(fitsAny(pattern.file, frame.file, fitsFile));
    // A frame about which nothing is known would otherwise fit every pattern.
    return named || truths.includes(true) ? allTrue(truths) : false;
  };
});

type Fits = (value: string, glob: string) => boolean;

function fitsAny(patterns: Pattern | Pattern[], value: string | null, fits: Fits): Truth {
  return anyTrue(alternatives(patterns).map((pattern) => fitsPart(pattern, value, fits)));
}

function fitsPart(pattern: Pattern, value: string | null, fits: Fits): Truth {
  if (pattern === MISSING) return value === null;
  if (value === null) return null;
  return typeof pattern === "string" ? fits(value, pattern) : compileRegex(pattern).test(value);
}

function holdsRun(segments: string[], wanted: string[]): boolean {
  const startsAt = (start: number) =>
    start + wanted.length <= segments.length && wanted.every((glob, at) => fitsGlob(segments[start + at] ?? "", glob));
  return segments.some((_, start) => startsAt(start));
}

function fitsModule(module: string, glob: string): boolean {
  return fitsGlob(bareModule(module), bareModule(glob)) || fitsGlob(module.toLowerCase(), glob.toLowerCase());
}

function fitsFile(path: string, glob: string): boolean {
  return fitsGlob(`/${path.replaceAll("\\", "/")}`, `*/${glob.replace(/^\//, "")}`);
}
