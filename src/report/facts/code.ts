// How a program that provokes the crash is given: whole, behind a link, in part, or not at all.
import type { Document, Line } from "../document/document.js";
import { KeyedPattern } from "../document/keyed-pattern.js";
import { anyOf, pattern } from "../patterns.js";
import type { CodeState } from "./facts.js";
import { linkToInput, linkToProgram } from "./links.js";
import { isWholeSnippet } from "./snippet.js";
import { undefinedValues } from "./undefined-names.js";

const BEFORE_CODE = />>> |julia> |In \[\d+\]: |!?python3? -c ["']|`/;
const FIRST_STATEMENT = anyOf([
  /import [\w.]+|from [\w.]+ import /, // Python
  /#include ?[<"]|int main ?\(/, // C and C++
  /using [a-z]*[A-Z]\w+(?:$|[,:;.])/, // Julia
  /library\(\w+\)/, // R
  /public static void main|def main\(args: Array/, // Java and Scala
  /(?:fn|fun|func) main\(/, // Rust, Kotlin and Go
]);
/** How a program starts. */
const START = pattern()`^${BEFORE_CODE}?${FIRST_STATEMENT}`;
/** Julia also calls with `f!(`, `f.(` and `T{N}(`. */
const CALL = /\w[!.}]?\(/;
/** A line that prints a version does not make a script a repro. */
const PRINTS_VERSION = /__version__|[_.]VERSION\b|print_environment_info\(|^julia> .*(?:versioninfo|Pkg\.status)\(/;
const LEFT_OUT = /^(?:# ?|\/\/ ?)?(?:\.{3}|…)$/;
const RELATIVE_IMPORT = /^from \.[\w.]* import /;
const READING_FUNCTION = anyOf([
  /load(?!_data|_op_lib)\w*|read_\w+|imread|\w+_from_directory|GFile|TFRecordDataset/,
  /TF_LoadSessionFromSavedModel|LoadSavedModel|ReadBinaryProto|BuildFromFile/,
  /InferenceSession|Interpreter|from_saved_model|from_frozen_graph|from_keras_model_file/,
]);
/** Arguments that name no file of the reporter's: none at all, a model in memory, an extension, an address, a Bazel label or a public name. */
const NO_OWN_FILE = /\)|model_content|name ?=|["'](?:https?:|@|\/\/|[\w-]+["'])/;
/** Triton and Pallas load from a kernel's memory, a hub loads what is published, and a definition nothing. */
const LOADS_NO_FILE = /\b(?:tl|pl|plgpu|pltpu|hub)\.|\bdef /;
/** A call that reads a file which the report does not hold. */
const READS_OWN_FILE = pattern()`\b(?<!${LOADS_NO_FILE})${READING_FUNCTION}\((?!${NO_OWN_FILE})`;
const WRITES_FILE = /\b(?:save\w*|export|write\w*|dump|SerializeToString|get_file|download\w*)\(|\bwget http/;
/** What installation guides have people run: make a session or a small tensor, and list the devices. */
const INSTALL_CHECK = anyOf(
  [
    /\b(?:\w*Session|is_available|is_gpu_available)\([\w"']{0,5}\)/,
    /\b(?:device_count|get_device_\w+|gpu_device_name|list_\w+_devices|devices|versioninfo)\([\w"']{0,5}\)/,
    /\bconstant\(["']hello[^()]*\)|\brun\(hello\)|^tf\.Tensor\(.*|\breduce_sum\(tf\.random.normal\(\[1000, ?1000\]\)\)/,
    /\btorch\.rand\(5, ?3\)|\b(?:print|quit|exit|enable_eager_execution)\(/,
  ],
  "gi",
);
/** The same in words. */
const ONLY_IMPORTS = new KeyedPattern(
  [" is enough", "`import "],
  anyOf([/\b[Ii]mporting \w+ (?:alone )?is enough/, /\b(?:containing|with|than|holds) (?:only|just) `import \w+`/]),
);
const IMPORTS_INLINE = /python[\d.]* -c ["']import /;
const IMPORTED = /(?:^|[;"'`>:] ?)(?:import|from|using) (?!os\b|sys\b|__future__)([a-z]\w*)/gi;

export function readCode(document: Document, crashesAtImport: boolean): CodeState {
  const code = document.lines.filter((line) => isProgramText(line, document));
  const start =
    code.find(({ message }) => START.test(message)) ?? (isWholeSnippet(code, document.title) ? code[0] : undefined);
  const calls = code.filter(({ message }) => CALL.test(message) && !PRINTS_VERSION.test(message));
  const isWhole = start && (calls.length > 0 || crashesAtImport) && !lacksParts(start, code, document);
  // People leave the imports off a converter's few lines, which are whole all the same.
  const mayRun = isWhole || calls.some(({ message }) => message.includes(".convert()"));
  const loads = mayRun && code.find(({ message }) => READS_OWN_FILE.test(message));
  const needsFile = loads && !code.some(({ index, message }) => index <= loads.index && WRITES_FILE.test(message));
  if (isWhole && !needsFile && undefinedValues(document).length === 0) {
    const state = isTrivial(code, calls) ? "trivial" : "self-contained";
    document.note("code", state, { rule: "a program that needs no other file", line: start });
    return state;
  }
  const source = calls.length > 0 && linkToInput(document);
  const link = linkToProgram(document) ?? (source && { rule: "code, and a link to what it needs", line: source });
  if (link) {
    document.note("code", "linked", link);
    return "linked";
  }
  if (loads) {
    document.note("code", "needs-files", { rule: "a program that reads a file which is not given", line: loads });
    return "needs-files";
  }
  const told = ONLY_IMPORTS.firstLine(document, "prose");
  if (told) document.note("code", "trivial", { rule: "a bare import is said to be enough", line: told });
  return told ? "trivial" : calls.length > 0 ? "fragment" : "none";
}

function lacksParts(start: Line, code: Line[], document: Document): boolean {
  // In a session, dots are the prompt of a statement that goes on.
  const isSession = start.message.startsWith(">>> ");
  return (!isSession && code.some(({ message }) => LEFT_OUT.test(message))) || importsItsNeighbours(start, document);
}

/** A file with a relative import among its first is one of several, and does not run alone. */
function importsItsNeighbours(start: Line, { lines }: Document): boolean {
  const isAbsolute = ({ message }: Line) => /^(?:import|from) \w/.test(message);
  return RELATIVE_IMPORT.test(lines.slice(start.index).find((line) => !isAbsolute(line))?.message ?? "");
}

/** Such a line is mostly there to print a version, but as the command it is what crashed. */
export function isTrivialCommand(command: string): boolean {
  return IMPORTS_INLINE.test(command) && !doesWork(command);
}

function doesWork(code: string): boolean {
  return CALL.test(code.replace(INSTALL_CHECK, ""));
}

/** Importing two packages is not trivial, since they may clash on any machine. */
function isTrivial(code: Line[], calls: Line[]): boolean {
  if (calls.some(({ message }) => doesWork(message))) return false;
  const packages = code.flatMap(({ message }) => [...message.matchAll(IMPORTED)].map(([, name]) => name));
  return new Set(packages).size === 1;
}

/** A line that a traceback quotes is no program. */
function isProgramText(line: Line, { lines }: Document): boolean {
  if (line.kind === "code") return true;
  return (
    line.kind !== "frame" &&
    lines[line.index - 1]?.kind !== "frame" &&
    /^(?:import [\w.]+(?: as \w+)?(?:$|[;`])|`import |!?python3? -c )/.test(line.message) &&
    !PRINTS_VERSION.test(line.message)
  );
}
