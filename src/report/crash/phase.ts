import { anyOf } from "../patterns.js";
import type { Trace } from "../traces/trace.js";
import type { Crash, CrashText } from "./crash.js";
import { mentionsImport, toldPhase } from "./told-phase.js";

const EXIT_FRAME = anyOf([
  /^_*(?:GI_+)?(?:exit|run_exit_handlers|cxa_finalize(?:_ranges)?|dl_(?:call_)?fini|do_global_dtors_aux|dl_close_worker)$/,
  /^_*(?:Py_Finalize(?:Ex)?|Py_Exit|finalize_modules|PyImport_Cleanup|i?jl_atexit_hook)$/,
  /^_*(?:execute_onexit_table|LdrShutdownProcess|RtlExitUserProcess)$/,
]);
const IMPORT_FRAME =
  /^_?(?:PyImport_(?:Import|Load|Exec)|PyInit_|i?jl_module_run_initializer|imp_(?:create|exec)_dynamic|import_find_and_load)/;
/** A library is being loaded, which also happens long after the imports. */
const LOADER_FRAME =
  /^_*(?:call_init|dl_init|initterm|GLOBAL__sub_I|static_initialization_and_destruction)|Initializers|doModInitFunctions/;
/** A module that runs a whole program as it is imported has the importer far down its stack. */
const IMPORTER_DEPTH = 6;

const EXIT_MESSAGE = /Python runtime state: finalizing|FinalizeS3 was not called|aws_thread_launch\(&cleanup_thread/;
/** The collector runs with no code above it as the interpreter is finalised. */
const LAST_COLLECTION = /^\s{0,8}Garbage-collecting\n\s{0,8}<no Python frame>/m;
/** TensorFlow tests the processor as its library loads. */
const IMPORT_MESSAGE = /cpu_feature_guard\.cc(?<=F \S{1,120})/;

/** People say when it crashes early on; the rest of a long text is log. */
const TOLD_WITHIN = 12_000;

/** Whether a crash came while a module was imported, or as the process exited. The stack is believed first. */
export function phaseOf({ title, text, trace }: CrashText, signal: string | null): Crash["phase"] {
  const told = text.slice(0, TOLD_WITHIN);
  const has = (frame: RegExp) => trace?.frames.some(({ function: name }) => name && frame.test(name));
  if (has(EXIT_FRAME)) return "exit";
  if (has(IMPORT_FRAME) || (trace && isImporting(trace))) return "import";
  if (has(LOADER_FRAME) && mentionsImport(title, told)) return "import";
  if (EXIT_MESSAGE.test(text) || LAST_COLLECTION.test(text)) return "exit";

  const said = toldPhase(title, told);
  // On the JVM an import is nothing that runs.
  if (said) return said === "import" && (trace?.format === "jvm" || told.includes("java.lang.")) ? null : said;
  return IMPORT_MESSAGE.test(text) || (signal === "SIGILL" && mentionsImport(title, told)) ? "import" : null;
}

function isImporting({ python, frames }: Trace): boolean {
  const innermost = (python.length > 0 ? python : frames).slice(0, IMPORTER_DEPTH);
  return innermost.some(({ file }) => file?.includes("importlib._bootstrap"));
}
