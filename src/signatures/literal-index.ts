// Rules signatures out in one pass over a text, however many there are, by the runs of letters that they need.

import { memoized, once } from "../basics/memoized.js";
import type { Crash } from "../report/crash/crash.js";
import { SIGNAL_NAMES } from "../report/crash/signals.js";
import { type EvidenceKey, evidenceKeysOf } from "./conditions.js";
import { bareModule, framePattern, segmentsOf } from "./frames.js";
import { alternatives, literalsOfRegex } from "./patterns.js";
import { HASH_COUNT, type Hashes, hashesOfGlob, type Runs } from "./runs.js";
import type { Condition, FramePattern, Pattern, Signature } from "./schema.js";

const WORD_KEYS = ["message", "log", "text", "title"] as const;

/** A set of signals has a bit for each, and the lowest for an unknown one. */
const bitOf = (signal?: string | null) => 1 << (SIGNAL_NAMES.indexOf(signal ?? "") + 1);
const EVERY_SIGNAL = ~0;

/** The words that a condition needs. Each inner list is a choice, of which one will do. */
interface Needs {
  words: Hashes[][];
  frames: Hashes[][];
  branches: Needs[][];
}

/** A signature, with what rules it out before it is tested. */
interface Candidate {
  signature: Signature;
  signals: number;
  needs(): Needs;
}

/** One pattern that could be a signature's evidence. */
interface Entry {
  candidate: Candidate;
  key: EvidenceKey;
  hashes: Hashes;
}

/** A signature's entries are made once, however many repositories' indexes hold it. */
export const indexEntriesOf = memoized((signature: Signature): Entry[] => {
  const entries: Entry[] = [];
  const keys = evidenceKeysOf(signature);
  const candidate = { signature, signals: signalsOf(signature.match), needs: once(() => needsOf(signature.match)) };
  const add = (condition: Condition) => {
    for (const key of keys) {
      if (condition[key] === undefined) continue;
      for (const hashes of evidenceHashes(condition, key)) entries.push({ candidate, key, hashes });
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
  private readonly wordless: Candidate[];

  /** With `only`, a signature is found by that kind of evidence alone. */
  constructor(signatures: readonly Signature[], only?: EvidenceKey) {
    const entries = signatures.flatMap(indexEntriesOf).filter(({ key }) => !only || key === only);
    this.wordless = [...new Set(entries.filter(({ hashes }) => hashes.length === 0).map(({ candidate }) => candidate))];
    this.entries = entries.filter(({ candidate }) => !this.wordless.includes(candidate));
    const uses = new Uint16Array(HASH_COUNT);
    for (const { hashes } of this.entries) for (const hash of hashes) uses[hash] = (uses[hash] ?? 0) + 1;
    const rarestOf = (hashes: Hashes) => hashes.reduce((a, b) => ((uses[b] ?? 0) < (uses[a] ?? 0) ? b : a));
    // Neighbouring runs mostly come together, so each half of the words gives one.
    const halvesOf = (hashes: Hashes) => [hashes.slice(0, (hashes.length + 1) >> 1), hashes.slice(hashes.length >> 1)];
    this.pairs = Uint16Array.from(this.entries.flatMap(({ hashes }) => halvesOf(hashes).map(rarestOf)));
  }

  /** The signatures that may match a report with these runs, and with the crash that the reader saw. */
  candidates(runs: Runs, crash: Crash | null): Signature[] {
    const signal = bitOf(crash?.signal);
    const found = this.wordless.filter(({ signals }) => signals & signal);
    for (const index of runs.pairsAmong(this.pairs)) {
      const { candidate, hashes } = this.entries[index] as Entry;
      // A signature's entries stand together.
      if (candidate !== found.at(-1) && candidate.signals & signal && runs.hasAll(hashes)) found.push(candidate);
    }
    // Without a crash the runs may be those of the raw text, which lacks demangled names.
    return found.filter((one) => meets(one.needs(), runs, crash !== null)).map(({ signature }) => signature);
  }
}

function signalsOf({ signal, known }: Condition): number {
  const own = signal ? alternatives(signal).reduce((set, one) => set | bitOf(one), bitOf(null)) : EVERY_SIGNAL;
  return known?.signal ? own & signalsOf(known) & ~bitOf(null) : own;
}

function meets({ words, frames, branches }: Needs, runs: Runs, withFrames: boolean): boolean {
  const hasOne = (choice: Hashes[]) => choice.some((hashes) => runs.hasAll(hashes));
  if (!words.every(hasOne) || (withFrames && !frames.every(hasOne))) return false;
  return branches.every((choice) => choice.some((branch) => meets(branch, runs, withFrames)));
}

/** Leaves out each choice that any report has, such as one with a word too short for a run. */
function needsOf(condition: Condition, needs: Needs = { words: [], frames: [], branches: [] }): Needs {
  for (const key of [...WORD_KEYS, "frames"] as const) {
    const choice = evidenceHashes(condition, key);
    if (condition[key] && choice.every(({ length }) => length)) needs[key === "frames" ? key : "words"].push(choice);
  }
  const branches = condition.any?.map((branch) => needsOf(branch));
  if (branches?.every((branch) => Object.values(branch).some(({ length }) => length))) needs.branches.push(branches);
  for (const part of [...(condition.all ?? []), ...alternatives(condition.known)]) needsOf(part, needs);
  return needs;
}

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
  // A trace may spell `{lambda}` without that word.
  const wordsOf = (glob: string) => segmentsOf(glob).join("*").replaceAll("{lambda}", "*");
  if (name) return alternatives(name).map((pattern) => hashesOf(pattern, wordsOf));
  const modules = alternatives(module).map((pattern) => hashesOf(pattern, bareModule));
  return [...modules, ...alternatives(file).map((pattern) => hashesOf(pattern))];
}

/** `comparable` turns a glob into the form in which it is looked for. */
function hashesOf(pattern: Pattern, comparable = (glob: string) => glob): Hashes {
  return hashesOfGlob(typeof pattern === "string" ? comparable(pattern) : literalsOfRegex(pattern).join("*"));
}
