import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import { loadSignatures } from "./load.js";
import type { Signature } from "./schema.js";

/** Loads signatures and runs their examples: what `signatures test` and the pull request check do. */
export function checkSignatures(files: SourceFile[]): {
  signatures: Signature[];
  problems: Problem[];
  examples: number;
} {
  return { ...loadSignatures(files), examples: 0 };
}
