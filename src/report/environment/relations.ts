// What the words right around a version make of a sentence's verdict.
import type { Mention } from "./mentions.js";
import type { Verdict } from "./verdict-words.js";

const ORIGIN = /\bfrom (?:[a-z][a-z_.-]*[ =]{1,2}){0,2}[vbr]?$/i;
const UPGRADE = /\b(?:upgrad|updat|bump|mov|going|migrat|switch|regress)\w* (?:\S+ ){0,6}from /i;
export const RETREAT = /\b(?:downgrad\w+|revert\w*|roll\w* ?back|back to)\b/i;
const LATER_THAN =
  /\b(?:versions?|releases?|builds?|anything|everything) (?:above|after|newer than|later than) (?:\w+ )?[vb]?$/i;
const EARLIER_THAN = /\b(?:before|prior to|older than|earlier than|below) (?:[\w.]+ ){0,3}[vb]?$/i;
const OWN =
  /\b(?:(?:and|but) (?:i am|i'm|we are) (?:now )?(?:on|using)|\d\S* with (?:the )?(?:current|same)) (?:[a-z.]+[ =]{1,2})?v?$/i;
const USED_TO = /\bused to (?:run|work) (?:fine |well )?(?:in|on|with) (?:[a-z.]+ )?v?$/i;
const BEFORE_UPGRADE = /\b(?:before|until|prior to) (?:\w+ ){0,2}up(?:grad|dat)/i;
const UPGRADED = /\b(?:upgrad|updat|bump|regress)/i;
const COMPARED =
  /\b(?:compared (?:to|with)|vs\.?|unlike|(?:regress\w+|introduced|broke)\b.{0,40} between|(?:no longer|any ?more)\b.{0,60} as (?:it did )?(?:in|with|on)) (?:[a-z.]+ ?){0,2}$/i;
const REFUGE =
  /\b(?:so|ha(?:d|ve) to|forced to|for now),? (?:(?:i|we|am|are|have|had|just|now|to|i'm|i've) ){0,3}(?:revert|downgrad|roll|(?:go\w*|went) back|stay|stick|pin)\w* (?:[a-z.]+[ =]{1,2}){0,4}v?$/i;
const LOOK_BACK = 90;
const UNCHANGED = /\b(?:still|same|also|both|help)/i;
// These follow a version.
const UPGRADE_IN_CHINESE = /^ ?(?:版本)?(?:升级|更新)[到至]/;
const ARROW = /^ ?(?:-+>|=>|→)/;
const FORMERLY = /^ (?:before|previously)\W*$/i;
/** More was said of it, in words that we do not know. */
const GOES_ON = /\b(?:but|however|and|then)\b|[,:?]/i;

/** Words such as "from" and "before" make a version the other side of what the sentence says. */
export function turned(verdict: Verdict | null, mention: Mention, sentence: string): Verdict | null {
  const { before, after } = around(mention, sentence);
  const isLeftBehind = (ARROW.test(after) && UPGRADED.test(before)) || UPGRADE_IN_CHINESE.test(after);
  if (ORIGIN.test(before) && RETREAT.test(before)) return "fails";
  if ((ORIGIN.test(before) && UPGRADE.test(before)) || isLeftBehind) {
    if (verdict === "works" && BEFORE_UPGRADE.test(before)) return verdict;
    return verdict === "works" || UNCHANGED.test(sentence) ? "fails" : verdict && "works";
  }
  if (verdict === "fails" && USED_TO.test(before) && !UNCHANGED.test(sentence)) return "works";
  if (verdict === "works" && OWN.test(before)) return null;
  if (verdict === "fails" && LATER_THAN.test(before)) return "works";
  if (verdict === "fails" && (COMPARED.test(before) || FORMERLY.test(after)) && !UNCHANGED.test(sentence))
    return "works";
  return verdict === "works" && EARLIER_THAN.test(before) ? "fails" : verdict;
}

/** "So I have gone back to 1.2": nobody settles on a version that crashes too. */
export function isRefuge(mention: Mention, sentence: string): boolean {
  const { before, after } = around(mention, sentence);
  return REFUGE.test(before) && !ORIGIN.test(before) && !GOES_ON.test(after);
}

function around({ start, version }: Mention, sentence: string): { before: string; after: string } {
  return {
    before: sentence.slice(Math.max(0, start - LOOK_BACK), start),
    after: sentence.slice(start + version.length),
  };
}
