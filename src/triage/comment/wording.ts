import { comparableName } from "../../report/traces/frame-names.js";
import type { Frame } from "../../report/traces/trace.js";
import { quote } from "./markdown.js";

const LONGEST_NAME = 90;
const LONGEST_READ_MESSAGE = 5000;
const SOURCE_PATH = /\.(?:cc?|cpp|cuh?|h|hpp|mm?):\d/;

/** A function's name as a code span. */
export function functionName(name: string): string {
  return quote(comparableName({ function: name }) ?? name, LONGEST_NAME);
}

/** A fatal message as a code span, without the directories that would crowd out its words. */
export function messageText(message: string): string {
  const words = message.slice(0, LONGEST_READ_MESSAGE).split(" ");
  return quote(words.map((word) => (SOURCE_PATH.test(word) ? word.split(/[/\\]/).at(-1) : word)).join(" "));
}

/** Such as "`f` in `lib.so`"; without `withPlace`, the function alone where it has a name. */
export function frameName(frame: Frame, withPlace: boolean): string {
  const file = frame.file?.split(/[/\\]/).at(-1);
  const place = frame.module ?? (file && (frame.line ? `${file}:${frame.line}` : file));
  if (!frame.function) return place ? `unnamed code in ${quote(place, LONGEST_NAME)}` : "unnamed code";
  return withPlace && place
    ? `${functionName(frame.function)} in ${quote(place, LONGEST_NAME)}`
    : functionName(frame.function);
}

export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** For a sentence that follows a colon. A first word with further capitals, such as CUDA, is a name. */
export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?=[a-z]+[ ,])/, (letter) => letter.toLowerCase());
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
