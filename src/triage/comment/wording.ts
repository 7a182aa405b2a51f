import type { CrashKind } from "../../report/crash/crash.js";
import type { Frame } from "../../report/traces/trace.js";
import { quote } from "./markdown.js";

const LONGEST_NAME = 90;

export const CRASH_NOUNS: Record<CrashKind, string> = {
  segfault: "segfault",
  abort: "abort",
  "bus-error": "bus error",
  "illegal-instruction": "illegal-instruction crash",
  arithmetic: "arithmetic fault",
  trap: "trap",
  "gpu-fault": "GPU fault",
  other: "crash",
};

/** A function's name as a code span. */
export function functionName(name: string): string {
  return quote(name, LONGEST_NAME);
}

/** Such as "`f` in `lib.so`"; without `withPlace`, the function alone where it has a name. */
export function frameName(frame: Frame, withPlace: boolean): string {
  const file = frame.file?.split(/[/\\]/).at(-1);
  const place = frame.module ?? (file && (frame.line ? `${file}:${frame.line}` : file));
  if (!frame.function) return place ? quote(place, LONGEST_NAME) : "unnamed code";
  return withPlace && place
    ? `${functionName(frame.function)} in ${quote(place, LONGEST_NAME)}`
    : functionName(frame.function);
}

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a sentence that follows a colon. A first word with further capitals, such as CUDA, is a name. */
export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?=[a-z]+[ ,])/, (letter) => letter.toLowerCase());
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
