import { type Fingerprint, termsOf } from "./fingerprint.js";
import type { SimilarCrash } from "./similar-crash.js";

export interface PastCrash {
  number: number;
  state: SimilarCrash["state"];
  fingerprint: Fingerprint;
}

/** How many of a repository's crashes hold each term. */
export interface Frequencies {
  crashes: number;
  ofTerm: ReadonlyMap<string, number>;
}

const MAX_RESULTS = 10;

/** The candidates that resemble a crash, best first. */
export function rank(crash: Fingerprint, candidates: PastCrash[], _frequencies: Frequencies): SimilarCrash[] {
  const ours = termsOf(crash);
  return candidates
    .map(({ number, state, fingerprint }) => {
      const theirs = termsOf(fingerprint);
      const score = (2 * ours.filter((term) => theirs.includes(term)).length) / (ours.length + theirs.length);
      const sharedFrames = crash.frames.filter((frame) => fingerprint.frames.includes(frame));
      const sharedMessage = crash.message?.pattern === fingerprint.message?.pattern ? crash.message?.text : null;
      return { number, score, worthNaming: score > 0.7, state, sharedFrames, sharedMessage: sharedMessage ?? null };
    })
    .sort((a, b) => b.score - a.score || a.number - b.number)
    .slice(0, MAX_RESULTS);
}
