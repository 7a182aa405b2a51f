import { anyOf, matchesOf, pattern } from "../patterns.js";

export type Verdict = "works" | "fails";

/** A word or phrase that gives a verdict, and where it starts in its sentence. */
export interface VerdictWord {
  verdict: Verdict;
  at: number;
}

const NOT =
  /\b(?:not(?! sure| know| only)|never|no longer|\w{2,6}n[’']t|(?:does|did|do|is|ca|wo)nt|cannot|unable|stopped|stops|neither|nor|none)\b/;
const TROUBLE = anyOf([
  /(?:seg\w{0,9} ?fault|crash|error|issue|problem|trouble|bug|fail|abort|happen|occur|reproduc|appear|affect|trigger)\w*/,
  /exists?|present|observed|the case|(?<=have |show |do )(?:this|that|it)(?=\W*$)|segv|sig(?:segv|abrt|ill)|illegal \w+|access ?violation\w*|double free|core ?dump\w*/,
]);
const MEETS_IT =
  /suffer\w*|exhibit\w*|(?<=not |n.t )there\b|(?:see|saw|seen|hit|get|got|had|notice|experience|encounter)(?:e?d)? (?:this|that|it)\b(?! to| work| run)/;
const SUCCESS = anyOf([
  /(?<!code to |order to |how to )work(?:s|ed|ing)?(?! on a| ?around)|fine(?![- ]?tun)|ok(?:ay)?|good|succeed\w*|pass(?:es|ed)|normal(?:ly)?|correctly/,
  /success\w*(?! install| built| download| compil)|as expected|perfectly|properly|(?:runs?|ran) well|(?<=\b(?:it|this|that) )(?:runs|ran)(?= for me|\W*$|,)|to completion/,
  /al+ ?right|happily|smoothly|flawlessly|cleanly|(?:is|was|been|runs|ran) (?:\w+ly )?stable|(?:complete[sd]|finishe[sd])(?! the| an? )/,
  /rock.solid|(?:is|was|were) green|(?:runs?|ran|goes|went|trains?) (?:through|to the end)|behaves(?=\W*$)/,
  /(?:the )?(?:correct|expected|right) (?:results?|outputs?)|(?:is|was|are|were) correct|used to (?:be able|run)|can (?:\w+ ){1,3}again|running again/,
]);
const CURE = anyOf([
  /(?<!bug |security )fix(?:es|ed)|(?:re)?solve[sd]|help(?:s|ed)|avoids|prevents (?:this|that|it|the (?:crash|seg))(?! from work)|removes|restores|cure[sd]|will (?:fix|(?:re)?solve)|did the trick/,
  /(?:goes|went|go) away|disappear\w*|vanishe[sd]|(?:is|was|are) (?:\w+ly )?(?:gone|absent)|workaround|(?:gets|got) (?:around|rid of)/,
  /(?:makes|made) (?:it|the \w+) (?:stop|go away|disappear|vanish)/,
]);
/** Success in the past, at anything but setting up or provoking the crash. */
const WAS_ABLE =
  /(?:(?:was|were) able to|(?<=\d )can|(?:i|we) could) (?:run|train|load|use|import|serve|export|convert)/;
/** Praise for one part of a program, or second-hand, says nothing of the release. */
const NOT_OF_THE_RELEASE =
  /\bam |'m |\bare (?=working)|\bbeen (?=working)|\b(?:itself|logic|part|says? \w{1,4}) (?:is |was )?/;
const WORKS_IN_CHINESE =
  /没有?问题|不会?(?:报错|崩溃)|(?<![不没未无法能])(?:正常|可以(?:运行|跑通?|的)|能跑通?|是好的|解决了)/;
const FEW_WORDS = /(?: [\w.'’=+-]{1,20}){0,5}? /;

const DENIED_SUCCESS = pattern()`${NOT}(?: get \w{1,10} to| \w{1,10}){0,2}? (?:${SUCCESS}|${CURE}|fix|(?:re)?solve|help|run|load|start|import|change|finish|complete)\b|\bnon-?working|\b(?:no|without) success`;
const WORKS = anyOf([
  pattern()`(?:\b${TROUBLE} (?:(?:does|did|do|is|was|will|can) ?)?)?${NOT}${FEW_WORDS}(?:${TROUBLE}(?: (?:this|the|that) ${TROUBLE})?|${MEETS_IT}(?: ${TROUBLE})?)`,
  pattern()`\b(?:no|without)(?: (?:such|any|an?|single|this|the|more)){0,2} ${TROUBLE}(?: (?:is |was |are |were )?${TROUBLE})?`,
  pattern()`(?:\b${TROUBLE} (?:is |was |can be |has been )?(?:(?:fully|completely|entirely|now) )?)?\b${CURE}(?: (?:the|this|that|my) ${TROUBLE})?\b`,
  pattern()`\b(?=${SUCCESS}\b)(?<!${NOT_OF_THE_RELEASE})${SUCCESS}\b|\b${WAS_ABLE}\b`,
  /\bunaffected|\bno such thing|(?<=: )pass\b|✅|✔/,
  WORKS_IN_CHINESE,
]);
const FAILS = anyOf([
  pattern()`\b${TROUBLE}`,
  /\b(?:still(?! work| fine| ok| run)|same (?:result|thing|behaviou?r)|persists?|remains|broken?|breaks|faulty|bad|dies)\b/,
  /\b(?:no (?:luck|avail|difference)|regress\w+|introduced|(?:it|this) (?:all )?(?:started|began))\b|报错|崩溃|不行|没用|❌/,
]);
/** Spares trying every phrase in the middle of a word. */
const WORD_START = /\b(?=\w)|(?=[^ -~])/;
/** A denial is tried first, so that it takes in the word that it denies. */
const VERDICT = pattern("gi")`${WORD_START}(?:${DENIED_SUCCESS}|(${WORKS})|${FAILS})`;

export function verdictWords(sentence: string): VerdictWord[] {
  const words = [...matchesOf(sentence, VERDICT)];
  return words.map(({ 1: works, index }) => ({ verdict: works ? "works" : "fails", at: index }));
}
