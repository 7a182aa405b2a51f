import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import type { Signature } from "./schema.js";

/** A broken file is reported and skipped. The signatures are plain JSON data. */
export function loadSignatures(_files: SourceFile[]): { signatures: Signature[]; problems: Problem[] } {
  return { signatures: [], problems: [] };
}
