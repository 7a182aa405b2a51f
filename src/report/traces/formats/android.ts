import { pattern } from "../../patterns.js";
import { splitLastGroup } from "../brackets.js";
import { printedFrame, type Role, type TraceFormat } from "../format.js";
import { scan } from "../scan.js";

/** A path has spaces only within brackets: an unnamed mapping's, or a stand-in for the app's name. */
const MODULE = /(?:\[[^\]]{0,200}\]|\S)+/;
const FRAME = pattern()`^(?:#?(\d{1,3}) )?pc (?:0x[\da-f]{1,16}|[\da-f]{8,16}) (${MODULE})(.*)$`;
const NOT_THE_SYMBOL = / \((?:BuildId: [^()]*\)?|offset 0x[\da-f]+\)|deleted\))/g;
const OTHER_THREAD = "--- --- ---";

/** Tombstones, as logcat and the Play Console show them. */
export const android: TraceFormat = {
  name: "android",
  traits: { os: "android" },
  hints: ["pc 0"],
  read(lines) {
    let role: Role = "crash";
    // The Play Console once called every frame #00.
    const counts = lines.some((line) => /^#?0*[1-9]\d{0,2} pc /.test(line));
    return scan(lines, {
      heading(line) {
        if (line.startsWith("*** *** ***")) role = "crash";
        else if (line.startsWith(OTHER_THREAD)) role = "other";
        else if (line !== "backtrace:") return null;
        return role;
      },
      frame(line) {
        const [, number, module, rest = ""] = FRAME.exec(line) ?? [];
        if (module === undefined || (number === undefined && !module.includes("/"))) return null;
        const described = rest.replace(NOT_THE_SYMBOL, "").trim();
        // A line that was cut short has lost its closing parenthesis.
        const symbol = described.startsWith("(") ? (whole(described) ?? described.slice(1)) : undefined;
        return printedFrame({ module, symbol, number: counts ? number : undefined });
      },
    });
  },
};

function whole(described: string): string | undefined {
  const group = splitLastGroup(described);
  return group?.before === "" ? group.inside : undefined;
}
