import type { Finding } from "../../advice/advise.js";
import { plainVersion } from "../../advice/reported-versions.js";
import type { Match } from "../../signatures/match.js";
import { explainsCrash, hasReturned, isSymptom } from "../verdict.js";
import { inlineProse, link, quote } from "./markdown.js";
import { frameName, listed, messageText, sentences } from "./wording.js";

const SHOWN_FRAMES = 3;
/** A cause may also begin with a name, which keeps its capital. */
const COMMON_OPENING = /^(?:The|An?|One|Two|Several|Each|No|It|This|By|When) /;

/** The finding and its evidence, where a signature matched. */
export function matchedOpening(finding: Finding, match: Match): string[] {
  const { tracking, cause } = match.signature;
  const tracked = tracking && `It is tracked in ${link(tracking)}.`;
  const why =
    cause &&
    explainsCrash(match) &&
    `**Cause:** ${inlineProse(cause.replace(COMMON_OPENING, (word) => word.toLowerCase()))}`;
  return [headline(finding, match), sentences(evidence(finding, match), doubt(finding, match), tracked), why || ""];
}

function headline(finding: Finding, match: Match): string {
  const title = inlineProse(match.signature.title).replace(/\.$/, "");
  const fix = fixOf(match);
  return fix
    ? `**${verdict(finding, match)}: ${title}**, fixed in ${fix}.`
    : `**${verdict(finding, match)}: ${title}.**`;
}

function verdict(finding: Finding, match: Match): string {
  if (hasReturned(finding)) return "Possible regression";
  if (match.confidence === "possible") return "Possible match";
  if (isSymptom(match)) return "Known symptom";
  return match.signature.kind === "class" ? "Known kind of crash" : "Likely match";
}

/** Such as "jaxlib 0.1.45". Without the reporter's version, only a fix that all branches share can be named. */
export function fixOf({ version, signature }: Match): string | null {
  const [only, ...others] = signature.affects ?? [];
  if (version) return version.fixedIn ? inlineProse(`${version.package} ${version.fixedIn}`) : null;
  return only?.fixed_in && others.length === 0 ? inlineProse(`${only.package} ${only.fixed_in}`) : null;
}

function evidence({ report }: Finding, { evidence: { frames, messages }, version }: Match): string {
  const named = frames.filter((frame) => frame.function);
  const shown = named.length > 0 ? named : frames.slice(0, 1);
  const names = [...new Set(shown.map((frame) => frameName(frame, shown.length === 1)))].slice(0, SHOWN_FRAMES);
  const parts: string[] = [];
  const [top] = report.trace?.stack ?? [];
  const isTop = shown[0]?.function === top?.function && shown[0]?.module === top?.module;
  if (names.length > 1) parts.push(`the stack through ${listed(names)}`);
  if (names.length === 1) parts.push(`the ${isTop ? "crash in" : "call of"} ${names[0]}`);
  // A signature may look for a frame in the text, and then finds the same line twice.
  const message = messages.find((text) => !named.some((frame) => text.includes(frame.function ?? "")));
  if (message) parts.push(`the message ${messageText(message)}`);
  const fits = version?.standing === "affected" && `Your version fits (${shownVersion(version.reported)})`;
  if (parts.length === 0) return fits ? `${fits}.` : "";
  if (fits) return `${fits}, and so ${parts.length > 1 ? "do" : "does"} ${parts.join(", and ")}.`;
  return `The match rests on ${parts.join(", and on ")}.`;
}

function doubt(finding: Finding, match: Match): string | null {
  const { version, confirmed, evidence } = match;
  if (version && version.standing !== "affected") {
    const yours = `Your version (${shownVersion(version.reported)})`;
    if (hasReturned(finding)) return `${yours} should have the fix, so the bug may be back, or this is a look-alike.`;
    return `${yours} is not one known to be affected, so this may be a look-alike.`;
  }
  if (!confirmed) {
    const isLoneFrame = evidence.frames.length === 1 && evidence.messages.length === 0;
    return isLoneFrame ? "That one frame is too common to be sure." : "That is not enough to be sure.";
  }
  return isSymptom(match) ? "Different faults end this way, so it does not tell the cause yet." : null;
}

function shownVersion(version: string): string {
  return plainVersion(version)?.match(/^[\d.]+$/) ? version : quote(version, 40);
}
