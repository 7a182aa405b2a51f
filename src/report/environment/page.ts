import { type Field, fieldsOf } from "./fields.js";

/** A report's text, made ready once for all the sources. */
export interface Page {
  /** Without emphasis, inline code marks, runs of spaces and the examples that templates leave behind. */
  text: string;
  lines: string[];
  fields: Field[];
  /** The package that the repository makes, where known. */
  project: string | null;
}

/** People describe their set-up before or after a long log, not within it. */
const HEAD = 96 * 1024;
const TAIL = 32 * 1024;
const LONGEST_LINE = 1000;

const EMPHASIS = /\*\*|(?<!`)`(?!`)/g;
const SPACES = /[ \t\u00a0]{2,}|[\t\u00a0]/g;
const TEMPLATE_TEXT = [
  /<!--[^<]{0,2000}?-->/g,
  / ?\(e\.?g\.?[, ][^()\n]{0,80}\)/g,
  /^Example (?:environment info|run with the Linux command.{0,80}):?\n+```[^`]{0,12000}```/gm,
  /(?:\d\. )?TF [12]\.0:(?=\s?python|\n)/g,
];

export function pageOf(report: string, project: string | null): Page {
  const bounded = report.length > HEAD + TAIL ? `${report.slice(0, HEAD)}\n${report.slice(-TAIL)}` : report;
  const plain = bounded.replace(EMPHASIS, "").replace(SPACES, " ");
  const lines = TEMPLATE_TEXT.reduce((text, template) => text.replace(template, ""), plain)
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE).trim())
    .filter(Boolean);
  return { text: lines.join("\n"), lines, fields: fieldsOf(lines), project };
}
