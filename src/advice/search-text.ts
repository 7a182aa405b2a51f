import { memoized } from "../basics/memoized.js";
import { anyText } from "../report/patterns.js";
import type { Report } from "../report/report.js";
import { hashesOfGlob, Runs } from "../signatures/runs.js";

/** Deeper frames belong to the interpreter or the application, and say little about the crash. */
const MAX_SEARCHED_FRAMES = 40;

/** What a playbook's words are looked for in. */
export interface SearchText {
  title: string;
  text: string;
  /** They include those of `text`, and tell quickly that it lacks a word. */
  runs: Runs;
  messages: string;
  /** A line per frame of the crashing thread, innermost first, then of its Python stack. */
  stack: string;
}

export function searchTextOf({ thread, text, messages, trace }: Report, runs = new Runs([text])): SearchText {
  const frames = [
    ...(trace?.stack.slice(0, MAX_SEARCHED_FRAMES) ?? []),
    ...(trace?.python.slice(0, MAX_SEARCHED_FRAMES) ?? []),
  ];
  const lines = frames.map((frame) => `${frame.function ?? ""} ${frame.module ?? ""} ${frame.file ?? ""}`);
  return { title: thread.title, text, runs, messages: messages.join("\n"), stack: lines.join("\n") };
}

/** One regex per list reads a text once, and needs no lower-case copy of it. */
const patternOf = memoized((words: readonly string[]) => new RegExp(anyText(words), "i"));
const eachOf = memoized((words: readonly string[]) =>
  words.map((word) => ({ hashes: hashesOfGlob(word), alone: [word] })),
);

/** Whether the report's text holds one of the words. Most words are ruled out without reading the whole text. */
export function mentionsAny({ text, runs }: SearchText, words: readonly string[] | undefined): boolean {
  return words !== undefined && eachOf(words).some(({ hashes, alone }) => runs.hasAll(hashes) && holdsAny(text, alone));
}

/** Whether the text holds one of the words, in any letter case. */
export function holdsAny(text: string, words: readonly string[] | undefined): boolean {
  return firstPlaceOf(text, words) !== Infinity;
}

/** Where the first of the words is; Infinity where there is none. */
export function firstPlaceOf(text: string, words: readonly string[] | undefined): number {
  const at = text && words?.length ? text.search(patternOf(words)) : -1;
  return at < 0 ? Infinity : at;
}

/** Whether a name is in a list whose entries may end in `*`. */
export function isListed(name: string, list: readonly string[] = []): boolean {
  const wanted = name.toLowerCase();
  return list
    .map((entry) => entry.toLowerCase())
    .some((entry) => (entry.endsWith("*") ? wanted.startsWith(entry.slice(0, -1)) : wanted === entry));
}
