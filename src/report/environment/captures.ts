import { matchesOf } from "../patterns.js";
import type { Origin } from "./environment.js";
import { type Finding, found } from "./finding.js";
import { isPlatformVersion, isRelease } from "./version-text.js";

/** A key, a pattern whose first group holds its value, and how to decode that. */
export type Capture = [key: string, pattern: RegExp, decode?: (text: string) => string | undefined];

const MOST_MATCHES = 16;

/** For each key, what its first matching pattern holds: one value, or several if it has the `g` flag. */
export function capture(text: string, origin: Origin, captures: Capture[]): Finding[] {
  const findings: Finding[] = [];
  for (const [key, pattern, decode] of captures) {
    if (findings.some((finding) => finding.key === key)) continue;
    const matches = pattern.global ? [...matchesOf(text, pattern)].slice(0, MOST_MATCHES) : [pattern.exec(text)];
    const values = matches.map((match) => match && (decode ? decode(match[1] ?? match[0]) : match[1]));
    const exists = (value?: string | null) => value && (!isPlatformVersion(key) || isRelease(key, value));
    findings.push(...found(origin, key, ...values.filter(exists)));
  }
  return findings;
}
