import type { Line } from "../document/document.js";
import { isSentence } from "../document/kinds.js";
import { findLogHeader } from "../document/log-header.js";
import type { TextMatch } from "../document/rules.js";
import type { Sign } from "./signs/sign.js";

/** A line in which a program says why it dies. */
export interface FatalLine {
  /** Without timestamps and process ids, but with the position in the source that its logger names. */
  message: string;
  line: Line;
  rule: string;
  /** The message follows from a cause that another line gives, as `terminate called` does. */
  isConsequence: boolean;
  /** The message stands in a title or a person's sentence, so it may be cut or inexact. */
  isRetold: boolean;
}

/** A paragraph, as opposed to a message: a sentence ends, and one of several words follows. */
const SENTENCE_GOES_ON = /[a-z]\. [A-Z]\w*(?: \w+){4}/;
const MAX_MESSAGES = 20;

const PROCESS_ID_OR_TIME = / ?\(pid:? ?\d+\)|\(\d+,0x[\da-f]+\)|\[\d\d:\d\d:\d\d\] |(?<=Queue) 0x[\da-f]+/g;
const MARKUP = /^[\s`*#]+|(?<![`*])[`*]{1,3}$/g;
const WHAT = /^what\(\): +/;
const QUOTATION = /(?<=`)[^`]+(?=`)|(?<=["“])[^"”]+(?=["”])/g;

/** The distinct messages among a document's signs: causes before consequences, and printed before retold. */
export function fatalLinesOf(signs: TextMatch<Sign>[], title: string): FatalLine[] {
  const found: FatalLine[] = [];
  const messages = new Set<string>();
  let lastLine: Line | undefined;
  for (const { value, line, rule, text, matched } of signs) {
    if (messages.size === MAX_MESSAGES) break;
    if (!value.explains || line === lastLine) continue;
    lastLine = line;
    const isRetold = line.text === title || isSentence(text) || (line.kind === "prose" && SENTENCE_GOES_ON.test(text));
    const quoted = isRetold ? quotationOf(matched, text) : undefined;
    const message = bareMessage(quoted ?? text, quoted ? null : line.source);
    messages.add(message);
    found.push({ message, line, rule, isConsequence: value.explains === "consequence", isRetold });
  }
  const rankOf = ({ isConsequence, isRetold }: FatalLine) => 2 * Number(isConsequence) + Number(isRetold);
  return found.sort((one, other) => rankOf(one) - rankOf(other)).filter(({ message }) => messages.delete(message));
}

/** The quotation that holds a match, or that the match runs into. */
function quotationOf(matched: string, sentence: string): string | undefined {
  const start = sentence.indexOf(matched);
  const overlaps = ({ 0: quotation, index }: RegExpExecArray) =>
    index < start + matched.length && index + quotation.length >= start + matched.length;
  return [...sentence.matchAll(QUOTATION)].find(overlaps)?.[0];
}

function bareMessage(text: string, knownSource: string | null): string {
  const { message, source } = findLogHeader(text.trim().replace(MARKUP, ""));
  const bare = message.replace(PROCESS_ID_OR_TIME, "").trim().replace(WHAT, "");
  const position = source ?? knownSource;
  // A position in Python's logging is where the message was passed on, not where it arose.
  return position && !position.includes(".py:") ? `${position}] ${bare}`.trim() : bare;
}
