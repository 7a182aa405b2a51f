import { InputError } from "../files/input-error.js";

const MAX_RECORD_MB = 32;
const BETWEEN_RECORDS = /[^\s,[\]]|\n/g;
const STRUCTURE = /["{}\n]/g;
const STRING_END = /["\\\n]/g;

/**
 * The objects of JSON Lines, of a JSON array, or of several arrays in a row as `gh api --paginate` prints them,
 * each with the line that it starts on. Only one is in memory at a time.
 */
export async function* jsonRecords(
  pieces: AsyncIterable<string>,
  name: string,
): AsyncGenerator<{ record: Record<string, unknown>; line: number }> {
  let line = 1;
  let firstLine = 1;
  let depth = 0;
  let inString = false;
  let arrays = 0;
  let held = "";
  let at = 0;
  const fault = (cause: string, where = firstLine) => new InputError(`${name}:${where}: ${cause}`);

  for await (const piece of pieces) {
    let start = 0;
    while (at < piece.length) {
      const wanted = inString ? STRING_END : depth > 0 ? STRUCTURE : BETWEEN_RECORDS;
      wanted.lastIndex = at;
      const end = wanted.test(piece) ? wanted.lastIndex : piece.length + 1;
      if (depth === 0) arrays += bracketBalance(piece.slice(at, end - 1));
      const found = piece[end - 1];
      at = Math.min(end, piece.length);
      if (found === undefined) break;
      if (found === "\\" && inString) at++;
      else if (found === "\n" && inString) throw fault("invalid JSON: the line ends inside a string", line);
      else if (found === "\n") line++;
      else if (depth === 0 && found !== "{") throw fault("invalid JSON: expected an issue, starting with `{`", line);
      else if (found === '"') inString = !inString;
      else if (found === "{" && depth++ === 0) [start, firstLine] = [at - 1, line];
      else if (found === "}" && --depth === 0) {
        yield { record: parse(held + piece.slice(start, at), fault), line: firstLine };
        held = "";
      }
    }
    // An escape at the very end of a piece skips the first character of the next.
    at -= piece.length;
    if (depth > 0) held += piece.slice(start);
    if (held.length > MAX_RECORD_MB * 2 ** 20) throw fault(`this issue is larger than ${MAX_RECORD_MB} MB`);
  }
  if (depth > 0) throw fault("invalid JSON: the issue that starts here never ends");
  if (arrays > 0) throw fault("invalid JSON: the file ends before the array does", line);
}

function bracketBalance(gap: string): number {
  return gap.split("[").length - gap.split("]").length;
}

function parse(json: string, fault: (cause: string) => Error): Record<string, unknown> {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw fault(`invalid JSON: ${(error as Error).message}`);
  }
}
