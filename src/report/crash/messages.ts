import { anyOf } from "../patterns.js";
import { evidenceLines } from "./evidence-lines.js";
import { proofOf } from "./fatal-lines.js";

const MOST_MESSAGES = 20;

/** What loggers put before a message: everything up to its timestamp, severity or process id. */
const LOG_HEADER = anyOf([
  // ROCm's runtime
  /^:\d:[\w.]{1,40} {0,40}: ?\d+ {0,8}: \d+ us: {1,4}(?:\d+ ?: )?(?:\[(?:pid|tid):[^\]]{1,60}\] )?(?:Callback: )?/,
  /^.{0,120}?(?<![\w-])[FEWI](?:\d{4} [\d:.]{8,26} {1,8}\d+)? (?=\S{1,200}:\d+\])/,
  /^.{0,60}?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?:? +(?:\[[\w.]+:\d+\] +)?/,
  /^(?:==\d+== ?|={9} +|objc\[\d+\]: |\[[\w.-]+:\d+\] )/,
]);
const PROCESS_ID_OR_TIME = / ?\(pid:? ?\d+\)|\(\d+,0x[\da-f]+\)|\[\d\d:\d\d:\d\d\] |(?<=Queue) 0x[\da-f]+/g;
const MARKUP = /^[\s`*#]+|(?<![`*])[`*]{1,3}$/g;
const WHAT = /^what\(\): +/;
/** A log that Python printed as one string. */
const ESCAPED_BREAK = /\\n(?=\d{4}-|[FEWI]\d{4} |Fatal|Abort)/;
const QUOTATION = /(?<=`)[^`]+(?=`)|(?<=["“])[^"”]+(?=["”])/g;
const SENTENCE = /^\W?(?:I|We|It|When|While|Whenever|The|This|My|After|Getting|Running) | (?:I|we) |\]\(http/;

/** These only announce a crash report, and say nothing of the cause. */
const BANNER =
  /Check failure stack trace|Java Runtime|Crashed|Stack dump|PLEASE submit|DEADLYSIGNAL|Faulting module|R [Ss]ession|Problematic frame|Process received/;
/** These follow from a cause that another line gives. */
const CONSEQUENCE = /^terminate called|^current device: |qemu: uncaught|\d: (?:CUDA|ROCm) error$|!"CUDA error"/;

/** The lines in which a program says why it dies, the cause first, without timestamps and process ids. */
export function fatalMessages(text: string): string[] {
  const title = text.slice(0, Math.max(0, text.indexOf("\n")));
  const printed = new Set<string>();
  const retold = new Set<string>();
  for (const line of evidenceLines(text).flatMap((suspect) => suspect.split(ESCAPED_BREAK))) {
    if (printed.size + retold.size === MOST_MESSAGES) break;
    if (!proofOf(line) || BANNER.test(line)) continue;
    if (line === title || SENTENCE.test(line)) retold.add(bareMessage(line.match(QUOTATION)?.find(proofOf) ?? line));
    else printed.add(bareMessage(line));
  }
  const messages = [...new Set([...printed, ...retold])];
  return messages.sort((a, b) => Number(CONSEQUENCE.test(a)) - Number(CONSEQUENCE.test(b)));
}

function bareMessage(line: string): string {
  const message = line.trim().replace(MARKUP, "").replace(LOG_HEADER, "").replace(PROCESS_ID_OR_TIME, "");
  return message.trim().replace(WHAT, "");
}
