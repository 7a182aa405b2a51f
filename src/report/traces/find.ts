import type { Trace } from "./trace.js";

/** The first crash's crashing thread in a cleaned text. */
export function findTrace(_text: string): Trace | null {
  return null;
}
