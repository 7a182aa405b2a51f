// The comment's Markdown. It opens with what is known, asks for one thing or for none, and folds the rest away.
import type { Match } from "../../signatures/match.js";
import { passingMention } from "../assessment/aside.js";
import type { Assessment, CrashCase } from "../assessment/assess.js";
import { isRemedy } from "../assessment/holdings.js";
import type { Circumstances } from "../circumstances.js";
import { bisectFold } from "./bisect-fold.js";
import { closingOf, workaroundOf } from "./closing.js";
import { draftFold } from "./draft.js";
import { environmentFold } from "./environment.js";
import { learnedParagraph } from "./learned.js";
import { quote } from "./markdown.js";
import { openingOf } from "./opening.js";
import { reproduceFold } from "./reproduce-fold.js";
import { signatureFold } from "./signature-fold.js";
import { similarIssuesParagraph } from "./similar-issues.js";
import { StepWriter } from "./step-writer.js";
import { suspectsParagraph } from "./suspects.js";
import { unreadNotice } from "./unread.js";
import { sentences } from "./wording.js";

/** GitHub refuses 65,536 characters. */
const MAX_COMMENT_LENGTH = 59_000;

/** The comment, without its marker. */
export function commentFor(crashCase: CrashCase, assessment: Assessment, circumstances: Circumstances): string {
  const { match, neighbours } = crashCase;
  const { request, whyNothing = "handed-over" } = assessment;
  const { source, comparison } = circumstances.knowledge ?? {};
  const writer = new StepWriter();
  const isAside = passingMention(crashCase) !== null || whyNothing === "aside";
  const sections = [
    ...openingOf(crashCase, source),
    whyNothing !== "aside" && learnedParagraph(crashCase),
    request && !isRemedy(assessment.next) && workaroundOf(crashCase),
    request ? writer.next(request) : closingOf(crashCase, whyNothing),
    unreadNotice(circumstances.unread ?? [], assessment),
    suspectsParagraph(comparison),
    similarIssuesParagraph(neighbours),
    !isAside && reproduceFold(crashCase, assessment, writer),
    !isAside && bisectFold(crashCase, assessment, writer, comparison ?? undefined),
    signatureFold(crashCase),
    environmentFold(crashCase),
    draftFold(circumstances),
  ];
  return withinLimit([...sections.filter((section): section is string => Boolean(section)), footer(match, assessment)]);
}

function footer(match: Match | undefined, { request }: Assessment): string {
  const parts = sentences(
    "Automated; nothing was run.",
    // Editing a comment notifies nobody.
    request && "This comment updates when you reply.",
    match && `Signature ${quote(match.signature.id)}.`,
    `${match ? "Wrong" : "Not helpful"}? Reply \`/crash-triage mute\`.`,
  );
  return `<sub>${parts}</sub>`;
}

/** Only a repository's own, very long rules can reach the limit. Whole sections go, so that none is left open. */
function withinLimit(sections: string[]): string {
  const text = sections.join("\n\n");
  if (text.length <= MAX_COMMENT_LENGTH) return text;
  const longest = sections.reduce((a, b) => (b.length > a.length ? b : a));
  return withinLimit(sections.filter((section) => section !== longest));
}
