import { splitLastGroup } from "../brackets.js";
import { printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

const FATAL = /^(?:SIG[A-Z]+: |fatal error: |panic: |Exception 0x|\[signal SIG)/;
const GOROUTINE = /^goroutine (\d+) .*\[([^\]]*)\]:$/;
const CALL = /^[\w./%-]+\.[\w.()*[\]·-]+\(.*\)$/;
const SOURCE = /^(\S+\.(?:go|s|c)):(\d+)(?: |$)/;
const SEPARATOR = "\n";

/** The first goroutine listed is the one that crashed. Its C frames are absent. */
export const go: TraceFormat = {
  name: "go",
  hint: /goroutine \d+ [^\n]{0,100}\[/,
  read(lines) {
    let listed = 0;
    return scan(lines, {
      withoutHeading: "fragment",
      heading(line): Role | null {
        if (FATAL.test(line)) listed = 0;
        const goroutine = GOROUTINE.exec(line);
        if (!goroutine) return null;
        // Goroutine 0 is the system stack, on which the C code ran.
        if (goroutine[1] === "0") return "other";
        return listed++ === 0 && /^(?:running|syscall)/.test(goroutine[2] ?? "") ? "crash" : "other";
      },
      join: (line, next) => (SOURCE.test(next) && CALL.test(line) ? line + SEPARATOR + next : null),
      frame(text) {
        const [call = "", source] = text.split(SEPARATOR);
        if (source === undefined) return null;
        const [, file, line] = SOURCE.exec(source) ?? [];
        return printedFrame({ symbol: splitLastGroup(call)?.before, file, line, language: "go" });
      },
    });
  },
};
