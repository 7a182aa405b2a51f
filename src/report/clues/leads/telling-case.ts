// The reporter's sentence on when it crashes and when it does not.
import type { Document } from "../../document/document.js";
import type { Sentence } from "../../prose/clauses.js";
import { type WordList, wordList } from "../../prose/word-list.js";
import { wordsOf } from "../../prose/words.js";
import { plainText, quotableSentences, TROUBLE } from "./quotable.js";

const WELL = "fine|well|correctly|perfectly|normally|properly|flawlessly|successfully|ok|okay|expected";
const HAPPENS = "happen*|occur*|appear*|crash*|segfault*|fail*|reproduce*|trigger*|affect|affects";

/** "Work" alone is too often something else: "trying to get it to work", "work around". */
const IS_SOUND = wordList`
  work*|run*|ran|function* ... ${WELL}, works|worked with|on|in|without, work*|run* without any? ${TROUBLE}
  it|this|everything|code|model always|does? works|worked|work, test|tests pass
  goes|went away, disappear*, no longer ${HAPPENS}
  no ${TROUBLE} with|on|when|if, no crash*|segfault*|seg|segment|segmentation|problem*|issue*
  not happen*|occur*|appear|crash*|segfault*|abort|affect
  not ... see|get|reproduce|trigger ... with|on|without|when|if|for`;
/** Words which say that the program ran up to some point, that something else went well, or what a form asks for. */
const NO_CASE = wordList`
  at first, for a while, right away, until, sometimes, expect, should, installs, compiles, builds, restart*, thank*, please
  install*|compil*|built|build*|download* it|was|is|went? successfully|fine|ok|well, successfully install*|compil*|built|download*
  no error message*|log*|output, not appear|seem to be`;

interface LeadWording {
  name: string;
  says: WordList;
  needs?(sentence: Sentence): boolean;
  example: string;
}

const saysItWorks = ({ clauses }: Sentence) => clauses.some(({ result }) => result === "works");
/** Words of someone who still looks for a cure. */
const NOT_YET = wordList`how, anyone, someone, help, hope*, be fixed|solved|resolved`;
const CONDITION = wordList`if, when, after, without, with, using, only, unless, but, however, while, other, another, same`;
/** A number, a name in code marks, or the word "version". */
const NAMES_SOMETHING = /\d|`|version/;
/** "Without any error" says that it works, and not under which condition. */
const NO_TROUBLE = /\bwith(?:out| no) (?:any )?(?:error|problem|issue)/i;

/** The most telling come first. */
export const CASE_WORDINGS: LeadWording[] = [
  {
    name: "it comes in one case only",
    says: wordList`only seem*|appear*? to? ${HAPPENS}, ${HAPPENS} only, ${TROUBLE} ... restricted|specific|limited to
      narrow* it|this? down to`,
    example: "This only happens with two streams.",
  },
  {
    name: "something that ends it",
    says: wordList`fixes|fixed|solves|solved|resolves|resolved|avoids it|this|the ${TROUBLE}, fixes|fixed|solves|solved it
      as a workaround|work-around, workaround is|:`,
    needs: (sentence) => saysItWorks(sentence) && !NOT_YET.has(sentence.words),
    example: "Rebuilding protobuf with the same flags fixed it.",
  },
  {
    name: "a case that works, set against the one that does not",
    says: IS_SOUND,
    needs: (sentence) => CONDITION.has(wordsOf(sentence.text.replace(NO_TROUBLE, ""))) && saysItWorks(sentence),
    example: "If it is built without AVX-512, everything works fine.",
  },
  {
    name: "a model, a version or a device that works",
    says: IS_SOUND,
    needs: (sentence) => NAMES_SOMETHING.test(sentence.text) && saysItWorks(sentence),
    example: "The 7B model runs fine.",
  },
];

/** The sentence that best tells when it crashes and when not, such as "It is fine without AVX-512". Untrusted. */
export function tellingCaseIn(document: Document): string | null {
  for (const { says, needs } of CASE_WORDINGS) {
    const isTold = (sentence: Sentence) =>
      says.has(sentence.words) && !NO_CASE.has(sentence.words) && (needs?.(sentence) ?? true);
    const found = quotableSentences(document).find(isTold);
    if (found) return plainText(found);
  }
  return null;
}
