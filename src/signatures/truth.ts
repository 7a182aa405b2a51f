/** Null is unknown: the report does not say. */
export type Truth = boolean | null;

export function allTrue(truths: Truth[]): Truth {
  if (truths.includes(false)) return false;
  return truths.includes(null) ? null : true;
}

export function anyTrue(truths: Truth[]): Truth {
  if (truths.includes(true)) return true;
  return truths.includes(null) ? null : false;
}

export function negate(truth: Truth): Truth {
  return truth === null ? null : !truth;
}
