import { placeOf, printedFrame, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** Xcode's own copy of a stack is `#0 0x0001 in name ()`, which reads as gdb's. */
const FRAME = /^frame #(\d+): (?:0x[\da-f]+(?: |$))?(?:([^`\s][^`]{0,100})`(.*)|(?<=0x[\da-f]+ ?)(\S*))$/;
const THREAD = /^(\* )?thread #\d+[,:]?(?:.*stop reason = (.*))?/;
const FATAL_STOP = /^(?:EXC_|signal SIG(?!STOP|INT)|Exception|hit program assert|Fatal|.*Sanitizer)/;
const SOURCE = / at (\S+:\d+)(?: \[\w+\]){0,3}$/;
const INLINED = " [inlined] ";

export const lldb: TraceFormat = {
  name: "lldb",
  hint: /frame #\d+:[^\n`]{1,130}`/,
  read: (lines) =>
    scan(lines, {
      heading(line) {
        const [heading, selected, reason] = THREAD.exec(line) ?? [];
        if (!heading) return null;
        if (reason)
          return FATAL_STOP.test(reason) ? "crash" : selected && /^breakpoint/.test(reason) ? "thread" : "other";
        return selected ? "crash" : "thread";
      },
      frame(line) {
        const [, number, module, described = "", bareModule] = FRAME.exec(line) ?? [];
        if (number === undefined) return null;
        const source = SOURCE.exec(described);
        const call = source ? described.slice(0, source.index) : described;
        // Older versions print `outer [inlined] inner`, and the outer function again in the next frame.
        const symbol = call.includes(INLINED) ? call.slice(call.lastIndexOf(INLINED) + INLINED.length) : call;
        return printedFrame({ ...placeOf(source?.[1]), symbol, module: module ?? bareModule, number });
      },
    }),
};
