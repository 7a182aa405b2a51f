import { anyOf, pattern } from "../patterns.js";
import type { Trace } from "../traces/trace.js";
import type { Crash } from "./crash.js";

const EXIT_FRAME =
  /^_*(?:GI_+)?(?:exit|run_exit_handlers|cxa_finalize(?:_ranges)?|dl_fini|dl_call_fini|do_global_dtors_aux|dl_close(?:_worker)?|Py_Finalize(?:Ex)?|Py_Exit|finalize_modules|PyImport_Cleanup|execute_onexit_table|LdrShutdownProcess|RtlExitUserProcess|i?jl_atexit_hook)$/;
const IMPORT_FRAME = /^_?(?:PyImport_(?:Import|Load|Exec)|PyInit_|imp_(?:create|exec)_dynamic|import_find_and_load)/;
const LOADER_FRAME =
  /^_*(?:call_init|dl_init|initterm|GLOBAL__sub_I|static_initialization_and_destruction)|Initializers|doModInitFunctions/;
/** A module that runs a whole program as it is imported has the importer far down its stack. */
const IMPORTER_DEPTH = 6;

const DIES =
  /seg\w{0,9} ?fault\w*|sig(?:segv|abrt|ill|bus)|crash\w*|abort\w*|core[ -]?dump\w*|dumps core|illegal (?:hardware )?instruction|bus error|double free|dies|died|kills|fatal error|error is thrown/;
const GAP = /(?:[^.\n]|\.\w){0,70}?/;
/** What is imported when it is not a module. */
const DATA = /(?:an? |the |my )?(?:\w+ )?(?:model|graph|meta|data|onnx|file|checkpoint|saved|frozen|weights)/;
const IMPORTING = pattern()`import(?:s|ing|ed)?\b(?! ${DATA})`;

const TOLD_AT_IMPORT = anyOf(
  [
    pattern()`${DIES}${GAP}\b(?:on|at|upon|during|when|while|if|in|running)(?: (?:i|its|the|an?|just|simply|trying|try|to|run|running|doing)){0,3} \W{0,3}${IMPORTING}`,
    pattern()`(?<!after )(?<!without )\bimport(?:ing)? (?!${DATA})[\w.]{2,30}\W{0,2}(?: as \w+\W?| (?:after|before) [\w ]{2,30}?)?(?: (?:gives|causes|results|leads|throws|fails|ends|me|in|to|with|an?|the|i|got|get)){0,4}[ :,]{1,2}\W{0,2}${DIES}`,
    pattern()`\bimport ${DIES}`,
    pattern()`(?:^|\. )(?:when|on|upon|run|running) \W?${IMPORTING}${GAP}${DIES}`,
  ],
  "im",
);
const TITLE_AT_IMPORT = pattern(
  "i",
)`(?:cannot|can.?t|not|unable to|fail\w* to|error|on|during|when|while)(?: even| its)? ${IMPORTING}|import (?:error|fail)`;
/** An import typed at a prompt, and the crash before the next prompt. */
const IMPORT_TYPED = pattern(
  "im",
)`(?:^(?:>>>|In \[\d+\]:) ?(?:import|from) [^\n;]{1,100}| -c ["'](?:(?:import|from) [\w., ]{1,60};? ?){1,4}(?:print ?\(?[\w.]{1,40}version\w{0,2}\)?)?["'])\n(?:(?!>>>|In \[|\$ |\x60{3}).{0,400}\n){0,8}?.{0,60}${DIES}`;
/** TensorFlow tests the processor as its library loads. */
const IMPORT_MESSAGE = /cpu_feature_guard\.cc(?<=F \S{1,120})/;

const PROGRAM =
  /(?:the |my |our |a )?(?:python |main )?(?:it|program|process|script|app(?:lication)?|interpreter|python|job|run|tests?|session|server|jvm)/;
const ENDING = anyOf([
  /(?:at|on|upon|during) (?:the )?(?:(?:program|process|interpreter|python|script|app|application|server) )?(?:exit(?:ing)?|shut ?down|termination|tear ?down|quit|finali[sz]ation|unload\w*)\b(?! code| status)/,
  /(?:when|while|after|upon) (?:exiting|quitting|shutting down|terminat(?:ed|ing)|closing the (?:app|program))/,
  pattern()`(?:when|after|as|once|before) ${PROGRAM} (?:is |has |have )?(?:exit(?:s|ing|ed)?|ends|finish(?:es|ed)|terminates|quits|shuts down|completes)\b`,
  pattern()`at the (?:very )?end of ${PROGRAM}\b|during clean-?up after|(?:when|time) i (?:close|quit|exit)\b`,
]);
const ENDING_WORD = /exit|shut|terminat|tear|quit|finali|unload|clos|\bend|finish|complete|clean/i;
const TOLD_AT_EXIT = anyOf([pattern()`${DIES}${GAP}\b${ENDING}`, pattern()`\b${ENDING}${GAP}${DIES}`], "i");
const EXIT_MESSAGE = /Python runtime state: finalizing|FinalizeS3 was not called|aws_thread_launch\(&cleanup_thread/;
const NOT_AT_EXIT = /\bnot (?:only )?(?:at|on) exit/i;

/** People say when it crashes early on; the rest of a long text is log. */
const TOLD_WITHIN = 12_000;

/** Whether a crash came while a module was imported, or as the process exited. */
export function phaseOf(crash: {
  title: string;
  text: string;
  trace: Trace | null;
  signal: string | null;
}): Crash["phase"] {
  const { title, text, trace, signal } = crash;
  const told = text.slice(0, TOLD_WITHIN);
  const linesWith = (word: RegExp) =>
    told
      .split("\n")
      .filter((line) => word.test(line))
      .join("\n");
  const names = trace?.frames.map((frame) => frame.function ?? "") ?? [];
  const has = (frame: RegExp) => names.some((name) => frame.test(name));
  const mentionsImport = IMPORTING.test(title) || /\bimport(?:ing|ed)\b/i.test(told);

  if (has(EXIT_FRAME)) return "exit";
  if (has(IMPORT_FRAME) || (has(LOADER_FRAME) && mentionsImport) || (trace && isImporting(trace))) return "import";
  if (EXIT_MESSAGE.test(text) || (TOLD_AT_EXIT.test(linesWith(ENDING_WORD)) && !NOT_AT_EXIT.test(told))) return "exit";
  // On the JVM an import is nothing that runs.
  if (trace?.format === "jvm") return null;
  if (TITLE_AT_IMPORT.test(title) || TOLD_AT_IMPORT.test(linesWith(/import/i)) || IMPORT_TYPED.test(told))
    return "import";
  return IMPORT_MESSAGE.test(text) || (signal === "SIGILL" && mentionsImport) ? "import" : null;
}

function isImporting({ python, frames }: Trace): boolean {
  const innermost = (python.length > 0 ? python : frames).slice(0, IMPORTER_DEPTH);
  return innermost.some(({ file }) => file?.includes("importlib._bootstrap"));
}
