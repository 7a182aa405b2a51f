import type { Report } from "../report/report.js";
import { comparableName, isInformative } from "../report/traces/frame-names.js";

/** What is compared of a crash. Plain data, and untrusted. */
export interface Fingerprint {
  /** Distinct informative function names, innermost first. */
  frames: string[];
  /** Why the program said it died, as printed and without what varies between runs. */
  message: { text: string; pattern: string } | null;
}

const MAX_FRAMES = 20;

/** Null where the report has nothing that tells its crash from others. */
export function fingerprintOf(report: Report): Fingerprint | null {
  const names = (report.trace?.stack ?? []).filter(isInformative).flatMap((frame) => comparableName(frame) ?? []);
  const frames = [...new Set(names)].slice(0, MAX_FRAMES);
  const text = report.messages[0];
  const message = text ? { text, pattern: text.replace(/\d+/g, "0") } : null;
  return frames.length > 0 || message ? { frames, message } : null;
}

/** The parts whose frequency in a repository is counted. */
export function termsOf({ frames, message }: Fingerprint): string[] {
  return message ? [message.pattern, ...frames] : frames;
}
