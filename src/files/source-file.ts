import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "./decode.js";

/** A file's text, from a disk or from GitHub. */
export interface SourceFile {
  path: string;
  text: string;
}

export function isYamlPath(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function readSourceFile(path: string): SourceFile {
  return { path, text: decodeText(readFileSync(path), path) };
}

/** Every YAML file below a directory, in a stable order. */
export function readYamlFiles(directory: string): SourceFile[] {
  return readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter(isYamlPath)
    .sort()
    .map((name) => readSourceFile(join(directory, name)));
}
