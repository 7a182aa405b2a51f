import { InputError } from "../files/input-error.js";
import { closest } from "../files/yaml-suggest.js";
import type { Report } from "../report/report.js";
import { comparableName } from "../report/traces/frame-names.js";
import { evaluate, evidenceIn, type Outcome } from "./conditions.js";
import { findFrames } from "./frames.js";
import { type Match, matchSignature, type SignatureSet } from "./match.js";
import { alternatives } from "./patterns.js";
import { standingOf } from "./ranges.js";
import type { FramePattern, Pattern, Signature } from "./schema.js";
import { Subject } from "./subject.js";

const NEAR_MISSES = 3;
const LONGEST_QUOTE = 160;
const FRAMES_LISTED = 5;
/** A regex, written where plain words are expected. */
const LOOKS_LIKE_REGEX = /\\[dsw.([]|\.[*+]|^\^|\[\w-\w/;
const STANDINGS = { affected: "affected", outside: "outside the range", fixed: "at or after the fix" };

/** Condition by condition, why signatures matched or nearly did; with an id, that one alone. Plain text. */
export function explainMatches(report: Report, signatures: SignatureSet, id?: string): string {
  const subject = new Subject(report);
  const matches = signatures.match(report);
  const explain = (signature: Signature) =>
    explainOne(
      signature,
      subject,
      matches.find((match) => match.signature === signature),
    );
  if (id !== undefined) return explain(byId(signatures, id));

  const matched = matches.map(({ signature }) => signature);
  const near = signatures.signatures
    .filter((signature) => !matched.includes(signature))
    .map((signature) => ({ signature, found: countFound(evaluate(signature.match, subject, "every part"), subject) }))
    .filter(({ found }) => found > 0)
    .sort((a, b) => b.found - a.found)
    .slice(0, NEAR_MISSES);
  const shown = [...matched, ...near.map(({ signature }) => signature)];
  return shown.map(explain).join("\n\n") || "No signature matches, and none comes close.";
}

/** In one line, why a signature does not match. */
export function whyNoMatch(signature: Signature, subject: Subject): string {
  const outcome = evaluate(signature.match, subject, "every part");
  if (outcome.truth === false) return nearestFailure(outcome, subject);
  if (evidenceIn(outcome).length === 0) return "no frame or message matches in full";
  if (matchSignature(signature, subject)) return "nothing in it shows that the process crashed";
  return "its version is outside `affects`, and `confirm` does not hold";
}

function byId({ signatures }: SignatureSet, id: string): Signature {
  const found = signatures.find((signature) => signature.id === id);
  if (found) return found;
  const ids = signatures.map((signature) => signature.id);
  const meant = closest(id, ids);
  const advice = meant ? `did you mean ${meant}?` : "see `signatures list`, and pass `--signatures DIR` for your own";
  throw new InputError(`no signature has the id ${id}; ${advice}`);
}

function explainOne(signature: Signature, subject: Subject, match: Match | undefined): string {
  const verdict = match ? `${match.confidence} match` : `no match: ${whyNoMatch(signature, subject)}`;
  const lines = [`${signature.id}: ${verdict}`];
  for (const key of ["match", "confirm"] as const) {
    const condition = signature[key];
    if (!condition) continue;
    const outcome = evaluate(condition, subject, "every part");
    lines.push(row(outcome, 0, key), ...(outcome.parts ?? []).flatMap((part) => rows(part, 1, subject)));
  }
  if (signature.affects) {
    const version = standingOf(signature.affects, subject.report.environment);
    const packages = [...new Set(signature.affects.map((entry) => entry.package))].join(" or ");
    const found = version
      ? `${version.package} ${version.reported} is ${STANDINGS[version.standing]}`
      : `the report has no version of ${packages} that settles it`;
    lines.push(row({ truth: version && version.standing === "affected" }, 0, `affects: ${found}`));
  }
  return lines.join("\n");
}

function rows(outcome: Outcome, depth: number, subject: Subject): string[] {
  const { key, parts } = outcome;
  if (!parts) return [row(outcome, depth, describe(outcome, subject))];
  const [only] = parts;
  if (key === "all" && only && parts.length === 1) return rows(only, depth, subject);
  return [row(outcome, depth, key), ...parts.flatMap((part) => rows(part, depth + 1, subject))];
}

function row({ truth }: Pick<Outcome, "truth">, depth: number, text: string): string {
  return `  ${String(truth ?? "unknown").padEnd(8)}${"  ".repeat(depth)}${text}`;
}

function describe(outcome: Outcome, subject: Subject): string {
  const wanted = outcome.wantedFrames?.map(showFrame).join(", then ") ?? showAny(outcome.wanted);
  return `${outcome.key}: ${wanted} (${finding(outcome, subject)})`;
}

function finding(outcome: Outcome, subject: Subject): string {
  if (outcome.hits) return outcome.truth ? `found in ${quote(outcome.hits[0]?.lines[0] ?? "")}` : absence(outcome);
  if (!outcome.wantedFrames) return outcome.reported ? `the report has ${quote(outcome.reported)}` : "not reported";
  if (outcome.truth !== false) return outcome.truth ? "found" : "the trace gives no module or file to compare";
  if (subject.thread.length === 0) return "no backtrace was found";
  const missing = outcome.wantedFrames.find((pattern) => !isPresent(pattern, subject));
  return missing ? `the crashing thread has no ${showFrame(missing)}` : "all are there, but not in this order";
}

function absence({ wanted }: Outcome): string {
  const isRegex = alternatives(wanted).some((pattern) => typeof pattern === "string" && LOOKS_LIKE_REGEX.test(pattern));
  return isRegex ? "not in the text; a regex is written `{ regex: '…' }`" : "not in the text";
}

/** What there is to match, named as a pattern would name it. */
function innermostFrames({ thread }: Subject): string {
  const names = thread
    .slice(0, FRAMES_LISTED)
    .map(({ frame }) => [comparableName(frame) ?? "??", frame.module].filter(Boolean).join(" in "));
  return names.map(quote).join(", ");
}

/** The failed condition of the branch that came closest. */
function nearestFailure(outcome: Outcome, subject: Subject): string {
  if (outcome.wantedFrames && subject.thread.length > 0) {
    return `${describe(outcome, subject)}; innermost first, it has ${innermostFrames(subject)}`;
  }
  if (!outcome.parts) return describe(outcome, subject);
  if (outcome.key === "not") return `it is ruled out by ${firstHolding(outcome, subject)}`;
  const failed = outcome.parts.filter(({ truth }) => truth !== true);
  const rank = (part: Outcome) => (outcome.key === "any" ? countFound(part, subject) : Number(part.truth === false));
  const [nearest] = failed.sort((a, b) => rank(b) - rank(a));
  return nearest ? nearestFailure(nearest, subject) : outcome.key;
}

function firstHolding(outcome: Outcome, subject: Subject): string {
  const part = outcome.parts?.find(({ truth }) => truth);
  return part ? firstHolding(part, subject) : describe(outcome, subject);
}

/** How many of a condition's frames and messages the report has, in whatever order. */
function countFound(outcome: Outcome, subject: Subject): number {
  if (outcome.key === "not" || outcome.key === "text") return 0;
  if (outcome.parts) return outcome.parts.reduce((sum, part) => sum + countFound(part, subject), 0);
  // A `log` line such as "Segmentation fault" is in too many reports to make a near miss.
  if (!outcome.wantedFrames) return Number(outcome.key === "message" && outcome.truth);
  return outcome.wantedFrames.filter((pattern) => pattern.function !== "??" && isPresent(pattern, subject)).length;
}

function isPresent(pattern: FramePattern, subject: Subject): boolean {
  return findFrames([pattern], subject.thread).truth !== false;
}

function showFrame({ function: name, module, file }: FramePattern): string {
  return [name ? showAny(name) : "frame", module && `in ${showAny(module)}`, file && `at ${showAny(file)}`]
    .filter(Boolean)
    .join(" ");
}

function showAny(patterns: Outcome["wanted"]): string {
  const show = (pattern: Pattern) => (typeof pattern === "string" ? `\`${pattern}\`` : `/${pattern.regex}/`);
  return alternatives(patterns).map(show).join(" or ");
}

function quote(untrusted: string): string {
  const printable = untrusted.replace(/\p{Cc}/gu, " ");
  return `"${printable.length > LONGEST_QUOTE ? `${printable.slice(0, LONGEST_QUOTE)}…` : printable}"`;
}
