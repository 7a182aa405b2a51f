import type { Problem } from "../files/problem.js";
import type { SourceFile } from "../files/source-file.js";
import { readYaml, type YamlFile } from "../files/yaml.js";
import { lintSignature, patternsCutShort } from "./lint.js";
import { type Signature, SignatureSchema } from "./schema.js";

export interface SignatureFile {
  signature: Signature;
  problemAt: YamlFile<Signature>["problemAt"];
}

/** A broken file is reported and skipped. The signatures are plain JSON data, without their examples. */
export function loadSignatures(files: SourceFile[]): { signatures: Signature[]; problems: Problem[] } {
  const { sound, problems } = readSignatureFiles(files);
  return { signatures: sound.map(withoutExamples), problems };
}

export function withoutExamples({ signature: { examples: _, ...rest } }: SignatureFile): Signature {
  return rest;
}

export function readSignatureFiles(files: SourceFile[]): { sound: SignatureFile[]; problems: Problem[] } {
  const sound: SignatureFile[] = [];
  const problems: Problem[] = [];
  const pathOfId = new Map<string, string>();
  for (const file of files) {
    const { value: signature, problems: malformed, problemAt } = readYaml(file, SignatureSchema);
    problems.push(...malformed);
    if (!signature) continue;

    const faults = [...patternsCutShort(signature, file.text), ...lintSignature(signature)];
    const taken = pathOfId.get(signature.id);
    if (taken)
      faults.push({ path: ["id"], message: `duplicate id \`${signature.id}\`: ${taken} has it too; rename one` });
    problems.push(...faults.map(({ path, message }) => problemAt(path, message)));
    if (faults.length > 0) continue;
    pathOfId.set(signature.id, file.path);
    sound.push({ signature, problemAt });
  }
  return { sound, problems };
}
