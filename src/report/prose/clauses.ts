// Reads what a person wrote as sentences of clauses: how each clause is joined, whether it states a fact, and what it
// says of a run. The readers of versions, attempts and phases look words up in these, against word lists of their own.
import { matchesOf } from "../patterns.js";
import { type RunResult, readResult } from "./results.js";
import { Lexicon, wordList } from "./word-list.js";
import { type Word, wordsOf } from "./words.js";

/** How a clause hangs on the one before it. */
type Joint = "start" | "contrast" | "consequence" | "cause" | "condition" | "pause";

/** Only a `stated` clause tells what happened. `quoted` is in quotation marks, or told second-hand. */
export type Mood = "stated" | "hypothetical" | "promised" | "asked" | "quoted";

export interface Clause {
  /** As it was typed, with the word that joins it. */
  text: string;
  words: Word[];
  joint: Joint;
  mood: Mood;
  /** The clause holds "not", "no", "never" or the like. */
  denied: boolean;
  /** What it says of a run, denials counted: "does not crash" is `works`. Null unless the clause is stated. */
  result: RunResult | null;
}

export class Sentence {
  readonly words: Word[];
  private parsed: Clause[] | undefined;

  constructor(readonly text: string) {
    this.words = wordsOf(text);
  }

  /** The clauses are read when first asked for, so look for a word in `words` first. */
  get clauses(): Clause[] {
    this.parsed ??= clausesOf(this);
    return this.parsed;
  }
}

const SENTENCE_END = /(?<=[^.\s][.!?])(?<!\b(?:e\.g|i\.e|vs|ver|etc)\.) +|(?<=[。！？])|\n/i;
/** Most lines are one sentence, which this tells sooner. */
const MAY_END_SENTENCE = /[.!?] |[。！？\n]/;
/** Nobody writes a longer sentence, and every word costs time. */
const MAX_SENTENCE_LENGTH = 600;

const JOINTS = new Lexicon<Joint>([
  ["contrast", wordList`but, whereas, however, although, though, except, unlike, instead of, until i|we, ;, 但, while`],
  ["consequence", wordList`so i|we|it|this|that|the|for|now, therefore, hence, thus, 所以`],
  ["cause", wordList`because, since i|we|it|the|this|that|there, 因为`],
  ["condition", wordList`when, whenever, if, unless, once i|we|it|the, as soon|long as, after, before i|we|it|the`],
  ["pause", wordList`and, then, which, where, (, ), -, –, —`],
]);
/** "While loading" tells when; "while 2.3 works" sets one thing against another. So with "instead of". */
const GERUND = /ing$/;

const MOODS = new Lexicon<Mood>([
  [
    "asked",
    wordList`please, can|could|would|will|do|did|have you, can|could anyone|anybody|someone|somebody, let me|us know`,
  ],
  ["promised", wordList`i|we will, will try|test|check|report|update|post, am|are going to, let me, plan* to, gonna`],
  [
    "hypothetical",
    wordList`should, would, might, may, could, maybe, perhaps, whether, hope*, hopefully, want*, wish, expect
      supposed to, to see|check|find|know|test if, wonder*, not sure|know`,
  ],
  [
    "quoted",
    wordList`according to, say|says|said, claims|claimed, suggests|suggested, i read|heard, people|others report*`,
  ],
  // These hold a word of the lists above, and tell what happened.
  [
    "stated",
    wordList`could|would not, i|we could, as you? suggested|said, it says, i say, to say, please note
      maybe|perhaps due|because`,
  ],
]);
const QUESTION_WORD = wordList`how, what
  is|are|was|does|do|did|can|could|would|will|should it|this|that|there|i|we|the`;
const QUOTATION = /["“][^"“”]{12,}["”]/g;

/** The sentences of a line or a paragraph. */
export function sentencesOf(text: string): Sentence[] {
  return (MAY_END_SENTENCE.test(text) ? text.split(SENTENCE_END) : [text])
    .map((sentence) => new Sentence(sentence.slice(0, MAX_SENTENCE_LENGTH)))
    .filter(({ words }) => words.length > 0);
}

/** Whether a sentence is a question, or only announces the list or paste below it. */
export function asksOrLeadsOn({ text }: Sentence): boolean {
  return /(?:[:?,]\W*| on| with)$/.test(text);
}

/** The clause that holds the word at this index of the sentence. */
export function clauseAt({ words, clauses }: Sentence, index: number): Clause {
  const word = words[index];
  const clause = word && clauses.find((clause) => clause.words.includes(word));
  if (!clause) throw new RangeError(`The sentence has no word ${index}`);
  return clause;
}

function clausesOf({ text, words }: Sentence): Clause[] {
  const parts = splitAtJoints(words);
  const quotations = text.includes('"') || text.includes("“") ? [...matchesOf(text, QUOTATION)] : [];
  const isQuestion = words.at(-1)?.text === "?" && !words.some((word) => word.text === "why");
  let carried: Mood = "stated";

  return parts.map(({ joint, words }, index): Clause => {
    const start = words[0]?.start ?? 0;
    const end = words.at(-1)?.end ?? 0;
    const isAsked = isQuestion && (index === parts.length - 1 || QUESTION_WORD.lengthAt(words, firstWord(words)) > 0);
    const isQuoted = quotations.some(({ index, 0: quote }) => start >= index - 2 && end <= index + quote.length + 1);
    // A mood holds until the sentence turns: "it should work, and be fast, but it crashes".
    const isNewCase = joint === "condition" && words.slice(0, 2).some(({ text }) => text === "and");
    if (joint === "contrast" || joint === "cause" || isNewCase) carried = "stated";
    carried = isAsked ? "asked" : (moodOf(words) ?? carried);
    const mood = isQuoted ? "quoted" : carried;
    const { result, denied } = readResult(words);
    return { text: text.slice(start, end), words, joint, mood, denied, result: mood === "stated" ? result : null };
  });
}

function splitAtJoints(words: Word[]): { joint: Joint; words: Word[] }[] {
  const parts: { joint: Joint; words: Word[] }[] = [];
  /** Joints in a row, such as ", but when", open one clause, and the strongest of them names it. */
  let jointsEnd = -1;
  words.forEach((word, at) => {
    const joint = jointAt(words, at);
    const open = parts.at(-1);
    if (!open || (joint && at > jointsEnd)) parts.push({ joint: joint ?? "start", words: [word] });
    else {
      open.words.push(word);
      if (joint && open.joint === "pause") open.joint = joint;
    }
    if (joint) jointsEnd = at + 1;
  });
  return parts;
}

function jointAt(words: Word[], at: number): Joint | undefined {
  if (words[at]?.text === ",") return "pause";
  if (words[at]?.text === "while" && GERUND.test(words[at + 1]?.text ?? "")) return "condition";
  if (words[at]?.text === "instead" && GERUND.test(words[at + 2]?.text ?? "")) return undefined;
  return JOINTS.at(words, at)?.value;
}

/** The index of a clause's first word after those that join it. */
export function firstWord(words: Word[]): number {
  let at = 0;
  while (jointAt(words, at)) at++;
  return at;
}

function moodOf(words: Word[]): Mood | undefined {
  for (let at = 0; at < words.length; ) {
    const { value: mood, length = 1 } = MOODS.at(words, at) ?? {};
    if (mood && mood !== "stated") return mood;
    at += length;
  }
  return undefined;
}
