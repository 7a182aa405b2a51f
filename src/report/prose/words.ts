import { hashOf, WordMap } from "./word-map.js";

/** A word or a punctuation mark of a sentence. */
export interface Word {
  /** In lower case, and spelt out: "Doesn't" is the two words `does` and `not`. */
  text: string;
  /** Where it starts and ends in the sentence. */
  start: number;
  end: number;
  /** A rough hash of `text`, which rules the word out of most lists without a look-up. */
  hash: number;
}

export function wordOf(text: string, start = 0, end = text.length): Word {
  return { text, start, end, hash: hashOf(text) };
}

const LINK = /https?:\/\/[^\s)]+/;
/** Names, flags and versions stay whole: `llama.cpp`, `--enforce-eager`, `2.4.0+cu121`. */
const LATIN_WORD = /(?:(?<![\w-])--?(?=[a-z]))?\w+(?:[.+'’-]\w+)*/;
/** Chinese has no spaces, so each of its characters is a word. Emphasis and code marks are no words. */
const MARK = /-+>|[=<>]=|=>|[^\s\w*`~]/;
const WORD = new RegExp(`${LINK.source}|${LATIN_WORD.source}|${MARK.source}`, "gi");

/** In "_No crash on 2.1._" the underscore starts italics, and no name. */
const OPENS_ITALICS = /^_(?=[A-Z][a-z']* )/;

const VERBS_BEFORE_NOT = "do does did is are was were has have had could would should".split(" ");
const SPELT_OUT = new Map<string, string[]>([
  ...VERBS_BEFORE_NOT.flatMap((verb) => spellings(`${verb}n't`, `${verb} not`)),
  ...spellings("can't", "can not"),
  ...spellings("won't", "will not"),
  ...spellings("i'm", "i am"),
  ...spellings("i've", "i have"),
  ...spellings("that's", "that is"),
  ["cannot", ["can", "not"]],
  ["it's", ["it", "is"]],
  ["there's", ["there", "is"]],
  ["i'll", ["i", "will"]],
  ["i'd", ["i", "would"]],
  ["we'll", ["we", "will"]],
  ["we're", ["we", "are"]],
  ["we've", ["we", "have"]],
  ["，", [","]],
  ["；", [";"]],
  ["：", [":"]],
  ["？", ["?"]],
]);
const CONTRACTIONS = new WordMap(SPELT_OUT);

/** A contraction with its apostrophe, and without it. */
function spellings(contraction: string, full: string): [string, string[]][] {
  return [contraction, contraction.replace("'", "")].map((spelling) => [spelling, full.split(" ")]);
}

export function wordsOf(sentence: string): Word[] {
  const words: Word[] = [];
  const hasCurlyApostrophe = sentence.includes("’");
  const plain = sentence.startsWith("_") ? sentence.replace(OPENS_ITALICS, "") : sentence;
  let end = 0;
  for (const typed of plain.match(WORD) ?? []) {
    // Only characters that begin no word lie between two.
    const start = sentence.indexOf(typed, end);
    end = start + typed.length;
    const lower = typed.toLowerCase();
    const word = wordOf(hasCurlyApostrophe ? lower.replace("’", "'") : lower, start, end);
    const spelt = CONTRACTIONS.get(word);
    if (spelt) for (const part of spelt) words.push(wordOf(part, start, end));
    else words.push(word);
  }
  return words;
}
