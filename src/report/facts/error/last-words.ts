// The last line that a program logged before it died, where that line may have to do with it.
import type { Line } from "../../document/document.js";
import { redact } from "../../redact.js";
import type { Report } from "../../report.js";
import { inOnePaste, quotes } from "./agreement.js";

/** What frameworks warn of at every start. In a short program, one of these is the last line of any run. */
const USUAL_WARNING = /librar(?:y|ies)|TF-TRT|deprecat/i;
const COMPLAINT = /\b(?:failed|could not|unable to|is not supported)\b/i;

/** The line above the error, or else above the notice of the signal. Redacted. */
export function lastWords(report: Report): string | null {
  const { document, facts } = report;
  const end = document.readings.find(({ fact }) => fact === (facts.error === null ? "signal" : "error"))?.line;
  const last = end && document.lines[end.index - 1];
  if (!end || (last?.kind !== "output" && last?.kind !== "field") || !inOnePaste(document, last, end)) return null;
  const isTelling = facts.error === null ? explainsSignal(last, report) : leadsToCheck(last, end);
  return isTelling ? redact(last.message) : null;
}

/** A warning, or a line that the title repeats. Any other only shows how far the log had been flushed. */
function explainsSignal({ severity, message }: Line, { document }: Report): boolean {
  return (severity === "warning" && !USUAL_WARNING.test(message)) || quotes(document.title, message);
}

/** A logger often tells what went wrong, and then stops the program with a fatal line that says less. */
function leadsToCheck({ message, severity }: Line, end: Line): boolean {
  return end.severity === "fatal" && severity !== null && COMPLAINT.test(message) && !quotes(end.message, message);
}
