import type { Claim } from "../claims/claims.js";
import { isOlder } from "../claims/history.js";
import type { Document, Line } from "../document/document.js";
import type { Field } from "../environment/fields.js";
import { anyOf, matchesOf } from "../patterns.js";
import { type Clause, clauseAt } from "../prose/clauses.js";
import { crashesBelow, type Passage, passagesOf, passagesOn, resultAt } from "../prose/passages.js";
import type { RunResult } from "../prose/results.js";
import { wordList } from "../prose/word-list.js";
import { statedIn } from "../prose/wordings.js";
import { SHOWN_ATTEMPTS, TOLD_ATTEMPTS } from "./attempts.js";
import type { Attempt, Trial } from "./clues.js";

/** A sign of an attempt, before those of one post are merged. */
interface AttemptSign {
  attempt: Attempt;
  switch: string | null;
  result: RunResult | null;
  rule: string;
  line: Line;
}

/** What the readers of versions have found: the claims that have a result, and each package's installed version. */
export interface KnownVersions {
  claims: Claim[];
  installed: Map<string, string>;
}

const MAX_TRIALS = 100;
const RESULTS = { works: "helped", fails: "did-not-help" } as const;

/** What the reporter tried and how it went: one trial for each attempt, switch and post. */
export function readTrials(document: Document, fields: Field[], versions: KnownVersions): Trial[] {
  const shown = shownSigns(document);
  const signs = [...shown, ...versionSigns(versions, document), ...toldSigns(document), ...formSigns(fields)];
  signs.push(...otherSwitches(document, shown).filter((sign) => !helpsOnlyOlder(sign, versions)));

  const merged: AttemptSign[] = [];
  for (const sign of signs) {
    const isSame = (other: AttemptSign) =>
      other.attempt === sign.attempt &&
      other.line.post === sign.line.post &&
      (isOneCommand(other, sign) || other.switch === sign.switch || !other.switch || !sign.switch);
    const known = merged.find(isSame);
    // What they say outweighs what a paste shows.
    const isSurer = sign.result && (!known?.result || (sign.line.kind === "prose" && known.line.kind !== "prose"));
    // Where an opening post has the newest version both work and crash, something else makes the difference.
    const takesBack =
      sign.attempt === "latest-version" && sign.line.post <= 0 && sign.result === "fails" && known?.result === "works";
    if (!known && merged.length < MAX_TRIALS) merged.push(sign);
    else if (known && (isSurer || takesBack)) Object.assign(known, sign, { switch: known.switch ?? sign.switch });
  }

  return merged
    .sort((one, other) => one.line.index - other.line.index)
    .map((sign) => {
      const result = sign.result ? RESULTS[sign.result] : "unknown";
      document.note(`tried ${sign.attempt}`, result, sign);
      return { attempt: sign.attempt, result, post: sign.line.post, switch: sign.switch };
    });
}

/** "On 3.8.1, POOL=none still helps" says that on the reporter's own version it does not. */
function helpsOnlyOlder(sign: AttemptSign, { claims, installed }: KnownVersions): boolean {
  return claims.some(
    ({ key, version, result, sentence }) =>
      result === "works" &&
      sentence.text.includes(`${sign.switch}`) &&
      isOlder(version, installed.get(key ?? "") ?? version),
  );
}

/** Three variables that each set one thread are one attempt. */
function isOneCommand(one: AttemptSign, other: AttemptSign): boolean {
  return one.line === other.line && one.line.kind === "command";
}

const NOT_YET = wordList`not|never yet? try*|test*|run|ran|use*|check*|have|been|able
  can|could not run|install|use|try, no|without gdb|lldb|valgrind, not installed|found|available, unable to`;
const WITHOUT = wordList`without, remove*, drop*, unset*, omit*, leave*|left out, not use*|set*|pass*|add*`;
const TRYING = wordList`try*, test*, also, even, still, too, same, both, either, already, switch*, upgrade*, update*`;
const MAX_WORDS_AFTER_WITHOUT = 3;

/** The attempts that show as a typed switch or as a tool's output, on any kind of line. */
function shownSigns(document: Document): AttemptSign[] {
  return SHOWN_ATTEMPTS.all(document).flatMap(({ value: { text, ...shown }, rule, line }): AttemptSign[] => {
    if (line.kind !== "prose")
      return [{ rule, line, result: shown.switch ? resultOfRun(line, document) : null, ...shown }];
    const positionIn = ({ sentence }: Passage) => sentence.text.toLowerCase().indexOf(text.toLowerCase());
    const passage = passagesOn(line, document).find((passage) => positionIn(passage) >= 0);
    const at = passage && wordAt(passage, positionIn(passage));
    if (!passage || at === undefined || !isDone(clauseAt(passage.sentence, at))) return [];
    const result = resultOf(passage, at) ?? resultOfRun(line, document);
    if (!isLeftOut(passage, at)) return [{ rule, line, result, ...shown }];
    // "It only crashes without X" says that X helps.
    return result === "fails" && !TRYING.has(passage.sentence.words) ? [{ rule, line, result: "works", ...shown }] : [];
  });
}

const HEDGE = wordList`seem*, appear* to, apparently, probably, so far, i think|guess|believe, not ... confirm*`;

/** An opening post's "it seems to help" is too little to repeat as a fact. In a reply it answers what we asked. */
function resultOf(passage: Passage, at: number): RunResult | null {
  const result = resultAt(passage, at);
  return result === "works" && passage.line.post <= 0 && HEDGE.has(passage.sentence.words) ? null : result;
}

/** How a command went: as the paste below shows, or else as the sentence after it or the one that leads to it says. */
function resultOfRun(line: Line, document: Document): RunResult | null {
  const isAnnounced = line.kind === "prose" && line.text.endsWith(":");
  if (line.kind !== "command" && !isAnnounced) return null;
  if (crashesBelow(line, document)) return "fails";
  if (isAnnounced) return null;
  const [above, below] = [document.lines[line.index - 1], document.lines[line.index + 1]];
  const words = above?.text.endsWith(":") ? [below, above] : [below];
  const clauses = words
    .flatMap((other) =>
      other && !other.fenced && other.post === line.post ? passagesOn(other, document).slice(0, 1) : [],
    )
    .flatMap(({ sentence }) => sentence.clauses);
  return clauses.findLast(({ result }) => result)?.result ?? null;
}

function toldSigns(document: Document): AttemptSign[] {
  return statedIn(document, TOLD_ATTEMPTS).flatMap(({ value, rule, line, passage, span, clause }) => {
    if (line.kind === "field" && line.text.startsWith("#")) return [];
    const result = resultOf(passage, span.to - 1);
    const isToldByResult = value.as === "state" ? result !== null : result === "works";
    const isAttempt = value.as === "action" || isToldByResult || TRYING.has(clause.words);
    return isAttempt && isDone(clause) ? [{ attempt: value.attempt, switch: null, result, rule, line }] : [];
  });
}

/** A yes to a form's question such as "Have you reproduced the bug with the nightly?" is an attempt. */
function formSigns(fields: Field[]): AttemptSign[] {
  return fields
    .filter(({ label, value }) => /^yes/i.test(value) && /reproduc.*\b(?:nightly|latest)$/.test(label))
    .map(({ line }) => ({ attempt: "latest-version", switch: null, result: "fails", rule: "a form's answer", line }));
}

const RETESTED = wordList`still, same, too, also, persist*, remain*, fixed|fixes|solved|gone|helped, not help|fix`;
const DENIES_A_CRASH = wordList`no|not such? crash*|segfault*|error*, goes|went away`;
const UPGRADED = wordList`upgrade*|update* ... to`;

/** A version other than the installed one, with its result. A report that only compares two tells of no retest. */
function versionSigns({ claims, installed }: KnownVersions, document: Document): AttemptSign[] {
  return claims.flatMap(({ key, version, result, line, sentence }): AttemptSign[] => {
    const own = installed.get(key ?? "");
    const sign = { switch: null, result, line };
    if (own && isOlder(version, own)) return [{ ...sign, attempt: "older-version", rule: "an older version's result" }];
    const isNewer = own !== undefined && isOlder(own, version);
    const isRetest = RETESTED.has(sentence.words);
    const isFixedThere = isNewer && result === "works" && DENIES_A_CRASH.has(sentence.words);
    const isLatest =
      line.post > 0
        ? isNewer || (isRetest && !document.posts[0]?.text.includes(version))
        : isFixedThere || (isRetest && UPGRADED.has(sentence.words));
    return isLatest && (own || !key) ? [{ ...sign, attempt: "latest-version", rule: "a newer version's result" }] : [];
  });
}

const SWITCH = anyOf(
  [
    /\b[A-Z][A-Z\d]*_[A-Z\d_]+=[\w:.,/=-]*\w/, // NAME=value
    /(?<=`)--?[a-z][\w-]*(?:[ =][\w.,@-]+)?(?=`)/, // any flag and its value, in code marks
    /(?<![\w-])--[a-z][\w-]+(?:=[\w.,@-]*\w| \d+\b)?/,
  ],
  "g",
);
/** Each of those holds one of these. */
const MAY_HOLD_SWITCH = /=|[-`]-[a-z]/;

/** Any other variable or flag counts only where it made the crash go away, or was tried in vain. */
function otherSwitches(document: Document, shown: AttemptSign[]): AttemptSign[] {
  // A table's row is mostly about another report, or another run.
  const candidates = passagesOf(document).filter(
    ({ sentence, line }) => line.kind === "prose" && MAY_HOLD_SWITCH.test(sentence.text) && !line.text.startsWith("|"),
  );
  return candidates.flatMap((passage) => {
    const { sentence, line } = passage;
    const matches = [...matchesOf(sentence.text, SWITCH)];
    // A sentence with many holds a whole command.
    return (matches.length > 2 ? [] : matches).flatMap(({ 0: text, index }): AttemptSign[] => {
      const at = wordAt(passage, index);
      const isKnown = shown.some((sign) => sign.line === line && sign.switch?.startsWith(text.split(/[= ]/)[0] ?? ""));
      if (at === undefined || isKnown || !isDone(clauseAt(sentence, at))) return [];
      const result = resultOf(passage, at);
      if (!result || (result === "fails" && !IN_VAIN.has(sentence.words))) return [];
      const attempt = isLeftOut(passage, at) ? "without-switch" : "other-switch";
      return [{ attempt, switch: text, result, rule: "a switch and its result", line }];
    });
  });
}

const IN_VAIN = wordList`tried, even, still, same, not help|fix|solve|change, no luck|avail|difference|effect`;

function wordAt({ sentence }: Passage, position: number): number | undefined {
  const at = sentence.words.findIndex(({ end }) => end > position);
  return at < 0 ? undefined : at;
}

function isDone({ mood, words }: Clause): boolean {
  return mood === "stated" && !NOT_YET.has(words);
}

function isLeftOut({ sentence: { words } }: Passage, at: number): boolean {
  const before = words.slice(Math.max(0, at - MAX_WORDS_AFTER_WITHOUT), at);
  return WITHOUT.has(before) && before.at(-1)?.text !== "with";
}
