import { type PrintedFrame, placeOf, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** People who shorten a trace leave out the address, and sometimes the number. */
const FRAME = /^(?:(?:frame )?#(\d+):? )?(0x[\da-f]+(?: |$))?(.*)$/;
const MODULE_AND_CALL = /^([\w.+-]+(?: [\w.+-]+){0,3})`(\S.*)$/;
/** Markdown takes the backticks of two frames for a code span, and drops them. */
const WITHOUT_BACKTICK = /^([\w.+-]+?\.(?:dylib|so(?:\.\d+)*)) ?(.*)$/;
const LIBRARY_CALL = /^[\w.+-]+\.(?:dylib|so)`\S.*[^:]$/;
const SOURCE = / at (\S+:\d+)(?: \[\w+\]){0,3}$/;
const INLINED = " [inlined] ";

const THREAD = /^(\* )?thread #\d+/;
const STOP_REASON = /stop reason = (.*)/;
const FATAL_STOP = /^(?:EXC_|signal SIG(?!STOP|INT)|Exception|ESR_|hit program assert|Fatal)|Sanitizer|Heap|Use of/;

export const lldb: TraceFormat = {
  name: "lldb",
  traits: { showsLivePrograms: true, os: "macos" },
  hints: ["frame #", "dylib`", ".so`"],
  read: (lines) => scan(lines, { heading: threadRole, frame: frameOf }),
};

function threadRole(line: string): Role | null {
  const [heading, selected] = THREAD.exec(line) ?? [];
  if (!heading) return null;
  const reason = STOP_REASON.exec(line)?.[1];
  if (reason === undefined) return selected ? "crash" : "thread";
  if (FATAL_STOP.test(reason)) return "crash";
  // ggml attaches lldb to itself as it aborts, which stops it with SIGSTOP.
  return /^breakpoint|^signal SIGSTOP/.test(reason) ? "thread" : "other";
}

function frameOf(line: string): PrintedFrame | null {
  if (!line.startsWith("frame #") && !line.includes("`")) return null;
  const [, number, address, rest = ""] = FRAME.exec(line) ?? [];
  if (number === undefined && !LIBRARY_CALL.test(rest)) return null;
  const parts = MODULE_AND_CALL.exec(rest) ?? (address ? WITHOUT_BACKTICK.exec(rest) : null);
  if (!parts && !address) return null;
  const [, module, described = ""] = parts ?? (rest.includes(" ") ? [rest, undefined, rest] : [rest, rest]);
  const source = SOURCE.exec(described);
  const call = described.slice(0, source?.index);
  // Older versions print `outer [inlined] inner`, and the outer function again in the next frame.
  const symbol = call.includes(INLINED) ? call.slice(call.lastIndexOf(INLINED) + INLINED.length) : call;
  return printedFrame({ symbol, number, ...placeOf(source?.[1]), module });
}
