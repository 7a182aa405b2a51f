import type { Backtest, Hit, SignatureChange } from "./backtest.js";

const MAX_SIGNATURES = 30;
const MAX_HITS_LISTED = 10;
const MAX_TITLE_LENGTH = 100;
/** GitHub takes 65,535 bytes in a check's summary, and the check has more to say than this. */
const MAX_BYTES = 40_000;

/** A backtest as the summary of a pull request's check. */
export function backtestMarkdown({ issues, signatures }: Backtest): string {
  if (signatures.length === 0) return "No signature changed.";
  if (issues === 0) return "There are no past crash reports to try the changed signatures on.";
  const sections = [`Tried on ${issues} past ${issues === 1 ? "report" : "reports"}.`];
  const warnedFirst = signatures.toSorted((a, b) => Math.sign(b.unrelated.length) - Math.sign(a.unrelated.length));
  let bytes = 0;
  for (const [index, signature] of warnedFirst.entries()) {
    const section = sectionOf(signature);
    bytes += Buffer.byteLength(section);
    if (index === MAX_SIGNATURES || bytes > MAX_BYTES) {
      sections.push(`Not shown: ${signatures.length - index} more. \`crash-triage signatures backtest\` lists all.`);
      break;
    }
    sections.push(section);
  }
  return sections.join("\n\n");
}

function sectionOf({ id, change, gained, lost, regraded, kept, unrelated }: SignatureChange): string {
  return [
    `### ${code(id)} (${change})`,
    `Gains ${gained.length}, loses ${lost.length}, keeps ${kept + regraded.length}.`,
    ...listOf(`**Warning: it matches ${unrelated.length} unrelated kinds of stack.** One of each:`, unrelated),
    ...listOf("Gained:", gained),
    ...listOf("Lost:", lost),
    ...listOf("Confidence changed:", regraded),
  ].join("\n\n");
}

function listOf(heading: string, hits: Hit[]): string[] {
  if (hits.length === 0) return [];
  const lines = hits
    .slice(0, MAX_HITS_LISTED)
    .map(({ number, title, confidence }) => `- ${number === null ? "" : `#${number} `}${code(title)} (${confidence})`);
  if (hits.length > lines.length) lines.push(`- and ${hits.length - lines.length} more`);
  return [heading, lines.join("\n")];
}

function code(text: string): string {
  return `\`${
    text
      .replace(/[`\s]+/g, " ")
      .trim()
      .slice(0, MAX_TITLE_LENGTH) || " "
  }\``;
}
