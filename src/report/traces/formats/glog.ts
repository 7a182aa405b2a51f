import { type Backtrace, type PrintedFrame, printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** absl adds a column for the frame's size. */
const FRAME = /^(PC: )?@ (?:0x([\da-f]+)|\(nil\))(?: (?:\d+|\(unknown\))(?= ))?(?: (?!0x)(.*))?$/;
const CRASH = /\*\*\* (?:Check failure stack trace|Aborted at|SIG(?!TERM|INT)[A-Z]+ received at)|^PC: @/;
const INTERRUPT = /\*\*\* SIG(?:TERM|INT)\b/;
const HANDLER = /SignalHandler|WriteFailureInfo/;
const HANDLER_DEPTH = 4;

interface GlogFrame extends PrintedFrame {
  address: string | undefined;
  isCounter: boolean;
}

export const glog: TraceFormat = {
  name: "glog",
  hints: ["@ "],
  confirm: /@\s{1,20}0x[\da-f]/,
  read(lines) {
    let interrupted = false;
    const backtraces = scan(lines, {
      heading(line) {
        if (line.includes("*** ")) interrupted = INTERRUPT.test(line);
        if (!CRASH.test(line) && !INTERRUPT.test(line)) return null;
        return interrupted ? "raised" : "crash";
      },
      frame(line): GlogFrame | null {
        const [frame, counter, address, symbol] = FRAME.exec(line) ?? [];
        return frame ? { address, isCounter: counter !== undefined, ...printedFrame({ symbol }) } : null;
      },
    });
    return backtraces.map(withCounterInPlace);
  },
};

/** `PC:` is where the signal struck. It is printed first, but belongs below the handler, and may be there too. */
function withCounterInPlace(backtrace: Backtrace<GlogFrame>): Backtrace {
  const [counter, ...rest] = backtrace.frames;
  if (!counter?.isCounter || rest.length === 0) return backtrace;
  const repeated = rest.slice(0, HANDLER_DEPTH).findIndex(({ address }) => address === counter.address);
  if (repeated >= 0 && counter.address !== "0") return { ...backtrace, frames: rest, handlerDepth: repeated };

  let handlerDepth = rest.slice(0, HANDLER_DEPTH).findLastIndex((frame) => HANDLER.test(frame.function ?? "")) + 1;
  if (rest[handlerDepth]?.function === null) handlerDepth++;
  const frames = counter.address === "0" ? rest : rest.toSpliced(handlerDepth, 0, counter);
  return { ...backtrace, frames, handlerDepth };
}
