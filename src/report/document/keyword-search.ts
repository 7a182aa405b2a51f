import { codeUnitsOf } from "../text/code-units.js";
import { KeywordAutomaton } from "./keyword-automaton.js";

export interface Keyword {
  /** Counts from 0 within its search. */
  readonly id: number;
  readonly text: string;
  /** The keyword counts only in this letter case, and at the start of a word. */
  readonly exactCase: boolean;
  /** Its characters, as `folded` gives them. */
  readonly units: readonly number[];
}

/** Where each keyword starts, by its id. Those that were not found have no entry. */
export type Positions = (number[] | undefined)[];

const MIN_KEYWORD_LENGTH = 2;

/** Finds many plain keywords in one pass over a text, also across a line break, which a terminal may have put there. */
export class KeywordSearch {
  private readonly known = new Map<string, Keyword>();
  private automaton: KeywordAutomaton<Keyword> | undefined;

  get size(): number {
    return this.known.size;
  }

  add(text: string, exactCase = false): Keyword {
    const key = exactCase ? `exactly ${text}` : `any ${text.toLowerCase()}`;
    const known = this.known.get(key);
    if (known) return known;
    if (text.length < MIN_KEYWORD_LENGTH) throw new Error(`The keyword "${text}" is too short`);
    const units = text.split("").map((character) => folded(character.charCodeAt(0), exactCase));
    const keyword = { id: this.size, text, exactCase, units };
    this.known.set(key, keyword);
    this.automaton = undefined;
    return keyword;
  }

  positionsIn(text: string): Positions {
    const positions: Positions = new Array(this.size);
    const units = codeUnitsOf(text);
    for (const { last, keywords } of this.endsIn(units)) {
      for (const keyword of keywords) {
        const start = startOf(keyword, units, last);
        if (start < 0) continue;
        const earlier = positions[keyword.id];
        if (earlier) earlier.push(start);
        else positions[keyword.id] = [start];
      }
    }
    return positions;
  }

  keywordsIn(text: string): Set<Keyword> {
    const found = new Set<Keyword>();
    const units = codeUnitsOf(text);
    for (const { last, keywords } of this.endsIn(units))
      for (const keyword of keywords) if (startOf(keyword, units, last) >= 0) found.add(keyword);
    return found;
  }

  private endsIn(text: Uint16Array) {
    this.automaton ??= new KeywordAutomaton(this.known.values());
    return this.automaton.endsIn(text);
  }
}

const isLineBreak = (unit: number) => unit === 0x0a || unit === 0x0d;
const NO_BREAK_SPACE = 0xa0;
const WORD_CHARACTER = /\w/;

/** Where a keyword starts whose last character is at `last`, or -1 if it does not stand there. */
function startOf({ units, exactCase }: Keyword, text: Uint16Array, last: number): number {
  let start = last + 1;
  for (let left = units.length; left > 0; ) {
    if (start === 0) return -1;
    const unit = text[--start] as number;
    if (!isLineBreak(unit) && folded(unit, exactCase) !== units[--left]) return -1;
  }
  return exactCase && start > 0 && WORD_CHARACTER.test(String.fromCharCode(text[start - 1] as number)) ? -1 : start;
}

/** An ASCII letter in lower case, and a plain space for a no-break one. */
function folded(unit: number, exactCase: boolean): number {
  if (!exactCase && unit >= 0x41 && unit <= 0x5a) return unit + 0x20;
  return unit === NO_BREAK_SPACE ? 0x20 : unit;
}
