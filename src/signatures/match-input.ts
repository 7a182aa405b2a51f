import type { FatalLine } from "../report/crash/messages.js";
import { Document, TITLE } from "../report/document/document.js";
import type { CrashFacts } from "../report/facts/facts.js";
import type { Report } from "../report/report.js";
import { FAULT_ADDRESS } from "../report/traces/fault-address.js";
import { type ComparableFrame, comparableFrame } from "./frames.js";
import { Lines, printedAlone } from "./lines.js";
import { isDenied } from "./mentions.js";
import { Runs } from "./runs.js";

type Facts = Pick<CrashFacts, "error" | "uncaught" | "backend">;
type Readable = Pick<Report, "crash" | "trace" | "fatalLines" | "text" | "document" | "environment"> & {
  facts?: Facts;
};

const NO_FACTS: Facts = { error: null, uncaught: null, backend: null };

/** A report as conditions see it. Each part is prepared once, and only if a condition asks for it. */
export class MatchInput {
  private preparedLines?: Lines;
  private preparedRuns?: Runs;
  private preparedThread?: ComparableFrame[];

  constructor(readonly report: Readable) {}

  /**
   * A crash's fatal messages come first, so that they are the lines shown as evidence. Without a crash they are left
   * out: cut from its sentence, a quoted message looks printed.
   */
  get lines(): Lines {
    if (!this.preparedLines) {
      const { crash, document, text } = this.report;
      const borrowedPost = text.slice(document.text.length);
      this.preparedLines = new Lines(
        [
          ...(crash ? this.report.fatalLines.filter(standsAlone).map(({ message }) => printedAlone(message)) : []),
          ...document.lines,
          ...(borrowedPost.trim() ? new Document("", [borrowedPost]).lines : []),
        ],
        this.runs,
      );
    }
    return this.preparedLines;
  }

  /** The runs of everything in which a signature's words may stand. */
  get runs(): Runs {
    if (!this.preparedRuns) {
      const { text, fatalLines } = this.report;
      const messages = fatalLines.map(({ message }) => message);
      // Demangled names are not in the text.
      const names = this.thread.map(({ frame }) => `${frame.function ?? ""} ${frame.module ?? ""} ${frame.file ?? ""}`);
      this.preparedRuns = new Runs([text, [...messages, ...names].join("\n")]);
    }
    return this.preparedRuns;
  }

  /** The error and the back end. Only a crash has them, and reading them is costly. */
  get facts(): Facts {
    return (this.report.crash && this.report.facts) || NO_FACTS;
  }

  get faultAddress(): string | undefined {
    return this.report.trace?.faultAddress ?? FAULT_ADDRESS.first(this.report.document)?.value;
  }

  /** The crashing thread with its plumbing, then its Python stack. */
  get thread(): ComparableFrame[] {
    const { trace } = this.report;
    this.preparedThread ??= trace ? [...new Set([...trace.frames, ...trace.python])].map(comparableFrame) : [];
    return this.preparedThread;
  }
}

/** Whether a message means the same without the title or the sentence that it stands in. */
function standsAlone({ line, message }: FatalLine): boolean {
  return line.post !== TITLE && !isDenied(line, message);
}
