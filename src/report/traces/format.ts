import { anyOf } from "../patterns.js";
import type { FormatTraits, Frame } from "./trace.js";

/** What the text around a backtrace says about it. */
export type Role =
  /** The stack of a crash, or one that was pasted with nothing said against it. */
  | "crash"
  /** One of a dump's threads, where the dump does not say which of them crashed. */
  | "thread"
  /** Its beginning is missing. */
  | "fragment"
  /** Printed with an exception, a warning or an interrupt. */
  | "raised"
  /** Another thread, or another moment, such as where the memory was allocated. Never chosen. */
  | "other";

/** A frame whose `function` is still the symbol as the tool printed it. */
export interface PrintedFrame extends Frame {
  /** Its number in the listing, where the tool numbers frames. */
  number?: number;
}

/** One run of frames in a text. */
export interface Backtrace<F extends PrintedFrame = PrintedFrame> {
  role: Role;
  /** Whether a heading gave it its role. */
  announced?: boolean;
  /** Its frames, innermost first. */
  frames: F[];
  /** Indexes of the first and the last line that hold its frames. */
  start: number;
  end: number;
  /** How many frames at the top the format itself knows to be the signal handler's. */
  handlerDepth?: number;
}

export interface TraceFormat {
  name: string;
  /** Keywords, in any letter case. Every text in this format holds one, and no other text is read. */
  hints: string[];
  /** Where the hints are common, a closer test of the text, which is still cheaper than reading its lines. */
  confirm?: RegExp;
  /** The program printed the trace itself, so the top frames may be a nameless signal handler's. */
  selfPrinted?: true;
  /** The tool checks each access, so its stack is that of the fault, which may be long before the crash. */
  catchesTheFault?: true;
  traits?: FormatTraits;
  /** Finds this format's backtraces. The lines are trimmed, and have single spaces. */
  read(lines: readonly string[]): Backtrace[];
}

interface FrameParts {
  symbol?: string | undefined;
  /** The path of a library or program. */
  module?: string | undefined;
  file?: string | undefined;
  line?: string | undefined;
  number?: string | undefined;
  language?: string;
}

const UNKNOWN = anyOf(
  [
    /^(?:\?+|n\/a|<null>|0x[\da-f]+)$/,
    /^[(<[]?unknown(?: (?:function|module|file))?[)>\]]?$/,
    /^_+lldb_unnamed_symbol|^\[Unknown\//,
  ],
  "i",
);

/** A frame from the pieces of a line. Each tool's way of saying "unknown" becomes null. */
export function printedFrame({ symbol, module, file, line, number, language = "native" }: FrameParts): PrintedFrame {
  const frame: PrintedFrame = {
    function: isNearestExport(symbol) ? null : known(symbol),
    module: known(module && fileName(module)),
    file: known(file),
    line: Number(line) || null,
    language,
  };
  if (number !== undefined) frame.number = Number(number);
  return frame;
}

/** No function is this long. A debugger without symbols names the last exported one before the address. */
const MAX_FUNCTION_SIZE = 0x40000;

function isNearestExport(symbol: string | undefined): boolean {
  return Number(symbol?.match(/(?:\w\+(?=0x)| \+ )(0x[\da-f]{5,16}|\d{6,12})$/)?.[1]) > MAX_FUNCTION_SIZE;
}

function known(part: string | undefined): string | null {
  const trimmed = part?.trim();
  return trimmed && !UNKNOWN.test(trimmed) ? trimmed : null;
}

/** Android names a library inside an archive as `base.apk!lib.so`. */
function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"), path.lastIndexOf("!")) + 1);
}

const LIBRARY = /\.(?:so(?:\.\d+)*|dylib|dll|pyd|exe|node)$/i;
const LINE_AND_COLUMN = /:(\d+)(?::\d+)?$/;

/**
 * Tells `file.cc:12:3` from `libfoo.so.1`, which several tools print in the same place.
 * Spread it after other fields: V8 is ten times slower to add fields to an object that starts with a spread.
 */
export function placeOf(location: string | undefined): Pick<FrameParts, "module" | "file" | "line"> {
  if (!location) return {};
  const position = LINE_AND_COLUMN.exec(location);
  const path = position ? location.slice(0, position.index) : location;
  return LIBRARY.test(path) ? { module: path } : { file: path, line: position?.[1] };
}
