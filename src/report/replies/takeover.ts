import { Document } from "../document/document.js";
import { passagesOf } from "../prose/passages.js";
import { wordList } from "../prose/word-list.js";

const MAY_TAKE_OVER = /repro|fixed/;
const REPRODUCES = /^(?:I|We) (?:can|could|was able to|were able to) repro/;
const NAMES_THE_FIX = /^(?:Thanks, )?(?:[Tt]his|[Ii]t) (?:is|was|has been) fixed (?:by|in) \S{0,100}(?:#|\/pull\/)\d/;
const TAKES_IT_BACK = wordList`but, still, not, ?`;

/** Whether a comment by someone other than the reporter leaves nothing to ask: it gives a program, or the fix. */
export function takesOver(comment: string): boolean {
  if (!MAY_TAKE_OVER.test(comment)) return false;
  const document = new Document("", [comment]);
  const says = (opening: RegExp) =>
    passagesOf(document).some(({ sentence }) => opening.test(sentence.text) && !TAKES_IT_BACK.has(sentence.words));
  return says(NAMES_THE_FIX) || (says(REPRODUCES) && document.of("code").length > 0);
}
