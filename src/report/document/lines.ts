import type { Sentence } from "../prose/clauses.js";
import { fenceMarkOf } from "../text/clean.js";
import { fillsTerminal, MIN_TERMINAL_WIDTH } from "../text/wrapping.js";
import { kindOfLine, PROMPT } from "./kinds.js";
import { type Severity, splitLogHeader } from "./log-header.js";

export type LineKind =
  /** What a person wrote, the title included. */
  | "prose"
  /** A heading, a table's row, or a label with a short value, whether a form or a tool wrote it. */
  | "field"
  /** What was typed into a shell or a debugger, and the lines that continue it. */
  | "command"
  /** Source code. */
  | "code"
  /** A frame of a backtrace. */
  | "frame"
  /** Anything else that a program printed. */
  | "output";

export const ANY_LINE: readonly LineKind[] = ["prose", "field", "command", "code", "frame", "output"];

/** The `post` of the title's line. */
export const TITLE = -1;

export interface Line {
  /** The line, trimmed and without what a quote or a launcher put before it. */
  readonly text: string;
  /** `text` without a logger's header, a shell's prompt, or backticks around all of it. */
  readonly message: string;
  readonly kind: LineKind;
  /** What the logger's header says, where there is one that does. */
  readonly severity: Severity | null;
  /** The position in the source that the logger's header names, such as `core/pool.cc:12`. */
  readonly source: string | null;
  /** 0 for the body, 1 and up for the reporter's comments, or `TITLE`. */
  readonly post: number;
  /** It stands in a block of code, other than one that an issue form put around the account of what happened. */
  readonly fenced: boolean;
  /** The language that its fence names, in lower case, or "". */
  readonly language: string;
  /** How many spaces or tabs stood before `text`. */
  readonly indent: number;
  /** How many blank lines and fence marks stand between it and the line before. */
  readonly gap: number;
  /** The line is as long as a terminal is wide, so the next line may be the rest of it. */
  readonly mayContinue: boolean;
  /** Its position in `document.lines`. */
  readonly index: number;
  /** Where `text` starts in `document.text`. */
  readonly offset: number;
  /** Where `sentencesOn` keeps its answer. A WeakMap with an entry for each line is slow. */
  sentences?: Sentence[] | undefined;
}

/** An issue form may put the answer to this question into a fence, although people answer it in words. */
const ASKS_WHAT_HAPPENS = /^#+ Current behaviou?r/i;
const INLINE_CODE = /^`{1,3} ?([^`]*[^` ]) ?`{1,3}$/;

/** The lines of one cleaned post, numbered on from `start`. */
export function linesOf(texts: readonly string[], start: Pick<Line, "post" | "index" | "offset">): Line[] {
  const { post } = start;
  const lines: Line[] = [];
  let fenced = false;
  let isAnswer = false;
  let language = "";
  let gap = 0;
  /** The last line since the last fence mark. */
  let previous: Line | undefined;
  let lastLongLength = 0;
  let end = start.offset;
  for (const whole of texts) {
    const trimmed = whole.trim();
    const indent = trimmed ? whole.indexOf(trimmed.charAt(0)) : 0;
    const offset = end + indent;
    end += whole.length + 1;
    const mark = fenceMarkOf(trimmed);
    const rest = mark ? trimmed.slice(mark[0].length) : trimmed;
    if (mark && !rest.includes("```")) {
      // A mark that names a language opens a block, even where the one before was never closed.
      language = rest ? "" : (mark[1] ?? "").toLowerCase();
      fenced = !fenced || language !== "";
      previous = undefined;
      isAnswer = language === "shell" && ASKS_WHAT_HAPPENS.test(lines.at(-1)?.text ?? "");
    }
    if (!rest) {
      gap++;
      continue;
    }
    const bare = (trimmed.startsWith("`") && INLINE_CODE.exec(trimmed)?.[1]) || trimmed;
    const { message, severity, source } = splitLogHeader(bare);
    const isInFence = fenced && !isAnswer;
    const isPasted = isInFence || bare !== trimmed;
    const kind = kindOfLine(
      { message, hasHeader: message !== bare, fenced: isPasted, language, indent, gap },
      previous,
    );
    previous = {
      text: trimmed,
      message: kind === "command" ? message.replace(PROMPT, "") : message,
      kind,
      severity,
      source,
      post,
      fenced: isInFence,
      language,
      indent,
      gap,
      mayContinue: fillsTerminal(whole.length, lastLongLength),
      index: start.index + lines.length,
      offset,
      sentences: undefined,
    };
    lines.push(previous);
    gap = 0;
    if (whole.length >= MIN_TERMINAL_WIDTH) lastLongLength = whole.length;
    // People often close a fence at the end of its last line.
    if (!mark && trimmed.endsWith("```") && trimmed.indexOf("```") >= trimmed.length - 4) fenced = !fenced;
  }
  return lines;
}

export function titleLine(title: string): Line {
  const text = title.trim();
  const indent = title.indexOf(text);
  return {
    text,
    message: text,
    kind: "prose",
    severity: null,
    source: null,
    post: TITLE,
    fenced: false,
    language: "",
    indent,
    gap: 0,
    mayContinue: false,
    index: 0,
    offset: indent,
    sentences: undefined,
  };
}
