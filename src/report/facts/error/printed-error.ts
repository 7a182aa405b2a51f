// What a rule reads from a line in which a program says what went wrong.
import { ANY_LINE } from "../../document/lines.js";
import type { Rule } from "../../document/rules.js";
import { anyOf, pattern } from "../../patterns.js";

export type ErrorRole =
  /** An error that explains any death that follows it: a kernel's assertion, a model that did not load. */
  | "cause"
  /** The process dies of it, and it says why. */
  | "fatal"
  /** The process dies of it, but it says little: `fatal error`, an exception's type, a corrupted heap. */
  | "vague"
  /** An error that the process may survive. It counts only right before a death that says nothing itself. */
  | "logged"
  /** A line that only gives the place of the error beside it. */
  | "place"
  /** The bare notice of a signal. */
  | "signal";

/** A rule's pattern fills these with its named groups. */
export interface PrintedError extends Partial<Record<(typeof DETAILS)[number], string | undefined>> {
  role: ErrorRole;
  text: string;
}
const DETAILS = ["path", "line", "function", "check", "uncaught"] as const;

const PATH_CHARACTER = /[\w./\\+~@-]/;
export const SOURCE_FILE = pattern()`(?:[A-Z]:)?${PATH_CHARACTER}{1,300}\.(?:cc|cpp|cxx|cuh?|hip|hpp|inc|mm?|rs|[ch])`;
/** A position in native source code, such as `src/pool.cc:12`. */
export const PLACE = pattern()`(?<!${PATH_CHARACTER})(?<path>${SOURCE_FILE}):(?<line>\d+)`;

/** Conditions and messages that say nothing. */
const SAYS_NOTHING = anyOf(
  [
    /[ (`'](?:false|0|!"\w+ error")(?:[)'] failed)?$(?<![=<>] 0.{0,8})|: (?:fatal|CUDA|ROCm|CANN|SYCL) error$/,
    /MLIR pass manager failed|original module failed verification|Failed to infer result type/, // Metal's graph compiler, after its real error
  ],
  "i",
);

export type Groups = Partial<Record<string, string>>;
type ErrorPattern = Omit<Rule<PrintedError>, "on" | "gives"> & {
  role: ErrorRole;
  /** The message, where it is not simply the group `text`. */
  text?: (groups: Groups) => string;
};

/** Errors are quoted anywhere, so their rules read every kind of line. */
export function errorRules(patterns: ErrorPattern[]): Rule<PrintedError>[] {
  return patterns.map(({ role, text: textOf, ...rule }) => ({
    ...rule,
    on: ANY_LINE,
    gives({ groups = {} }) {
      const text = (textOf?.(groups) ?? groups.text ?? "").trim();
      const error: PrintedError = { role: role === "fatal" && SAYS_NOTHING.test(text) ? "vague" : role, text };
      // Spreading a match's groups takes many times as long.
      for (const detail of DETAILS) if (detail in groups) error[detail] = groups[detail];
      return error;
    },
  }));
}

/** A message that says nothing is told from others only by its place. */
export function atItsPlace({ path = "", line }: Groups, text = ""): string {
  return `${path.replace(/.*[/\\]/, "")}:${line}: ${text}`;
}
