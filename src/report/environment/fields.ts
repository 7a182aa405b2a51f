/** A labelled value: `Label: value`, an issue form's heading and answer, or a table's row. */
export interface Field {
  /** In lower case, without remarks in parentheses. */
  label: string;
  value: string;
  line: number;
}

const BULLET = /^(?:(?:[-*+•]|\d{1,2}[.)）、]) ?){0,2}/;
const HEADING = /^#{1,6} ?(.{2,100})$/;
/** People who retype a template leave out its colons. */
const BARE_LABEL = /^\d{1,2}[.)] ([A-Za-z/ ]{2,30} version)$/;
const LABELLED = /^((?:[^:：=|()]|\([^()]{0,80}\)){1,130}?) ?(?:[:：]|={1,2}) ?(.*)$/;
const REMARK = / ?\([^()]*\)/g;
/** Python 2 prints `print("Version :", v)` as a tuple. */
const TUPLE = /^\('([^']{1,40}):', '?(.*?)'?\)$/;
const FENCE = /^(?:```|~~~)/;
const TABLE_RULE = /^[|:\- ]+$/;
const QUESTION = /^[-*•] |^(?:\d{1,2}[.)] )?[A-Za-z][^:]{0,130}:|^Describe |^Source code/;
const NO_ANSWER = /^_?No response_?$/;
/** A label is made of words, which sets it apart from the start of a log line. */
const WORDS = /^\W{0,2}[^\d\s[\]/_.](?![^(]*[[\]])/;
const LONGEST_VALUE = 300;

export function fieldsOf(lines: string[]): Field[] {
  const fields: Field[] = [];
  const add = (label: string, value: string, line: number) => {
    if (!value || !WORDS.test(label) || NO_ANSWER.test(value)) return;
    const bare = label.replace(REMARK, "").replace(/[?:*]/g, "").trim().toLowerCase();
    fields.push({ label: bare, value: value.slice(0, LONGEST_VALUE), line });
  };

  lines.forEach((text, line) => {
    if (text.startsWith("|")) {
      for (const [label, value] of tableFields(lines, line)) add(label, value, line);
      return;
    }
    const heading = HEADING.exec(text)?.[1];
    const [, label = heading ?? BARE_LABEL.exec(text)?.[1], value = ""] = labelled(heading ?? text) ?? [];
    if (label) add(label, value || answerBelow(lines, line, heading !== undefined), line);
  });
  return fields;
}

function labelled(text: string): RegExpExecArray | null {
  if (!/[:：=]/.test(text)) return null;
  return TUPLE.exec(text) ?? LABELLED.exec(text.replace(BULLET, ""));
}

/** The line after a bare label is its answer, unless it is the next question. */
function answerBelow(lines: string[], line: number, underHeading: boolean): string {
  const next = lines[line + 1] ?? "";
  const answer = FENCE.test(next) ? (lines[line + 2] ?? "") : next;
  if (HEADING.test(answer) || FENCE.test(answer)) return "";
  if (underHeading) return answer;
  return QUESTION.test(answer) ? "" : answer;
}

/** A row of two cells is a label and its value; a wider table's first row is read under its header. */
function tableFields(lines: string[], line: number): [string, string][] {
  const cellsOf = (row = "") =>
    row
      .split("|")
      .slice(1)
      .map((cell) => cell.trim());
  const cells = cellsOf(lines[line]);
  const header = line >= 2 && TABLE_RULE.test(lines[line - 1] ?? "") ? cellsOf(lines[line - 2]) : [];
  const underHeader = header.map((label, column): [string, string] => [label, cells[column] ?? ""]);
  return [[cells[0] ?? "", cells[1] ?? ""], ...underHeader];
}
