import type { Document, Line } from "../document/document.js";
import { anyOf } from "../patterns.js";
import { clauseAt, type Sentence, sentencesOf } from "./clauses.js";
import { resultFor } from "./neighbours.js";
import type { RunResult } from "./results.js";
import { type Span, wordList } from "./word-list.js";

/** A sentence in its place in the report. */
export interface Passage {
  sentence: Sentence;
  line: Line;
  /** The sentence that may tell how this one went. */
  next: Sentence | undefined;
  /** Where `statedIn` keeps the wordings that it found here, and how many of its tables it has looked for. */
  phrases: { value: { table: number; rank: number }; span: Span }[];
  tablesSought: number;
}

/** How many written lines of each post are read. A person writes fewer; the rest is a log without a fence. */
const MAX_WRITTEN_LINES = 150;
const MAX_WRITTEN_CHARACTERS = 48_000;
const MAX_LINE_LENGTH = 2000;
/** What issue forms say themselves, and what was taken back. */
const NOT_THEIR_WORDS = [
  /^[-*] \[ \].*/, // a box that is not ticked
  /(?<!\S)(~~?)[A-Za-z][^~]{1,500}\S\1(?!\S)/g, // text that is struck out
  /\(e\.?g\.?[, ][^()]{0,80}\)(?=\W*(?::|$| if the issue))/g,
  /(?:\d\. )?TF [12]\.0:(?= ?`?python|$)/g,
  /\(gcc\/clang\/mingw\/visual studio\)/,
  /please share a link to Colab\/Jupyter\/any notebook/,
];
/** Each of those holds one of these, which are much quicker to look for. */
const MAY_NOT_BE_THEIRS = /~|\[ \]|\(e\.?g|TF [12]|\(gcc|Colab/;
/** A path's parts would be read as words. */
const PATH = /(?<![^\s"'(=`])(?:[A-Za-z]:\\|[~.$]{0,2}\/)[\w.~-]+[\\/]\S*/g;
/** What follows a line on which something was done is likely to be its result. What follows a list is not. */
const ACTION = wordList`tried, try*, test*, downgrade*, upgrade*, update*, revert*, roll*, back to, install*, set, add*`;

/** The lines that a person wrote: their prose, and the fields that stand outside fences. */
function writtenLines(document: Document): Line[] {
  let [post, count, characters] = [Number.NaN, 0, 0];
  // The newest posts hold the answers, so they are the last to be left out.
  const fits = ({ text }: Line) => {
    characters += Math.min(text.length, MAX_LINE_LENGTH);
    return characters <= MAX_WRITTEN_CHARACTERS;
  };
  const lines = document.of("prose", "field").filter((line) => {
    if (line.post !== post) [post, count] = [line.post, 0];
    return (line.kind === "prose" || !line.fenced) && ++count <= MAX_WRITTEN_LINES;
  });
  const opening = lines.filter((line) => line.post <= 0 && fits(line));
  characters = 0;
  const replies = lines.filter((line) => line.post > 0).reverse();
  return [...opening, ...replies.filter(fits).reverse()];
}

/** A line's text without an issue form's own words, and without paths. */
export function ownWordsOn({ message }: Line): string {
  let text = message.slice(0, MAX_LINE_LENGTH);
  if (MAY_NOT_BE_THEIRS.test(text)) for (const pattern of NOT_THEIR_WORDS) text = text.replace(pattern, "");
  return text.includes("/") || text.includes("\\") ? text.replace(PATH, "") : text;
}

export function sentencesOn(line: Line): Sentence[] {
  line.sentences ??= sentencesOf(ownWordsOn(line));
  return line.sentences;
}

export function passagesOn(line: Line, document: Document): Passage[] {
  const sentences = sentencesOn(line);
  const below = document.lines[line.index + 1];
  return sentences.map((sentence, at) => {
    const goesOn = at === sentences.length - 1 && below?.kind === "prose" && below.post === line.post;
    const next = goesOn && ACTION.has(sentence.words) ? sentencesOn(below)[0] : sentences[at + 1];
    return { sentence, line, next, phrases: [], tablesSought: 0 };
  });
}

/** Every sentence that the reporter wrote, the title first. */
export function passagesOf(document: Document): Passage[] {
  if (!document.passages) {
    document.passages = [];
    for (const line of writtenLines(document)) document.passages.push(...passagesOn(line, document));
  }
  return document.passages;
}

/** How it went with what the word at this index speaks of. */
export function resultAt({ sentence, next }: Passage, index: number): RunResult | null {
  return resultFor(clauseAt(sentence, index), sentence, next);
}

/** How shells, runtimes and crash handlers announce a death. */
export const DEATH = anyOf(
  [
    /seg\w{0,9} ?fault|\bSIG(?:SEGV|ABRT|ILL|BUS|FPE)|\babort|core.dump|bus error|access violation/,
    /illegal (?:\w+ )?(?:instruction|access)|fatal (?:\w+ )?(?:error|exception)/,
    /terminate called|double free|invalid pointer/,
  ],
  "i",
);
const MAX_PASTE_LINES = 300;

/** Whether what is pasted below a line, up to the next words or command, shows a crash. Null if nothing is pasted. */
export function crashesBelow({ index, post }: Line, document: Document): boolean | null {
  let hasOutput = false;
  for (const line of document.lines.slice(index + 1, index + MAX_PASTE_LINES)) {
    if (line.post !== post || (line.kind === "prose" && !line.fenced) || (line.kind === "command" && hasOutput)) break;
    if (line.kind === "frame" || line.severity === "fatal") return true;
    if (line.kind === "command" || line.kind === "code" || (line.kind === "field" && !line.fenced)) continue;
    if (DEATH.test(line.message)) return true;
    hasOutput = true;
  }
  return hasOutput ? false : null;
}
