import { anyOf, pattern } from "../patterns.js";
import type { Crash } from "./crash.js";

const DIES = anyOf([
  /seg\w{0,9} ?fault\w{0,3}|sig(?:segv|abrt|ill|bus)|crash\w{0,3}|abort\w{0,3}|core[ _-]?dump\w{0,3}|dumps core|dies|died|dying|kills/,
  /illegal (?:hardware )?instruction|bus error|double free|invalid pointer|access violation|fatal error|error is thrown/,
]);
/** The text is known to report a crash, so "the error" is that crash unless the sentence denies it. */
const THE_TROUBLE =
  /\b(?:(?:the|this|following|same) (?:error|problem|issue|fault)\b|(?:it|this) (?:\w+ )?(?:happens|occurs))(?!.{0,20}(?:not|n.t|never|away|disappear)\b)(?<!(?:not|n.t|never|avoid|fix)\b.{0,40})/;
const CRASH = anyOf([DIES, THE_TROUBLE]);
/** Part of one sentence. */
const GAP = /(?:[^.\n]|\.\w){0,70}?/;

/** What is imported when it is not a module. */
const DATA = /(?:an? |the |my )?(?:\w+ )?(?:model|graph|meta|data\b|file|checkpoint|saved|frozen|weights)/;
const IMPORTING = pattern()`import(?:s|ing|ed)?\b(?! ${DATA})`;
const WHEN =
  /\b(?:on|at|upon|during|when(?:ever)?|while|if|in|running|as soon as|every time)(?: (?:i|we|you|am|i'm|its|the|an?|just|simply|attempt(?:ing)?|tried|try(?:ing)?|to|run(?:ning)?|doing)){0,4}/;
const IMPORT_OF_MODULE = pattern()`(?<!after |without )\bimport(?:ing)? (?:of )?(?!${DATA})\W?[\w.]{2,30}\W{0,2}(?: as \w+\W?| first| (?:after|before) [\w ]{2,30}?)?`;
const LEADS_TO =
  /(?: (?:gives|causes|results|leads|throws|triggers|fails|ends|me|in|to|with|an?|the|i|got|get)){0,4}[ :,]{1,2}\W{0,2}/;
/** "Importing it causes a segfault when training": the import is to blame, but the crash comes later. */
const LATER = /(?: \(core dumped\))? (?:later|(?:when|while|during) (?!import|load|using|running)\w+ing)\b/;
/** Part of one sentence, in which no other step is taken and nothing goes well. */
const NOTHING_ELSE_DONE =
  /(?:(?!\b(?:then|call|run|use|using|train|creat|load|but|no\b|not\b|fine|work)|n't)(?:[^.\n]|\.\w)){0,70}?/;

const AT_IMPORT = anyOf(
  [
    pattern()`${DIES}${GAP}${WHEN} \W{0,3}${IMPORTING}`,
    pattern()`${THE_TROUBLE}${GAP}\b(?:when(?:ever)?|while|during|upon|on|at) (?:i |the )?\W?${IMPORTING}`,
    pattern()`${DIES}${GAP}\b(?:when|while|as soon as) [\w.]{2,30} is (?:being )?imported`,
    pattern()`${IMPORT_OF_MODULE}${LEADS_TO}${DIES}(?!${LATER})`,
    /import [\w.]{2,30} ?(?:就|时|的时候)/,
    pattern()`\bimport ${DIES}|\bpast (?:the |its )?(?:\w+ )?import`,
    pattern()`(?:^|\. )(?:when|on|upon|run|running) \W?${IMPORTING}${GAP}${DIES}`,
    pattern()`\b(?=when|if|as soon|every)${WHEN} \W?${IMPORTING}${NOTHING_ELSE_DONE}${DIES}(?!${LATER})`,
  ],
  "im",
);
/** The text is known to report a crash, so in its title any trouble with an import is that crash. */
const TITLE_AT_IMPORT = anyOf(
  [
    pattern()`\b(?:cannot|can.?t|not|unable to|fail\w* to|error|on|during|when|while)(?: even| its)? ${IMPORTING}`,
    pattern()`(?<!after |without )\b(?=importing)${IMPORTING}(?!.{0,80}${DIES}${LATER})`,
    /import (?:error|fail)/,
  ],
  "i",
);

const PROMPTED_IMPORT = /^(?:>>>|In \[\d+\]:) ?(?:import|from) [^\n;]{1,100}/;
const ONE_LINE_IMPORT =
  / -c ["'](?:(?:import|from) [\w., ]{1,60};? ?){1,4}(?:print ?\(?[\w.]{1,40}version\w{0,2}\)?)?["']/;
/** Python's and Julia's. */
const IMPORT_LINE = /^(?:julia> )?`?(?:import [\w., ]{1,60}|from [\w.]{1,60} import [\w*, ]{1,80}|using \w{1,30})`?/;
/** Fences, and a line such as "results in:", between a program and its output. */
const LEAD_IN = /(?:(?:`{3}\w{0,12}|[\w,']{1,20} [\w ,']{1,120}:)? {0,3}\n){0,5}/;
const LAST_IMPORT = pattern()`(?:${IMPORT_LINE}|${ONE_LINE_IMPORT}) {0,3}\n${LEAD_IN}`;
const ENDS_WITH_IMPORT = pattern("im")`${LAST_IMPORT}[^a-z#\n]{0,20}(?:signal \S{1,8} )?${DIES}`;
const IMPORT_AS_REPRO = pattern("im")`command to reproduce.{0,20}${ONE_LINE_IMPORT}\W{0,3}$`;
const BEFORE_NEXT_PROMPT = /(?:(?!>>>|In \[|\$ |`{3}).{0,400}\n){0,8}?.{0,60}/;
const IMPORT_TYPED = pattern("im")`(?:${PROMPTED_IMPORT}|${ONE_LINE_IMPORT})\n${BEFORE_NEXT_PROMPT}${DIES}`;

const PROGRAM =
  /(?:all )?(?:the |my |our |a )?(?:python |main |whole |entire )?(?:it|everything|code|training|execution|julia|program|process|script|app(?:lication)?|interpreter|python|job|run|tests?|session|server|jvm|main)/;
const EXIT = /exit(?:ing)?|shut ?down|termination|tear ?down|quit|finali[sz]ation|unload\w*/;
const ENDS =
  /exit(?:s|ing|ed)?|ends|ended|finish(?:es|ed)|terminate[sd]?|quits?|closes|shut(?:s|ting) down|complete[sd]?|done|returns/;
const ENDING = anyOf([
  pattern()`(?:at|on|upon|during) (?:${PROGRAM} (?:[\d.]{1,8} )?|the )?${EXIT}\b(?! code| status)`,
  pattern()`(?:when|after|as|once|before|while) ${PROGRAM} (?:is |has |have |has been )?(?:successfully )?${ENDS}\b`,
  pattern()`at the (?:very )?end of ${PROGRAM}\b`,
  /(?:when|while|after|before|upon|on) (?:exiting|quitting|shutting down|terminat(?:ed|ing)|closing the (?:app|program))/,
  /about to (?:exit|terminate|quit|end)\b|(?:after|on|when) (?:return(?:ing)? from|leaving) main|static (?:\S+ ){0,2}destruct/,
  /during clean-?up after|(?:when|time) i (?:close|quit|exit)\b|after (?:all )?(?:the )?tests (?:have )?pass/,
]);
const INTERPRETER_EXIT = /atexit|(?:interpreter|python) (?:shutdown|exit|finali[sz]ation)\b(?! code| status| with)/;
/** In the title of a crash report, naming the moment is enough. */
const TITLE_AT_EXIT = pattern("i")`\b(?:${ENDING}|${INTERPRETER_EXIT})`;
const RAN_THROUGH = pattern()`\b${PROGRAM} (?:has |has been )?(?:finishe[sd]|complete[sd]|(?:runs|ran) (?:correctly|to the end|to completion))(?: successfully| normally| fine)?`;
const AT_EXIT = anyOf(
  [
    pattern()`${CRASH}${GAP}\b${ENDING}`,
    pattern()`\b${ENDING}${GAP}${CRASH}`,
    pattern()`${DIES} (?:happens |occurs |only )?at the (?:very )?end\b(?! of)`,
    pattern()`\bat the (?:very )?end,? ${PROGRAM} (?:quits|exits) with`,
    pattern()`${RAN_THROUGH},? (?:(?:(?:and |but )?then|finally),? (?:\w+ ){0,3}${CRASH}|but (?:it )?(?:exits|ends) with)`,
    pattern()`\b${PROGRAM} (?:pass\w*|succeeds?|finishe[sd])\b${GAP}\bbut (?:\w+ ){0,2}(?:in|during|on|at) (?:the )?clean[ -]?up\b`,
  ],
  "i",
);
const ENDING_WORD =
  /exit|shut|terminat|tear|quit|finali|unload|clos|\bend|finish|complete|done|destruct|main|clean|returns|tests/i;
const NOT_AT_EXIT = /\bnot (?:only )?(?:at|on) exit/i;

/** The phase that the reporter's words or console session give for a crash. */
export function toldPhase(title: string, told: string): Crash["phase"] {
  const lines = told.split("\n");
  const linesWith = (word: RegExp) => lines.filter((line) => word.test(line)).join("\n");
  const endings = linesWith(ENDING_WORD);
  // Even on an empty text, these patterns take tens of milliseconds to compile.
  const isAtExit = (ENDING_WORD.test(title) && TITLE_AT_EXIT.test(title)) || (endings !== "" && AT_EXIT.test(endings));
  if (isAtExit && !NOT_AT_EXIT.test(told)) return "exit";
  const imports = linesWith(/import/i);
  if (!imports && !/import/i.test(title) && !/\busing \w/.test(told)) return null;
  const isSaid = TITLE_AT_IMPORT.test(title) || AT_IMPORT.test(imports);
  const isShown = () => IMPORT_AS_REPRO.test(imports) || IMPORT_TYPED.test(told) || ENDS_WITH_IMPORT.test(told);
  return isSaid || isShown() ? "import" : null;
}

export function mentionsImport(title: string, told: string): boolean {
  return IMPORTING.test(title) || /\bimport(?:ing|ed)\b/i.test(told);
}
