import { anyOf, pattern } from "../patterns.js";
import type { Crash } from "./crash.js";

const DIES = anyOf([
  /seg\w{0,9} ?fault\w{0,3}|sig(?:segv|abrt|ill|bus)|crash\w{0,3}|abort\w{0,3}|core[ -]?dump\w{0,3}|dumps core|dies|died|kills/,
  /illegal (?:hardware )?instruction|bus error|double free|invalid pointer|access violation|fatal error|error is thrown/,
]);
/** Part of one sentence. */
const GAP = /(?:[^.\n]|\.\w){0,70}?/;

/** What is imported when it is not a module. */
const DATA = /(?:an? |the |my )?(?:\w+ )?(?:model|graph|meta|data\b|file|checkpoint|saved|frozen|weights)/;
const IMPORTING = pattern()`import(?:s|ing|ed)?\b(?! ${DATA})`;
const WHEN =
  /\b(?:on|at|upon|during|when|while|if|in|running)(?: (?:i|its|the|an?|just|simply|try(?:ing)?|to|run(?:ning)?|doing)){0,3}/;
const IMPORT_OF_MODULE = pattern()`(?<!after |without )\bimport(?:ing)? (?!${DATA})[\w.]{2,30}\W{0,2}(?: as \w+\W?| (?:after|before) [\w ]{2,30}?)?`;
const LEADS_TO =
  /(?: (?:gives|causes|results|leads|throws|triggers|fails|ends|me|in|to|with|an?|the|i|got|get)){0,4}[ :,]{1,2}\W{0,2}/;

const AT_IMPORT = anyOf(
  [
    pattern()`${DIES}${GAP}${WHEN} \W{0,3}${IMPORTING}`,
    pattern()`${DIES}${GAP}\b(?:when|while|as soon as) [\w.]{2,30} is (?:being )?imported`,
    pattern()`${IMPORT_OF_MODULE}${LEADS_TO}${DIES}`,
    /import [\w.]{2,30} ?(?:就|时|的时候)/,
    pattern()`\bimport ${DIES}|\bpast (?:the |its )?(?:\w+ )?import`,
    pattern()`(?:^|\. )(?:when|on|upon|run|running) \W?${IMPORTING}${GAP}${DIES}`,
  ],
  "im",
);
/** The text is known to report a crash, so in its title any trouble with an import is that crash. */
const TITLE_AT_IMPORT = anyOf(
  [
    pattern()`\b(?:cannot|can.?t|not|unable to|fail\w* to|error|on|during|when|while)(?: even| its)? ${IMPORTING}`,
    pattern()`(?<!after |without )\b(?=importing)${IMPORTING}`,
    /import (?:error|fail)/,
  ],
  "i",
);

const PROMPTED_IMPORT = /^(?:>>>|In \[\d+\]:) ?(?:import|from) [^\n;]{1,100}/;
const ONE_LINE_IMPORT =
  / -c ["'](?:(?:import|from) [\w., ]{1,60};? ?){1,4}(?:print ?\(?[\w.]{1,40}version\w{0,2}\)?)?["']/;
const IMPORT_AS_REPRO = pattern("im")`command to reproduce.{0,20}${ONE_LINE_IMPORT}\W{0,3}$`;
const BEFORE_NEXT_PROMPT = /(?:(?!>>>|In \[|\$ |`{3}).{0,400}\n){0,8}?.{0,60}/;
const IMPORT_TYPED = pattern("im")`(?:${PROMPTED_IMPORT}|${ONE_LINE_IMPORT})\n${BEFORE_NEXT_PROMPT}${DIES}`;

const PROGRAM =
  /(?:all )?(?:the |my |our |a )?(?:python |main )?(?:it|program|process|script|app(?:lication)?|interpreter|python|job|run|tests?|session|server|jvm|main)/;
const EXIT = /exit(?:ing)?|shut ?down|termination|tear ?down|quit|finali[sz]ation|unload\w*/;
const ENDS = /exit(?:s|ing|ed)?|ends|finish(?:es|ed)|terminates|quits|shut(?:s|ting) down|completes|returns/;
const ENDING = anyOf([
  pattern()`(?:at|on|upon|during) (?:${PROGRAM} |the )?${EXIT}\b(?! code| status)`,
  pattern()`(?:when|after|as|once|before|while) ${PROGRAM} (?:is |has |have )?${ENDS}\b`,
  pattern()`at the (?:very )?end of ${PROGRAM}\b`,
  /(?:when|while|after|upon|on) (?:exiting|quitting|shutting down|terminat(?:ed|ing)|closing the (?:app|program))/,
  /during clean-?up after|(?:when|time) i (?:close|quit|exit)\b|after (?:all )?(?:the )?tests (?:have )?pass/,
]);
const AT_EXIT = anyOf([pattern()`${DIES}${GAP}\b${ENDING}`, pattern()`\b${ENDING}${GAP}${DIES}`], "i");
const ENDING_WORD = /exit|shut|terminat|tear|quit|finali|unload|clos|\bend|finish|complete|clean|returns|tests/i;
const NOT_AT_EXIT = /\bnot (?:only )?(?:at|on) exit/i;

/** The phase that the reporter's words or console session give for a crash. */
export function toldPhase(title: string, told: string): Crash["phase"] {
  const lines = told.split("\n");
  const linesWith = (word: RegExp) => lines.filter((line) => word.test(line)).join("\n");
  if (AT_EXIT.test(linesWith(ENDING_WORD)) && !NOT_AT_EXIT.test(told)) return "exit";
  const imports = linesWith(/import/i);
  const isSaid = TITLE_AT_IMPORT.test(title) || AT_IMPORT.test(imports);
  return isSaid || IMPORT_AS_REPRO.test(imports) || IMPORT_TYPED.test(told) ? "import" : null;
}

export function mentionsImport(title: string, told: string): boolean {
  return IMPORTING.test(title) || /\bimport(?:ing|ed)\b/i.test(told);
}
