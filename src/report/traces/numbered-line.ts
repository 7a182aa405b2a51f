import { type PrintedFrame, placeOf, printedFrame } from "./format.js";

const FRAME = /^(\d{1,3}): (?:0x[\da-f]+ - )?(\S.*?)(?: at (\S+:\d+))?$/;
const SOURCE = /^at \S+:\d+$/;

/** `3: symbol`, as Rust and TVM print a frame. */
export function numberedFrame(line: string): PrintedFrame | null {
  const [, number, symbol, location] = FRAME.exec(line) ?? [];
  return number === undefined ? null : printedFrame({ symbol, number, ...placeOf(location) });
}

/** Joins a frame to its place in the source, which Rust and TVM print on the next line. */
export function joinSource(line: string, next: string): string | null {
  return SOURCE.test(next) && FRAME.test(line) && !line.includes(" at ") ? `${line} ${next}` : null;
}
