// The two layouts of `backtrace_symbols`, which many crash handlers print behind a mark of their own.
import { splitLastGroup } from "./brackets.js";
import { type PrintedFrame, placeOf, printedFrame } from "./format.js";
import { mayBeRestOfFrame } from "./scan.js";

const ADDRESS = / ?\[ ?0x[\da-f]{1,16}\](?! in )/;
const OFFSET = /[+-] ?(?:0x[\da-f]{1,16}|\d{1,10})$/;
/** A pager or an editor cut the line, or another process wrote into it. */
const CUT_SHORT = /^([\w./+-]+\.so[.\d]*)\((?:(_?Z\w+|\w+(?=\+0x))|\+0x)/;
const PATH = /^[^\s()]*[\w\]+]$/;

/** glibc's `lib(symbol+0x1f) [0x7f…]`, also with MXNet's padding and with the name that Ray adds after it. */
export function glibcFrame(line: string, number?: string): PrintedFrame | null {
  const whole = wholeGlibcFrame(line, number);
  if (whole) return whole;
  const [, module, symbol] = CUT_SHORT.exec(line) ?? [];
  return module ? printedFrame({ module, symbol, number }) : null;
}

function wholeGlibcFrame(line: string, number: string | undefined): PrintedFrame | null {
  const address = ADDRESS.exec(line);
  if (!address) return null;
  const before = line.slice(0, address.index);
  const after = line.slice(address.index + address[0].length).trim();
  const group = splitLastGroup(before);
  if (!group) {
    const isBare = after === "" && (before === "" || PATH.test(before));
    return isBare ? printedFrame({ module: before, number }) : null;
  }

  const inside = group.inside.trim();
  if (inside !== "" && !OFFSET.test(inside)) return null;
  const path = group.before.trimEnd();
  const addedName = line[address.index] === " " && /^[A-Za-z_(][^/]*$/.test(after) && !/^\w+ \w+ /.test(after);
  const symbol = inside.replace(OFFSET, "").trim() || (addedName ? after : undefined);
  return printedFrame({ symbol, module: path.slice(path.lastIndexOf(" ") + 1), number });
}

const DARWIN = /^(\d{1,3}) (\S+(?: [^\s(]+){0,3}?) 0x[\da-f]{6,16}(?: (.*))?$/;
const DARWIN_WITHOUT_ADDRESS = /^(\d{1,3}) ([\w.+-]+) ((?<=\.(?:dylib|so) )[\w(-].*|\S.* \+ \d+(?: \(\S+\))?)$/;
const SOURCE = / ?\(([^\s()]+:\d+)\)(?: \[inlined\])?$/;
/** A nameless frame is counted from its module's start, which is far; `main + 12` in `main` has a name. */
const OFFSET_FROM_BASE = /^(0x[\da-f]+(?= )|\S+(?= \+ \d{5})|\S+\.(?:dylib|so)) \+ \d+$/;

/** macOS's `3 lib.dylib 0x0001 symbol + 12 (file.cc:3)`. People often cut the addresses out. */
export function darwinFrame(line: string): PrintedFrame | null {
  const [, number, module, described = ""] = DARWIN.exec(line) ?? DARWIN_WITHOUT_ADDRESS.exec(line) ?? [];
  if (number === undefined || module?.startsWith("0x")) return null;
  const source = SOURCE.exec(described);
  const symbol = source ? described.slice(0, source.index) : described;
  const base = OFFSET_FROM_BASE.exec(symbol)?.[1];
  const isNameless = base !== undefined && (base.startsWith("0x") || base === module);
  return printedFrame({ symbol: isNameless ? undefined : symbol, number, ...placeOf(source?.[1]), module });
}

/** Either layout, after a frame number that the handler printed itself. */
export function symbolFrame(line: string, number: string): PrintedFrame | null {
  const frame = glibcFrame(line) ?? darwinFrame(line);
  if (frame) frame.number = Number(number);
  return frame;
}

/** Joins a frame that begins with `start` and lacks its closing address to the line that holds the rest. */
export function joinUntilAddress(start: RegExp): (line: string, next: string) => string | null {
  return (line, next) => {
    const isCut = start.test(line) && !ADDRESS.test(line) && !/ 0x[\da-f]{8}/.test(line);
    return isCut && mayBeRestOfFrame(next) ? line + next : null;
  };
}
