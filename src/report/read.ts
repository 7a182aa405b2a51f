// Reads a thread: whether it tells of a crash, its stack, its environment, and what the reporter has found out.
// The text becomes a Document once, and each part of the Report is read from it when first asked for.

import { once } from "../basics/memoized.js";
import { readRevisions, readVersionHistory } from "./claims/history.js";
import { readClues } from "./clues/read.js";
import { detectCrash } from "./crash/detect.js";
import { fatalLinesOf } from "./crash/messages.js";
import { mayBeCrash, signsIn } from "./crash/signs.js";
import { Document } from "./document/document.js";
import { readEnvironment } from "./environment/read.js";
import { setupTextOf } from "./environment/setup-text.js";
import type { CrashFacts } from "./facts/facts.js";
import { readFacts } from "./facts/read.js";
import { othersPosts, reportersPosts } from "./posts.js";
import type { Report } from "./report.js";
import type { Thread } from "./thread.js";
import { Demangler } from "./traces/demangle.js";
import { findTrace } from "./traces/find.js";
import { mayBorrow } from "./traces/fullest.js";
import type { Trace } from "./traces/trace.js";

/** What a thread says. Nothing is read until it is asked for, so an ordinary issue never becomes a Document. */
export function readReport(thread: Thread): Report {
  return new LazyReport(thread);
}

class LazyReport implements Report {
  constructor(readonly thread: Thread) {}

  private readonly demangler = new Demangler();
  private readonly posts = once(() => reportersPosts(this.thread));
  private readonly readDocument = once(() => new Document(this.thread.title, this.posts()));
  private readonly signs = once(() => signsIn(this.document));
  private readonly ownTrace = once(() => findTrace(this.document, this.demangler));

  private readonly readCrash = once(() => {
    if (!mayBeCrash(this.thread.title) && !this.posts().some(mayBeCrash)) return null;
    return this.signs().length > 0 ? detectCrash(this.document, this.signs(), this.ownTrace()) : null;
  });

  /** Only a reporter who has a crash may borrow someone else's trace of it. */
  private readonly borrowed = once(() => {
    let borrowed: { trace: Trace; author: string; document: Document } | null = null;
    for (const { author, body } of this.crash ? othersPosts(this.thread) : []) {
      const document = new Document("", [body]);
      const trace = findTrace(document, this.demangler);
      const best: Trace | null = borrowed?.trace ?? this.ownTrace();
      if (trace && mayBorrow(trace, best) && this.diesAlike(document, trace))
        borrowed = { trace, author: author ?? DELETED_ACCOUNT, document };
    }
    return borrowed;
  });

  /** A bystander's abort is not the reporter's segfault. */
  private diesAlike(document: Document, trace: Trace): boolean {
    const [theirs, own] = [detectCrash(document, signsIn(document), trace)?.signal, this.crash?.signal];
    return !theirs || !own || theirs === own;
  }

  private readonly readText = once(() => this.document.text + (this.borrowed()?.document.text ?? ""));
  private readonly readFatalLines = once(() => {
    const theirs = this.borrowed()?.document;
    return fatalLinesOf(theirs ? [...this.signs(), ...signsIn(theirs)] : this.signs(), this.thread.title.trim());
  });
  private readonly readMessages = once(() => this.fatalLines.map(({ message }) => message));
  private readonly setupText = once(() => setupTextOf(this.document, this.thread.repository));
  private readonly readEnvironment = once(() => readEnvironment(this.setupText()));
  private readonly readHistory = once(() => readVersionHistory(this.setupText(), this.environment));
  private readonly readRevisions = once(() => readRevisions(this.setupText()));
  private readonly readClues = once(() => readClues(this.setupText(), this.environment));
  private readonly readFacts = once((): CrashFacts => readFacts(this));

  get document() {
    return this.readDocument();
  }
  get readings() {
    // A reader notes its rules as it runs, so every part is asked for first.
    for (const part of Object.getOwnPropertyNames(LazyReport.prototype))
      if (part !== "readings") Reflect.get(this, part);
    return this.document.readings;
  }
  get crash() {
    return this.readCrash();
  }
  get trace() {
    return this.borrowed()?.trace ?? this.ownTrace();
  }
  get traceAuthor() {
    return this.borrowed()?.author ?? null;
  }
  get fatalLines() {
    return this.readFatalLines();
  }
  get messages() {
    return this.readMessages();
  }
  get text() {
    return this.readText();
  }
  get environment() {
    return this.readEnvironment().environment;
  }
  get contested() {
    return this.readEnvironment().contested;
  }
  get good() {
    return this.readHistory().good;
  }
  get bad() {
    return this.readHistory().bad;
  }
  get disputed() {
    return this.readHistory().disputed;
  }
  get revisions() {
    return this.readRevisions();
  }
  get facts() {
    return this.readFacts();
  }
  get clues() {
    return this.readClues();
  }
}

/** The login that GitHub shows for a deleted account. */
const DELETED_ACCOUNT = "ghost";
