import { comparableName } from "../../report/traces/frame-names.js";
import { quote } from "./markdown.js";

const MAX_NAME_LENGTH = 90;

/** A function's name as a code span. */
export function functionName(name: string): string {
  return quote(comparableName({ function: name }) ?? name, MAX_NAME_LENGTH);
}

/** A place in the source, such as `pool.cc:12` or `pool/__init__.py:3`. The result is untrusted. */
export function fileAndLine({ file, line }: { file: string | null; line: number | null }): string {
  const parts = file?.split(/[/\\]/) ?? [];
  const name = parts.slice(parts.at(-1) === "__init__.py" ? -2 : -1).join("/");
  return line ? `${name}:${line}` : name;
}

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** Lowers the first letter of a sentence that follows a colon. A first word with further capitals, such as CUDA, is a name. */
export function uncapitalised(text: string): string {
  return /^(?:A [a-zA-Z]{2}|[A-Z][a-z]+(?:[ ,]|$))/.test(text) ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
