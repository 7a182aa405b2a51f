import type { Thread } from "../report/thread.js";

const MAX_TITLE_LENGTH = 256;
const NAME = /\w+(?:\.\w+)*/g;
/** `snake_case`, `camelCase` or `a.dotted.path`. */
const CODE_NAME = /[a-z]_[a-z]|[a-z][A-Z]|\.[a-z]\w*\.[a-z]/;
const WORD = /[A-Za-z][a-z]{3,}/g;

/** The words of the code names in an issue's title: mostly the operation that crashed, which a message may not name. */
export function subjectOf({ title, repository }: Thread): string[] {
  const project = repository?.toLowerCase() ?? "";
  const words = (title.slice(0, MAX_TITLE_LENGTH).match(NAME) ?? [])
    .filter((name) => CODE_NAME.test(name) && !project.includes(name.toLowerCase()))
    .flatMap((name) => name.slice(name.lastIndexOf(".") + 1).match(WORD) ?? []);
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
