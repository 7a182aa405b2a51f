const REPRODUCES = /^(?!>).{0,40}\b(?:I|[Ww]e) (?:can|could|was able to|were able to) repro(?:duce)?\b(?!.*\?)/m;
const NAMES_THE_FIX =
  /^(?!>).{0,40}\b(?:[Tt]his|[Ii]t) (?:is|was|has been) fixed (?:by|in) \S*(?:#|\/pull\/)\d+\b(?!.*\?)/m;

/** Whether a comment by someone other than the reporter leaves nothing to ask: it gives a repro, or the fix. */
export function takesOver(comment: string): boolean {
  return NAMES_THE_FIX.test(comment) || (REPRODUCES.test(comment) && comment.includes("```"));
}
