import { readReport } from "../report/read.js";
import { draftSignature } from "../signatures/draft.js";
import { loadSignatures } from "../signatures/load.js";
import { SignatureSet } from "../signatures/match.js";
import { unpackIssue } from "./packed-issue.js";
import type { RecurringCrash } from "./summary.js";

export interface GroupDraft {
  id: string;
  yaml: string;
  /** How many of the `tried` reports it matches. */
  matched: number;
  tried: number;
}

const MAX_DRAFTS = 5;
const MAX_TRIED = 50;

/** Of the signatures drafted from a recurring crash's latest reports, the one that matches most of them. */
export function draftFor({ crashes }: RecurringCrash): GroupDraft | null {
  const latestFirst = crashes.slice(-MAX_TRIED).reverse();
  const reports = latestFirst.map(({ packed }) => readReport(unpackIssue(packed).thread));
  const drafts: GroupDraft[] = [];
  for (const source of reports) {
    const draft = draftSignature(source);
    if (!draft) continue;
    const signatures = new SignatureSet(loadSignatures([{ path: `${draft.id}.yml`, text: draft.yaml }]).signatures);
    const matched = reports.filter((report) => signatures.match(report).length > 0).length;
    drafts.push({ ...draft, matched, tried: reports.length });
    if (matched === reports.length || drafts.length === MAX_DRAFTS) break;
  }
  return drafts.sort((a, b) => b.matched - a.matched)[0] ?? null;
}
