/** Input that cannot be used. The message names the file and the cause, and is all that a user needs to see. */
export class InputError extends Error {}

const SNIFFED_BYTES = 4096;

/** Text as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (looksBinary(text.slice(0, SNIFFED_BYTES))) {
    throw new InputError(`${name}: this is a binary file; give the text of the report or log`);
  }
  return text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows as a zero in every other byte.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length / head.length;
  if (zeros(1) > 0.3 && zeros(0) < 0.05) return "utf-16le";
  if (zeros(0) > 0.3 && zeros(1) < 0.05) return "utf-16be";
  return "utf-8";
}

/** A crashing program may print a few stray bytes, so one NUL does not make a file binary. */
function looksBinary(head: string): boolean {
  let control = 0;
  for (const character of head) if (character < "\x07" || (character > "\x0f" && character < "\x1b")) control++;
  return control > 2 && control > head.length / 50;
}
