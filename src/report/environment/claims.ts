import { matchesOf } from "../patterns.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { isRefuge, RETREAT, turned } from "./relations.js";
import { type Verdict, type VerdictWord, verdictWords } from "./verdict-words.js";
import { isPlatformVersion } from "./version-text.js";

/** A version, and what the reporter says of it. */
export interface Claim {
  /** What it is a version of; null where the sentence does not say. */
  key: string | null;
  version: string;
  verdict: Verdict | null;
}

/** More lines with versions than this are a log that we took for prose. */
const MOST_LINES = 200;
const HAS_VERSION = /\d\.\d|(?:\bb|build|cuda|cudnn|driver|version).{0,4}\d/i;

const SENTENCE_END = /(?<=[^.\s][.!?]) |[。！？]/;
const CONTRAST =
  /\b(?:but|while|where(?:as)?|however|(?:al)?though|except|until (?:i|we)|and after|instead of|unlike)\b|\bwhich(?= (?:worked|ran|used to) [a-z ]{1,30}\d\.\d)|[;；]|但/gi;
const PAUSE = /[,，(]|\band\b/gi;
const WISH =
  /\b(?:should|would(?! not)|(?<!\bi |we )could(?! not)|might|whether|hope|want|expect(?!ed)|(?:maybe|perhaps)(?! due| because)|to find)\b|\?$/i;
/** "I went back to 1.2. That works." */
const SEQUEL = /^(?:it|this|that|now|then|there|everything|all|no|the (?:issue|problem|crash|error)|still|same)\b\D*$/i;
/** "Last working version:", with the version on the next line. */
const GOOD_LABEL = /^\W{0,6}(?:[a-z]+ ){0,3}(?:good|working|works)(?: [a-z]+){0,3}\W{0,3}$/i;
const PROMPT = /^(?:\$|>>>) /;

/** The same release on another toolkit is another set-up. */
const REBUILT = /\bre-?(?:compiled|built)\b.{0,60}\b(?:with|against) (?:cuda|cudnn|rocm|gcc|clang)/i;
const THEN_FAILS = /\b(?:and|but) then (?:\w+ ){0,3}(?:crash|abort|seg\w* ?fault|dies)/i;
const OPERATES = /\b(?:runs?|ran|(?:load|train|import|return|compile|handle|convert|export)(?:s|e?d)|can \w+)\b/i;
const DOUBTS = /\b(?:not|\w+n[’']t|still|same (?:error|issue|problem)|also|too|either|reproduc\w+|install)\b/i;
const OTHER_TIME =
  /\b(?:now|no longer|any ?more|used to|worked|new|late[rs]|current|old|earlier|previous|nightly|master|main|upgrad|updat|downgrad|since|this (?:version|release)|not (?:in|on|with)|\d\.x)/i;

/** Every version that a person's lines mention, with what they say of it. */
export function claimsIn(prose: string[]): Claim[] {
  const lines = prose.flatMap((line, index) => {
    if (!HAS_VERSION.test(line)) return [];
    const above = prose[index - (PROMPT.test(prose[index - 1] ?? "") ? 2 : 1)] ?? "";
    return {
      line: GOOD_LABEL.test(above) ? `${above.replace("?", "")}: ${line}` : line,
      below: prose[index + 1] ?? "",
    };
  });
  return lines.slice(0, MOST_LINES).flatMap(({ line, below }) => {
    const sentences = line.split(SENTENCE_END);
    // A list of versions is often followed by a remark on something else; a retreat, by how it went.
    const last = RETREAT.test(line) ? below : "";
    return withSubjects(sentences.flatMap((sentence, at) => claimsOfSentence(sentence, sentences[at + 1] ?? last)));
  });
}

/** "numba 0.58 works. With 0.59 it dies": a paragraph goes on about the package that it named. */
function withSubjects(claims: Claim[]): Claim[] {
  let named: Claim | undefined;
  return claims.map((claim) => {
    if (claim.key && !isPlatformVersion(claim.key)) named = claim;
    const isSameSeries = named && Number.parseInt(named.version, 10) === Number.parseInt(claim.version, 10);
    return { ...claim, key: claim.key ?? (isSameSeries ? (named?.key ?? null) : null) };
  });
}

function claimsOfSentence(sentence: string, next: string): Claim[] {
  const mentions = mentionsIn(sentence);
  if (mentions.length === 0) return [];
  const words = verdictWords(sentence.slice(0, wishStart(sentence)));
  const [outcome] = SEQUEL.test(next) ? verdictWords(next) : [];
  const sequel = words.length === 0 ? outcome : undefined;
  // "With 1.2 it works on the CPU but crashes on the GPU" compares something other than versions.
  const isOneSetUp =
    mentions.length === 1 &&
    words.some(({ verdict }) => verdict === "fails") &&
    /\bbut\b/i.test(sentence) &&
    !OTHER_TIME.test(sentence) &&
    words[0]?.verdict === "works";
  return mentions.map((mention) => {
    const said = sequel?.verdict ?? verdictOn(mention, sentence, words) ?? verdictByContrast(mention, sentence, words);
    const verdict =
      (isOneSetUp || REBUILT.test(sentence) || THEN_FAILS.test(sentence)) && said === "works" ? null : said;
    const isLastWord = outcome?.verdict !== "fails" && words.every(({ at }) => at < mention.start);
    const told = isLastWord && isRefuge(mention, sentence) ? "works" : turned(verdict, mention, sentence);
    return { key: mention.key, version: mention.version, verdict: told };
  });
}

/** Where a sentence stops stating facts: at the clause that holds a wish or a question. */
function wishStart(sentence: string): number {
  const wish = sentence.search(WISH);
  return wish < 0 ? sentence.length : spanAround(wish, sentence, CONTRAST).from;
}

/** The verdict in a version's own clause; where a clause has both, that of its phrase, and then the nearest. */
function verdictOn({ start }: Mention, sentence: string, words: VerdictWord[]): Verdict | null {
  if (words.length === 0) return null;
  const clause = spanAround(start, sentence, CONTRAST);
  const inClause = words.filter(({ at }) => at >= clause.from && at < clause.to);
  if (inClause.length === 0) {
    const earlier = words.findLast(({ at }) => at < clause.from);
    return earlier && isElliptic(sentence.slice(clause.from, clause.to)) ? opposite(earlier.verdict) : null;
  }
  const phrase = spanAround(start, sentence, PAUSE);
  const inPhrase = inClause.filter(({ at }) => at >= phrase.from && at < phrase.to);
  const distance = ({ at }: VerdictWord) => Math.abs(at - start);
  const nearest = (inPhrase.length > 0 ? inPhrase : inClause).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  // "It crashes in 1.3, not in 1.2."
  const isDenied = inPhrase.length === 0 && isElliptic(sentence.slice(phrase.from, phrase.to));
  return isDenied ? opposite(nearest.verdict) : nearest.verdict;
}

/** "It runs on 1.2, but dies on 1.3": what is set against a failure at another time went well, in whatever words. */
function verdictByContrast({ start }: Mention, sentence: string, words: VerdictWord[]): Verdict | null {
  const { from, to } = spanAround(start, sentence, CONTRAST);
  const rest = sentence.slice(to);
  const failsLater = words.some(({ at, verdict }) => at >= to && verdict === "fails") || /^but not\b/i.test(rest);
  const isOtherTime = OTHER_TIME.test(rest) || /\d\.\d/.test(rest);
  const own = sentence.slice(from, to);
  return failsLater && isOtherTime && OPERATES.test(own) && !DOUBTS.test(own + rest.replace(/^but not/i, ""))
    ? "works"
    : null;
}

function spanAround(position: number, sentence: string, marks: RegExp): { from: number; to: number } {
  const bounds = [...matchesOf(sentence, marks)].map(({ index }) => index);
  return {
    from: bounds.findLast((bound) => bound < position) ?? 0,
    to: bounds.find((bound) => bound > position) ?? sentence.length,
  };
}

/** "but not in 1.2" and "while 1.2 does not" deny what went before. */
function isElliptic(clause: string): boolean {
  return /^\w*[,(]? ?not\b|^unlike|\b(?:does|did|is|was) ?n[o’']t\W*$/.test(clause);
}

function opposite(verdict: Verdict): Verdict {
  return verdict === "works" ? "fails" : "works";
}
