// Tells a message that a program printed from one that a person only mentions.
import { sentencesOf } from "../report/prose/clauses.js";
import { wordList } from "../report/prose/word-list.js";
import type { SearchedLine } from "./lines.js";
import { foldedParts, foldText } from "./patterns.js";
import type { Pattern } from "./schema.js";

/** Words of a person, which a program does not put before its message. */
const SPEECH = wordList`i, we, my, our, you, user*, people, the, a, an, like, such as, about, say*, print*, of, for, if
  when, with`;
const SUFFERING = wordList`i|we ... get|got|getting|see|saw|hit|receive*|encounter*
  fail*|crash*|die*|abort*|exit*|stop*|end* with`;
const PAST_OR_PROPOSED = wordList`if, instead, used to, suggest*, propose*`;
/** Words that deny the message itself, unlike the "not" of "it does not start: MESSAGE". */
const DENIAL = wordList`not|never|longer show*|see|get|print*|say*, there is|was no, unlike, different from`;
/** A denial counts where it stands this close to the message. */
const MAX_DENIAL_WORDS = 5;
const MAX_LEAD_LENGTH = 300;
const QUOTE_MARK = /["`“]/;
const WORDS_AFTER_QUOTE = /["`”] ?[a-z]+ [a-z]+ [a-z]+/;

/** Whether a line that holds a pattern is output, or tells of output that the writer got. */
export function isPrinted(line: SearchedLine, pattern: Pattern): boolean {
  if (line.kind === "output" || line.kind === "frame") return true;
  const { before, rest } = splitAt(line, pattern);
  const sentence = sentencesOf(before).at(-1);
  const clause = sentence?.clauses.findLast(({ words }) => SUFFERING.has(words));
  if (clause) return clause.mood === "stated" && !clause.denied && !PAST_OR_PROPOSED.has(clause.words);
  const isQuoted = QUOTE_MARK.test(before) && (/[a-z]/.test(before) || WORDS_AFTER_QUOTE.test(rest));
  return !isQuoted && !SPEECH.has(sentence?.words ?? []);
}

/** Whether the writer says that the program did not print a pattern's words. */
export function isDenied(line: SearchedLine, pattern: Pattern): boolean {
  if (line.kind !== "prose" || !QUOTE_MARK.test(line.text)) return false;
  const { before } = splitAt(line, pattern);
  if (!QUOTE_MARK.test(before.slice(-1))) return false;
  const words = sentencesOf(before).at(-1)?.clauses.at(-1)?.words ?? [];
  return DENIAL.has(words.filter(({ text }) => /\w/.test(text)).slice(-MAX_DENIAL_WORDS));
}

function splitAt(line: SearchedLine, pattern: Pattern): { before: string; rest: string } {
  const text = foldText(line.text);
  const start = Math.max(0, text.indexOf(foldedParts(pattern).find(Boolean) ?? ""));
  return { before: text.slice(Math.max(0, start - MAX_LEAD_LENGTH), start), rest: text.slice(start) };
}
