// What the reporter has found out: a solution, a patch, the change that broke it, or the cause.
import { memoized } from "../../basics/memoized.js";
import type { Document, Line } from "../document/document.js";
import { KeyedPattern } from "../document/keyed-pattern.js";
import { ANY_LINE } from "../document/lines.js";
import { type Rule, type RuleMatch, RuleTable } from "../document/rules.js";
import { pattern } from "../patterns.js";
import { type Mood, type Sentence, sentencesOf } from "../prose/clauses.js";
import { CODE, DEFECT, EXPLAINS, SOURCE_LINK } from "../prose/explanations.js";
import { ownWordsOn, sentencesOn } from "../prose/passages.js";
import { type WordList, wordList } from "../prose/word-list.js";
import type { Word } from "../prose/words.js";
import { redact } from "../redact.js";
import type { DiagnosisKind } from "./facts.js";

const MAX_PARAGRAPH_LENGTH = 2000;
const MAX_QUOTED_LENGTH = 400;
const MIN_EXPLANATION_WORDS = 8;
/** A shorter reason, such as "because of the GPU", is a guess. A link does not count towards its length. */
const WHOLE_REASON = /^ (?:because|due to|caused by) (?:(?!http).){35}/;
const MAX_LINES_TO_EXPLANATION = 6;

/** `text` is the reporter's sentence. */
export interface StatedDiagnosis {
  kind: DiagnosisKind;
  text: string | null;
}

/** A commit or a pull request, by its hash, number or address. */
const CHANGE =
  /\/(?:pull|commits?)\/\w+|(?<![\w/.-])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,40}\b(?![-/])|(?<!issue )#\d{3,6}\b/;
/** llama.cpp numbers each commit as a build, so a change in one build is a commit too. */
const CHANGE_IN_A_BUILD = /\b[Cc]hange[sd]?\b[^.]{0,60} in (?:release |build )?\W?b\d{4,5}\b/;
const CHANGE_NEXT = pattern()`^(?: (?:in|by|is|to|on|the|this|commit|PR|merging|\w+ commit)){0,3}:? ?\S*?${CHANGE}`;
const CHANGE_LAST = pattern()`${CHANGE}\S*(?: (?:is|was|the|has|which)){0,2} $`;
const SOURCE_LINE = pattern()`(?:${SOURCE_LINK}|\w\.(?:cc|cpp|cu|[ch]):\d|\x60\w+::)`;
const CAUSE_HEADING = new KeyedPattern(
  ["cause"],
  /^(?:#+ |\*\*)\W*(?:(?:likely|probable|suspected) )?(?:root )?cause(?: analysis)?\W*$/i,
);
const FIX_HEADING = new KeyedPattern(
  [" fix", " patch"],
  /^(?:#+ |\*\*)\W*(?:suggested|proposed|possible|potential) (?:fix|patch)(?:es)?\W*$/i,
);
const CULPRIT_HEADING = new KeyedPattern(["bad commit"], /^#+ First Bad Commit/i);
const NAMES_ONLY_THE_PLACE = /\b(?:bug|crash|issue|problem|fault|violation) in(?:side)? (?:the )?\S+(?: \w+)?$/i;
/** People answer "First Bad Commit" with a doubt, or with the last one that works. */
const NAMES_NO_CULPRIT = /\b(?:not|unknown|don't|at least|tested)\b|^(?:last (?:working|good)|works)\b/i;
const LABEL_AND_VALUE = /^\w[^:]*: \S/;
/** A change after which something works is no culprit. */
const BEGAN_TO_WORK = wordList`start*|began working, start*|began to work, works|worked since|after`;
/** A solution that was only believed in, or after which the crash returned, is none. */
const DID_NOT_LAST = wordList`thought|hoped|assumed ... solved|resolved|fixed, came|comes|is back, but ... again|still`;
/** A reason for what the reporter does is none for the crash. */
const TELLS_AN_AIM = wordList`should, i|we want*|need*`;

interface Statement {
  name: string;
  kind: DiagnosisKind;
  keyword: string[];
  /** The words that say it, in a clause that states a fact. */
  says: WordList;
  /** What the line must hold for it to be read as sentences at all, which is slow. */
  pattern: RegExp;
  /** What else the sentence must hold. `said` are the words that `says` found. */
  needs?(sentence: Sentence, said: Word[]): boolean;
  /** Whether "does not" is part of what is said. */
  mayBeDenied?: true;
  /** The mood that counts besides a plain statement, where "should" or "will" is part of what is said. */
  alsoInMood?: Mood;
  example: string[];
}

const STATEMENTS: Statement[] = [
  {
    name: "the reporter says that it is solved",
    kind: "solved",
    keyword: ["solved", "fixed", "nevermind", "mistake", "my bad", "my fault"],
    pattern: /\b(?:I|we|my|problem|issue|nevermind)\b/i,
    says: wordList`
      i|we have? solved|resolved|fixed it|this, i|we have? solved|resolved|fixed the|this|my problem|issue|crash
      problem|issue solved, this|the problem|issue is|was|has now|been? solved|resolved, nevermind, was my own? mistake|fault, my bad`,
    needs: ({ words }) => !DID_NOT_LAST.has(words),
    example: [
      "I solved it by rebuilding.",
      "This issue has been resolved for me.",
      "We fixed the crash.",
      "Nevermind, it was the cable.",
      "It was my mistake.",
      "Sorry, my bad.",
      "That was my fault.",
    ],
  },
  {
    name: "the reporter offers a fix",
    kind: "patch",
    keyword: ["fix", "patch", "PR ", "pull request"],
    pattern: /\b(?:fix|fixes|fixed|patch|PR|pull)\b/i,
    says: wordList`
      proposed|suggested|possible|potential fix|patch, my fix|patch, the fix is, this|following|attached patch|diff|change fixes|solves|resolves
      issue|bug|problem was|is already? fixed in ... upstream, issue|bug|problem was|is already? fixed upstream
      i|we have a fix|patch, i|we have? opened|submitted|created|sent|made a pr|pull|patch|fix`,
    // "The fix is to not keep it" is a fix all the same.
    needs: ({ words }, [first]) =>
      !words.some(({ text, end }) => /^(?:not|no)$/.test(text) && end < (first?.start ?? 0)),
    mayBeDenied: true,
    example: [
      "The fix is to test for an empty list.",
      "I have a patch for it.",
      "I opened a PR for it.",
      "We sent a pull request for it.",
    ],
  },
  {
    name: "the reporter is about to send a fix",
    kind: "patch",
    keyword: ["a fix", "patch", " PR", "pull request"],
    pattern: /\b(?:fix|patch|PR|pull)\b/i,
    says: wordList`
      i|we will also? open|submit|send|create|raise a? pr|pull|patch|fix
      i|we am|are|will be? opening|submitting|sending|creating|raising a new|separate? pr|pull|patch|fix
      working on a fix`,
    // "I will send a PR if you tell me where to look" offers help, and has no fix yet.
    needs: ({ words }) => !words.some(({ text }) => text === "if"),
    alsoInMood: "promised",
    example: [
      "I'll send a fix tomorrow.",
      "We are submitting a patch for it.",
      "I am opening a PR for it.",
      "I will create a pull request shortly.",
    ],
  },
  {
    name: "the reporter proposes a fix",
    kind: "patch",
    keyword: ["we should", "would be", "possible fixes", "possible solutions"],
    pattern: /\b(?:should|fix|fixes|solutions?)\b/i,
    says: wordList`we should add|check|validate|catch|guard, a|one|the simple|easy? solution|fix would be to, possible fixes|solutions`,
    alsoInMood: "hypothetical",
    example: [
      "We should add a default for the scale.",
      "One fix would be to hide the symbols.",
      "I see two possible fixes for it.",
      "I see two possible solutions for it.",
    ],
  },
  {
    name: "the reporter names the change that broke it",
    kind: "culprit",
    keyword: [
      "bisect",
      "introduc",
      "revert",
      "caus",
      "culprit",
      "bad commit",
      "since",
      "after",
      "start",
      "broke",
      "breaks",
      "originating",
      "offending",
      "comes from",
      "due to",
    ],
    pattern: CHANGE,
    says: wordList`
      bisect*, bisection, introduce*, revert*, cause*, culprit, first bad commit, originating|offending change|commit, broke, breaks
      broken by|since|in, comes from, due to, since, after, start* ... in|with|from|at`,
    needs: namesChangeBeside,
    example: [
      "I bisected it to a1b2c3d.",
      "It was introduced in #1234.",
      "Reverting #1234 helps.",
      "It is caused by #1234.",
      "The culprit is a1b2c3d.",
      "So a1b2c3d is the first bad commit.",
      "It crashes since commit a1b2c3d.",
      "It crashes after PR #1234.",
      "The crashes started with a1b2c3d.",
      "So #1234 broke it.",
      "So #1234 breaks it.",
      "The originating change is a1b2c3d.",
      "The offending commit is a1b2c3d.",
      "This comes from #1234.",
      "It is due to #1234.",
    ],
  },
  {
    name: "the reporter names the build that changed it",
    kind: "culprit",
    keyword: ["change"],
    pattern: CHANGE_IN_A_BUILD,
    says: wordList`change*`,
    example: ["Something changed in b4191."],
  },
  {
    name: "the reporter names the cause",
    kind: "cause",
    keyword: ["cause", "reason"],
    pattern: /\b(?:cause|reason)\b/i,
    says: wordList`the root? cause|reason is|was a|an|the|that|in|because|my|our|missing|lack|due, root cause :, found the root? cause|reason, the cause|reason of|for ... is that`,
    needs: ({ text, words }) => !NAMES_ONLY_THE_PLACE.test(text) && !TELLS_AN_AIM.has(words),
    example: ["The root cause is a stale handle.", "The reason is that the context is gone by then."],
  },
  {
    name: "the reporter says why it happens",
    kind: "cause",
    keyword: ["because", "due to", "caused by"],
    pattern: /\b(?:this|it|issue|problem|crash|segfault|bug|cause)\b/i,
    says: wordList`this|issue|problem|crash|segfault|bug happens|occurs|arises|is|was, it happens|is`,
    needs: ({ text }, said) => WHOLE_REASON.test(text.slice(said.at(-1)?.end)),
    example: [
      "This happens because two copies of the library get loaded into one process.",
      "This is due to a missing option for the models that only make embeddings.",
      "The crash is caused by a buffer that two threads give back to the pool.",
    ],
  },
  {
    name: "the reporter blames a defect",
    kind: "cause",
    keyword: ["due to"],
    pattern: /\b(?:crash|segfault|fail)/i,
    says: wordList`crash*|segfault*|fails ... due to ... mismatch|incorrect|uninitialized|overflow|race`,
    needs: ({ text }) => !text.includes("("),
    example: ["It crashes due to a mismatch of two protobuf builds."],
  },
  {
    name: "the reporter says what the problem is",
    kind: "cause",
    keyword: ["problem", "cause", "issue", "bug"],
    pattern: /\b(?:problem|cause|issue|bug) (?:is|was|seems|appears)\b/i,
    says: wordList`problem|cause|issue|bug is|was, problem|cause|issue|bug seems|appears to be`,
    needs: ({ words }, said) => DEFECT.has(wordsAfter(said, words)) && wordsAfter(said, words)[0]?.text !== "not",
    // The words for a defect often deny something themselves, as "no check" does.
    mayBeDenied: true,
    example: [
      "The problem is a data race in the pool.",
      "The cause seems to be a division by zero.",
      "The issue is an uninitialized size.",
      "The bug appears to be an off-by-one.",
    ],
  },
  {
    name: "the reporter explains a defect in the code",
    kind: "cause",
    keyword: ["caus", "lead", "result", "since", "due to", "is that", "/blob/", ", so "],
    pattern: CODE,
    says: DEFECT,
    needs: ({ text, words }) => SOURCE_LINK.test(text) || (CODE.test(text) && EXPLAINS.has(words)),
    mayBeDenied: true,
    example: [
      "It crashes because `take` does not check the size.",
      "Here `size` overflows, which leads to the crash.",
      "Then `pool` is null, which results in the crash.",
      "It dies since the field `pool` is uninitialized.",
      "It is due to a race condition in `take`.",
      "The problem is that `pool` is null.",
      "The size is never checked at https://github.com/demo/demo/blob/main/pool.cc#L12 today.",
      "Nothing checks `name`, so `take` dereferences a null pointer.",
    ],
  },
  {
    name: "the reporter points at the faulty code",
    kind: "cause",
    keyword: ["problem", "bug is", "caused by", "down to"],
    pattern: SOURCE_LINE,
    says: wordList`problem|bug is|lies in|at|here, problem is related to, caused by, track*|trace*|narrow* ... down to`,
    needs: ({ text }, said) => SOURCE_LINE.test(text.slice(said.at(-1)?.end).replace(/(?<=.{60}) .*/, "")),
    example: [
      "The problem lies in pool.cc:12, as far as I see.",
      "The bug is in `Pool::take`, as far as I see.",
      "It is caused by `Pool::take`, as far as I see.",
      "I tracked it down to https://github.com/demo/demo/blob/main/pool.cc#L12 at last.",
    ],
  },
];

function wordsAfter(said: Word[], words: Word[]): Word[] {
  return words.filter(({ start }) => start > (said.at(-1)?.start ?? 0));
}

/** A change is blamed by the words right before or after it. Bisecting names one wherever in the sentence. */
function namesChangeBeside({ text, words }: Sentence, said: Word[]): boolean {
  const [before, after] = [text.slice(0, said[0]?.start), text.slice(said.at(-1)?.end)];
  const verb = said[0]?.text ?? "";
  if (verb.startsWith("bisect")) return CHANGE.test(text);
  if (BEGAN_TO_WORK.has(words)) return false;
  return CHANGE_NEXT.test(after) || (!/^(?:since|after|start|due|comes)/.test(verb) && CHANGE_LAST.test(before));
}

const isFix = ({ kind }: Statement) => kind === "solved" || kind === "patch";

function ruleOf(statement: Statement): Rule<StatedDiagnosis> {
  const { name, kind, keyword, pattern, says, needs, mayBeDenied, alsoInMood, example } = statement;
  const isSaidIn = (sentence: Sentence) =>
    // What a clause says, its sentence says too, and that is known without reading the clauses.
    says.has(sentence.words) &&
    sentence.clauses.some(({ words, mood, denied }) => {
      const span = says.find(words);
      const isMeant = mood === "stated" || mood === alsoInMood;
      const isStated = isMeant && (mayBeDenied || !denied) && words[0]?.text !== "if";
      return span && isStated && (needs?.(sentence, words.slice(span.from, span.to)) ?? true);
    });
  const gives = (_match: RegExpExecArray, line: Line) => {
    const sentence = isStatement(line) ? statementsOf(line).find(isSaidIn) : undefined;
    return sentence ? { kind, text: sentence.text } : null;
  };
  return { name, on: ["prose", "field"], keyword, pattern, gives, example };
}

/** A heading or a bare label states nothing, and a ticked box is the form's sentence, not the reporter's. */
function isStatement({ fenced, kind, text }: Line): boolean {
  return !fenced && !text.startsWith("- [") && (kind === "prose" || LABEL_AND_VALUE.test(text));
}

const statementsOf = memoized((line: Line) => {
  const whole = line.message.slice(0, MAX_PARAGRAPH_LENGTH);
  // The other readers' sentences lack a line's paths, and serve where it has none.
  return (whole === ownWordsOn(line) ? sentencesOn(line) : sentencesOf(whole)).filter(
    ({ text }) => !text.endsWith("?"),
  );
});

/** The rules for the most conclusive diagnosis come first. */
export const DIAGNOSIS_RULES = new RuleTable<StatedDiagnosis>([
  ...STATEMENTS.filter(isFix).map(ruleOf),
  {
    name: "a diff",
    on: ANY_LINE,
    keyword: "+++ b/",
    pattern: /^\+\+\+ b\/\S+\.(?:cc|cpp|cu|cuh|hpp|mm?|[ch])\b/,
    gives: () => ({ kind: "patch", text: null }),
    example: "+++ b/src/pool.cpp",
  },
  {
    name: "the result of git bisect",
    on: ANY_LINE,
    keyword: ["is the first bad commit", "refs/bisect/bad"],
    pattern: /^[\da-f]{40} is the first bad commit|refs\/bisect\/bad\)/,
    gives: (_match, { message }) => ({ kind: "culprit", text: message.replace(/^\* | \(\w{3} \w{3} .*/g, "") }),
    example: [`${"a1b2c3d4".repeat(5)} is the first bad commit`, "a1b2c3d (refs/bisect/bad) Pool the buffers"],
  },
  ...STATEMENTS.filter((statement) => !isFix(statement)).map(ruleOf),
]);

export function readDiagnosis(document: Document): StatedDiagnosis | null {
  const told = DIAGNOSIS_RULES.best(document);
  // The change that brought a crash says more than a reason for it.
  const isConclusive = told !== null && told.value.kind !== "cause";
  const match = isConclusive
    ? told
    : (answeredInForm(document) ??
      underHeading(FIX_HEADING, "patch", document) ??
      told ??
      underHeading(CAUSE_HEADING, "cause", document));
  if (!match) return null;
  const { kind, text } = match.value;
  document.note("diagnosis", kind, match);
  return { kind, text: text && text.length <= MAX_QUOTED_LENGTH ? redact(text) : null };
}

/** A heading alone is no diagnosis: a whole sentence of explanation has to follow it. */
function underHeading(title: KeyedPattern, kind: DiagnosisKind, document: Document): RuleMatch<StatedDiagnosis> | null {
  const heading = title.firstLine(document, "field");
  const below = heading ? document.lines.slice(heading.index + 1, heading.index + 1 + MAX_LINES_TO_EXPLANATION) : [];
  for (const line of below) {
    if (line.text.startsWith("#") && !line.fenced) break;
    const [sentence] = line.kind === "prose" && !line.fenced ? statementsOf(line) : [];
    if (sentence && explains(sentence))
      return { value: { kind, text: sentence.text }, rule: "an explanation under its heading", line };
  }
  return null;
}

function explains({ words, text }: Sentence): boolean {
  return words.length >= MIN_EXPLANATION_WORDS && !text.endsWith(":") && !NAMES_ONLY_THE_PLACE.test(text);
}

/** Some issue forms ask for the first bad commit. */
function answeredInForm(document: Document): RuleMatch<StatedDiagnosis> | null {
  const question = CULPRIT_HEADING.firstLine(document, "field");
  const line = question && document.lines[question.index + 1];
  const isAnswered = line && CHANGE.test(line.text) && !NAMES_NO_CULPRIT.test(line.text);
  return isAnswered ? { value: { kind: "culprit", text: line.text }, rule: "the form's first bad commit", line } : null;
}
