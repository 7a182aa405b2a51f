import { Lexicon, wordList } from "./word-list.js";
import type { Word } from "./words.js";

/** What a clause says of the program. */
export type RunResult = "works" | "fails";

const BE = "is|was|are|were|be|been";
const RUN = "run*|ran|train*|load*|go*|went|start*|import*|execute*";

/** The crash, or any other trouble, as a noun or as a verb. */
const TROUBLE = wordList`crash*, segfault*, seg-fault*, seg|segmentation|segment fault*, segv, sigsegv, sigabrt
  sigill, sigbus, sigfpe, abort*, core dump*, coredump*, core_dump, dump* core, illegal instruction|memory
  access violation, double free, die*, dying, hang*, error*, exception*, issue*, problem*, trouble*, bug*, buggy
  fail*, failure*, fault*, faulty, oom, out of memory, break*, broke, broken, borked, bad, go*|went wrong, wrong, incorrect, garbage
  gibberish, nan, regress*, regression*, non-working, happen*, occur*, reproduce*, reproducible, repro, appear*
  affect*, trigger*, exhibit*, suffer*, observed, introduced, it|this|that all? started|began, is new in
  has|have it|this too|also|as, slow, slowly, slowdown, worse, different output*|result*|behavior|behaviour, ❌, 报错
  崩溃, 不行, 没用, 段错误, 问题`;

/** Verbs that no word of success in the same clause outweighs. */
const DIES = wordList`crashes, crashed, segfaults, segfaulted, aborts, aborted, dies, died, fails, failed
  hangs, freezes, slower, process|server|worker ${BE} gone`;

/** Words for meeting the trouble. They count only where they are denied: "2.3 did not have this". */
const MET = wordList`have|has|had|see|saw|seen|hit|get|got|show*|do|notice*|experience*|encounter* this|it
  have|see|saw|seen|get that .|in|on|with, the case, such thing, raise*, throw*, thrown, warning*`;
/** Words for being there. They count only where they are denied of the trouble: "the bug is not there", but not "the file is not there". */
const PRESENCE = wordList`exist*, present, there, seen, show* up`;
const STANDS_FOR_TROUBLE = wordList`it|this|that does|did|is|was`;

const SUCCESS = wordList`work*, fine, ok, okay, good, alright, all right, succeed*, success, successful, successfully
  pass|passes|passed, normally, correctly, properly, perfectly, smoothly, flawlessly, cleanly, happily
  as expected|intended, unaffected, ${RUN} well|normal|great|through|again
  ${RUN} it|the? script|program|code? to the? end|completion, all|everything ${BE} well
  can ... again, completes, finishes, faster, ${BE}|${RUN} very|perfectly|completely? stable|correct|green|normal
  correct|expected|right result*|output*|performance, instead of crashing|segfaulting|aborting
  was|were actually? possible, used to run|be, was|were able to ${RUN}|use|serve|export|convert
  i|we could ${RUN}|use|serve|export|convert, it|this|that runs|ran, can run, ✅, ✔, 正常, 可以运行, 可以跑, 可以的, 能跑, 是好的`;

/** Words that say that the trouble ended. */
const CURE = wordList`fixes|fixed, solves|solved, resolves|resolved, help|helps|helped, cure*, avoids|avoided
  restores, workaround, work* around, did|does the trick|job, back to normal
  fix|solve|resolve|prevents|stops|stopped|removes|eliminates it|this|that|the, go*|went away, disappear*, vanish*
  gone, absent, get*|got around|rid, make*|made ... stop, solution is|was, fix is|was, 解决`;

/** Words that say that the trouble went on. */
const UNCHANGED = wordList`
  still, persist*, remain*, same result*|thing|behavior|behaviour|outcome|story|here|with|for|on|in, ${BE} the? same
  no luck|avail|difference|change|effect|dice|joy|improvement, change* nothing, nothing change*, in vain, 还是, 仍然, 依然`;

/** Words for what a program does. They mean trouble where they are denied: "it does not start". */
const OPERATION = wordList`${RUN}, finish*, complete*, change*, matter*, fix, solve, resolve, make* a|any difference
  use, build, compile`;

/** Phrases that hold a word of the lists above, but say nothing of how a run went. */
const UNRELATED = wordList`am|are|been|i|we|while|when working, work* on a|an|it|this, working directory|dir|tree
  at|my|your|our|the|of|using work, code|order|how to work, fine tune*
  ${RUN} stable diffusion, work queue*|group*|item*|stealing, bug|security fix*
  good example|idea|morning|day|luck|news|way|first|enough, for good
  success|successfully install*|built|download*|compile*, install*|built|download*|compiled successfully
  it|this|that runs|ran into|out|on|under|with|in|as, forward|backward|first|second|a|the|to|i|we pass
  pass* a|an|the|in|to, any|your|for|some|please|the|need|you help, itself|logic|part ${BE}? work*|fine|ok
  not sure|only|know|certain|using|setting|passing, no matter|idea|clue, not yet? try*|test*|check* to? reproduce?
  able to install ... without ... problem*|issue*|error*
  install*|build*|built|compile* correctly|properly|cleanly|fine|ok, everything correctly, still using|only
  can|could not raise, to raise, gone back|to|through, for|by working, prevents ... from, linear|logistic regression, bug ], issue ]
  the|this issue #, same ${BE}? true, nothing else, only works|supported|implemented on|for the? cpu|gpu|cuda`;

/** Words that deny whatever is said of a run in the next few words. */
const NOT = wordList`not, never, no longer, neither, nor, none, nothing, unable, free of|from, stop* being
  fail* to, 不, 没, 未, 无法`;
/** Words that deny only the noun that follows: "without a crash", but not "without workers it crashes". */
const NO = wordList`no, without, zero, stop*`;
const BEFORE_NOUN = wordList`a, an, any, the, this, that, such, single, more, further, apparent, obvious, above, same`;
const PRONOUN = wordList`i, we, it, this, that, the, still`;
const MAX_DENIED_WORDS = 7;

type Denial = "not" | "no";
/** The kinds of word that say something of a run only where they are denied. */
type Weak = "met" | "presence" | "operation";
type Meaning = "cure" | "success" | "dies" | "trouble" | "unchanged" | "unrelated" | Weak | Denial;

/** The longest phrase wins, and among equals the first list. */
const MEANINGS = new Lexicon<Meaning>([
  ["unrelated", UNRELATED],
  ["not", NOT],
  ["cure", CURE],
  ["unchanged", UNCHANGED],
  ["success", SUCCESS],
  ["dies", DIES],
  ["trouble", TROUBLE],
  ["no", NO],
  ["met", MET],
  ["presence", PRESENCE],
  ["operation", OPERATION],
]);

/** What a meaning says, plain and denied. The first row that a clause has decides: "fixes the crash" is a cure. */
const RESULTS: [Meaning, denied: boolean, RunResult][] = [
  ["cure", true, "fails"],
  ["success", true, "fails"],
  ["operation", true, "fails"],
  ["cure", false, "works"],
  ["dies", false, "fails"],
  ["success", false, "works"],
  ["dies", true, "works"],
  ["trouble", true, "works"],
  ["met", true, "works"],
  ["trouble", false, "fails"],
  ["unchanged", false, "fails"],
];

/** What the words of one clause say of a run, and whether they hold a denial. */
export function readResult(words: readonly Word[]): { result: RunResult | null; denied: boolean } {
  /** The first row of `RESULTS` that the words have. */
  let decisive = RESULTS.length;
  const say = (meaning: Meaning, isDenied: boolean) => {
    const row = RESULTS.findIndex((row) => row[0] === meaning && row[1] === isDenied);
    if (row >= 0) decisive = Math.min(decisive, row);
  };
  let denied = false;
  let deniedUntil = -1;
  for (let at = 0; at < words.length; ) {
    const { value: meaning, length = 1 } = MEANINGS.at(words, at) ?? {};
    if (meaning === "not" || meaning === "no") {
      denied = true;
      deniedUntil = meaning === "not" ? at + length + MAX_DENIED_WORDS : reachOfNo(words, at);
      if (words[at]?.text.startsWith("fail")) say("trouble", false);
    } else if (meaning) {
      const isOfTrouble = meaning === "presence" && (TROUBLE.has(words) || STANDS_FOR_TROUBLE.has(words));
      say(isOfTrouble ? "met" : meaning, at <= deniedUntil);
      // "I did not get it to work" denies the work, so a weak meaning leaves the denial open.
      // So does a verb before its adverb: "it is not triggered properly".
      const isWeak = meaning === "met" || meaning === "presence" || meaning === "operation";
      if (!isWeak && !words[at + length]?.text.endsWith("ly")) deniedUntil = -1;
    }
    at += length;
  }
  return { result: RESULTS[decisive]?.[2] ?? null, denied };
}

/** "No" at the start of a clause denies its subject, and so all of it: "no older release works". */
function reachOfNo(words: readonly Word[], at: number): number {
  if (at <= 1 && words[at]?.text === "no" && words[0]?.text !== "with") {
    return PRONOUN.lengthAt(words, at + 1) > 0 ? -1 : at + MAX_DENIED_WORDS;
  }
  let noun = at + 1;
  while (BEFORE_NOUN.lengthAt(words, noun) > 0) noun++;
  return noun;
}
