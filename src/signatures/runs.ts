// Tells quickly that a text lacks some words. Both are reduced to hashes of their runs of five letters and digits.
// All else is skipped, so wrapping, quoting and Markdown cannot hide the words.
// V8 runs the loop over a text twice as fast where its arrays and the functions that it calls are constants.

/** The length of a run, in letters and digits. */
const RUN_LENGTH = 5;
const BITS = 5;
const HASH_BITS = 16;
export const HASH_COUNT = 2 ** HASH_BITS;

/** Five bits for each letter or digit, the same in both letter cases; zero for all other characters. */
const CODES = new Uint8Array(2 ** 16);
/** How far each character moves a run. Skipping by a table needs no branch, which would be mispredicted at every word. */
const SHIFTS = new Uint8Array(2 ** 16);
for (let unit = 0; unit < 128; unit++) {
  if (!/[a-z\d]/i.test(String.fromCharCode(unit))) continue;
  CODES[unit] = unit & 31;
  SHIFTS[unit] = BITS;
}

const extend = (run: number, unit: number) => (run << (SHIFTS[unit] as number)) | (CODES[unit] as number);
/** The shift drops the characters before the last five. */
const hashOf = (run: number) => Math.imul(run, 0x9e3779b1 << (32 - BITS * RUN_LENGTH)) >>> (32 - HASH_BITS);

/** The hashes of one pattern's words, all of which a text has where it matches. */
export type Hashes = readonly number[];

/** No run crosses a `*`. */
export function hashesOfGlob(glob: string): Hashes {
  const hashes: number[] = [];
  let run = 0;
  let length = 0;
  for (let at = 0; at < glob.length; at++) {
    if (glob[at] === "*") length = 0;
    const unit = glob.charCodeAt(at);
    if (!SHIFTS[unit]) continue;
    run = extend(run, unit);
    if (++length >= RUN_LENGTH) hashes.push(hashOf(run));
  }
  return hashes;
}

/** The UTF-16 code units of the piece of text that is being scanned. A huge log is never copied whole. */
const piece = new Uint16Array(64 * 1024);
const pieceAsBytes = Buffer.from(piece.buffer);

/**
 * For each hash, the number of the last scan that met it. One table serves all texts, so that it stays in the cache,
 * and it is cleared only when the numbers run out.
 */
const seen = new Uint8Array(HASH_COUNT);
const MAX_SCAN_NUMBER = 255;
let scanNumber = 0;
let scanned: Runs | undefined;

/** The runs of some texts. Asking two of these in turns is slow, since each is then scanned again. */
export class Runs {
  constructor(private readonly texts: readonly string[]) {}

  hasAll(hashes: Hashes): boolean {
    if (scanned !== this) this.scan();
    for (const hash of hashes) if (seen[hash] !== scanNumber) return false;
    return true;
  }

  /** Takes pairs of hashes, laid flat, and gives the indexes of those of which the texts have both. */
  pairsAmong(pairs: Uint16Array): number[] {
    if (scanned !== this) this.scan();
    const indexes: number[] = [];
    const mark = scanNumber;
    for (let at = 0; at < pairs.length; at += 2) {
      if (seen[pairs[at] as number] === mark && seen[pairs[at + 1] as number] === mark) indexes.push(at / 2);
    }
    return indexes;
  }

  private scan(): void {
    scanned = this;
    if (scanNumber === MAX_SCAN_NUMBER) seen.fill(0);
    scanNumber = (scanNumber % MAX_SCAN_NUMBER) + 1;
    for (const text of this.texts) {
      for (let start = 0, run = 0; start < text.length; start += piece.length) {
        const bytes = pieceAsBytes.write(text.slice(start, start + piece.length), "utf16le");
        run = markPiece(run, bytes >> 1, scanNumber);
      }
    }
  }
}

/** Goes on from a run, and returns the last one. Four characters to a turn halve the time; zeros fill the last turn. */
function markPiece(start: number, length: number, mark: number): number {
  piece.fill(0, length, length + 3);
  let run = start | 0;
  for (let at = 0; at < length; at += 4) {
    const first = extend(run, piece[at] as number);
    const second = extend(first, piece[at + 1] as number);
    const third = extend(second, piece[at + 2] as number);
    run = extend(third, piece[at + 3] as number);
    seen[hashOf(first)] = seen[hashOf(second)] = seen[hashOf(third)] = seen[hashOf(run)] = mark;
  }
  return run;
}
