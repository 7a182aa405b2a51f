import { anyOf } from "../patterns.js";
import { proofOf } from "./fatal-lines.js";
import { suspectLines } from "./gate.js";

const MOST_MESSAGES = 20;

/** What loggers put before a message: everything up to the last timestamp, severity or process id. */
const LOG_HEADER = anyOf([
  /^.{0,120}?(?<![\w-])[FEWI](?:\d{4} [\d:.]{8,26} {1,8}\d+)? (?=\S{1,200}:\d+\])/,
  /^.{0,60}?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?:? +(?:\[[\w.]+:\d+\] +)?/,
  /^(?:==\d+== ?|={9} +|objc\[\d+\]: |\[[\w.-]+:\d+\] )/,
]);
const PROCESS_ID = / ?\(pid:? ?\d+\)|\(\d+,0x[\da-f]+\)/g;
const MARKUP = /^[\s`*#]+/;
const WHAT = /^what\(\): +/;

/** These say that the process dies, or where, but not why. */
const GENERIC =
  /^terminate called|Check failure stack trace|Java Runtime|Crashed|Stack dump|PLEASE submit|DEADLYSIGNAL|qemu: uncaught|Faulting module|\d: (?:CUDA|ROCm) error$|!"CUDA error"/;

const QUOTING = /^(?:I|We|It|When|The|This|My|After|Getting) | (?:I|we) /;

/** The lines in which a program says why it dies, the cause first, without timestamps and process ids. */
export function fatalMessages(text: string): string[] {
  const found = new Set<string>();
  for (const line of suspectLines(text)) {
    if (found.size === MOST_MESSAGES) break;
    if (proofOf(line)) found.add(bareMessage(line));
  }
  const messages = [...found];
  // A title or a sentence that quotes a message gives way to the program's own line.
  const title = bareMessage(text.slice(0, Math.max(0, text.indexOf("\n"))));
  const rank = (message: string) => (GENERIC.test(message) ? 2 : Number(message === title || QUOTING.test(message)));
  return messages.sort((a, b) => rank(a) - rank(b));
}

function bareMessage(line: string): string {
  const message = line.replace(MARKUP, "").replace(LOG_HEADER, "").replace(PROCESS_ID, "").trim().replace(WHAT, "");
  return message.replace(/(?<![`*])[`*]{1,3}$/, "");
}
