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

interface End<Keyword> {
  /** The position of the keywords' last character. */
  last: number;
  keywords: Keyword[];
}

interface Half<Keyword> {
  start: number;
  state: number;
  ends: End<Keyword>[];
}

/** The halves share this many characters, so that a keyword in the middle lies wholly within one. */
const OVERLAP = 120;
const UNKNOWN = 0;
const START = 1;

export class KeywordAutomaton<Keyword extends { text: string }> {
  /** Every start of a keyword, in codes, with the keywords that are just that. */
  private readonly starts = new Map<string, Keyword[]>([["", []]]);
  private readonly states: State<Keyword>[] = [{ codes: "", endings: [] }];
  private readonly numbers = new Map<string, number>();
  /** A row for each state, with the number of the state that each code leads to: negated if a keyword may end there. */
  private readonly steps: Int16Array;

  constructor(keywords: Iterable<Keyword>) {
    for (const keyword of keywords) {
      const codes = codesOf(keyword.text);
      if (codes.length > OVERLAP / 2) throw new RangeError(`The keyword "${keyword.text}" is too long`);
      this.starts.set(codes, [...(this.starts.get(codes) ?? []), keyword]);
      for (let start = codes.slice(0, -1); !this.starts.has(start); start = start.slice(0, -1))
        this.starts.set(start, []);
    }
    if (this.starts.size >= 2 ** 15) throw new RangeError("There are more keywords than a state's 15 bits can number");
    this.steps = new Int16Array((START + this.starts.size) << BITS);
    this.numberOf("");
  }

  /**
   * Every place at which keywords may end, in order. Line breaks are read over.
   * Each step has to wait for the memory, so the two halves of the text are read side by side, in half the time.
   */
  endsIn(text: Uint16Array): End<Keyword>[] {
    const length = Math.min(text.length, (text.length + OVERLAP) >> 1);
    const first: Half<Keyword> = { start: 0, state: START, ends: [] };
    const second: Half<Keyword> = { start: text.length - length, state: START, ends: [] };
    for (let at = 0; at < length; at++) {
      at = this.skim(text, first, second, at, length - 1);
      this.step(text, first, at);
      this.step(text, second, at);
    }
    return first.ends.concat(second.ends.filter(({ last }) => last >= length));
  }

  /**
   * Takes steps in both halves until one is unknown or ends a keyword, and returns how far it came.
   * V8 runs this loop twice as fast for having no call in it, and `| 0` tells it that the numbers are whole.
   */
  private skim(text: Uint16Array, first: Half<Keyword>, second: Half<Keyword>, from: number, to: number): number {
    const { steps } = this;
    const start = second.start | 0;
    let one = first.state | 0;
    let other = second.state | 0;
    let at = from | 0;
    for (; at < to; at++) {
      const next = steps[(one << BITS) | (CODES[text[at] as number] as number)] as number;
      const otherNext = steps[(other << BITS) | (CODES[text[start + at] as number] as number)] as number;
      if (next <= UNKNOWN || otherNext <= UNKNOWN) break;
      one = next;
      other = otherNext;
    }
    first.state = one;
    second.state = other;
    return at;
  }

  private step(text: Uint16Array, half: Half<Keyword>, at: number): void {
    const last = half.start + at;
    const code = CODES[text[last] as number] as number;
    const next = this.steps[(half.state << BITS) | code] || this.learnStep(half.state, code);
    half.state = Math.abs(next);
    if (next < 0) half.ends.push({ last, keywords: (this.states[-next] as State<Keyword>).endings });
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
