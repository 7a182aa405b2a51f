// Whether others can provoke the crash: by a test, a program, a command, or a recipe in words.
import type { Document, Line, Reading } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { Report } from "../report.js";
import { commandsOn, nameOf, parseCommand } from "./command/command-line.js";
import { FRAMEWORK_MODULE, FRAMEWORK_TOOL, PYTHON } from "./command/programs.js";
import type { CodeState, CrashFacts } from "./facts.js";
import { linkToInput } from "./links.js";
import { changesAnExample, deniesCustomCode, usesOwn } from "./own-parts.js";

/** Scripts that come with a framework. */
const PROJECTS_SCRIPT = anyOf([
  /(?:^|\/)(?:examples?|tutorials?|benchmarks?|tests)\/|^test\/\S*test/,
  /(?:^|\/)(?:benchmark_|convert)|mi?nist|cifar/,
  /\b(?:gluon-(?:cv|nlp)\/scripts|models\/(?:research|official)|tf_cnn_benchmarks)\//, // The frameworks' model collections
]);
/** Programs that a framework's own build makes. */
const PROJECTS_BUILD = /(?:build[\w-]*|bazel-bin|bin)[/\\]/;
/** The tools of llama.cpp and its kin once had these names, which anyone else's program may have too. */
const PLAIN_TOOL = /^(?:main|server|quantize)$/;
const CLONES_AN_APPLICATION = /^git clone (?!.*\/(?:tensorflow|pytorch|\S*llama\.cpp|\S*mxnet|vllm)(?:\.git)?(?: |$))/;
const TEST_RUNNER = /^(?:bazel|nosetests|go|cargo|pip3?|cmake)$/;
/** A model's file, or an option that takes one, which tells others nothing about where to get it. */
const LOADS_A_MODEL = /\.(?:pb|tflite|onnx|h5|hdf5|ckpt|mlir)\b|--model\b|^serve /;

const EXAMPLE = /(?:examples?|tutorials?|demos?|unit ?tests?|bazel test)\b/;
const RAN = /run|runs|running|ran|execut\w+|tested|set ?up/;
/** "An example" and "the following example" are the reporter's own, so these words are no part of a name. */
const WORD_OF_ITS_NAME = /(?!an? |for |this |following |below )\S+ /;
const PATH_OF_AN_EXAMPLE = /(?<![\w-])(?:examples?|tutorials?|tests)\/[\w/-]+\.(?:py|ipynb|sh)\b/;
/** An example that was only the start of the reporter's own program, or that works. */
const NOT_AS_SHIPPED = anyOf(
  [
    /\b(?:own|custom\w*|my (?!machine|computer|laptop)|modif\w+|adapted|based on|similar|replac\w+)\b/,
    /\b(?:fine|works?|normally|successfully|able to|please|if you)\b/,
  ],
  "i",
);
const RUNS_PYTEST = /\bpytest\b/;
const OWN_PROGRAM = /\bmy (?:\w+ )?(?:script|code|program|app)\b/i;
const asShipped = ({ input }: RegExpExecArray) => (NOT_AS_SHIPPED.test(input) ? null : true);

const APPLICATION = /\b(?:Blender|ComfyUI|darktable|DaVinci Resolve|LM Studio|Ollama)\b/;

export const RECIPE_RULES = new RuleTable<true>([
  {
    name: "the project's example, named in words",
    on: ["prose"],
    keyword: ["example", "tutorial", "demo", "unit test", "bazel test"],
    pattern: pattern("i")`\b${RAN} ${WORD_OF_ITS_NAME}{0,4}${EXAMPLE}(?! below|:)`,
    gives: asShipped,
    example: [
      "It dies when I run the mnist example on a GPU.",
      "Then run bazel test on the targets above.",
      "I ran the word2vec tutorial as it is.",
      "I am running the camera demo on a phone.",
      "I get it when running the unit tests of the pool.",
    ],
  },
  {
    name: "the project's example, named by its path",
    on: ["prose"],
    keyword: ["example", "tutorial", "tests/"],
    pattern: pattern("i")`\b(?:run|running|ran|execut\w+|tested)\b.{0,60}${PATH_OF_AN_EXAMPLE}`,
    gives: asShipped,
    example: [
      "It dies when I run what is in examples/mnist/train.py today.",
      "I tested the file tutorials/mnist/deep.py today.",
      "I get it when running all of tests/unit/test_io.py today.",
    ],
  },
  {
    name: "a published example, by its link",
    on: ["prose"],
    keyword: ["/examples/", "/tutorials/"],
    pattern:
      /\b(?:took|[Gg]rab|[Tt]ake|ran|[Rr]un)\b.{0,40}https:\/\/github\.com\/\S*\/(?:examples|tutorials)\/(?!\S*#L)/,
    gives: () => true,
    example: [
      "I took the program at https://github.com/demo/examples/tree/main/mnist today.",
      "Grab https://github.com/demo/tutorials/blob/main/tour.py and start it.",
    ],
  },
  {
    name: "a JUnit class that is said to crash",
    on: ["prose"],
    keyword: "crash",
    pattern: /\b[A-Z]\w+Tests?\b.{0,80}\bcrash/,
    gives: asShipped,
    example: "Since Monday PoolTest crashes the JVM.",
  },
  {
    name: "a program that is called the stock one",
    on: ["prose"],
    keyword: ["default ", "stock ", "unmodified ", "official ", "standard ", "basic "],
    pattern: pattern(
      "i",
    )`\b(?:default|stock|unmodified|official|standard|the basic) (?:\S+ ){0,2}?(?:${EXAMPLE}(?! script)|sample\b|with \S+ data ?set)`,
    gives: asShipped,
    example: [
      "It is the default speech recipe with LibriSpeech data set.",
      "It also dies in the stock mnist example.",
      "It also dies in the unmodified camera demo.",
      "It also dies in the official tutorial.",
      "It also dies in the standard mnist example.",
      "It also dies in the basic HIP sample.",
    ],
  },
  {
    name: "a compiler's input, in MLIR or HLO",
    on: ["code", "output", "prose"],
    keyword: ["func @", "HloModule "],
    pattern: /^(?:func\.)?func @\w+\(.*\{$|^HloModule \w/,
    gives: () => true,
    example: ["func.func @main(%arg0: tensor<4xf32>) -> tensor<4xf32> {", "HloModule pool"],
  },
  {
    name: "a Julia package's tests",
    on: ANY_LINE,
    keyword: ["errored during testing", "Error in testset"],
    pattern: /Package \w+ errored during testing|^Error in testset /,
    gives: () => true,
    example: ["ERROR: Package Pool errored during testing (received signal: 6)", "Error in testset core/pool:"],
  },
  {
    name: "steps in an application that anyone can get",
    on: ["prose", "field"],
    keyword: "reproduc",
    pattern: pattern()`${APPLICATION}.{0,100}[Rr]eproduc|[Rr]eproduc.{0,100}${APPLICATION}`,
    gives: () => true,
    example: "To reproduce it, open Blender and render the cube.",
  },
]);

/** What anyone can start as it comes. The applications that run models are left out, since they need the model too. */
const READY_MADE =
  /(?<!(?:for|minimal|an) )\b(?:examples?|demo|tutorial|test failures?|Blender|darktable|DaVinci Resolve)\b/i;
const NUMBERED_INSTRUCTION =
  /^(?:step )?\d[.):] ?.{0,40}?\b(?:run|start|launch|execute|load|serve|send|convert|open)\b/i;
/** Tools that take little but a model, so that naming the tool and the model tells what to run. */
const RUNS_ANY_MODEL = anyOf([
  /\bllama-(?:cli|server|simple|bench|run|quantize|imatrix|perplexity|embedding)\b|\bto quantize\b/,
  /image: vllm\/vllm-openai/,
  /\b(?:minimal\.cc|label_image|benchmark_model)\b/, // TensorFlow Lite's
]);
const PUBLIC_INPUT = /^(?:step )?\d[.):] ?(?:download|clone|git clone|get|obtain)\b.*https?:\/\/(?!raw\.\S+diagnose)/i;

/** An image of the form `owner/name`, without a directory of the reporter's mounted into it. */
const STARTS_A_CONTAINER =
  /^(?:sudo )?(?:nvidia-)?docker run (?!.*(?:-v|--volume)[ =]).* [\w-]+\/[\w:.-]+(?: \S*bash)?$/;
const RUNS_WHAT_IS_INSTALLED = /\bpython[\d.]* (?:-c ["']|\/(?:usr|opt)\/\S+\.py)/;
const MAX_SESSION_LINES = 20;

type ReproReason = Pick<Reading, "rule" | "line">;
type Given = Pick<CrashFacts, "failingTest" | "failsInCi" | "code" | "command" | "model">;

const WHAT_CODE_LACKS: Partial<Record<CodeState, string>> = {
  "needs-files": "the program reads a file which is not given",
  fragment: "the code is a fragment",
};

/** Whether others can provoke the crash. The reason is noted either way, since it decides what is asked. */
export function readRepro(document: Document, { failingTest, failsInCi, code, command, model }: Given): boolean {
  const because = (rule: string, fact: string): ReproReason => ({
    rule,
    line: document.readings.find((reading) => reading.fact === fact)?.line ?? null,
  });
  const lack = code === "none" ? "there is no program, and no command that others can run" : WHAT_CODE_LACKS[code];
  let grounds: ReproReason | undefined;
  // Others cannot run a test of the reporter's own, unless its code is given.
  const isOwnTest = (failingTest || RUNS_PYTEST.test(command ?? "")) && usesOwn("tests", document);
  if (isOwnTest && lack) grounds = undefined;
  else if (failingTest) grounds = because("a failing test", "failing test");
  else if (failsInCi) grounds = because("it fails in the project's CI", "CI failure");
  else if (!lack) grounds = because(`the code is ${code}`, "code");
  else if (command && isRunnable(command, model, document)) grounds = because("others can run the command", "command");
  else grounds = recipeIn(document, model);
  document.note("repro", grounds ? "yes" : "no", grounds ?? because(lack ?? "", "code"));
  return grounds !== undefined;
}

/** Where the report tells in words how to provoke the crash with things that anyone can get. */
function recipeIn(document: Document, model: string | null): ReproReason | undefined {
  const lines = document.of("prose", "field");
  const named = RECIPE_RULES.first(document);
  if (named && !changesAnExample(document)) return named;
  const isTitled = READY_MADE.test(document.title) && !NOT_AS_SHIPPED.test(document.title);
  if (isTitled && !changesAnExample(document))
    return { rule: "the title names an example, a test or an application", line: document.lines[0] ?? null };
  const step = lines.find(({ text }) => NUMBERED_INSTRUCTION.test(text) && !text.includes("diagnose.py"));
  if (step && !OWN_PROGRAM.test(step.text) && (model !== null || lines.some(({ text }) => PUBLIC_INPUT.test(text))))
    return { rule: "numbered steps with a public input", line: step };
  const container = sessionInContainer(document);
  if (container) return { rule: "a public image, and what to run in it", line: container };
  const hasModel = model !== null || linkToInput(document) !== undefined;
  if (!hasModel || usesOwn("adapter", document)) return undefined;
  const tool = document.lines.find(({ text }) => RUNS_ANY_MODEL.test(text));
  return tool && { rule: "one of the project's tools, and a published model", line: tool };
}

const NAMES_AN_EXAMPLE = /(?<![a-z])(?:examples?|tutorials?|sample)(?![a-z])/i;
const LINK_TO_AN_EXAMPLE = pattern()`https?://\S{1,200}/${NAMES_AN_EXAMPLE}`;

/** Whether the repro is an example or a tutorial as it was published, which runs through for most people. */
export function runsStockExample({ document, facts: { code, command } }: Report): boolean {
  if (code === "self-contained" || code === "trivial" || NOT_AS_SHIPPED.test(document.title)) return false;
  const named = [document.title, command ?? "", RECIPE_RULES.first(document)?.text ?? ""];
  return (
    (command?.includes(".py") && deniesCustomCode(document)) ||
    named.some((text) => NAMES_AN_EXAMPLE.test(text)) ||
    document.of("prose", "field").some(({ text }) => LINK_TO_AN_EXAMPLE.test(text))
  );
}

/** The line that starts a shell in an image, where a line below it runs something that the image holds. */
export function sessionInContainer({ lines, text }: Document): Line | undefined {
  if (!text.includes("docker run ")) return undefined;
  const start = lines.find(({ fenced, message }) => fenced && STARTS_A_CONTAINER.test(message));
  const below = start ? lines.slice(start.index + 1, start.index + MAX_SESSION_LINES) : [];
  return below.some(({ fenced, message }) => fenced && RUNS_WHAT_IS_INSTALLED.test(message)) ? start : undefined;
}

/** Others need both the program and its model. */
function isRunnable(command: string, model: string | null, document: Document): boolean {
  if (document.of("command").some(({ message }) => CLONES_AN_APPLICATION.test(message))) return true;
  const { program, image, arguments: words } = parseCommand(commandsOn(command)[0] ?? []);
  const name = nameOf(program);
  const script = [program ?? "", ...words].find((word) => word.endsWith(".py"));
  if (script && deniesCustomCode(document)) return true;
  const lacksModel = model === null && (LOADS_A_MODEL.test(words.join(" ")) || usesOwn("model", document));
  if ((lacksModel || usesOwn("adapter", document)) && !linkToInput(document)) return false;
  if (PYTHON.test(name) ? words.includes("-c") : name === "julia" && words.includes("-e")) return true;
  if (script && name !== "pytest") return PROJECTS_SCRIPT.test(script);
  if (PYTHON.test(name)) return words.some((word) => FRAMEWORK_MODULE.test(word));
  const isPublic = FRAMEWORK_TOOL.test(name) || TEST_RUNNER.test(name) || PROJECTS_BUILD.test(program ?? "");
  return (
    isPublic ||
    (PLAIN_TOOL.test(name) && (words.length > 0 || document.text.includes("llama"))) ||
    image !== null ||
    model !== null
  );
}
