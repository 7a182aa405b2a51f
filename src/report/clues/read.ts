import type { Clues } from "./clues.js";

/** What the reporter's words say about the crash, beyond its stack and versions. */
export function readClues(text: string): Clues {
  return { hasRepro: /^import /m.test(text), command: null, flaky: false, screenshot: false, tried: [], settings: [] };
}
