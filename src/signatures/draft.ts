import type { Report } from "../report/report.js";

/** A signature's YAML, made from a report; null where it has nothing distinctive. */
export function draftSignature(_report: Report): { id: string; yaml: string } | null {
  return null;
}
