// Rules signatures out in one pass over a text, however many there are, by the runs of letters that they need.

import { memoized } from "../basics/memoized.js";
import { type EvidenceKey, evidenceKeysOf } from "./conditions.js";
import { bareModule, framePattern, segmentsOf } from "./frames.js";
import { alternatives, literalsOfRegex } from "./patterns.js";
import { HASH_COUNT, type Hashes, hashesOfGlob, type Runs } from "./runs.js";
import type { Condition, FramePattern, Pattern, Signature } from "./schema.js";

const WORD_KEYS = ["message", "log", "text", "title"] as const;

/** One pattern that could be a signature's evidence. */
interface Entry {
  signature: Signature;
  key: EvidenceKey;
  hashes: Hashes;
}

/** A signature's entries are made once, however many repositories' indexes hold it. */
export const indexEntriesOf = memoized((signature: Signature): Entry[] => {
  const entries: Entry[] = [];
  const keys = evidenceKeysOf(signature);
  const add = (condition: Condition) => {
    for (const key of keys) {
      if (condition[key] === undefined) continue;
      for (const hashes of evidenceHashes(condition, key)) entries.push({ signature, key, hashes });
    }
    condition.all?.forEach(add);
    condition.any?.forEach(add);
    if (condition.known) add(condition.known);
  };
  add(signature.match);
  return entries;
});

export class LiteralIndex {
  private readonly entries: Entry[];
  /** Two hashes of each entry, laid flat: nearly every entry is dismissed on these alone. */
  private readonly pairs: Uint16Array;
  /** The signatures that have evidence without words. */
  private readonly wordless: Signature[];

  /** With `only`, a signature is found by that kind of evidence alone. */
  constructor(signatures: readonly Signature[], only?: EvidenceKey) {
    const entries = signatures.flatMap(indexEntriesOf).filter(({ key }) => !only || key === only);
    this.wordless = entries.filter(({ hashes }) => hashes.length === 0).map(({ signature }) => signature);
    this.entries = entries.filter(({ hashes }) => hashes.length > 0);
    const uses = new Uint16Array(HASH_COUNT);
    for (const { hashes } of this.entries) for (const hash of hashes) uses[hash] = (uses[hash] ?? 0) + 1;
    const rarestOf = (hashes: Hashes) => hashes.reduce((a, b) => ((uses[b] ?? 0) < (uses[a] ?? 0) ? b : a));
    // Neighbouring runs mostly come together, so each half of the words gives one.
    const halvesOf = (hashes: Hashes) => [hashes.slice(0, (hashes.length + 1) >> 1), hashes.slice(hashes.length >> 1)];
    this.pairs = Uint16Array.from(this.entries.flatMap(({ hashes }) => halvesOf(hashes).map(rarestOf)));
  }

  /** The signatures that may match a text with these runs. */
  candidates(runs: Runs): Signature[] {
    const found = new Set(this.wordless);
    for (const index of runs.pairsAmong(this.pairs)) {
      const entry = this.entries[index];
      if (entry && runs.hasAll(entry.hashes)) found.add(entry.signature);
    }
    return [...found].filter(({ match }) => hasItsWords(match, runs));
  }
}

/** False where a condition needs words that the texts lack, as one does that narrows a common `log` with `text`. */
function hasItsWords(condition: Condition, runs: Runs): boolean {
  const { words, all, any } = needsOf(condition);
  return (
    words.every((patterns) => patterns.some((hashes) => runs.hasAll(hashes))) &&
    (all?.every((part) => hasItsWords(part, runs)) ?? true) &&
    (any?.some((part) => hasItsWords(part, runs)) ?? true)
  );
}

const needsOf = memoized((condition: Condition) => ({
  words: WORD_KEYS.filter((key) => condition[key]).map((key) => evidenceHashes(condition, key)),
  all: condition.all,
  any: condition.any,
}));

function evidenceHashes(condition: Condition, key: EvidenceKey | "text"): Hashes[] {
  // No words stand for these, so they rule nothing out.
  if (key === "signal" || key === "fault_address" || key === "repeats") return [[]];
  if (key !== "frames") return alternatives(condition[key]).map((pattern) => hashesOf(pattern));
  const frames = (condition.frames ?? []).map((entry) => hashesOfFrame(framePattern(entry)));
  // Every frame must be there, so the one with the most telling names stands for all.
  const weakest = (frame: Hashes[]) => Math.min(...frame.map(({ length }) => length));
  return frames.sort((a, b) => weakest(b) - weakest(a))[0] ?? [];
}

function hashesOfFrame({ function: name, module, file }: FramePattern): Hashes[] {
  if (name) return alternatives(name).map((pattern) => hashesOf(pattern, (glob) => segmentsOf(glob).join("*")));
  const modules = alternatives(module).map((pattern) => hashesOf(pattern, bareModule));
  return [...modules, ...alternatives(file).map((pattern) => hashesOf(pattern))];
}

/** `comparable` turns a glob into the form in which it is looked for. */
function hashesOf(pattern: Pattern, comparable = (glob: string) => glob): Hashes {
  return hashesOfGlob(typeof pattern === "string" ? comparable(pattern) : literalsOfRegex(pattern).join("*"));
}
