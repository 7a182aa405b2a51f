/** Spreads its factor's bits evenly: 2³² divided by the golden ratio. */
const SCATTER = 0x9e3779b1;

/** Twenty-four bits from a word's length and its first, middle and last characters. */
export function hashOf(text: string): number {
  const { length } = text;
  if (length === 0) return 0;
  const sample = (text.charCodeAt(0) << 21) ^ (text.charCodeAt(length >> 1) << 14) ^ (text.charCodeAt(length - 1) << 7);
  return Math.imul(sample ^ length, SCATTER) >>> 8;
}

/** The two of 32 bits that stand for a hash. */
export function bitsOf(hash: number): number {
  return (1 << (hash & 31)) | (1 << ((hash >> 5) & 31));
}

/** Whether a word may be among those whose bits were put together. */
export function mayHold(bits: number, hash: number): boolean {
  return (bitsOf(hash) & ~bits) === 0;
}

/** A map from words that is quick to tell that it lacks one, since each word of a report is tried on dozens. */
export class WordMap<T> {
  /** A Bloom filter: each key's hash sets its bits in one row. There are enough rows for most bits to stay clear. */
  private readonly rows: Int32Array;

  constructor(private readonly values: ReadonlyMap<string, T>) {
    this.rows = new Int32Array(2 ** Math.ceil(Math.log2(values.size + 1)));
    for (const text of values.keys()) {
      const hash = hashOf(text);
      this.rows[this.rowOf(hash)] = (this.rows[this.rowOf(hash)] ?? 0) | bitsOf(hash);
    }
  }

  get(word: { text: string; hash: number }): T | undefined {
    return mayHold(this.rows[this.rowOf(word.hash)] ?? 0, word.hash) ? this.values.get(word.text) : undefined;
  }

  private rowOf(hash: number): number {
    return (hash >> 10) & (this.rows.length - 1);
  }
}
