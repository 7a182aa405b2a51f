import { splitLastGroup } from "../brackets.js";
import { type PrintedFrame, placeOf, printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { GdbSession } from "./gdb-session.js";

/** Markdown eats the `#`. A frame without a number is the line on which gdb stopped. */
const WITH_ADDRESS = /^(?:#? ?(\d{1,6})\.? )?0x[\da-f]{6,16} in (.+)$/;
const STOP_AFTER_SIGNAL = /[.\]] (0x[\da-f]{16} in .+)$/;
/** An inlined frame has no address, and people who shorten a trace remove it. */
const WITHOUT_ADDRESS = /^# ?(\d{1,6}) (?:(?:0x)?(?:\.\.\.|…) )?(?:in )?(?!0x|pc |Frame 0x)(.+)$/;
const WITHOUT_MARK = /^(\d{1,3}) ([A-Za-z_][^ ]* \((?:\)|\w+=).*)$/;
const SIGNAL_HANDLER = /^#?(\d+) <signal handler called>/;

const ARGUMENTS = / \((?:\)|$|[\w$#@]+=|\.\.\.)/;
const SYMBOL = /^(?:void )?(?:[\w~]*(?:::|_|[a-z][A-Z])|\(anonymous|\w+(?:\(|$| (?:at|from) \S+$))/;
const PLACE = / (at|from) ((?:[A-Z]:\\[^:]*)?[^\s()]*[./:][^\s()]*)/g;
const PLACE_LINE = /^(?:at|from)(?: \S+)?$|^(?:at|from) (?:\/|[A-Z]:)/;
const PROMPT_OR_FRAME = /^(?:#\d|\d+ 0x|\((?:cuda-|roc)?gdb\)|Thread \d|\[)/;
const PAGER = /-{2,3}Type <(?:return|RET)>.{10,70}(?:quit---|paging--c?)/;

/** The backtrace of gdb, cuda-gdb or Xcode, and the stack that llama.cpp gets by attaching gdb to itself. */
export const gdb: TraceFormat = {
  name: "gdb",
  traits: { showsLivePrograms: true },
  hints: ["0x", "#0", "#1", "#2", "received signal"],
  confirm: /0x[\da-f]{6,16}\s+in\s|#\d+\s+[\w(]|received signal/,
  read(lines) {
    const session = new GdbSession();
    let expected = 0;
    const unpaged = lines.map((line) => (line.includes("-Type <") ? line.replace(PAGER, "").trim() : line));
    return scan(unpaged, {
      heading: (line) => session.roleAfter(line),
      join: (line, next) => (beginsFrame(line, session.justStopped) ? continuation(line, next) : null),
      frame(line) {
        if (session.isAtRoutineSignal) return null;
        const frame = frameOf(line, session.justStopped) ?? shortenedFrame(line, expected);
        if (frame?.number !== undefined) expected = frame.number + 1;
        return frame;
      },
    });
  },
};

function beginsFrame(line: string, justStopped: boolean): boolean {
  if (WITH_ADDRESS.test(line) || WITHOUT_MARK.test(line)) return true;
  return (justStopped || WITHOUT_ADDRESS.test(line)) && ARGUMENTS.test(line);
}

/** gdb breaks a long frame between its arguments, and before `at` and `from`. */
function continuation(line: string, next: string): string | null {
  if (PLACE_LINE.test(next) || line.endsWith(" at") || line.endsWith(" from")) return `${line} ${next}`;
  if (PROMPT_OR_FRAME.test(next) || placeIn(line)) return null;
  if (splitLastGroup(line) && !next.startsWith("(")) return null;
  return ",(=".includes(line.at(-1) ?? "") || /^\(|\) (?:at|from) |\)$/.test(next) ? `${line} ${next}` : null;
}

function frameOf(line: string, justStopped: boolean): PrintedFrame | null {
  const addressed = WITH_ADDRESS.exec((justStopped && STOP_AFTER_SIGNAL.exec(line)?.[1]) || line);
  if (addressed) return described(addressed[2] ?? "", addressed[1]);
  const handler = SIGNAL_HANDLER.exec(line);
  if (handler) return printedFrame({ symbol: "<signal handler called>", number: handler[1] });
  const [, number, rest = line] = WITHOUT_ADDRESS.exec(line) ?? WITHOUT_MARK.exec(line) ?? [];
  if (number === undefined && !justStopped) return null;
  return ARGUMENTS.test(rest) && (rest.endsWith(")") || placeIn(rest)) ? described(rest, number) : null;
}

/** Without arguments to tell it from `#1 first point`, a frame must count from zero and look like code. */
function shortenedFrame(line: string, expected: number): PrintedFrame | null {
  const [, number, rest = ""] = WITHOUT_ADDRESS.exec(line) ?? [];
  if (number === undefined || (number !== "0" && Number(number) !== expected) || !SYMBOL.test(rest)) return null;
  // A remark may follow the name, where a return type would precede it.
  const remark = /^([\w:~.]+) (?!at |from |\()/.exec(rest)?.[1];
  return described(remark && remark !== "void" ? remark : rest, number);
}

/** Reads `name (arguments) at file:line` or `… from library`. */
function described(text: string, number: string | undefined): PrintedFrame {
  const place = placeIn(text);
  const call = text.slice(0, place?.index);
  const symbol = call.startsWith("?? ") ? undefined : (splitLastGroup(call)?.before ?? call);
  return printedFrame({ symbol, number, ...(place?.[1] === "from" ? { module: place[2] } : placeOf(place?.[2])) });
}

/** An argument's value may say `at` too, but only the frame's own place comes after the last parenthesis. */
function placeIn(text: string): RegExpExecArray | null {
  const afterArguments = Math.max(text.lastIndexOf(") at "), text.lastIndexOf(") from "));
  if (afterArguments < 0 && text.includes("(")) return null;
  PLACE.lastIndex = afterArguments + 1;
  return PLACE.exec(text);
}
