import type { Origin } from "./environment.js";
import { type Finding, found } from "./finding.js";
import { isPlatformVersion, isRelease } from "./version-text.js";

/** A key, a pattern whose first group holds its value, and how to decode that. */
export type Capture = [key: string, pattern: RegExp, decode?: (text: string) => string | undefined];

const MOST_MATCHES = 16;

/** The first match of each pattern, or the first several of one with the `g` flag. */
export function capture(text: string, origin: Origin, captures: Capture[]): Finding[] {
  return captures.flatMap(([key, pattern, decode]) => {
    const matches = pattern.global ? [...text.matchAll(pattern)].slice(0, MOST_MATCHES) : [pattern.exec(text)];
    const values = matches.map((match) => match && (decode ? decode(match[1] ?? match[0]) : match[1]));
    return found(origin, key, ...values.filter((value) => value && (!isPlatformVersion(key) || isRelease(key, value))));
  });
}
