import type { Line } from "../document/document.js";

/** A labelled value: `Label: value`, an issue form's heading and answer, or a table's row. */
export interface Field {
  /** In lower case, without remarks in parentheses. */
  label: string;
  value: string;
  line: Line;
}

const MAY_LABEL = /^[#|]|^\d.*version$|[:：=]/;
const BULLET = /^(?:(?:[-*+•]|\d{1,2}[.)）、]) ?){0,2}/;
const HEADING = /^#{1,6} ?(.{2,100})$/;
/** People who retype a template leave out its colons. */
const BARE_LABEL = /^\d{1,2}[.)] ([A-Za-z/ ]{2,30} version)$/;
const LABELLED = /^((?:[^:：=|()]|\([^()]{0,80}\)){1,130}?) ?(?:[:：]|={1,2}) ?(.*)$/;
const REMARK = / ?\([^()]*\)/g;
/** Python 2 prints `print("Version :", v)` as a tuple. */
const TUPLE = /^\('([^']{1,40}):', '?(.*?)'?\)$/;
/** "torch==2.3.1 is not affected" says something of that version, and does not label it as theirs. */
const PIN_IN_A_SENTENCE = /^[\w-]+==\S+ .*\b(?:is|are|works?|does|runs?)\b/;
const TABLE_RULE = /^[|:\- ]+$/;
const QUESTION = /^[-*•] |^(?:\d{1,2}[.)] )?[A-Za-z][^:]{0,130}:|^Describe |^Source code/;
const NO_ANSWER = /^_?No response_?$/;
/** A label is made of words, which sets it apart from the start of a log line. */
const WORDS = /^\W{0,2}[^\d\s[\]/_.](?![^(]*[[\]])/;
const MAX_VALUE_LENGTH = 300;
const MAX_LINE_LENGTH = 1000;
/** Emphasis, inline code marks, and the examples that templates give. */
const DECORATION = /\*\*|`| ?[([]e\.?g\.?[, ][^()\]]{0,80}[)\]]/g;
/** A quick test for what `plainText` removes, which most lines lack. */
const MAY_BE_DECORATED = /[*`\t]|[([]e| {2}/;

export function fieldsOf(lines: readonly Line[]): Field[] {
  const fields: Field[] = [];
  const textAt = (at: number) => plainText(lines[at]);
  const add = (label: string, value: string, line: Line) => {
    if (!value || !WORDS.test(label) || NO_ANSWER.test(value)) return;
    const bare = /[(?:*]/.test(label) ? label.replace(REMARK, "").replace(/[?:*]/g, "") : label;
    fields.push({ label: bare.trim().toLowerCase(), value: value.slice(0, MAX_VALUE_LENGTH), line });
  };

  lines.forEach((line, at) => {
    if (line.kind === "command" || line.severity || !MAY_LABEL.test(line.text) || isLogged(line, lines[at - 1])) return;
    const text = textAt(at);
    if (line.kind !== "output" && PIN_IN_A_SENTENCE.test(text)) return;
    if (text.startsWith("|")) {
      // Several rows compare set-ups, and the first need not be the one that crashes.
      const isOnlyRow = TABLE_RULE.test(textAt(at - 1)) && !textAt(at + 1).startsWith("|");
      const header = isOnlyRow ? textAt(at - 2) : "";
      for (const [label, value] of tableFields(text, header)) add(label, value, line);
      return;
    }
    const heading = text.startsWith("#") ? HEADING.exec(text)?.[1] : undefined;
    const labelled = heading ?? text;
    const pair = (labelled.startsWith("(") && TUPLE.exec(labelled)) || LABELLED.exec(labelled.replace(BULLET, ""));
    const label = pair?.[1] ?? heading ?? BARE_LABEL.exec(text)?.[1];
    if (label) add(label, pair?.[2] || answerIn(textAt(at + 1), heading !== undefined), line);
  });
  return fields;
}

/** A log's lines start with the name of the function that prints them, which is no label. */
function isLogged({ kind, text }: Line, above: Line | undefined): boolean {
  const colon = kind === "output" ? text.indexOf(":") : -1;
  return colon > 0 && above !== undefined && above.text.startsWith(text.slice(0, colon + 1));
}

/** A line without decoration and runs of spaces. */
export function plainText(line: Line | undefined): string {
  const text = (line?.text ?? "").slice(0, MAX_LINE_LENGTH);
  return (MAY_BE_DECORATED.test(text) ? text.replace(DECORATION, "").replace(/[ \t]{2,}|\t/g, " ") : text).trim();
}

/** The line after a bare label is its answer, unless it is the next question. */
function answerIn(next: string, isUnderHeading: boolean): string {
  return HEADING.test(next) || (!isUnderHeading && QUESTION.test(next)) ? "" : next;
}

/** A row of two cells is a label and its value; a wider table's only row is read under its header. */
function tableFields(row: string, header: string): [string, string][] {
  const cellsOf = (text: string) =>
    text
      .split("|")
      .slice(1)
      .map((cell) => cell.trim());
  const cells = cellsOf(row);
  const underHeader = cellsOf(header).map((label, column): [string, string] => [label, cells[column] ?? ""]);
  return [[cells[0] ?? "", cells[1] ?? ""], ...underHeader];
}
