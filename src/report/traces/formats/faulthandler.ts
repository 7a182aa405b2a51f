import { type Backtrace, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** Unlike in a traceback, no comma comes before `in`. */
const FRAME = /^File "([^"]*)", line (\d+|\?+) in (\S+)/;
const SHORTENED_FRAME = /^(?:File )?(\S+\.py),? line (\d+) in (\S+)/;
const CRASHING = /(?:Current thread 0x[\da-fA-F]+.{0,40}|^Stack) \(most recent call first\)|^Fatal Python error: /;
const OTHER_THREAD = /Thread 0x[\da-fA-F]+.{0,40} \(most recent call first\)/;
/** A thread whose innermost frame is in one of these files is waiting. */
const WAITING_FILE = /[\\/](?:threading|queue|selectors|socket|connection|thread)\.py$/;

export const faulthandler: TraceFormat = {
  name: "faulthandler",
  traits: { hidesNativeFrames: true },
  hints: ["line "],
  confirm: /line \d+ in /,
  read(lines) {
    const backtraces = scan(lines, {
      withoutHeading: "fragment",
      heading: (line) => (CRASHING.test(line) ? "crash" : OTHER_THREAD.test(line) ? "other" : null),
      frame(text) {
        const [, file, line, symbol] = FRAME.exec(text) ?? SHORTENED_FRAME.exec(text) ?? [];
        return symbol ? printedFrame({ symbol, file, line, language: "python" }) : null;
      },
    });
    const hasCurrent = lines.some((line) => line.includes("Current thread"));
    return hasCurrent ? backtraces : withOnlyBusyThread(backtraces);
  },
};

/** A crash on a native thread, such as OpenMP's, has no current Python thread. The only busy one started the work. */
function withOnlyBusyThread(backtraces: Backtrace[]): Backtrace[] {
  const busy = backtraces.filter(({ role, frames }) => role === "other" && !WAITING_FILE.test(frames[0]?.file ?? ""));
  const role: Role = "crash";
  return backtraces.map((backtrace) =>
    busy.length === 1 && backtrace === busy[0] ? { ...backtrace, role } : backtrace,
  );
}
