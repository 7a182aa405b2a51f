import type { Report } from "../report/report.js";
import { memoized } from "./memoized.js";

/** Deeper frames belong to the interpreter or the application, and say little about the crash. */
const SEARCHED_FRAMES = 40;
const SPECIAL_IN_REGEX = /[\\^$.*+?()[\]{}|]/g;

/** What a playbook's words are looked for in. */
export interface SearchText {
  title: string;
  text: string;
  messages: string;
  /** A line per frame of the crashing thread, innermost first, then of its Python stack. */
  stack: string;
}

export function searchTextOf({ thread, text, messages, trace }: Report): SearchText {
  const frames = [
    ...(trace?.stack.slice(0, SEARCHED_FRAMES) ?? []),
    ...(trace?.python.slice(0, SEARCHED_FRAMES) ?? []),
  ];
  const lines = frames.map((frame) => `${frame.function ?? ""} ${frame.module ?? ""} ${frame.file ?? ""}`);
  return { title: thread.title, text, messages: messages.join("\n"), stack: lines.join("\n") };
}

/** A regex of one literal skips through a text far faster than `includes`, or than a regex of several. */
const patternsOf = memoized((words: readonly string[]) =>
  words.map((word) => new RegExp(word.replace(SPECIAL_IN_REGEX, "\\$&"), "i")),
);

/** Whether the text holds one of the words, in any letter case. */
export function holdsAny(text: string, words: readonly string[] | undefined): boolean {
  return text !== "" && words !== undefined && patternsOf(words).some((pattern) => pattern.test(text));
}

/** Where the first of the words is; Infinity where there is none. */
export function firstPlaceOf(text: string, words: readonly string[] | undefined): number {
  const places = text && words ? patternsOf(words).map((pattern) => text.search(pattern)) : [];
  return Math.min(...places.filter((at) => at >= 0));
}

/** Whether a name is in a list whose entries may end in `*`. */
export function isListed(name: string, list: readonly string[] = []): boolean {
  const wanted = name.toLowerCase();
  return list
    .map((entry) => entry.toLowerCase())
    .some((entry) => (entry.endsWith("*") ? wanted.startsWith(entry.slice(0, -1)) : wanted === entry));
}
