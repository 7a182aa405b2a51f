import { OTHER_TIME } from "../prose/neighbours.js";
import type { RunResult } from "../prose/results.js";
import { type WordList, wordList } from "../prose/word-list.js";

/**
 * Words around a version that change what its sentence says of it: in "it crashes since I upgraded from 1.2", the
 * sentence says `fails` and 1.2 works. In `says`, VERSION is the version with its name, and OTHER is any other one.
 */
export interface Relation {
  name: string;
  says: WordList;
  /** What each result becomes. `untold` is a sentence without one. The rule is passed over for a result not listed. */
  becomes: { works?: RunResult | null; fails?: RunResult | null; untold?: RunResult | null };
  /** Words that must stand in the sentence too. */
  needs?: WordList;
  /** Words that rule it out, in the sentence or in the next. */
  unless?: WordList;
  /** The relation holds in a guess or a wish too, since those take the past for granted. */
  evenIfHedged?: true;
  /** A test reads it, and expects this rule to speak for one of its versions or revisions. */
  example: string;
}

const UPGRADE = "upgrade*|update*|bump*|move*|going|went|migrate*|switch*|jump*|regress*|regression";
const RETREAT = "downgrade*|revert*|roll*|rollback|back";
const NO_CHANGE = wordList`still, same error|issue|problem|crash|result|thing, also, both, either, persist*, remain*
  not help|fix|solve|change, no luck|avail|difference, hope*, to see|fix|solve|check`;

/** The rule of a version that only marks where the crashes begin. The reporter need not have run it. */
export const BOUND = "earlier ones work";

/** The first rule that applies decides. */
export const VERSION_RELATIONS: Relation[] = [
  {
    name: "it only raised an error",
    says: wordList`VERSION ... raise*|throw*|threw ... not|without crash*|segfault*|abort*`,
    becomes: { fails: "works" },
    example: "In 2.3.1 this raised an exception and did not crash.",
  },
  {
    name: "went back from it",
    says: wordList`${RETREAT} ... from VERSION`,
    becomes: { works: "fails", fails: "fails", untold: "fails" },
    example: "Going back from 2.4.0 to 2.3.1 solved it.",
  },
  {
    name: "before upgrading from it",
    says: wordList`before|until|prior ... ${UPGRADE} ... from VERSION`,
    becomes: { works: "works", fails: "fails" },
    example: "It was fine before we upgraded from 2.3.1.",
  },
  {
    name: "upgraded from it",
    says: wordList`${UPGRADE} ... from|form VERSION, ${UPGRADE} ... VERSION ->|=>|→, VERSION 版? 本? 升|更 级|新
      ${UPGRADE} VERSION to OTHER, regression|regressed ... between VERSION, introduced|broke ... between VERSION`,
    becomes: { works: "fails", fails: "works" },
    unless: NO_CHANGE,
    example: "It has crashed since I upgraded from 2.3.1.",
  },
  {
    // Whoever tells of an upgrade in a bug report, and says no more, blames the upgrade.
    name: "reports an upgrade from it",
    says: wordList`upgraded|updated|upgrading|updating|moved|switched|migrated ... from|form VERSION
      after|since ... ${UPGRADE} ... from VERSION`,
    becomes: { untold: "works" },
    unless: wordList`${NO_CHANGE.source}, how, am|are|try* upgrading|updating`,
    example: "Odd output after upgrading from 2.3.1",
  },
  {
    name: "should be as it was",
    says: wordList`regression from|after VERSION, should ... as|like it? did? in|with|on VERSION
      same way|behavior|behaviour as in|with|on VERSION`,
    becomes: { untold: "works" },
    evenIfHedged: true,
    example: "This may be a regression from 2.3.1.",
  },
  {
    name: "later ones fail",
    says: wordList`version*|release*|build*|anything|everything|all|regression above|after|beyond|past|post VERSION
      newer|later|higher|greater than VERSION`,
    becomes: { fails: "works" },
    example: "Every release after 2.3.1 crashes.",
  },
  {
    name: "it fails after it",
    says: wordList`after VERSION .|,`,
    becomes: { fails: "works" },
    example: "The server stopped working after 2.3.1.",
  },
  {
    name: BOUND,
    says: wordList`before|below|until|< VERSION, prior|previous to VERSION, before|until ... to VERSION
      older|earlier|lower than VERSION`,
    becomes: { works: "fails", fails: null },
    example: "It worked before 2.3.1.",
  },
  {
    name: "compared with it",
    says: wordList`compared to|with VERSION, vs|versus|than VERSION, than in|with|on VERSION, vs . VERSION
      as it? did? in|with|on VERSION`,
    becomes: { fails: "works" },
    unless: wordList`${NO_CHANGE.source}, same as, as well`,
    example: "It is much slower than 2.3.1.",
  },
  {
    name: "changed since it",
    says: wordList`different|differently|differ* from|to|than in? VERSION, changed ... between VERSION
      higher|longer|larger|more ... than in|with|on VERSION, in|with|on VERSION it|this ... now`,
    becomes: { untold: "works" },
    unless: NO_CHANGE,
    example: "Something changed between 2.3.1 and 2.4.0.",
  },
  {
    name: "another is better",
    says: wordList`faster|better than VERSION`,
    becomes: { works: "fails" },
    example: "The old one is faster than 2.4.0.",
  },
  {
    name: "formerly on it",
    says: wordList`VERSION before|previously )|., used to run|work fine|well? in|on|with VERSION`,
    becomes: { fails: "works", untold: "works" },
    unless: NO_CHANGE,
    example: "It crashes now (we were on 2.3.1 before).",
  },
  {
    name: "kept while another changed",
    says: wordList`OTHER with the? same VERSION`,
    becomes: { works: null },
    example: "jaxlib 0.4.2 with the same jax 0.4.3 works.",
  },
  {
    name: "only a step went well",
    says: wordList`VERSION ... and|but then ... crash*|abort*|segfault*|die*
      rebuilt|recompiled ... with|against cuda|cudnn|rocm|gcc|clang|OTHER`,
    becomes: { works: null },
    example: "With 2.3.1 training finishes and then it aborts.",
  },
  {
    // Nobody settles on a version that crashes too.
    name: "settled on it",
    says: wordList`so|had|have|forced|now ... ${RETREAT}|stay*|stick*|stuck|pin* ... VERSION`,
    becomes: { untold: "works" },
    unless: wordList`${NO_CHANGE.source}, but, however, no|none ... work*, VERSION and|then|to|:`,
    example: "It segfaults, so I have gone back to 2.3.1.",
  },
  {
    name: "ran, unlike another",
    says: wordList`run*|ran|loads|loaded|trains|trained|imports|imported|can ... VERSION ... but|;|however|whereas`,
    becomes: { untold: "works" },
    needs: wordList`${OTHER_TIME.source}, OTHER`,
    unless: wordList`${NO_CHANGE.source}, too, not ... VERSION, install, reproduce*, OTHER ... work*|fine
      work* ... OTHER`,
    example: "It ran under 2.3.1; it dies under 2.4.0.",
  },
];

const BLAME = "introduce*|cause*|broke|broken|began|start*|bisect*|regression|regressed";

/** A commit or a pull request is also named as the culprit, which makes it the first bad one. */
export const REVISION_RELATIONS: Relation[] = [
  {
    name: "the fix",
    says: wordList`fix*|solve*|resolve*|address* ... by|in|with VERSION, VERSION fix*|solve*|resolve*, apply* VERSION`,
    becomes: { works: null, fails: null, untold: null },
    unless: wordList`revert*`,
    example: "This was fixed by commit 1a2b3c4.",
  },
  {
    name: "reverted it",
    says: wordList`revert*|undo*|without VERSION, VERSION is? reverted`,
    becomes: { works: "fails", fails: null, untold: null },
    example: "Reverting 1a2b3c4 makes the crash go away.",
  },
  ...VERSION_RELATIONS.filter(({ name }) => name === "upgraded from it" || name === BOUND),
  {
    name: "blamed",
    says: wordList`${BLAME} ... by|in|to|with|at|from|after VERSION, since|after VERSION, culprit ... VERSION
      narrow*|trace*|track*|point* it|this? down? to VERSION
      VERSION introduce*|cause*|broke|breaks, VERSION is the? culprit|cause|first, first bad ... VERSION`,
    becomes: { fails: "fails", untold: "fails" },
    unless: wordList`not|never ${BLAME}, still`,
    example: "I bisected it to 1a2b3c4.",
  },
];
