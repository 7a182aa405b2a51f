// Reads what the reporter says of versions, commits and nightly builds: which work and which fail.
// `mentions` finds them, the clause reader gives each sentence's result, `relations` corrects it, and `history` sums up.
import { memoized } from "../../basics/memoized.js";
import type { Document, Line } from "../document/document.js";
import { knownKey } from "../environment/known-packages.js";
import { isPlatformVersion } from "../environment/version-text.js";
import { clauseAt, type Sentence } from "../prose/clauses.js";
import { OTHER_TIME } from "../prose/neighbours.js";
import { crashesBelow, type Passage, passagesOn, resultAt, sentencesOn } from "../prose/passages.js";
import { type RunResult, readResult } from "../prose/results.js";
import { Lexicon, wordList } from "../prose/word-list.js";
import { type Word, wordOf } from "../prose/words.js";
import { mentionsIn, UNKNOWN_OWNER } from "./mentions.js";
import { REVISION_RELATIONS, type Relation, VERSION_RELATIONS } from "./relations.js";
import { type Revision, revisionAt } from "./revisions.js";

/** What is said of a version or a revision, by which rule, and where. */
interface Said {
  result: RunResult | null;
  rule: string;
  line: Line;
  sentence: Sentence;
}

export interface Claim extends Said {
  /** What it is a version of; null where the sentence does not say. */
  key: string | null;
  version: string;
}

export interface RevisionClaim extends Said, Revision {}

/** A text with more lines that hold versions, or with more claims, is a log, and the rest is not read. */
const MAX_LINES = 200;
const MAX_CLAIMS = 400;
const MAX_REVISIONS_OF_A_SENTENCE = 6;
const HAS_VERSION = /\d\.\d|\d{4}|(?:cuda|cudnn|driver|version).{0,4}\d/i;
/** The seven digits of a hash are counted in threes, which V8 matches without a loop, and so sooner. */
const HAS_REVISION = /[\da-f]{3}[\da-f]{3}[\da-f]|(?:#|pr |pull\/)\d\d|20\d\d-\d\d-/i;

/** Every version that these lines mention, with what they say of it. */
export function readClaims(lines: readonly Line[], document: Document, project: string | null): Claim[] {
  const claims: Claim[] = [];
  for (const line of lines.filter(({ message }) => HAS_VERSION.test(message)).slice(0, MAX_LINES)) {
    if (claims.length > MAX_CLAIMS) break;
    const onLine: Claim[] = [];
    for (const passage of passagesOn(line, document)) onLine.push(...claimsIn(passage, document, project));
    claims.push(...withOwners(onLine));
  }
  // A version that one sentence gives to the kernel or to a compiler is theirs in the others too.
  const foreign = new Set(claims.filter(({ key }) => key === UNKNOWN_OWNER).map(({ version }) => version));
  const known = claims.filter(({ key, version }) => key || (key === null && !foreign.has(version)));
  return withPastedResults(known, document);
}

export function readRevisionClaims(lines: readonly Line[], document: Document): RevisionClaim[] {
  const passages = lines
    .filter(({ kind, message }) => kind !== "command" && HAS_REVISION.test(message))
    .slice(0, MAX_LINES)
    .flatMap((line) => passagesOn(line, document));
  const claims: RevisionClaim[] = [];
  for (const passage of passages.slice(0, MAX_CLAIMS)) {
    const named = passage.sentence.words.map((_, at, words) => revisionAt(words, at));
    const revisions = named.filter((revision) => revision !== undefined).slice(0, MAX_REVISIONS_OF_A_SENTENCE);
    const places = revisions.map(({ at }) => at);
    for (const { kind, id, at } of revisions) {
      const { result, rule, line, sentence } = saidOf(at, places, passage, document, REVISION_RELATIONS);
      // A pull request is a change, not a state: it can only be blamed.
      claims.push({ kind, id, result: kind === "pull" && rule === PLAIN ? null : result, rule, line, sentence });
    }
  }
  return claims;
}

function claimsIn(passage: Passage, document: Document, project: string | null): Claim[] {
  const { line, sentence } = passage;
  const mentions = mentionsIn(sentence, project);
  const places = mentions.filter(({ key }) => key !== UNKNOWN_OWNER).map(({ at }) => at);
  const claims = mentions.map(({ key, version, at }): Claim => {
    if (key === UNKNOWN_OWNER) return { key, version, result: null, rule: PLAIN, line, sentence };
    const said = saidOf(at, places, passage, document, VERSION_RELATIONS);
    const isOneSetUp = said.result === "works" && places.length === 1 && comparesSetUps(sentence);
    return { key, version, result: isOneSetUp ? null : said.result, rule: said.rule, line, sentence };
  });
  return withoutContradictions(claims);
}

/** A sentence in which one version both works and fails compares two builds of it, and says nothing of the version. */
function withoutContradictions(claims: Claim[]): Claim[] {
  return claims.map((claim) => {
    const same = claims.filter(({ key, version }) => key === claim.key && version === claim.version);
    const isSaid = (result: RunResult) => same.some((other) => other.result === result);
    return isSaid("works") && isSaid("fails") ? { ...claim, result: null } : claim;
  });
}

/** The rule of a claim that no relation changed. */
export const PLAIN = "said in its clause";
/** The rule of a version to which someone may go, as in "please go back to 1.2". */
export const PROPOSED = "only proposed";
const TO_VERSION = wordList`to VERSION`;
const LABELLED = "under a label";

const lexiconOf = memoized((relations: Relation[]) => new Lexicon(relations.map((one) => [one, one.says])));

/** `at` is the index of the version's word, and `places` those of all the versions in the sentence. */
function saidOf(at: number, places: number[], passage: Passage, document: Document, relations: Relation[]): Said {
  const { sentence, line, next } = passage;
  const { mood } = clauseAt(sentence, at);
  const isStated = mood === "stated";
  const result = (isStated ? resultBeside(at, places, sentence) : null) ?? resultAt(passage, at);
  const words = withPlaceholders(sentence.words, at, places);
  const told = result ?? "untold";
  const phrases = lexiconOf(relations).all(words);
  const applies = ({ becomes, needs, unless, evenIfHedged }: Relation) =>
    (isStated || (evenIfHedged && mood === "hypothetical")) &&
    told in becomes &&
    (needs?.has(words) ?? true) &&
    !unless?.has(words) &&
    !(told === "untold" && next && unless?.has(next.words));
  const relation = relations.find((relation) => phrases.some(({ value }) => value === relation) && applies(relation));
  if (relation) return { result: relation.becomes[told] ?? null, rule: relation.name, line, sentence };
  if (!isStated) return { result, rule: TO_VERSION.has(words) ? PROPOSED : PLAIN, line, sentence };
  const labelled = result ? null : resultOfLabel(line, document);
  return { result: labelled ?? result, rule: labelled ? LABELLED : PLAIN, line, sentence };
}

/** Where a clause runs on, as in "works in 1.2 crashes in 1.3", each version has the words on its side. */
function resultBeside(at: number, places: number[], sentence: Sentence): RunResult | null {
  if (places.length < 2) return null;
  const clause = clauseAt(sentence, at);
  const start = sentence.words.findIndex((word) => clause.words.includes(word));
  const cuts = places.map((place) => place - start).filter((cut) => cut >= 0 && cut < clause.words.length);
  if (cuts.length < 2 || clause.denied) return null;
  const results = [-1, ...cuts].map((cut, part) => readResult(clause.words.slice(cut + 1, cuts[part])).result);
  if (!results.includes("works") || !results.includes("fails")) return null;
  return results[cuts.indexOf(at - start) + (results[0] ? 0 : 1)] ?? null;
}

/** Words that belong to a version as its name does. */
const PART_OF_NAME = wordList`the, version, v, release, build, commit, pr, pull, request, nightly, tag, latest, new
  old, current, previous, #, =, ==, [, ]`;

const RELATIVE_PREFIX = /^(?:pre|post)(?=-)/;

/** The sentence with one word for each version and its name: VERSION for the one at `at`, and OTHER for the rest. */
function withPlaceholders(words: Word[], at: number, places: number[]): Word[] {
  const replaced: Word[] = [];
  const endsInName = () => {
    const last = replaced.at(-1)?.text ?? "";
    return PART_OF_NAME.includes(last) || knownKey(last === ":" ? (replaced.at(-2)?.text ?? "") : last);
  };
  words.forEach((word, index) => {
    const isVersion = places.includes(index);
    while (isVersion && endsInName()) replaced.pop();
    const prefix = isVersion && RELATIVE_PREFIX.exec(word.text)?.[0];
    if (prefix) replaced.push(wordOf(prefix === "pre" ? "before" : "after"));
    replaced.push(isVersion ? wordOf(index === at ? "VERSION" : "OTHER") : word);
  });
  return replaced;
}

/** "With 1.2 it works on the CPU but crashes on the GPU" compares something other than versions. */
function comparesSetUps({ clauses, words }: Sentence): boolean {
  const results = clauses.filter(({ result }) => result);
  const but = clauses.findIndex(({ joint }) => joint === "contrast");
  const failsAfterBut = but > 0 && clauses.slice(but).some(({ result }) => result === "fails");
  return results[0]?.result === "works" && failsAfterBut && !OTHER_TIME.has(words);
}

const GOOD_LABEL = wordList`good|working version|commit|build|release|one, last ... good|working|worked, works, worked
  working fine|well`;
const BAD_LABEL = wordList`bad|broken|failing|non-working|crashing version|commit|build|release|one, not working`;
const LABEL = /^#|[:?*]$| (?:on|in|with)$/;
const MAX_LISTED = 4;
const MAX_ITEM_LENGTH = 40;
const MAX_LABEL_WORDS = 9;

/** "Last working version:" or "### First Bad Commit" above the line or its list, perhaps with the command that prints it. */
function resultOfLabel({ index, post }: Line, { lines }: Document): RunResult | null {
  const isItem = (line?: Line) => line && line.text.length <= MAX_ITEM_LENGTH && HAS_VERSION.test(line.text);
  let first = index;
  while (index - first < MAX_LISTED && lines[first]?.gap === 0 && isItem(lines[first]) && isItem(lines[first - 1]))
    first--;
  const above = lines[first - (lines[first - 1]?.kind === "command" ? 2 : 1)];
  if (above?.post !== post || /\d/.test(above.text) || !LABEL.test(above.text)) return null;
  const words = sentencesOn(above)[0]?.words.filter(({ text }) => /\w/.test(text)) ?? [];
  if (words.length > MAX_LABEL_WORDS) return null;
  return BAD_LABEL.has(words) ? "fails" : GOOD_LABEL.has(words) ? "works" : null;
}

/** "numba 0.58 works. With 0.59 it dies": a paragraph goes on about the package that it named. */
function withOwners(claims: Claim[]): Claim[] {
  let named: Claim | undefined;
  return claims.map((claim) => {
    if (claim.key && !isPlatformVersion(claim.key)) named = claim;
    if (claim.key !== null) return claim;
    const isSameSeries = named && Number.parseInt(named.version, 10) === Number.parseInt(claim.version, 10);
    return { ...claim, key: isSameSeries ? (named?.key ?? null) : null };
  });
}

/** "With 1.2 I get:" and "With 1.3 I get:", each above a paste, of which one shows a crash and the other none. */
function withPastedResults(claims: Claim[], document: Document): Claim[] {
  const leadIns = claims.filter(({ result, line }) => !result && line.kind !== "output" && /[:：]\W?$/.test(line.text));
  if (leadIns.length < 2) return claims;
  const shown = new Map(leadIns.map((claim) => [claim, crashesBelow(claim.line, document)]));
  const isOpposed = (claim: Claim) =>
    leadIns.some(
      (other) => other.key === claim.key && other.version !== claim.version && shown.get(other) === !shown.get(claim),
    );
  return claims.map((claim) =>
    typeof shown.get(claim) === "boolean" && isOpposed(claim)
      ? { ...claim, result: shown.get(claim) ? "fails" : "works", rule: "shown by the paste below" }
      : claim,
  );
}
