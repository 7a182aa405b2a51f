import { anyOf, pattern } from "../patterns.js";

export type Verdict = "works" | "fails";

/** A word or phrase that gives a verdict, and where it starts in its sentence. */
export interface VerdictWord {
  verdict: Verdict;
  at: number;
}

const NOT =
  /\b(?:not(?! sure| know| only)|never|no longer|\w{2,6}n[’']t|(?:does|did|do|is|ca|wo)nt|cannot|stopped|stops|neither|nor|none)\b/;
const TROUBLE = anyOf([
  /(?:seg\w{0,9} ?fault|crash|error|issue|problem|trouble|bug|fail|abort|happen|occur|reproduc|appear|affect|trigger)\w*/,
  /exists?|present|observed|the case|(?<=have |show |do )(?:this|that|it)(?=\W*$)|segv|sig(?:segv|abrt|ill)|illegal \w+|core ?dump\w*/,
]);
const SUCCESS = anyOf([
  /work(?:s|ed|ing)?(?! on a| ?around)|fine(?![- ]?tun)|ok(?:ay)?|good|succeed\w*|pass(?:es|ed)|normal(?:ly)?|correctly/,
  /success\w*(?! install| built| download| compil)|as expected|perfectly|properly|(?:runs?|ran) well|(?<=\b(?:it|this|that) )(?:runs|ran)(?= for me|\W*$|,)|to completion/,
]);
const CURE =
  /fix(?:es|ed)|(?:re)?solve[sd]|help(?:s|ed)|avoids|removes|(?:goes|went|go) away|disappear\w*|(?:is|was) gone|workaround/;
const FEW_WORDS = /(?: [\w.'’=+-]{1,20}){0,5}? /;

const DENIED_SUCCESS = pattern()`${NOT}(?: \w{1,10}){0,2}? (?:${SUCCESS}|${CURE}|fix|(?:re)?solve|help|run|load|start|import|change)\b`;
const WORKS = anyOf([
  pattern()`(?:\b${TROUBLE} (?:(?:does|did|do|is|was|will|can) ?)?)?${NOT}${FEW_WORDS}${TROUBLE}(?: (?:this|the|that) ${TROUBLE})?`,
  pattern()`\b(?:no|without)(?: (?:such|any|an?|this|the|more)){0,2} ${TROUBLE}(?: ${TROUBLE})?`,
  pattern()`(?:\b${TROUBLE} (?:is |was |can be )?)?\b${CURE}(?: (?:the|this|that|my) ${TROUBLE})?\b`,
  pattern()`(?<!\bam |'m |\bare |\bbeen )\b${SUCCESS}\b`,
  /\bunaffected|没有?问题|(?<!不)正常|不会?(?:报错|崩溃)|✅|✔/,
]);
const FAILS = anyOf([
  pattern()`\b${TROUBLE}`,
  /\b(?:still(?! work| fine| ok| run)|same (?:result|thing|behaviou?r)|persists?|remains|broken?|breaks|faulty|bad|dies)\b/,
  /\b(?:no (?:luck|avail|difference)|regress\w+|introduced)\b|报错|崩溃|❌/,
]);
/** A denial is tried first, so that it takes in the word that it denies. */
const VERDICT = pattern("gi")`${DENIED_SUCCESS}|(${WORKS})|${FAILS}`;

export function verdictWords(sentence: string): VerdictWord[] {
  const words = [...sentence.matchAll(VERDICT)];
  return words.map(({ 1: works, index }) => ({ verdict: works ? "works" : "fails", at: index }));
}
