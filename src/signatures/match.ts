import type { Crash } from "../report/crash/crash.js";
import type { Report } from "../report/report.js";
import type { Frame } from "../report/traces/trace.js";
import type { Signature } from "./schema.js";

export interface Match {
  signature: Signature;
  confidence: "possible" | "likely";
  /** Whether `confirm` held; true too where the signature has none. */
  confirmed: boolean;
  /** What really matched, to be shown. Untrusted. */
  evidence: { frames: Frame[]; messages: string[] };
  /** How the reporter's version stands to `affects`; null where either is unknown. */
  version: {
    package: string;
    reported: string;
    /** `fixed` is at or after `fixed_in`: a possible regression. */
    standing: "affected" | "outside" | "fixed";
    fixedIn: string | null;
  } | null;
  /** The crash that this signature's fatal message proves, for a report in which the reader saw none. */
  impliedCrash: Crash | null;
}

/** Signatures, prepared once for matching many reports. */
export class SignatureSet {
  constructor(readonly signatures: readonly Signature[]) {}

  /** Best first. */
  match(_report: Report): Match[] {
    return [];
  }
}
