import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { decoderFor, SNIFFED_BYTES } from "./decode.js";
import { asInputError } from "./input-error.js";

type Bytes = AsyncIterable<Uint8Array>;

/** The text of a file that may be gzipped, piece by piece, so that a reader can stop at its limit. */
export async function* textStream(source: Bytes, name: string): AsyncGenerator<string> {
  try {
    let bytes = await peek(source);
    if (bytes.head[0] === 0x1f && bytes.head[1] === 0x8b) {
      // A failure reaches the reader through the last stream, so the callback has nothing to do.
      bytes = await peek(pipeline(Readable.from(bytes.all), createGunzip({ chunkSize: 1 << 18 }), () => {}));
    }
    const decoder = decoderFor(bytes.head, name);
    for await (const chunk of bytes.all) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw asInputError(error, name);
  }
}

/** Looks at the start of a stream without losing it. */
async function peek(source: Bytes): Promise<{ head: Uint8Array; all: Bytes }> {
  const chunks = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < SNIFFED_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  return { head, all: prepend(head, chunks) };
}

/** Puts back what was taken from the front of a stream. */
export async function* prepend<T>(head: T, rest: AsyncIterator<T>): AsyncGenerator<T> {
  try {
    yield head;
    for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
  } finally {
    await rest.return?.();
  }
}
