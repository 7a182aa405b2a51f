import { withoutSharedPrefixes } from "./shared-prefix.js";

/** Real frames with expanded templates reach several thousand characters. Both ends of a longer line are kept. */
const LONGEST_LINE = 16_000;

const SPACES = /[ \t]{2,}|\t/g;

/**
 * Frame openings that mean nothing else. Breaking the line before one frees it from a prefix that we do not know,
 * from another process's output, and from the frame before it where the line breaks were lost.
 */
const FRAME_OPENING =
  /(?<=[^\n])(?:frame #\d{1,4}: |\[bt\] \(\d|#\d{1,4} (?:0x[\da-f]{6}|pc [\da-f]{8})|# [CV] \[|PC: @ |(?<!PC: )@ 0x[\da-f]{1,16} (?!0x)|(?<=[ \]:|])File "[^"\n]{1,300}", line \d)/g;

/** A logger's own header, which the fatal-message reader needs but a frame does not. */
const LOG_HEADER = new RegExp(
  `^(?:${[
    // glog, absl and TensorFlow
    String.raw`(?:\[?[IWEF]\d{3,8} [\d:.]{8,20}|[\d :.-]{8,30}: [IWEF])(?: \d+)? [\w./+-]{1,200}:\d+\]`,
    // vLLM
    String.raw`(?:INFO|WARNING|ERROR|CRITICAL) \d\d-\d\d [\d:.]{8,15} \[?[\w./]{1,100}:\d+\]`,
    // Ray's core
    String.raw`\[[\d :,-]{23} [IWEFC] \d+ \d+\](?: \(\w+\))? [\w.]{1,100}:\d+:`,
    // pytest
    "E(?= )",
  ].join("|")}) ?`,
);

const FENCE = /^(?:`{3,9}|~{3,9}) ?[\w+-]{0,20}$/;
/** Inline code, bold or a bullet; and the repository or backslash that `#1` gains when it is taken for an issue. */
const OPENING_MARKS = /^(?:`{1,9} ?|\*\*(?=[^* ])|(?:\\|[\w-]{1,40}\/[\w.-]{1,100})(?=#\d)|[-*] (?=#\d))/;
const CLOSING_MARKS = /(?:`{1,9}|(?<=[^* ])\*\*)$/;
/** Markdown shows `__call__` in bold. */
const BOLD_SPECIAL_METHOD = / in \*\*(\w+)\*\*$/;

/** A cleaned text as the formats read it. Spacing carries no meaning, since pasting rarely keeps it. */
export function traceLines(text: string): string[] {
  return withoutSharedPrefixes(text.replace(SPACES, " ").replace(FRAME_OPENING, "\n$&").split("\n").map(bareLine));
}

function bareLine(whole: string): string {
  let line = whole.trim();
  if (line === "") return line;
  if (line.length > LONGEST_LINE) line = line.slice(0, LONGEST_LINE / 2) + line.slice(-LONGEST_LINE / 2);
  if (FENCE.test(line)) return "";
  line = line.replace(OPENING_MARKS, "").replace(LOG_HEADER, "");
  if (line.endsWith("**")) line = line.replace(BOLD_SPECIAL_METHOD, " in __$1__");
  return line.endsWith("`") || line.endsWith("*") ? line.replace(CLOSING_MARKS, "").trimEnd() : line;
}
