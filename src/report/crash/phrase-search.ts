import { codeUnitsAt } from "../text/code-units.js";

const STEM_LENGTH = 3;
/** The low five bits of a character are the same in either case, and for both kinds of space. */
const BITS = 5;
const CHARACTER_MASK = (1 << BITS) - 1;
const STEM_MASK = (1 << (BITS * STEM_LENGTH)) - 1;

/** Three literal characters, of which the last is not optional. `\s` counts as a space. */
const STEM = /^(?:\\\W|\\s|[^\\.[(|?*+{^$]){3}(?![?*{])/;

/**
 * Finds any of many phrases in a long text, in any letter case. One large alternation would try every phrase at every
 * character; this tries only those whose first three characters are there, and is about ten times faster.
 */
export class PhraseSearch {
  readonly #slots = new Uint8Array(STEM_MASK + 1);
  /** Slot 0 stands for no phrase. */
  readonly #patterns: (RegExp | undefined)[] = [undefined];

  /** Each phrase is the source of a regular expression that starts with three literal characters. */
  constructor(phrases: string[]) {
    const byStem = new Map<number, string[]>();
    for (const phrase of phrases) {
      const stem = STEM.exec(phrase)?.[0].replaceAll("\\s", " ").replaceAll("\\", "");
      if (!stem) throw new Error(`The phrase ${phrase} must start with three literal characters`);
      const hash = [...stem].reduce((sum, character) => withCharacter(sum, character.charCodeAt(0)), 0);
      byStem.set(hash, [...(byStem.get(hash) ?? []), phrase]);
    }
    for (const [hash, sharing] of byStem) {
      this.#slots[hash] = this.#patterns.push(new RegExp(sharing.join("|"), "iy")) - 1;
    }
  }

  /** Where the first phrase at or after `from` starts, or -1. */
  indexIn(text: string, from = 0): number {
    const slots = this.#slots;
    let hash = 0;
    for (let block = from; block < text.length; ) {
      const units = codeUnitsAt(text, block);
      for (let at = 0; at < units.length; at++) {
        hash = withCharacter(hash, units[at] ?? 0);
        const slot = slots[hash];
        if (!slot) continue;
        const start = block + at - STEM_LENGTH + 1;
        const pattern = this.#patterns[slot];
        if (!pattern || start < from) continue;
        pattern.lastIndex = start;
        if (pattern.test(text)) return start;
      }
      block += units.length;
    }
    return -1;
  }
}

function withCharacter(hash: number, code: number): number {
  return ((hash << BITS) | (code & CHARACTER_MASK)) & STEM_MASK;
}
