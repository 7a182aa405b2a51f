import { readReport } from "../report/read.js";
import { redact } from "../report/redact.js";
import type { Report } from "../report/report.js";
import { threadOfText } from "../report/thread.js";
import { comparableName, isInformative } from "../report/traces/frame-names.js";
import { RUNTIME_MODULES } from "../report/traces/noise.js";
import type { Frame } from "../report/traces/trace.js";
import type { FramePattern } from "./schema.js";

export interface DraftFrame {
  frame: Frame;
  pattern: FramePattern;
  /** What to call the crash by. */
  name: string;
}

export interface DraftMessage {
  /** Redacted. */
  line: string;
  /** The start of the line's own words, without a logger's preamble. */
  gist: string;
  pattern: string;
  /** False where the line would not show a crash by itself. */
  isFatal: boolean;
}

const MAX_FRAMES = 4;
const MAX_NAME = 150;
const MAX_MESSAGE_WORDS = 14;
const MIN_MESSAGE_LETTERS = 8;
const MAX_LINE = 600;

const INSTALLED = /(?:site|dist)-packages[/\\][^/\\]+[/\\]/;
/** What a logger or the C++ runtime puts before a message: a time, a position in the source, `what():`. */
const PREAMBLE = /^.*?(?:what\(\): *|\.\w{1,3}:\d+[\]:]+ *(?:.*?: (?=Assertion))?)/;
/** Addresses, sizes, paths and the like, which differ from one report to the next. */
const VARYING = /0x[\da-f]+|(?<![\w.])(?:[a-z]:|~|\.+)?[/\\][\w.~/\\+-]+|(?<![a-z_\d])-?\d+(?:\.\d+)*(?![a-z_\d])/gi;
/** They are advice, as a rule. One that starts like `Error:` gives the cause, and stays. */
const LATER_SENTENCES = /(?<=.{30}\.) +(?!\w+:)[A-Z].*/;
const AFTER_FIRST_SENTENCE = /(?<=.{30}\.) .*/;
/** Said of many unrelated crashes. */
const COMMONPLACE_MESSAGE =
  /^\W*(?:terminate called|Fatal Python error: (?:Seg|Abort|Bus|Illegal|Float)|pure virtual|double free|corrupted|(?:free|malloc|munmap_chunk|realloc)\(\)|std::bad_alloc|fatal error$)/i;

/** The innermost frames that tell this crash from others. */
export function distinctiveFrames({ trace }: Report): DraftFrame[] {
  const byName = new Map<string, DraftFrame>();
  for (const frame of trace?.stack.filter((each) => isInformative(each) || isPackageImport(each)) ?? []) {
    const name = comparableName(frame)?.replace(/::\{lambda\}.*/, "") ?? "";
    if (byName.has(name) || name.length > MAX_NAME) continue;
    // Python's function names are short and common, so the file goes with them.
    const file = frame.language === "python" ? endOfPath(frame.file) : undefined;
    byName.set(name, { frame, name, pattern: { function: name, ...(file && { file }) } });
  }
  return [...byName.values()].slice(0, MAX_FRAMES);
}

/** In a crash on import, the module being imported is the clue. */
function isPackageImport({ function: name, file }: Frame): boolean {
  return name === "<module>" && INSTALLED.test(file ?? "");
}

/** The file's name, with its directory where that belongs to a package and not to the reporter. */
export function endOfPath(path: string | null): string {
  return (
    path
      ?.split(/[/\\]/)
      .slice(INSTALLED.test(path) ? -2 : -1)
      .join("/") ?? ""
  );
}

/** All that a trace without names offers: the library in which it ends. */
export function faultingModule({ trace }: Report): DraftFrame[] {
  const frame = trace?.stack.find(({ module }) => module !== null && !RUNTIME_MODULES.has(module));
  return frame?.module ? [{ frame, name: frame.module, pattern: { module: frame.module } }] : [];
}

/** The fatal messages that are particular enough to match on, with what varies turned into wildcards. */
export function distinctiveMessages({ messages }: Report): DraftMessage[] {
  return messages.flatMap((message) => {
    const line = redact(message).slice(0, MAX_LINE);
    const said = line.replace(PREAMBLE, "") || line;
    const words = said.replace(LATER_SENTENCES, "").split(/\s+/).slice(0, MAX_MESSAGE_WORDS);
    const pattern = words
      // What redaction put in is in no report.
      .map((word) => (message.includes(word) ? word.replace(VARYING, "*") : "*"))
      .join(" ")
      .replace(/\*[\s*:,]*\*/g, "*")
      .replace(/^[\s*:,]+|[\s*:,(]+$/g, "");
    const isParticular =
      pattern.replace(/[^a-z]/gi, "").length >= MIN_MESSAGE_LETTERS && !COMMONPLACE_MESSAGE.test(said);
    return isParticular
      ? [
          {
            line,
            gist: words.join(" ").replace(AFTER_FIRST_SENTENCE, ""),
            pattern,
            isFatal: readReport(threadOfText(line)).crash !== null,
          },
        ]
      : [];
  });
}
