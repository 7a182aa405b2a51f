import type { Crash } from "../report/crash/crash.js";
import type { Report } from "../report/report.js";
import type { Frame } from "../report/traces/trace.js";
import { evaluate, evidenceIn } from "./conditions.js";
import { impliedCrash, printedLine } from "./implied-crash.js";
import { LiteralIndex } from "./literal-index.js";
import { standingOf, type VersionStanding } from "./ranges.js";
import type { Signature } from "./schema.js";
import { Subject } from "./subject.js";

export interface Match {
  signature: Signature;
  confidence: "possible" | "likely";
  /** Whether `confirm` held; true too where the signature has none. */
  confirmed: boolean;
  /** What really matched, to be shown. Untrusted. */
  evidence: { frames: Frame[]; messages: string[] };
  /** How the reporter's version stands to `affects`; null where either is unknown. */
  version: VersionStanding | null;
  /** The crash that this signature's fatal message proves, for a report in which the reader saw none. */
  impliedCrash: Crash | null;
}

/** Signatures, prepared once for matching many reports. */
export class SignatureSet {
  #byMessage?: LiteralIndex;
  #byEvidence?: LiteralIndex;

  constructor(readonly signatures: readonly Signature[]) {}

  /** Best first. Empty unless the report is of a crash, or a signature proves that it is. */
  match(report: Report): Match[] {
    const subject = new Subject(report);
    const matchAll = (signatures: Signature[]) =>
      signatures.flatMap((signature) => matchSignature(signature, subject, report.thread.title) ?? []);

    if (!report.crash) {
      // Most issues end here, on their raw text.
      const { title, body, comments } = report.thread;
      this.#byMessage ??= new LiteralIndex(this.signatures, ["message"]);
      const candidates = this.#byMessage.candidates([title, body, ...comments.map((comment) => comment.body)]);
      if (!matchAll(candidates).some((match) => match.impliedCrash)) return [];
    }
    this.#byEvidence ??= new LiteralIndex(this.signatures, ["frames", "message", "log"]);
    // Demangled names are not in the text.
    const names = subject.thread.flatMap(({ frame }) => [frame.function ?? "", frame.module ?? "", frame.file ?? ""]);
    return matchAll(this.#byEvidence.candidates([report.text, ...report.messages, ...names])).sort(byRank);
  }
}

/** One signature against one report, whether or not that is of a crash. */
export function matchSignature(signature: Signature, subject: Subject, title = ""): Match | null {
  const required = evidenceIn(evaluate(signature.match, subject));
  if (required.length === 0) return null;

  const confirmation = signature.confirm && evaluate(signature.confirm, subject);
  const confirmed = !confirmation || confirmation.truth === true;
  const version = signature.affects ? standingOf(signature.affects, subject.report.environment) : null;
  const versionFits = version === null || version.standing === "affected";
  if (!confirmed && !versionFits) return null;

  const evidence = [...required, ...(confirmation && confirmed ? evidenceIn(confirmation) : [])];
  const frames = new Set(evidence.flatMap((outcome) => outcome.frames ?? []));
  const messages = evidence.flatMap(({ hits = [] }) => hits.map(printedLine).find(Boolean) ?? hits[0]?.lines[0] ?? []);
  const fatal = required.flatMap(({ key, hits = [] }) => (key === "message" ? hits : []));
  return {
    signature,
    confidence: confirmed && versionFits ? "likely" : "possible",
    confirmed,
    evidence: {
      frames: subject.thread.map(({ frame }) => frame).filter((frame) => frames.has(frame)),
      messages: [...new Set(messages)],
    },
    version,
    impliedCrash: subject.report.crash ? null : impliedCrash(signature, fatal, title),
  };
}

const MERITS: ((match: Match) => number | boolean)[] = [
  ({ signature }) => !signature.generic,
  ({ confidence }) => confidence === "likely",
  ({ confirmed }) => confirmed,
  ({ signature }) => signature.kind === "bug",
  ({ evidence }) => evidence.frames.length + evidence.messages.length,
];

function byRank(a: Match, b: Match): number {
  const difference = MERITS.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean);
  return difference ?? (a.signature.id < b.signature.id ? -1 : 1);
}
