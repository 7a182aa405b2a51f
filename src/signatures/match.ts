// Signatures: what is known about a crash, as data. This directory holds their schema, and matches, checks, explains
// and drafts them. Start here, at `SignatureSet`.

import { bestFirst } from "../basics/best-first.js";
import type { Crash } from "../report/crash/crash.js";
import { kindOf } from "../report/crash/signals.js";
import { mayBeRequest } from "../report/crash/wishes.js";
import { TITLE } from "../report/document/document.js";
import type { Report } from "../report/report.js";
import type { Frame } from "../report/traces/trace.js";
import { evaluate, evidenceIn, type Hit } from "./conditions.js";
import type { SearchedLine } from "./lines.js";
import { LiteralIndex } from "./literal-index.js";
import { MatchInput } from "./match-input.js";
import { isPrinted } from "./mentions.js";
import { alternatives } from "./patterns.js";
import { standingOf, type VersionStanding } from "./ranges.js";
import { Runs } from "./runs.js";
import type { Signature, Variant } from "./schema.js";
import { type SignatureTexts, textsFor } from "./texts.js";

export interface Match {
  signature: Signature;
  confidence: "possible" | "likely";
  /** Whether `confirm` held; true too where the signature has none. */
  confirmed: boolean;
  /** The first of the signature's variants that fits this report. */
  variant: Variant | undefined;
  /** Who must act on this report; null where the signature does not say. */
  acts: NonNullable<Signature["acts"]> | null;
  /** What really matched, to be shown. Untrusted. */
  evidence: { frames: Frame[]; messages: string[] };
  /** How the reporter's version stands to `affects`; null where either is unknown. */
  version: VersionStanding | null;
  /** The crash that this signature's fatal message proves, for a report in which the reader saw none. */
  impliedCrash: Crash | null;
  /** The signature's texts, with this reporter's values in them. */
  readonly texts: SignatureTexts;
}

/** Whether a match only tells what a symptom means, and so knows nothing of this crash's cause. */
export function isFallback({ signature }: Match): boolean {
  return signature.fallback === true;
}

/** Whether the reporter's set-up, build, model or usage is to blame. */
export function blamesSetUp({ acts }: Match): boolean {
  return acts === "reporter";
}

/** The one answer to "is it a crash": what the reader saw, or else what a matching signature's fatal message proves. */
export function crashOf(report: Report, matches: readonly Match[]): Crash | null {
  return report.crash ?? matches.find((match) => match.impliedCrash)?.impliedCrash ?? null;
}

/** Signatures, prepared once for matching many reports. */
export class SignatureSet {
  private byMessage?: LiteralIndex;
  private byEvidence?: LiteralIndex;

  constructor(readonly signatures: readonly Signature[]) {}

  /** Builds the indexes now, so that the first match does not also pay for them. */
  buildIndexes(): void {
    this.byMessage ??= new LiteralIndex(this.signatures, "message");
    this.byEvidence ??= new LiteralIndex(this.signatures);
  }

  /** Whether a report is of a crash, for a caller that does not need the matches. */
  isCrash(report: Report): boolean {
    return crashOf(report, report.crash ? [] : this.match(report)) !== null;
  }

  /** The matches, best first. There are none unless the report is of a crash, or a signature proves that it is. */
  match(report: Report, input = new MatchInput(report)): Match[] {
    const matchAll = (signatures: Signature[]) =>
      signatures.map((signature) => matchSignature(signature, input)).filter((match) => match !== null);

    if (!report.crash) {
      // Most issues end here, on their raw text.
      const { title, body, comments } = report.thread;
      this.byMessage ??= new LiteralIndex(this.signatures, "message");
      const runs = new Runs([title, body, ...comments.map((comment) => comment.body)]);
      if (!crashOf(report, matchAll(this.byMessage.candidates(runs, null)))) return [];
    }
    this.byEvidence ??= new LiteralIndex(this.signatures);
    const matches = matchAll(this.byEvidence.candidates(input.runs, report.crash));
    return matches.length > 1 ? matches.sort(byRank(input)) : matches;
  }
}

/** One signature against one report, whether or not that is of a crash. */
export function matchSignature(signature: Signature, input: MatchInput): Match | null {
  const required = evidenceIn(evaluate(signature.match, input), signature);
  if (required.length === 0) return null;

  const confirmation = signature.confirm ? evaluate(signature.confirm, input) : null;
  const confirmed = confirmation ? confirmation.truth === true : signature.confirm !== false;
  const version = signature.affects ? standingOf(signature.affects, input.report.environment) : null;
  const versionFits = version === null || version.standing === "affected";
  if (!confirmed && !versionFits) return null;

  const evidence = confirmation && confirmed ? evidenceIn(confirmation, signature, [...required]) : required;
  const frames = new Set(evidence.flatMap((result) => result.frames ?? []));
  const messages = evidence.flatMap(({ hits = [] }) => lineToQuote(hits) ?? []);
  const isFatal = () => required.some(({ key, hits = [] }) => key === "message" && printedLine(hits));
  const variant = signature.variants?.find(({ when }) => evaluate(when, input).truth === true);
  return {
    signature,
    confidence: confirmed && versionFits ? "likely" : "possible",
    confirmed,
    variant,
    acts: variant?.acts ?? whoActs(signature),
    evidence: {
      frames: input.thread.map(({ frame }) => frame).filter((frame) => frames.has(frame)),
      messages: [...new Set(messages)],
    },
    version,
    impliedCrash: !input.report.crash && isFatal() ? impliedCrash(signature, input.report.document.title) : null,
    texts: textsFor(variant ? { ...signature, ...variant } : signature, input),
  };
}

/** Signatures older than `acts` blame the set-up with `bisect: false`. */
function whoActs({ acts, bisect, fallback, variants }: Signature): Match["acts"] {
  return acts ?? (bisect === false && !fallback && !variants ? "reporter" : null);
}

/** The title is no message of the program's, so it is never quoted as one. */
function lineToQuote(hits: Hit[]): string | undefined {
  const isInPost = ({ post }: SearchedLine) => post !== TITLE;
  return (printedLine(hits, isInPost) ?? hits.flatMap(({ lines }) => lines).find(isInPost))?.text;
}

function printedLine(hits: Hit[], isWanted = (_line: SearchedLine) => true): SearchedLine | undefined {
  for (const { pattern, lines } of hits) {
    const line = lines.find((one) => isWanted(one) && isPrinted(one, pattern));
    if (line) return line;
  }
  return undefined;
}

/** The order of a report's matches, best first. Equals are in the order of their ids. */
function byRank(input: MatchInput): (a: Match, b: Match) => number {
  const quotesError = (line: string) => input.facts.error !== null && line.includes(input.facts.error);
  const compare = bestFirst<Match>([
    (match) => !isFallback(match),
    ({ signature }) => !signature.generic,
    ({ confidence }) => confidence === "likely",
    ({ confirmed }) => confirmed,
    ({ signature }) => signature.kind === "bug",
    // A later message is often only fallout of the first error.
    ({ evidence }) => evidence.messages.some(quotesError),
    ({ evidence }) => evidence.frames.length + evidence.messages.length,
  ]);
  return (a, b) => compare(a, b) || (a.signature.id < b.signature.id ? -1 : 1);
}

/** The crash that a signature's fatal message stands for, in a report that shows no other sign of one. */
function impliedCrash(signature: Signature, title: string): Crash | null {
  if (mayBeRequest(title)) return null;
  const end = signature.implies ?? onlyOne(signature.match.signal);
  const signal = end === "gpu-fault" ? null : end;
  return { kind: end === "gpu-fault" ? end : kindOf(signal), signal, phase: onlyOne(signature.match.phase) };
}

function onlyOne<T>(value: T | T[] | undefined): T | null {
  const [first, second] = alternatives(value);
  return second === undefined ? (first ?? null) : null;
}
