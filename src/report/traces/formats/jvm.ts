import { type PrintedFrame, printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** The header's lines start with `#`, unless Markdown took them for headings. */
const NATIVE = /^(?:# ?)?[CV] (?:\[([^\]]+?)\+0x[\da-f]+\](?: ([^#].*?))?(?: #(?: .*)?)?|0x[\da-f]+)$/;
const JAVA = /^(?:# ?)?[jJ] (?:\d+%? )?(?:[cC][12] |jvmci )?([\w$.<>/]+)\(/;
const STUB = /^(?:# ?)?v ~\w/;
const SOURCE = / \(([^\s()]+):(\d+)\)$/;

/** `hs_err` files: the problematic frame in the header, and the whole stack further down. */
export const jvm: TraceFormat = {
  name: "jvm",
  traits: { isOnJvm: true },
  hints: ["+0x", "Problematic frame"],
  confirm: /\+0x[\da-f]+\]|Problematic frame/,
  read: (lines) =>
    scan(lines, {
      heading(line): Role | null {
        if (line.includes("Problematic frame") || line.startsWith("Native frames:")) return "crash";
        return line.startsWith("Java frames:") ? "other" : null;
      },
      frame(line): PrintedFrame | null {
        const [native, module, described = ""] = NATIVE.exec(line) ?? [];
        if (native) {
          const source = SOURCE.exec(described);
          return printedFrame({
            module,
            symbol: described.slice(0, source?.index),
            file: source?.[1],
            line: source?.[2],
          });
        }
        const method = JAVA.exec(line)?.[1];
        if (method) return printedFrame({ symbol: method, language: "java" });
        return STUB.test(line) ? printedFrame({}) : null;
      },
    }),
};
