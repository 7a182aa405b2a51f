import { align, type Frequencies, isContainerCode, NO_FREQUENCIES } from "./align.js";
import type { Fingerprint } from "./fingerprint.js";
import type { SimilarCrash } from "./similar-crash.js";

type Shared = Pick<SimilarCrash, "sharedFrames" | "sharedMessage">;

const WORTH_NAMING = 0.7;
/** From here on two messages are the same one, with other values in it. */
const SAME_MESSAGE = 0.7;
const OTHER_FILE = 0.75;
const OTHER_SIGNAL = 0.8;

/** One kind of evidence that both crashes have. */
interface Evidence {
  likeness: number;
  /** Its say in the score. */
  weight: number;
  /** The highest score that it can justify, given how much of it is shared. */
  ceiling: number;
}

/** The ceilings for one shared term, for two, and so on. */
const CEILINGS = {
  frames: [0.65, 0.85, 1],
  python: [0.4, 0.55, 0.75, 0.85],
  message: [0.6, 0.8, 0.95],
};

export function compare(
  ours: Fingerprint,
  theirs: Fingerprint,
  frequencies: Frequencies,
): Omit<SimilarCrash, "number" | "state"> {
  const evidenceOf = (
    kind: keyof typeof CEILINGS,
    weight: number,
    a: string[],
    b: string[],
    factor = 1,
  ): Evidence[] => {
    if (a.length === 0 || b.length === 0) return [];
    const shared = common(a, b).filter((term) => !isContainerCode(term)).length;
    const ceiling = CEILINGS[kind].slice(0, Math.max(1, shared)).at(-1) ?? 0;
    return [{ likeness: factor * align(a, b, frequencies), weight, ceiling }];
  };
  const evidence = [
    ...evidenceOf("frames", 1, ours.frames, theirs.frames),
    ...evidenceOf("python", 0.25, ours.python, theirs.python),
    ...evidenceOf("message", 1, ours.message?.words ?? [], theirs.message?.words ?? [], fileFactor(ours, theirs)),
  ];
  const sum = (of: (one: Evidence) => number) => evidence.reduce((total, one) => total + of(one), 0);
  const likeness = sum((one) => one.likeness * one.weight) / (sum((one) => one.weight) || 1);
  const ceiling = 1 - evidence.reduce((doubt, one) => doubt * (one.likeness > 0 ? 1 - one.ceiling : 1), 1);
  const score = Math.round(100 * likeness * ceiling * (differ(ours.signal, theirs.signal) ? OTHER_SIGNAL : 1)) / 100;
  return { score, worthNaming: score >= WORTH_NAMING, ...sharedBy(ours, theirs) };
}

export function sharedBy(ours: Fingerprint, theirs: Fingerprint): Shared {
  const frames = common(ours.frames, theirs.frames);
  const sameMessage = align(ours.message?.words ?? [], theirs.message?.words ?? [], NO_FREQUENCIES) >= SAME_MESSAGE;
  return {
    sharedFrames: frames.length > 0 ? frames : common(ours.python, theirs.python),
    sharedMessage: (sameMessage && ours.message?.text) || null,
  };
}

function fileFactor(ours: Fingerprint, theirs: Fingerprint): number {
  return differ(ours.message?.file, theirs.message?.file) ? OTHER_FILE : 1;
}

function common(ours: string[], theirs: string[]): string[] {
  return ours.filter((term) => theirs.includes(term));
}

/** An unknown value differs from none. */
function differ(a: string | null | undefined, b: string | null | undefined): boolean {
  return Boolean(a && b && a !== b);
}
