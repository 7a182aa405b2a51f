import { type Document, KEYWORDS, NOWHERE } from "./document.js";
import type { Keyword, KeywordSearch } from "./keyword-search.js";
import type { Line, LineKind } from "./lines.js";

/** One way in which a line states a fact. */
export interface Rule<T> {
  /** A few words for `--explain`, such as "glibc's assert". */
  name: string;
  on: readonly LineKind[];
  /**
   * Plain text of two characters or more, in any letter case. Only lines that hold one are tried, which is what
   * makes a long table quick. A rule without a keyword is tried on every line of its kinds, and never across a break.
   */
  keyword?: string | readonly string[];
  /** The keywords count only in this letter case and at the start of a word: `F01` would be in many an address. */
  exactCase?: true;
  /** Tried on the line's `message`, or on its whole `text` where `withHeader` is set. */
  pattern: RegExp;
  withHeader?: true;
  /** The fact, or null where a closer look shows that the line does not state it. */
  gives(match: RegExpExecArray, line: Line): T | null;
  /** Text that the rule must read: one for each keyword. A test runs it, plain and with paste damage. */
  example: string | readonly string[];
}

/** What a rule found on a line. It can be passed to `document.note`. */
export interface RuleMatch<T> {
  value: T;
  rule: string;
  line: Line;
}

export interface TextMatch<T> extends RuleMatch<T> {
  /** What the pattern was tried on: the line, joined to its rest if it was wrapped, or a part of a very long one. */
  text: string;
  /** What the pattern matched. */
  matched: string;
}

/** In a long line, a pattern sees only this many characters on either side of its keyword. */
const MAX_REACH = 1000;
/** A rule is tried at most this often, since a log may repeat its keyword without end. */
const MAX_TRIES_OF_A_RULE = 2000;
const NO_KEYWORD = -1;

/** A rule with the ids of its keywords. All have the same fields in the same order, which V8 reads fastest. */
interface PreparedRule<T> extends Pick<Rule<T>, "name" | "on" | "pattern" | "gives"> {
  withHeader: boolean;
  keywords: number[];
}

/** An ordered list of rules for one fact. */
export class RuleTable<T> {
  /** The ids of all the rules' keywords, laid flat, since a document has few of them. Beside each is its rule. */
  private readonly keywords: number[] = [];
  private readonly owners: PreparedRule<T>[] = [];

  constructor(readonly rules: readonly Rule<T>[]) {
    for (const rule of rules) {
      const { name, on, pattern, withHeader = false, gives } = rule;
      const keywords = keywordsOf(rule, KEYWORDS).map(({ id }) => id);
      const prepared = { name, on, pattern, withHeader, gives, keywords };
      for (const id of keywords.length > 0 ? keywords : [NO_KEYWORD]) {
        this.keywords.push(id);
        this.owners.push(prepared);
      }
    }
  }

  /** Every match, in the order of the lines, and within a line in the order of the rules. */
  all(document: Document): TextMatch<T>[] {
    const found: TextMatch<T>[] = [];
    for (const rule of this.worthTrying(document)) collect(rule, document, found);
    return found.sort((one, other) => one.line.index - other.line.index);
  }

  /** The match on the earliest line. */
  first(document: Document): TextMatch<T> | null {
    let first: TextMatch<T> | null = null;
    for (const rule of this.worthTrying(document)) {
      const match = firstMatch(rule, document);
      if (match && (!first || match.line.index < first.line.index)) first = match;
    }
    return first;
  }

  /** Whether any rule matches, for a fact that is only true or false. The match is noted under that fact's name. */
  shows(fact: string, document: Document): boolean {
    const match = this.first(document);
    if (match) document.note(fact, "yes", match);
    return match !== null;
  }

  /** The earliest match of the earliest rule that has one, for a table that lists its surest rules first. */
  best(document: Document): TextMatch<T> | null {
    for (const rule of this.worthTrying(document)) {
      const match = firstMatch(rule, document);
      if (match) return match;
    }
    return null;
  }

  private worthTrying(document: Document): PreparedRule<T>[] {
    const rules: PreparedRule<T>[] = [];
    this.keywords.forEach((id, at) => {
      if (id !== NO_KEYWORD && document.positionsOf(id) === NOWHERE) return;
      const rule = this.owners[at];
      if (rule && rule !== rules.at(-1)) rules.push(rule);
    });
    return rules;
  }
}

/** Adds a rule's keywords to a search. */
export function keywordsOf({ keyword = [], exactCase }: Rule<unknown>, search: KeywordSearch): Keyword[] {
  return [keyword].flat().map((text) => search.add(text, exactCase));
}

function firstMatch<T>(rule: PreparedRule<T>, document: Document): TextMatch<T> | null {
  const found: TextMatch<T>[] = [];
  collect(rule, document, found, 1);
  return found[0] ?? null;
}

/** Adds a rule's matches to `found`, at most one for a line, until that holds `limit`. */
function collect<T>(rule: PreparedRule<T>, document: Document, found: TextMatch<T>[], limit = Infinity): void {
  if (rule.keywords.length === 0) {
    for (const line of document.of(...rule.on)) {
      const match = matchNear(rule, line, line.offset);
      if (match && found.push(match) >= limit) return;
    }
    return;
  }
  let tries = 0;
  let triedUpTo = 0;
  let firstUntriedBreak = 0;
  for (const offset of positionsOfAny(rule.keywords, document)) {
    const line = offset < triedUpTo ? undefined : document.lineAt(offset);
    if (!line || !rule.on.includes(line.kind)) continue;
    if (++tries > MAX_TRIES_OF_A_RULE) return;
    const fromBreak = Math.max(firstUntriedBreak, line.index - 1);
    const match = matchNear(rule, line, offset) ?? matchAcrossBreak(rule, line, fromBreak, document);
    if (!match) firstUntriedBreak = line.index + 1;
    else if (found.push(match) >= limit) return;
    const end = line.offset + line.text.length;
    triedUpTo = !match && end - offset > MAX_REACH ? offset + MAX_REACH / 2 : end;
  }
}

function positionsOfAny(keywords: number[], document: Document): readonly number[] {
  let positions: readonly number[] = NOWHERE;
  for (const keyword of keywords) {
    const more = document.positionsOf(keyword);
    if (positions.length === 0) positions = more;
    else if (more.length > 0) positions = positions.concat(more).sort((one, other) => one - other);
  }
  return positions;
}

function matchNear<T>(rule: PreparedRule<T>, line: Line, offset: number): TextMatch<T> | null {
  const text = rule.withHeader ? line.text : line.message;
  const position = Math.max(0, offset - line.offset - (line.text.length - text.length));
  return read(rule, line, rule.pattern.exec(text.slice(Math.max(0, position - MAX_REACH), position + MAX_REACH)));
}

/**
 * A match that runs over the break at either end of a line, trying none above that of the line `from`.
 * It belongs to the upper of the two lines.
 */
function matchAcrossBreak<T>(
  rule: PreparedRule<T>,
  line: Line,
  from: number,
  { lines, text }: Document,
): TextMatch<T> | null {
  for (let index = Math.max(0, from); index <= line.index; index++) {
    const upper = lines[index];
    const lower = lines[index + 1];
    if (!upper?.mayContinue || !lower || lower.gap > 0 || lower.text.length > MAX_REACH) continue;
    const start = rule.withHeader ? upper.text : upper.message;
    const rest = text.slice(upper.offset + upper.text.length, lower.offset + lower.text.length).replace("\n", "");
    const match = rule.pattern.exec(start.slice(-MAX_REACH) + rest);
    const breakAt = (match?.input.length ?? 0) - rest.length;
    const found = match && match.index < breakAt && match.index + match[0].length > breakAt && read(rule, upper, match);
    if (found) return found;
  }
  return null;
}

function read<T>(rule: PreparedRule<T>, line: Line, match: RegExpExecArray | null): TextMatch<T> | null {
  const value = match && rule.gives(match, line);
  return match && value !== null ? { value, rule: rule.name, line, text: match.input, matched: match[0] } : null;
}
