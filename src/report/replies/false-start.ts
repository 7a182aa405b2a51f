import { DEATH } from "../prose/passages.js";

const ENDED_WITH_AN_ERROR = /\[Inferior \d+ \(process \d+\) exited with code 0[12]\]|No executable file specified/;
/** A parent that outlives its worker's crash also ends with an error. */
const TELLS_OF_A_WORKER = /\b(?:crashed|died|killed|terminated)\b|exit ?code\W{1,3}-\d/;

/**
 * Whether a reply shows a run under gdb that failed before it could crash, as after a mistyped path.
 * Its errors say nothing about the crash, and gdb itself works.
 */
export function isFalseStart(reply: string): boolean {
  return ENDED_WITH_AN_ERROR.test(reply) && !DEATH.test(reply) && !TELLS_OF_A_WORKER.test(reply);
}
