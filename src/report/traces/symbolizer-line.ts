import { type PrintedFrame, placeOf, printedFrame } from "./format.js";

const BUILD_ID = / \(BuildId: [\da-f]+\)$/;
/** `(lib.so+0x12)`, or `(lib.dylib:arm64+0x12)` on macOS. */
const MODULE = /(?:^| )\(([^()]+?)(?::(?:arm64e?|x86_64h?|i386))?\+0x[\da-f]+\)$|(?:^| )\(<unknown module>\)$/;
const SOURCE = /^(?=.*(?:\/|:\d+$))[^()<>]+$|^<null>$/;

/** What LLVM's symbolizer prints after an address, for the sanitizers and for LLVM's own tools. */
export function symbolizerFrame(described: string, number: string): PrintedFrame {
  let rest = described.replace(BUILD_ID, "");
  const module = rest.endsWith(")") ? MODULE.exec(rest) : null;
  if (module) rest = rest.slice(0, module.index);
  const lastWord = rest.slice(rest.lastIndexOf(" ") + 1);
  const source = SOURCE.test(lastWord) ? lastWord : "";
  const symbol = rest.slice(0, rest.length - source.length);
  return printedFrame({ symbol, number, ...placeOf(source), ...(module && { module: module[1] }) });
}
