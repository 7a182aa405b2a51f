import type { Report } from "../report/report.js";

/** Deeper frames belong to the interpreter or the application, and say little about the crash. */
const SEARCHED_FRAMES = 40;

/** What a playbook's words are looked for in, all in lower case. */
export interface SearchText {
  title: string;
  text: string;
  messages: string;
  /** A line per frame of the crashing thread, innermost first, then of its Python stack. */
  stack: string;
}

export function searchTextOf({ thread, text, messages, trace }: Report): SearchText {
  const frames = [trace?.stack ?? [], trace?.python ?? []].flatMap((stack) => stack.slice(0, SEARCHED_FRAMES));
  const lines = frames.map((frame) => [frame.function, frame.module, frame.file].join(" "));
  return {
    title: thread.title.toLowerCase(),
    text: text.toLowerCase(),
    messages: messages.join("\n").toLowerCase(),
    stack: lines.join("\n").toLowerCase(),
  };
}

export function holdsAny(lowerCaseText: string, words: readonly string[] = []): boolean {
  return words.some((word) => lowerCaseText.includes(word.toLowerCase()));
}

/** Where the first of the words is; Infinity where there is none. */
export function firstPlaceOf(lowerCaseText: string, words: readonly string[] = []): number {
  return Math.min(...words.map((word) => lowerCaseText.indexOf(word.toLowerCase())).filter((at) => at >= 0));
}

/** Whether a name is in a list whose entries may end in `*`. */
export function isListed(name: string, list: readonly string[] = []): boolean {
  const wanted = name.toLowerCase();
  return list
    .map((entry) => entry.toLowerCase())
    .some((entry) => (entry.endsWith("*") ? wanted.startsWith(entry.slice(0, -1)) : wanted === entry));
}
