import { type Claim, claimsIn } from "./claims.js";
import { type Field, fieldsOf } from "./fields.js";
import { proseLines } from "./prose-lines.js";

/** A report's text, made ready once for all the sources. */
export interface Page {
  /** Without emphasis, inline code marks, runs of spaces and the examples that templates leave behind. */
  text: string;
  /** The same, by line. Neither holds the frames of a trace. */
  lines: string[];
  frames: string[];
  fields: Field[];
  /** The lines that a person wrote. */
  prose: string[];
  /** The versions that those lines mention. */
  claims: Claim[];
}

/** People describe their set-up before or after a long log, not within it. */
const HEAD = 96 * 1024;
const TAIL = 32 * 1024;
const LONGEST_LINE = 1000;

const EMPHASIS = /\*\*|(?<!`)`(?!`)/g;
const SPACES = / {2}[ \t]*| ?\t[ \t]*/g;
const FRAME = /^(?:#\d+ (?:0x|pc )|frame #|\[bt\]|@ 0x|File "|\d+ \S+ 0x|\/\S+\(\S*\) ?\[0x)/;
const TEMPLATE_TEXT = [
  /please share a link to Colab\/Jupyter\/any notebook/g,
  / ?\(e\.?g\.?[, ][^()\n]{0,80}\)/g,
  /^Example (?:environment info|run with the Linux command.{0,80}):?\n+```[^`]{0,12000}```/gm,
  /(?:\d\. )?TF [12]\.0:(?=\s?python|\n)/g,
];

let latest: { report: string; page: Page } | undefined;

/** The environment, the version history and the clues of a report are read one after another, and share its page. */
export function pageOf(report: string): Page {
  if (latest?.report !== report) latest = { report, page: newPage(bounded(report)) };
  return latest.page;
}

/** A text without the middle of a very long log. */
export function bounded(report: string): string {
  return report.length > HEAD + TAIL ? `${report.slice(0, HEAD)}\n${report.slice(-TAIL)}` : report;
}

function newPage(report: string): Page {
  const plain = report.replace(EMPHASIS, "").replace(SPACES, " ");
  const lines: string[] = [];
  const frames: string[] = [];
  for (const whole of TEMPLATE_TEXT.reduce((text, template) => text.replace(template, ""), plain).split("\n")) {
    const line = whole.slice(0, LONGEST_LINE).trim();
    if (line) (FRAME.test(line) ? frames : lines).push(line);
  }
  const prose = proseLines(lines);
  return { text: lines.join("\n"), lines, frames, fields: fieldsOf(lines), prose, claims: claimsIn(prose) };
}
