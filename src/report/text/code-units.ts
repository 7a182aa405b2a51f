const BLOCK_LENGTH = 4096;
const units = new Uint16Array(BLOCK_LENGTH);
const bytes = Buffer.from(units.buffer);

/**
 * The UTF-16 code units of a text from `start` on, as many as one block holds. The next call overwrites them.
 * `charCodeAt` is three times slower in a loop that meets strings of several internal layouts.
 */
export function codeUnitsAt(text: string, start: number): Uint16Array {
  return units.subarray(0, bytes.write(text.slice(start, start + BLOCK_LENGTH), "utf16le") / 2);
}
