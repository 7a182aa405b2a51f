// How a program that provokes the crash is given: whole, behind a link, in part, or not at all.
import type { Document, Line } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { type RuleMatch, RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { CodeState } from "./facts.js";
import { isWholeSnippet } from "./snippet.js";

const TEXT = ["prose", "field", "output", "code"] as const;

/** What a gist holds where it is not something to run. */
const NO_WHOLE_PROGRAM = /log|trace|output|dump|error|install|\b(?:class|function|definition|excerpt|patch|diff)\b/i;
const REPRODUCER = anyOf([
  /\b(?:reproducer|repro(?:duction)? (?:case|script|code|repo\w*|project))\b/,
  /\bminimal (?:\w+ )?(?:example|code|script|project|repro\w*)\b/,
  /\b(?:to|for) reproduc\w+\b/,
]);
const GIVEN = /\b(?:posted|attached|uploaded|published|pushed|(?:this|colab|gist|drive) link|link to and)\b/;
/** A form's request for a reproducer, or a promise of one. */
const NOT_YET_GIVEN = /\b(?:please (?:provide|share|attach)|should|will|can be|could|if|not|unable|cannot|logs?)\b|n't/;

/** Words which show that an attachment is a log, is behind a link, or is missing. */
const NO_ATTACHED_PROGRAM = /log|trace|dump|https?:|(?:not|n't) attach/;
const ATTACHED_PROGRAM = anyOf([
  /(?<!-bin-\S+)\w\.zip$/, // An archive, unless it is a release's binaries
  /\b[Aa]ttach(?:ed|ing)\b.{0,30}\b(?:model|script|code|example)/,
  /(?:model|script|code|example)\b.{0,20} attached/,
]);
const CALLED_A_REPRO = /\b(?:repro\w*|minimal (?:\w+ )?(?:example|code|script|project)|mwe|poc)\b/;
/** A link to a site that hosts code or models, but not to a discussion or a commit there. */
const LINK_TO_FILES = /https?:\/\/(?:git|drive\.|huggingface|www\.dropbox)(?!\S+\/(?:issues|pull|commit)\/)/;

export const LINK_RULES = new RuleTable<true>([
  {
    name: "a link to a notebook",
    on: ANY_LINE,
    keyword: ["colab.research.google.com/", "kaggle.com/code/"],
    pattern: /colab\.research\.google\.com\/(?:drive|gist|github)\/|kaggle\.com\/code\//,
    gives: () => true,
    example: ["https://colab.research.google.com/drive/abc", "https://kaggle.com/code/demo/abc"],
  },
  {
    name: "a link to a script that the reporter runs",
    on: ["prose"],
    keyword: [".ipynb", ".py"],
    pattern: /\b(?:run|running|ran|executing)\b.{0,60}https:\/\/github\.com\/\S+\.(?:ipynb|py)(?![\w#])/,
    gives: () => true,
    example: [
      "It dies when I run https://github.com/demo/demo/blob/main/tour.ipynb today.",
      "It dies when I run https://github.com/demo/demo/blob/main/tour.py today.",
    ],
  },
  {
    name: "a link to a gist",
    on: ANY_LINE,
    keyword: "gist.github.com/",
    pattern: /gist\.github\.com\//,
    gives: (_match, { text }) => (NO_WHOLE_PROGRAM.test(text) && !/repro/i.test(text) ? null : true),
    example: "https://gist.github.com/demo/abc",
  },
  {
    name: "a reproducer that is said to be linked or attached",
    on: ["prose", "field"],
    keyword: ["repro", "minimal"],
    pattern: pattern("i")`^(?!.*${NOT_YET_GIVEN}).*(?:${GIVEN}.{0,60}${REPRODUCER}|${REPRODUCER}.{0,60}${GIVEN})`,
    gives: () => true,
    example: ["We posted a self-contained reproducer in their tracker.", "A minimal project is attached to this."],
  },
  {
    name: "an attached program or model",
    on: TEXT,
    keyword: "/files/",
    pattern: /\/files\/\d+\/([^\s/)]{1,100}\.(?:zip|gz|tgz|py|py\.txt|cpp|ipynb|onnx))(?![\w.-])/,
    gives: ([, name = ""]) =>
      /log|trace|dump|core|crash|output|report/i.test(name) && !/repro/i.test(name) ? null : true,
    example: "[model.zip](https://github.com/demo/demo/files/12/model.zip)",
  },
  {
    name: "an archive or a model that is said to be attached",
    on: ["prose", "field"],
    keyword: [".zip", "attach"],
    pattern: pattern()`^(?!.*${NO_ATTACHED_PROGRAM}).*${ATTACHED_PROGRAM}`,
    gives: () => true,
    example: ["Please use this tiny model pool.zip", "I have attached the model to this issue."],
  },
  {
    name: "a link that is called a repro",
    on: ANY_LINE,
    keyword: ["repro", "minimal", "mwe", "poc "],
    pattern: pattern("i")`${CALLED_A_REPRO}.{0,100}${LINK_TO_FILES}|https?://\S+(?:repro|minimal\w*example)`,
    gives: () => true,
    example: [
      "Reproducer: https://github.com/demo/demo",
      "A minimal example is at https://gitlab.com/demo/demo",
      "The PoC file: https://github.com/demo/demo",
      "MWE: https://github.com/demo/demo",
    ],
  },
]);

const BEFORE_CODE = />>> |julia> |In \[\d+\]: |!?python3? -c ["']|`/;
const FIRST_STATEMENT = anyOf([
  /import [\w.]+|from [\w.]+ import /, // Python
  /#include ?[<"]|int main ?\(/, // C and C++
  /using [a-z]*[A-Z]\w+(?:$|[,:;.])/, // Julia
  /library\(\w+\)|public static void main|fn main\(/, // R, Java and Rust
]);
/** How a program starts. */
const START = pattern()`^${BEFORE_CODE}?${FIRST_STATEMENT}`;
/** Julia also calls with `f!(`, `f.(` and `T{N}(`. */
const CALL = /\w[!.}]?\(/;
/** A line that prints a version does not make a script a repro. */
const PRINTS_VERSION = /__version__|[_.]VERSION\b|print_environment_info\(|^julia> [\w.]*versioninfo\(/;
const LEFT_OUT = /^(?:# ?|\/\/ ?)?(?:\.{3}|…)$/;
const RELATIVE_IMPORT = /^from \.[\w.]* import /;
const READING_FUNCTION = anyOf([
  /load(?!_data|_op_lib)\w*|read_\w+|imread|\w+_from_directory|GFile|TFRecordDataset/,
  /TF_LoadSessionFromSavedModel|LoadSavedModel|ReadBinaryProto|BuildFromFile/,
  /InferenceSession|Interpreter|from_saved_model|from_frozen_graph|from_keras_model_file/,
]);
/** Arguments that name no file of the reporter's: none at all, a model in memory, an address, or a public name. */
const NO_OWN_FILE = /\)|model_content|["'](?:https?:|[\w-]+["'])/;
/** Triton and Pallas load from a kernel's memory, and a hub loads what is published. */
const LOADS_NO_FILE = /\b(?:tl|pl|plgpu|pltpu|hub)\./;
/** A call that reads a file which the report does not hold. */
const READS_OWN_FILE = pattern()`(?<!${LOADS_NO_FILE})\b${READING_FUNCTION}\((?!${NO_OWN_FILE})`;
const WRITES_FILE = /\b(?:save\w*|export|write\w*|dump|SerializeToString|get_file|download\w*)\(/;
const WITHHELD = /(?:cannot|can't|unable to) (?:provide|share)/i;
/** A link to something within a site, other than a discussion or a picture. */
const LINK_TO_A_DOWNLOAD = /https?:\/\/(?!\S+\/(?:issues|pull|assets)\/|\S+\.png)[\w.:-]+\/\w/;
const NEEDED_THING = /\b(?:download\w*|model|graph|dataset|notebook|tutorial|example|source code)\b/;
/** A line that tells where to get a model, data or a program. */
const WHERE_TO_GET = anyOf(
  [
    pattern()`${NEEDED_THING}.{0,120}${LINK_TO_A_DOWNLOAD}`,
    pattern()`^\W{0,3}(?:get|grab|fetch) ${LINK_TO_A_DOWNLOAD}`,
    /^\W*https:\/\/(?:drive\.google|www\.dropbox)\.com\//,
    /\bdownload the (?:model|graph|data\w*|files?) (?:from )?here\b/,
  ],
  "i",
);
const REPRO_FIELD =
  /^\W*(?:(?:standalone )?code to reproduce|minim\w+ reproducible example|reproducer\b|reproduction\W*$)/i;
/** A link to a log, a picture or one line of a source file is no answer. */
const LINK_TO_A_PART = /#L\d|\.(?:log|txt|png)\b|\/assets\//;
/** A form may explain its question in a line or two before the answer. */
const MAX_LINES_TO_ANSWER = 3;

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
const IMPORTED = /(?:^|[;"'`>:] ?)(?:import|from|using) (?!os\b|sys\b|__future__)([a-z]\w*)/gi;

export function readCode(document: Document, crashesAtImport: boolean): CodeState {
  const code = document.lines.filter((line) => isProgramText(line, document));
  const start =
    code.find(({ message }) => START.test(message)) ?? (isWholeSnippet(code, document.title) ? code[0] : undefined);
  const calls = code.filter(({ message }) => CALL.test(message) && !PRINTS_VERSION.test(message));
  const firstWith = (sign: RegExp) => code.find(({ message }) => sign.test(message))?.index ?? Infinity;
  const needsFile = firstWith(READS_OWN_FILE) < firstWith(WRITES_FILE);
  // In a session, dots are the prompt of a statement that goes on.
  const isSession = start?.message.startsWith(">>> ");
  const lacksParts = (!isSession && firstWith(LEFT_OUT) < Infinity) || (start && importsItsNeighbours(start, document));
  const isWhole = start && (calls.length > 0 || crashesAtImport) && !lacksParts;
  if (isWhole && !needsFile) {
    const state = isTrivial(code, calls) ? "trivial" : "self-contained";
    document.note("code", state, { rule: "a program that needs no other file", line: start });
    return state;
  }
  const source = calls.length > 0 && linkToInput(document);
  const link =
    LINK_RULES.first(document) ??
    linkInReproField(document) ??
    (source && { rule: "code, and a link to what it needs", line: source });
  if (link) {
    document.note("code", "linked", link);
    return "linked";
  }
  // People leave the imports off a converter's few lines, which are whole all the same.
  const loads = code.find(({ message }) => READS_OWN_FILE.test(message));
  const isConversion = calls.some(({ message }) => message.includes(".convert()"));
  if (loads && (isWhole || isConversion)) {
    document.note("code", "needs-files", { rule: "a program that reads a file which is not given", line: loads });
    return "needs-files";
  }
  return calls.length > 0 ? "fragment" : "none";
}

/** A file with a relative import among its first is one of several, and does not run alone. */
function importsItsNeighbours(start: Line, { lines }: Document): boolean {
  const isAbsolute = ({ message }: Line) => /^(?:import|from) \w/.test(message);
  return RELATIVE_IMPORT.test(lines.slice(start.index).find((line) => !isAbsolute(line))?.message ?? "");
}

export function linkToInput(document: Document): Line | undefined {
  return document.lines.find(
    ({ kind, text, fenced }) =>
      (kind === "prose" || (fenced && /^(?:http|#.*download)/i.test(text))) &&
      WHERE_TO_GET.test(text) &&
      !WITHHELD.test(text) &&
      !text.includes("diagnos"),
  );
}

function linkInReproField(document: Document): RuleMatch<true> | undefined {
  const questions = document.of("field", "prose").filter(({ text }) => REPRO_FIELD.test(text));
  const answers = questions.flatMap(({ index }) => document.lines.slice(index, index + 1 + MAX_LINES_TO_ANSWER));
  const line = answers.find(({ text }) => LINK_TO_FILES.test(text) && !LINK_TO_A_PART.test(text));
  return line && { value: true, rule: "a link where the form asks for a repro", line };
}

/** Importing two packages is not trivial, since they may clash on any machine. */
function isTrivial(code: Line[], calls: Line[]): boolean {
  if (calls.some(({ message }) => CALL.test(message.replace(INSTALL_CHECK, "")))) return false;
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
