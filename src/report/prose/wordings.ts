import type { Document, Line } from "../document/document.js";
import { type Clause, clauseAt } from "./clauses.js";
import { type Passage, passagesOf } from "./passages.js";
import { Lexicon, type Span, type WordList } from "./word-list.js";

/** One way in which people say something. It is to prose what a `Rule` is to a program's output. */
export interface Wording<T> {
  /** A few words for `--explain`. */
  name: string;
  says: WordList;
  /** Words that rule it out, anywhere in the sentence. */
  unless?: WordList;
  /** Where a word follows it, that must be one of these. */
  followedBy?: WordList;
  gives: T;
  /** A test reads it, plain and with paste damage. */
  example: string;
}

/** Where a wording stands. It can be passed to `document.note`. */
export interface WordingMatch<T> {
  value: T;
  rule: string;
  line: Line;
  passage: Passage;
  /** The words that matched, by their indexes in the sentence. */
  span: Span;
  clause: Clause;
}

const MAX_MATCHES_OF_A_SENTENCE = 12;

/** The tables of wordings that were asked for so far. They share a lexicon, so that one pass over a sentence finds all. */
const tables: (readonly Wording<unknown>[])[] = [];
const lexicon = new Lexicon<{ table: number; rank: number }>();

/**
 * Every place at which the reporter states one of these, in order. Wishes, promises and questions are left out.
 * Pass the same array each time: its index is kept.
 */
export function statedIn<T>(document: Document, wordings: readonly Wording<T>[]): WordingMatch<T>[] {
  if (!tables.includes(wordings)) {
    for (const [rank, { says }] of wordings.entries()) lexicon.add({ table: tables.length, rank }, says);
    tables.push(wordings);
  }
  const table = tables.indexOf(wordings);
  const matches: WordingMatch<T>[] = [];
  for (const passage of passagesOf(document)) {
    const { sentence, line } = passage;
    // A table that is asked for the first time was not in the lexicon when the passage was last read.
    if (table >= passage.tablesSought) {
      passage.phrases = lexicon.all(sentence.words);
      passage.tablesSought = tables.length;
    }
    let count = 0;
    for (const { value: id, span } of passage.phrases) {
      const wording = id.table === table && ++count <= MAX_MATCHES_OF_A_SENTENCE && wordings[id.rank];
      if (!wording || wording.unless?.has(sentence.words)) continue;
      const next = sentence.words[span.to]?.text ?? "";
      if (wording.followedBy && /^[a-z]/.test(next) && !wording.followedBy.includes(next)) continue;
      const clause = clauseAt(sentence, span.to - 1);
      if (clause.mood === "stated")
        matches.push({ value: wording.gives, rule: wording.name, line, passage, span, clause });
    }
  }
  return matches;
}
