import type { TraceFormat } from "../format.js";
import { scan } from "../scan.js";
import { darwinFrame } from "../symbol-lines.js";
import { symbolizerFrame } from "../symbolizer-line.js";

const FRAME = /^#(\d{1,3}) 0x[\da-f]{16}(?: (?!in )(.*))?$/;

/** "Without symbol names" it still has the exported ones, in the layout of macOS. */
export const llvm: TraceFormat = {
  name: "llvm",
  hints: [/#\d+\s+0x[\da-f]{16} (?!in\s)/, "Stack dump"],
  selfPrinted: true,
  read(lines) {
    let unsymbolized = false;
    return scan(lines, {
      heading(line) {
        if (!line.startsWith("Stack dump")) return null;
        unsymbolized = true;
        return "crash";
      },
      frame(line) {
        const [, number, described = ""] = FRAME.exec(line) ?? [];
        if (number !== undefined) return symbolizerFrame(described, number);
        return unsymbolized ? darwinFrame(line) : null;
      },
    });
  },
};
