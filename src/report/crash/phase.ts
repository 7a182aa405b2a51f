import type { Document } from "../document/document.js";
import { KeyedPattern } from "../document/keyed-pattern.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf } from "../patterns.js";
import { passagesOf } from "../prose/passages.js";
import { wordList } from "../prose/word-list.js";
import type { Trace } from "../traces/trace.js";
import type { Crash } from "./crash.js";
import { type PhaseSign, toldPhase } from "./told-phase.js";
import { holds } from "./traced.js";

const EXIT_FRAME = anyOf([
  /^_*(?:GI_+)?(?:exit|run_exit_handlers|cxa_finalize(?:_ranges)?|dl_(?:call_)?fini|do_global_dtors_aux|dl_close_worker)$/,
  /^_*(?:Py_Finalize(?:Ex)?|Py_Exit|finalize_modules|atexit_callfuncs|PyImport_Cleanup|i?jl_atexit_hook)$/,
  /^_*(?:execute_onexit_table|LdrShutdownProcess|RtlExitUserProcess)$/,
]);
const IMPORT_FRAME = anyOf([
  /^_?(?:PyImport_(?:Import|Load|Exec)|PyInit_|imp_(?:create|exec)_dynamic|import_find_and_load)/, // Python
  /^_?i?jl_module_run_initializer/, // Julia
]);
/** A library is being loaded, which also happens long after the imports. */
const LOADER_FRAME = anyOf([
  /^_*(?:call_init|dl_init|dl_catch_exception|dl_open_worker)/, // glibc
  /Initializers|doModInitFunctions/, // macOS
  /^_*(?:initterm|LdrpCallInitRoutine)/, // Windows
  /^_*(?:GLOBAL__sub_I|static_initialization_and_destruction)/, // The constructors of C++ globals
]);
const PYTHON_PACKAGE = /(?:site|dist)-packages/;
/** A module that runs a whole program as it is imported has the importer far down its stack. */
const MAX_IMPORTER_DEPTH = 6;

/** Messages that are printed only as a process exits. */
export const EXIT_MESSAGES = new RuleTable<"exit">(
  [
    ["Python is finalizing", "Python runtime state: finalizing"],
    ["Arrow's S3 was left open", "FinalizeS3 was not called"],
    ["CUDA is unloading", "driver shutting down"],
    ["AWS cleans up too late", "aws_thread_launch(&cleanup_thread"],
  ].map(([name = "", keyword = ""]) => ({
    name,
    on: ANY_LINE,
    keyword,
    pattern: /^/,
    gives: () => "exit",
    example: keyword,
  })),
);
/** The collector runs with no code above it as the interpreter is finalised. */
const LAST_COLLECTION = new KeyedPattern(["<no Python frame>"], /Garbage-collecting\n\s{0,8}<no Python frame>/);
/** TensorFlow tests the processor as its library loads. */
const PROCESSOR_CHECK = new KeyedPattern(["cpu_feature_guard"], /cpu_feature_guard\.cc(?<=F \S{1,120})/);

const IMPORTING = wordList`importing, imported`;

/** Whether a crash came while a module was imported, or as the process exited. */
export function phaseOf(document: Document, trace: Trace | null, signal: string | null): Crash["phase"] {
  const sign = phaseSign(document, trace, signal);
  if (sign) document.note("phase", sign.value, sign);
  return sign?.value ?? null;
}

/** The stack is believed first, then the program's messages, and then the reporter. */
function phaseSign(document: Document, trace: Trace | null, signal: string | null): PhaseSign | null {
  const sign = (value: PhaseSign["value"], rule: string) => ({ value, rule, line: null });
  // `PyInit_…` is all that a `.pyd` exports, so Windows gives that name to any of its frames.
  const frames = trace?.frames.filter(({ module }) => !module?.endsWith(".pyd")) ?? [];
  const has = (frame: RegExp) => holds({ frames }, frame);
  const speaksOfImport = () =>
    /\bimport/i.test(document.title) || passagesOf(document).some(({ sentence }) => IMPORTING.has(sentence.words));
  if (has(EXIT_FRAME)) return sign("exit", "an exit handler on the stack");
  if (has(IMPORT_FRAME) || (trace && isImporting(trace))) return sign("import", "the importer on the stack");
  const isInPythonPackage = () => document.of("frame").some(({ text }) => PYTHON_PACKAGE.test(text));
  if (has(LOADER_FRAME) && (speaksOfImport() || isInPythonPackage())) return sign("import", "the loader on the stack");
  if (LAST_COLLECTION.isIn(document)) return sign("exit", "Python's last collection");

  const said = EXIT_MESSAGES.first(document) ?? toldPhase(document);
  // On the JVM an import is nothing that runs.
  if (said)
    return said.value === "import" && (trace?.traits.isOnJvm || document.text.includes("java.lang.")) ? null : said;
  if (PROCESSOR_CHECK.isIn(document)) return sign("import", "TensorFlow's check of the processor");
  return signal === "SIGILL" && speaksOfImport()
    ? sign("import", "an illegal instruction, and talk of an import")
    : null;
}

function isImporting({ python, frames }: Trace): boolean {
  const innermost = (python.length > 0 ? python : frames).slice(0, MAX_IMPORTER_DEPTH);
  return innermost.some(({ file }) => file?.includes("importlib._bootstrap"));
}
