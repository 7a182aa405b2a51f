import { type PrintedFrame, placeOf, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

const MARK = "========= ";
const FAULT =
  /^(?:Invalid |Misaligned |Illegal |Out-of-range|Stack overflow|Warp |Trace\/breakpoint|Hardware exception)/;
const API_ERROR = /^Program hit /;
const OTHER_REPORT = /^(?:Leaked |Uninitialized |Error: Race|Warning: )/;

/** `at 0x90 in file.cu:12:kernel()` until CUDA 12.2, and `at kernel()+0x90 in file.cu:12` since. */
const OLD_KERNEL = /^(?:at 0x[\da-f]+ in |Device Frame:(?=\S+:\d+:))(?:(\S+:\d+):)?(.*)$/;
const KERNEL = /^(?:at |Device Frame: ?)(.*)$/;
const HOST = /^Host Frame: ?(.*)$/;
const OFFSET_AND_PLACE = /(?:\+0x[\da-f]+| ?\[0x[\da-f]+\])(?: in (\S+))?$| in (\S+:\d+)$/;
const OLD_HOST = /^(\/\S+|[A-Z]:\S+)(?: \((.*) \+ 0x[\da-f]+\))?$/;

/** The report of compute-sanitizer or cuda-memcheck. The faulting kernel comes first, then the host frames that launched it. */
export const computeSanitizer: TraceFormat = {
  name: "compute-sanitizer",
  catchesTheFault: true,
  hints: ["=========  ", "========= at", "========= Host"],
  confirm: /========= +(?:at |Host Frame)/,
  read: (lines) =>
    scan(lines, {
      heading(line): Role | null {
        const message = line.startsWith(MARK) ? line.slice(MARK.length) : "";
        if (FAULT.test(message)) return "crash";
        if (API_ERROR.test(message)) return "raised";
        return OTHER_REPORT.test(message) ? "other" : null;
      },
      // The module of a host frame has a line of its own, and a few lines of detail follow the kernel.
      join(line, next) {
        if (!line.startsWith(MARK) || !next.startsWith(MARK)) return null;
        if (next.startsWith("in ", MARK.length)) return `${line} ${next.slice(MARK.length)}`;
        const isDetail = /^(?:by thread|Address|Access|and is|Saved host)/.test(next.slice(MARK.length));
        return isDetail && KERNEL.test(line.slice(MARK.length)) ? line : null;
      },
      frame: (line) => (line.startsWith(MARK) ? frameOf(line.slice(MARK.length)) : null),
    }),
};

function frameOf(text: string): PrintedFrame | null {
  const old = OLD_KERNEL.exec(text);
  if (old) return printedFrame({ symbol: old[2], ...placeOf(old[1]) });
  const described = (KERNEL.exec(text) ?? HOST.exec(text))?.[1];
  if (described === undefined) return null;
  const tail = OFFSET_AND_PLACE.exec(described);
  const symbol = described.slice(0, tail?.index);
  const oldHost = OLD_HOST.exec(symbol);
  if (oldHost) return printedFrame({ module: oldHost[1], symbol: oldHost[2] });
  const location = tail?.[1] ?? tail?.[2];
  return printedFrame({ ...(/:\d+$/.test(location ?? "") ? placeOf(location) : { module: location }), symbol });
}
