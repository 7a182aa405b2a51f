import { anyOf, pattern } from "../patterns.js";
import { type Mention, mentionsIn } from "./mentions.js";

type Verdict = "works" | "fails";

/** A version, and what the reporter says of it. */
export interface Claim {
  key: string | null;
  version: string;
  verdict: Verdict | null;
}

const NOT = /\b(?:not|never|no longer|\w{2,6}n[’']?t|cannot|stopped|stops|neither|nor|none)\b/;
const TROUBLE =
  /(?:seg\w{0,9} ?fault|crash|error|issue|problem|bug|fail|abort|happen|occur|reproduc|appear|affect|trigger|exist|present|observ)\w*|sig(?:segv|abrt|ill)|illegal \w+|core dump\w*/;
const SUCCESS =
  /work(?:s|ed|ing)?(?! on a| around| with (?:a|the|my) )|fine|ok(?:ay)?|good|success\w*|succeed\w*|pass(?:es|ed)|stable|normal(?:ly)?|correctly|as expected|perfectly|properly/;
const CURE = /fix(?:es|ed)?|(?:re)?solve[sd]?|help(?:s|ed)?|avoids|removes|goes away|went away|disappear\w*|is gone/;
const BETWEEN = /(?: [\w.'’=+-]{1,20}){0,5}? /;

/** Tried from the left, so that a denial takes in the word that it denies. */
const WORKS = anyOf([
  pattern()`${NOT}(?:(?! work| help| fix| run)${BETWEEN})${TROUBLE}`,
  pattern()`\b(?:no|without)(?: (?:such|any|an?|this|the)){0,2} ${TROUBLE}`,
  pattern()`\b${CURE}(?: (?:the|this|that|my) ${TROUBLE})?\b`,
  pattern()`\b(?:the |this )${TROUBLE} (?:is |was )?${CURE}\b`,
  pattern()`(?<!\bam |'m |\bare |\bbeen )\b${SUCCESS}\b`,
  /\bunaffected|没有?问题|(?<!不)正常|不会?(?:报错|崩溃)/,
]);
const FAILS = anyOf([
  pattern()`${NOT}(?: \w{1,10}){0,2}? (?:${SUCCESS}|${CURE}|run|load|start|import|change)\b`,
  pattern()`\b${TROUBLE}`,
  /\b(?:still|same (?:result|thing|behaviou?r)|persists?|remains|broken?|breaks|faulty|bad|dies|no (?:luck|avail|difference)|regress\w+)\b|报错|崩溃/,
]);
const VERDICT = pattern("gi")`(${FAILS}(?<=${SUCCESS}|${CURE}|run|load|start|import|change))|(${WORKS})|${FAILS}`;

const SENTENCE_END = /(?<=[^.\s][.!?]) |[。！？]/;
const CONTRAST = /\b(?:but|while|whereas|however|(?:al)?though|except|until (?:i|we))\b|[;；]|但/gi;
const PAUSE = /[,，(]|\band\b/gi;
const WISH = /\b(?:should|would|could|will|might|whether|hope|want|expect(?!ed))\b|\?$/i;
const UPGRADE =
  /\b(?:upgrad|updat|bump|mov|migrat|switch|regress)\w* (?:[\w.-]+ ){0,4}?from (?:[\w.-]+[ =]{1,2}){0,2}v?$/i;
const RETREAT = /\b(?:downgrad\w+|revert\w*|roll\w* ?back|back to)\b/i;
const LATER_THAN =
  /\b(?:versions?|releases?|builds?|anything|everything) (?:above|after|newer than|later than) (?:\w+ )?[vb]?$/i;
const EARLIER_THAN = /\b(?:before|prior to|older than|earlier than|below) (?:[\w.]+ ){0,2}[vb]?$/i;

/** Every version that a person's lines mention, with what they say of it. */
export function claimsIn(prose: string[]): Claim[] {
  return prose.flatMap((line) => {
    if (!/\d/.test(line)) return [];
    const sentences = line.split(SENTENCE_END);
    return sentences.flatMap((sentence, index) => claimsOfSentence(sentence, sentences[index + 1] ?? ""));
  });
}

interface Word {
  verdict: Verdict;
  at: number;
}

function claimsOfSentence(sentence: string, next: string): Claim[] {
  const mentions = mentionsIn(sentence);
  if (mentions.length === 0) return [];
  let words = WISH.test(sentence) ? [] : verdictWords(sentence);
  // "I went back to 1.2. That works."
  if (
    words.length === 0 &&
    !/\d/.test(next) &&
    /^(?:it|this|that|now|then|everything|the (?:issue|problem|crash)|still|same)\b/i.test(next)
  ) {
    words = verdictWords(next)
      .slice(0, 1)
      .map(({ verdict }) => ({ verdict, at: sentence.length - 1 }));
  }
  const contrasts = positions(CONTRAST, sentence);
  const pauses = positions(PAUSE, sentence);
  return mentions.map((mention) => {
    const verdict = verdictOn(mention, { sentence, words, contrasts, pauses });
    return { key: mention.key, version: mention.version, verdict: turned(verdict, mention, sentence) };
  });
}

function verdictWords(sentence: string): Word[] {
  return [...sentence.matchAll(VERDICT)].map(({ 2: works, index }) => ({
    verdict: works ? "works" : "fails",
    at: index,
  }));
}

function positions(marks: RegExp, sentence: string): number[] {
  return [...sentence.matchAll(marks)].map(({ index }) => index);
}

/** The verdict in a version's own clause; where a clause has both, the nearest. */
function verdictOn(
  { start }: Mention,
  { sentence, words, contrasts, pauses }: { sentence: string; words: Word[]; contrasts: number[]; pauses: number[] },
): Verdict | null {
  const beside = (marks: number[]) => {
    const from = marks.findLast((mark) => mark < start) ?? 0;
    const to = marks.find((mark) => mark > start) ?? sentence.length;
    return { from, near: words.filter(({ at }) => at >= from && at < to) };
  };
  const clause = beside(contrasts);
  if (clause.near.length === 0) {
    // "It crashes in 1.3, but not in 1.2."
    const earlier = words.findLast(({ at }) => at < clause.from);
    return earlier && /^\w+,? not\b/.test(sentence.slice(clause.from)) ? opposite(earlier.verdict) : null;
  }
  const phrase = beside(pauses).near.filter((word) => clause.near.includes(word));
  const candidates = phrase.length > 0 ? phrase : clause.near;
  return candidates.reduce((a, b) => (Math.abs(b.at - start) < Math.abs(a.at - start) ? b : a)).verdict;
}

/** Words such as "from" and "before" make a version the other side of what the sentence says. */
function turned(verdict: Verdict | null, { start }: Mention, sentence: string): Verdict | null {
  const before = sentence.slice(Math.max(0, start - 80), start);
  const isOrigin = /\bfrom (?:[\w.-]+[ =]{1,2}){0,2}v?$/i.test(before);
  if (RETREAT.test(before)) return isOrigin ? "fails" : verdict;
  if (UPGRADE.test(before))
    return /\b(?:still|same|also|both|help)/i.test(sentence) || verdict === "works" ? "fails" : verdict && "works";
  if (verdict === "fails" && LATER_THAN.test(before)) return "works";
  return verdict === "works" && EARLIER_THAN.test(before) ? "fails" : verdict;
}

function opposite(verdict: Verdict): Verdict {
  return verdict === "works" ? "fails" : "works";
}
