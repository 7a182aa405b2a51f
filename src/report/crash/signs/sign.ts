// Every sign that can show a crash, as rules: `notices` for signals, `aborts` for fatal messages, `deaths` for
// crash reports, `gpu-faults`, and `told` for people's words. This file says what such a rule gives.

import { ANY_LINE } from "../../document/lines.js";
import type { Rule } from "../../document/rules.js";
import { anyText } from "../../patterns.js";

/** Who may tell of a crash and its signal, the most reliable first. */
export const WITNESSES = ["jvm", "printed", "exit code", "fatal message", "trace", "told", "unseen"] as const;
export type Witness = (typeof WITNESSES)[number];

/** What one line says about a crash. */
export interface Sign {
  /** Who tells of the crash on this line, or null where the line proves no crash by itself. */
  witness: Witness | null;
  signal: string | null;
  onGpu?: true;
  /** Set where the program says why it dies: with the cause, or with what follows from a cause on another line. */
  explains?: "cause" | "consequence";
}

/** Where ordinary build logs hold a rule's keyword, `rarePart` is a part of its pattern that they lack. It has no anchors. */
export type SignRule = Rule<Sign> & { rarePart?: RegExp };

/** A rule without what its list has in common. Without a pattern, it matches its keywords as they are spelt. */
export type SignPattern = Pick<SignRule, "name" | "example" | "withHeader" | "exactCase" | "rarePart"> & {
  keyword: string | readonly string[];
  pattern?: RegExp;
};

/** Rules that give their sign in one way. Messages are quoted anywhere, so they read every kind of line. */
export function signs(gives: Rule<Sign>["gives"], patterns: SignPattern[]): SignRule[] {
  return patterns.map((given) => ({
    ...given,
    on: ANY_LINE,
    pattern: given.pattern ?? anyText([given.keyword].flat()),
    gives,
  }));
}
