import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** All the code between a thread and its fingerprint. Should it come to import another directory, add that one. */
const READER_DIRECTORIES = ["../../report", "../../similarity"];
const SOURCE_FILE = /\.(js|ts|json)$/;

let version: string | undefined;

/** A digest of the reader's own code, so that any change to it has old entries read again. */
export function readerVersion(): string {
  version ??= digestOfCode();
  return version;
}

function digestOfCode(): string {
  const hash = createHash("sha256");
  for (const relative of READER_DIRECTORIES) {
    const directory = fileURLToPath(new URL(relative, import.meta.url));
    const names = readdirSync(directory, { recursive: true, encoding: "utf8" });
    for (const name of names.filter((name) => SOURCE_FILE.test(name)).sort()) {
      hash.update(readFileSync(join(directory, name)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}
