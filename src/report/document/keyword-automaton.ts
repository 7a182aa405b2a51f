// The part of a keyword search that sees every character: an Aho–Corasick automaton, which is built as texts need it.
// It reads characters as codes of six bits, which keeps its table in the cache. So what it finds must still be checked.

const BITS = 6;
const LINE_BREAK = 0;
/** Each character's code: the same in either letter case, and for a no-break space and a plain one. */
const CODES = new Uint8Array(2 ** 16);
for (let unit = 0; unit < 128; unit++) CODES[unit] = (unit < 64 ? unit : unit % 32) || 1;
for (let filled = 128; filled < CODES.length; filled *= 2) CODES.copyWithin(filled, 0, filled);
CODES[0x0a] = CODES[0x0d] = LINE_BREAK;

const codesOf = (text: string) => String.fromCharCode(...[...text].map((each) => CODES[each.charCodeAt(0)] as number));

/** A state stands for the longest start of a keyword that has just been read. */
interface State<Keyword> {
  codes: string;
  /** The keywords that may end here. */
  endings: Keyword[];
}

const UNKNOWN = 0;
const START = 1;

export class KeywordAutomaton<Keyword extends { text: string }> {
  /** Every start of a keyword, in codes, with the keywords that are just that. */
  private readonly starts = new Map<string, Keyword[]>([["", []]]);
  private readonly states: State<Keyword>[] = [{ codes: "", endings: [] }];
  private readonly numbers = new Map<string, number>();
  /** A row for each state, with the number of the state that each code leads to: negated if a keyword may end there. */
  private readonly steps: Int16Array;
  private state = START;

  constructor(keywords: Iterable<Keyword>) {
    for (const keyword of keywords) {
      const codes = codesOf(keyword.text);
      this.starts.set(codes, [...(this.starts.get(codes) ?? []), keyword]);
      for (let start = codes.slice(0, -1); !this.starts.has(start); start = start.slice(0, -1))
        this.starts.set(start, []);
    }
    if (this.starts.size >= 2 ** 15) throw new RangeError("There are more keywords than a state's 15 bits can number");
    this.steps = new Int16Array((START + this.starts.size) << BITS);
    this.numberOf("");
  }

  /** Calls `test` wherever keywords may end, until it answers true. Line breaks are read over. */
  some(text: Uint16Array, test: (keywords: Keyword[], last: number) => boolean): boolean {
    this.state = START;
    for (let at = this.readOn(text, 0); at < text.length; at = this.readOn(text, at + 1)) {
      const code = CODES[text[at] as number] as number;
      const next = this.steps[(this.state << BITS) | code] || this.learnStep(this.state, code);
      this.state = Math.abs(next);
      if (next < 0 && test((this.states[-next] as State<Keyword>).endings, at)) return true;
    }
    return false;
  }

  /**
   * Takes steps until one is unknown or ends a keyword, and returns that position.
   * V8 runs this loop twice as fast for having no call in it.
   */
  private readOn(text: Uint16Array, from: number): number {
    const { steps } = this;
    let state = this.state | 0;
    let at = from | 0;
    for (const end = text.length; at < end; at++) {
      const next = steps[(state << BITS) | (CODES[text[at] as number] as number)] as number;
      if (next <= UNKNOWN) break;
      state = next;
    }
    this.state = state;
    return at;
  }

  private learnStep(state: number, code: number): number {
    let step = state;
    if (code !== LINE_BREAK) {
      let codes = this.states[state]?.codes + String.fromCharCode(code);
      while (!this.starts.has(codes)) codes = codes.slice(1);
      const next = this.numberOf(codes);
      step = this.states[next]?.endings.length ? -next : next;
    }
    this.steps[(state << BITS) | code] = step;
    return step;
  }

  private numberOf(codes: string): number {
    const known = this.numbers.get(codes);
    if (known) return known;
    const endings = [...codes].flatMap((_, from) => this.starts.get(codes.slice(from)) ?? []);
    this.numbers.set(codes, this.states.length);
    return this.states.push({ codes, endings }) - 1;
  }
}
