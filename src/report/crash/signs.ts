// Whether a report tells of a native crash, and of which. Every wording that can show one is a rule in signs/.
import type { Document, Line } from "../document/document.js";
import { KeywordSearch } from "../document/keyword-search.js";
import { LINE_COMMENT } from "../document/kinds.js";
import { keywordsOf, RuleTable, type TextMatch } from "../document/rules.js";
import { pattern } from "../patterns.js";
import { plainCharacters } from "../text/characters.js";
import { cleanLines } from "../text/clean.js";
import { ABORTS } from "./signs/aborts.js";
import { BACKTRACE_HINTS, DEATHS, EXPLANATIONS } from "./signs/deaths.js";
import { GPU_FAULTS } from "./signs/gpu-faults.js";
import { EXIT_CODES, NOTICES, TRANSLATED_ABORTS } from "./signs/notices.js";
import type { Sign, SignRule } from "./signs/sign.js";
import { TOLD } from "./signs/told.js";

/** Where several rules read one line, the earlier one is believed. */
const RULES: SignRule[] = [
  ...GPU_FAULTS,
  ...NOTICES,
  ...TRANSLATED_ABORTS,
  ...EXIT_CODES,
  ...ABORTS,
  ...DEATHS,
  ...EXPLANATIONS,
  ...TOLD,
  ...BACKTRACE_HINTS,
];
export const CRASH_SIGNS = new RuleTable(RULES);

const GATE = new KeywordSearch();
/** The rules that have each of the gate's keywords, by its id. */
const OWNERS: SignRule[][] = [];
for (const rule of RULES) for (const { id } of keywordsOf(rule, GATE)) OWNERS[id] = [...(OWNERS[id] ?? []), rule];

/** Rules out an ordinary issue before it becomes a Document: a sign needs its rule's keyword and `rarePart`. */
export function mayBeCrash(rawText: string): boolean {
  const keywords = GATE.keywordsIn(rawText.includes("\x1b") ? plainCharacters(rawText) : rawText);
  if (keywords.size === 0) return false;
  const rules = [...new Set([...keywords].flatMap(({ id }) => OWNERS[id] ?? []))];
  if (rules.some(({ rarePart }) => !rarePart)) return true;
  const unbroken = cleanLines(rawText).join(""); // A rule may match across a line break.
  return rules.some(({ rarePart }) => rarePart?.test(unbroken));
}

/** Source code that could abort, as quoted from a file or a debugger's listing. */
const SOURCE_CODE = pattern()`^[\s+-]{0,40}(?:\d+\s{1,40})?(?:#define|printf|fprintf|${LINE_COMMENT})`;
/** Where line breaks were lost, the shell's notice shares the line of a GPU's fault. */
const SHELL_NOTICE = /\(core dumped\)/;

/** The signs of a crash in a document, in the order of its lines. */
export function signsIn(document: Document): TextMatch<Sign>[] {
  const kept: TextMatch<Sign>[] = [];
  let onLine: { line?: Line; isGpuFault?: boolean; isPrinted?: boolean } = {};
  for (const sign of CRASH_SIGNS.all(document)) {
    const { line, text, value } = sign;
    if (onLine.line !== line) onLine = { line };
    if (SOURCE_CODE.test(text) && (value.explains || value.witness === "fatal message")) continue;
    // The GPU's "illegal instruction" is no SIGILL, and a program's message is nobody's account of it.
    if (value.witness === "printed" && onLine.isGpuFault && !SHELL_NOTICE.test(text)) continue;
    if (value.witness === "told" && onLine.isPrinted) continue;
    onLine.isGpuFault ||= value.onGpu === true;
    onLine.isPrinted ||= value.explains !== undefined || (value.witness !== null && value.witness !== "told");
    kept.push(sign);
  }
  return kept;
}
