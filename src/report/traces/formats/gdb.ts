import { splitLastGroup } from "../brackets.js";
import { type PrintedFrame, placeOf, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** Markdown eats the `#`. A frame without a number is the line on which gdb stopped. */
const WITH_ADDRESS = /^(?:#? ?(\d{1,6})\.? )?0x(?:[\da-f]{16}|[\da-f]{8}) in (.+)$/;
const INLINED = /^# ?(\d{1,6}) (?!0x|pc )(.+)$/;
const INLINED_WITHOUT_MARK = /^(\d{1,3}) ([A-Za-z_][^ ]* \((?:\)|\w+=).*)$/;
const STOP_AFTER_SIGNAL = /(?:^|[.\]] )(0x[\da-f]{16} in .+)$/;
const ARGUMENTS = / \((?:\)|$|[\w$#@]+=|\.\.\.)/;
const PLACE = /\) (?:at|from) (?=[^()]*$)/;
const PLACE_LINE = /^(?:at|from)(?: \S+)?$|^(?:at|from) (?:\/|[A-Z]:)/;
const PROMPT_OR_FRAME = /^(?:#\d|\d+ 0x|\((?:cuda-|roc)?gdb\)|Thread \d|\[)/;
const PAGER = /-{2,3}Type <(?:return|RET)>.{10,70}(?:quit---|paging--c?)/;

const SIGNAL = /(?:hread ([\d.]+) (?:"[^"]*" )?|Program |^)(?:received|terminated with) signal (\w+)/;
const HARMLESS_SIGNAL = /^SIG(?:INT|TSTP|STOP|TERM|PIPE|USR\d|CONT|HUP|QUIT|\d+)$/;
const CURRENT_THREAD = /\[(?:Current thread is (\d+) |Switching to Thread (0x[\da-f]+))/;
const THREAD = /^Thread ([\d.]+) \((?:Thread (0x[\da-f]+)|Thread|LWP|process)/;
const SIGNAL_HANDLER = "<signal handler called>";

export const gdb: TraceFormat = {
  name: "gdb",
  hint: /0x[\da-f]{8,16}\s+in\s|#\d+\s[^\n]{1,400}\s\((?:\)|\w+=)|received signal/,
  read(lines) {
    const threads = new Threads();
    let justStopped = false;
    return scan(
      lines.map((line) => (line.includes("-Type <") ? line.replace(PAGER, "").trim() : line)),
      {
        heading(line) {
          const role = threads.roleAfter(line);
          justStopped ||= role !== null && line.includes(" signal ");
          return role;
        },
        join: (line, next) => (beginsFrame(line, justStopped) ? continuation(line, next) : null),
        frame(line) {
          const frame = frameOf(line, justStopped);
          justStopped &&= !frame && (line.startsWith("[") || line.includes(" signal "));
          return frame;
        },
      },
    );
  },
};

/** Follows the session to learn which thread took the signal. */
class Threads {
  #stopped: string[] = [];
  #role: Role = "crash";

  roleAfter(line: string): Role | null {
    if (!line.includes("hread ") && !line.includes(" signal ")) return null;
    const signal = SIGNAL.exec(line);
    if (signal) {
      this.#role = HARMLESS_SIGNAL.test(signal[2] ?? "") ? "raised" : "crash";
      this.#stopped = signal[1] ? [signal[1]] : [];
    }
    const current = CURRENT_THREAD.exec(line);
    if (current) this.#stopped.push(current[1] ?? current[2] ?? "");
    if (signal) return this.#role;

    const thread = THREAD.exec(line);
    if (!thread) return null;
    if (this.#stopped.length === 0) return this.#role === "crash" ? "thread" : this.#role;
    return this.#stopped.some((id) => id === thread[1] || id === thread[2]) ? this.#role : "other";
  }
}

function beginsFrame(line: string, justStopped: boolean): boolean {
  if (WITH_ADDRESS.test(line) || INLINED_WITHOUT_MARK.test(line)) return true;
  return (justStopped || INLINED.test(line)) && ARGUMENTS.test(line);
}

/** gdb breaks a long frame between its arguments, and before `at` and `from`. */
function continuation(line: string, next: string): string | null {
  if (PLACE_LINE.test(next) || / (?:at|from)$/.test(line)) return `${line} ${next}`;
  if (PROMPT_OR_FRAME.test(next) || PLACE.test(line)) return null;
  if (line.endsWith(")") && splitLastGroup(line) && !next.startsWith("(")) return null;
  return /[,(=]$/.test(line) || /^\(|\) (?:at|from) |\)$/.test(next) ? `${line} ${next}` : null;
}

function frameOf(line: string, justStopped: boolean): PrintedFrame | null {
  const addressed = WITH_ADDRESS.exec(justStopped ? (STOP_AFTER_SIGNAL.exec(line)?.[1] ?? line) : line);
  if (addressed) return described(addressed[2] ?? "", addressed[1]);
  const [, number, rest = line] = INLINED.exec(line) ?? INLINED_WITHOUT_MARK.exec(line) ?? [];
  if (number === undefined && !justStopped) return null;
  if (rest === SIGNAL_HANDLER) return printedFrame({ symbol: rest, number });
  return ARGUMENTS.test(rest) && (PLACE.test(rest) || rest.endsWith(")")) ? described(rest, number) : null;
}

/** Reads `name (arguments) at file:line` or `… from library`. */
function described(text: string, number: string | undefined): PrintedFrame {
  const at = Math.max(text.lastIndexOf(") at "), text.lastIndexOf(") from "));
  const [, word, location] = (at >= 0 && /^\) (at|from) ((?:[A-Z]:[^:]*)?\S*)/.exec(text.slice(at))) || [];
  const call = location ? text.slice(0, at + 1) : text;
  const argumentsAt = call.startsWith("?? ") ? 2 : (splitLastGroup(call)?.before.length ?? call.length);
  const place = word === "from" ? { module: location } : placeOf(location);
  return printedFrame({ ...place, symbol: call.slice(0, argumentsAt), number });
}
