import { memoizedByText } from "../../basics/memoized.js";
import { bitsOf, hashOf, mayHold, WordMap } from "./word-map.js";
import { type Word, wordOf } from "./words.js";

/** A run of words, by their indexes; `to` is the index after the last. */
export interface Span {
  from: number;
  to: number;
}

/** One place in a phrase: the words that may stand there with the bits of their hashes, or null for a gap. */
interface Slot {
  words: ReadonlySet<string> | null;
  bits: number;
  optional: boolean;
  next: Rest;
}
/** What is left of a phrase; null at its end. */
type Rest = Slot | null;

const GAP = "...";
const MAX_GAP = 6;
/** What stands past the end of a sentence. An empty choice, as in `.|`, matches it. */
const NO_WORD = wordOf("");
const CHINESE = /^[\u4e00-\u9fff]+$/;

/**
 * Words and phrases that mean one thing, written in lower case and separated by commas or line breaks.
 *
 * | In a phrase | Stands for |
 * |---|---|
 * | `crash*` | The word with any regular ending: crash, crashes, crashed, crashing |
 * | `goes\|went away` | Either word, in that place |
 * | `on the? cpu` | A word that may be left out; never the first |
 * | `upgraded ... from` | Up to six other words |
 */
export class WordList {
  private index: WordMap<Rest[]> | undefined;

  constructor(readonly source: string) {}

  has(words: readonly Word[]): boolean {
    return this.find(words) !== undefined;
  }

  /** Whether this one word, in lower case, is a whole phrase of the list. */
  includes(text: string): boolean {
    return this.lengthAt([wordOf(text)], 0) > 0;
  }

  /** The first phrase that starts at or after `from`. */
  find(words: readonly Word[], from = 0): Span | undefined {
    for (let start = from; start < words.length; start++) {
      const length = this.lengthAt(words, start);
      if (length > 0) return { from: start, to: start + length };
    }
    return undefined;
  }

  /** The number of words in the longest phrase that starts exactly at `start`; 0 if none does. */
  lengthAt(words: readonly Word[], start: number): number {
    // The index is built on first use, so that start-up pays nothing.
    this.index ??= new WordMap(phrasesOf(this));
    const rests = this.index.get(words[start] ?? NO_WORD);
    return rests ? longestOf(rests, words, start) : 0;
  }
}

type LexiconEntry<T> = readonly [value: T, list: WordList];

/** The phrases of one list that start with one word. */
interface Opening<T> {
  value: T;
  rests: Rest[];
}

/** Several word lists, each with what it stands for. A word is looked up once for all of them. */
export class Lexicon<T> {
  private readonly openings = new Map<string, Opening<T>[]>();
  private index: WordMap<Opening<T>[]> | undefined;

  constructor(private readonly unindexed: LexiconEntry<T>[] = []) {}

  add(value: T, list: WordList): void {
    this.unindexed.push([value, list]);
    this.index = undefined;
  }

  /** The longest phrase that starts exactly at `start`, and among equals that of the first list. */
  at(words: readonly Word[], start: number): { value: T; length: number } | undefined {
    let best: { value: T; length: number } | undefined;
    const openings = this.startingWith(words[start]);
    if (!openings) return undefined;
    for (const { value, rests } of openings) {
      const length = longestOf(rests, words, start);
      if (length > (best?.length ?? 0)) best = { value, length };
    }
    return best;
  }

  /** Every phrase of every list, in the order of the words. */
  all(words: readonly Word[]): { value: T; span: Span }[] {
    const found: { value: T; span: Span }[] = [];
    for (let from = 0; from < words.length; from++) {
      const openings = this.startingWith(words[from]);
      if (!openings) continue;
      for (const { value, rests } of openings) {
        const length = longestOf(rests, words, from);
        if (length > 0) found.push({ value, span: { from, to: from + length } });
      }
    }
    return found;
  }

  private startingWith(word: Word | undefined): Opening<T>[] | undefined {
    if (!this.index) {
      for (const [value, list] of this.unindexed.splice(0)) {
        for (const [first, rests] of phrasesOf(list)) addTo(this.openings, first, { value, rests });
      }
      this.index = new WordMap(this.openings);
    }
    return word && this.index.get(word);
  }
}

/** Tags a template as a word list. An interpolated string is inserted as it stands, such as `CRASH` for `a|b|c`. */
export function wordList(text: TemplateStringsArray, ...parts: string[]): WordList {
  return new WordList(String.raw(text, ...parts));
}

/** The rest of each phrase, by its first word. */
function phrasesOf({ source }: WordList): Map<string, Rest[]> {
  const index = new Map<string, Rest[]>();
  for (const phrase of source.split(/[,\n]/)) {
    const parts = phrase.split(" ").flatMap((part) => (CHINESE.test(part) ? [...part] : part || []));
    const first = parts.reduceRight((next: Rest, part) => {
      const { words, bits, optional } = choicesOf(part);
      return { words: part === GAP ? null : words, bits, optional, next };
    }, null);
    if (!first) continue;
    if (!first.words || first.optional) throw new TypeError(`"${phrase.trim()}" must start with a required word`);
    for (const word of first.words) addTo(index, word, first.next);
  }
  return index;
}

function addTo<T>(index: Map<string, T[]>, word: string, item: T): void {
  const items = index.get(word);
  if (items) items.push(item);
  else index.set(word, [item]);
}

/** Many phrases have a choice of words in common, and share it. */
const choicesOf = memoizedByText((part) => {
  const optional = part.length > 1 && part.endsWith("?");
  const choices = (optional ? part.slice(0, -1) : part).split("|");
  const words = choices.flatMap((word) => (word.endsWith("*") ? forms(word.slice(0, -1)) : word));
  return { words: new Set(words), bits: words.reduce((bits, word) => bits | bitsOf(hashOf(word)), 0), optional };
});

/** A word's regular forms. Those that English does not have, such as "crashs", are harmless, and are common slips. */
function forms(word: string): string[] {
  const stem = word.replace(/e$/, "");
  const doubled = word + word.slice(-1);
  const ofY = word.endsWith("y") ? [`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`] : [];
  return [word, `${word}s`, `${stem}es`, `${stem}ed`, `${stem}ing`, `${doubled}ed`, `${doubled}ing`, ...ofY];
}

/** The number of words in the longest of the phrases that start with the word at `start`; 0 if none is there. */
function longestOf(rests: Rest[], words: readonly Word[], start: number): number {
  let end = start;
  for (const rest of rests) end = Math.max(end, endOf(rest, words, start + 1));
  return end - start;
}

/** The index after the words that fill the slots from `slot` on, or -1. */
function endOf(slot: Rest, words: readonly Word[], at: number): number {
  if (!slot) return at;
  if (!slot.words) {
    for (let skipped = 0; skipped <= MAX_GAP && at + skipped < words.length; skipped++) {
      const end = endOf(slot.next, words, at + skipped);
      if (end >= 0) return end;
    }
    return -1;
  }
  const { text, hash } = words[at] ?? NO_WORD;
  const end = mayHold(slot.bits, hash) && slot.words.has(text) ? endOf(slot.next, words, at + 1) : -1;
  return end < 0 && slot.optional ? endOf(slot.next, words, at) : end;
}
