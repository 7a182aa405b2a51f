// Links to a program that provokes the crash, and to the model or data that it needs.
import type { Document, Line } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { type RuleMatch, RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";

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
/** The word "repro" anywhere in a file's name or a link, except within "preprocess". */
const SAYS_REPRO = /repro(?!cess)/i;
const CALLED_A_REPRO = /\b(?:repro\w*|minimal (?:\w+ )?(?:example|code|script|project)|mwe|poc)\b/;
/** A link to a site that hosts code or models, but not to a discussion or a commit there. */
const LINK_TO_FILES = /https?:\/\/(?:git|drive\.|huggingface|www\.dropbox)(?!\S+\/(?:issues|pull|commit)\/)/;
const SHARED_FOLDER = /https:\/\/(?:drive\.google|www\.dropbox)\.com\//;
/** Scripts that describe or prepare the machine. */
const HELPER_SCRIPT = /collect_env|diagnose|get-pip|install|setup/;
const SOURCE_FILE_NAME = /[\w-]+\.(?:py|cpp|cc|cu|hip|c)/;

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
    keyword: "https://github.com/",
    pattern: /\b(?:run|running|ran|executing)\b.{0,60}https:\/\/github\.com\/\S+\.(?:ipynb|py)(?![\w#])/,
    gives: () => true,
    example: [
      "It dies when I run https://github.com/demo/demo/blob/main/tour.ipynb today.",
      "It dies when I run https://github.com/demo/demo/blob/main/tour.py today.",
    ],
  },
  {
    name: "a command that fetches a program's source",
    on: ANY_LINE,
    keyword: "wget http",
    pattern: pattern()`^wget https:\S+/(?!${HELPER_SCRIPT})${SOURCE_FILE_NAME}$`,
    gives: () => true,
    example: "wget https://example.org/samples/hello.cpp",
  },
  {
    name: "a program or model in a shared folder",
    on: TEXT,
    keyword: ["drive.google.com/", "dropbox.com/"],
    pattern: pattern()`\b(?:example|script|code|model)\b.{0,40}${SHARED_FOLDER}`,
    gives: (_match, { text }) => (NO_WHOLE_PROGRAM.test(text) ? null : true),
    example: [
      "The script and its data are at https://drive.google.com/drive/folders/abc",
      "It dies with this [model](https://www.dropbox.com/s/abc/tiny.onnx).",
    ],
  },
  {
    name: "a link to a gist",
    on: ANY_LINE,
    keyword: "gist.github.com/",
    pattern: /gist\.github\.com\//,
    gives: (_match, { text }) => (NO_WHOLE_PROGRAM.test(text) && !SAYS_REPRO.test(text) ? null : true),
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
      /log|trace|dump|core|crash|output|report/i.test(name) && !SAYS_REPRO.test(name) ? null : true,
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
    pattern: pattern("i")`${CALLED_A_REPRO}.{0,100}${LINK_TO_FILES}|https?://\S+(?:${SAYS_REPRO}|minimal\w*example)`,
    gives: () => true,
    example: [
      "Reproducer: https://github.com/demo/demo",
      "A minimal example is at https://gitlab.com/demo/demo",
      "The PoC file: https://github.com/demo/demo",
      "MWE: https://github.com/demo/demo",
    ],
  },
]);

const WITHHELD = /(?:cannot|can't|unable to) (?:provide|share)/i;
/** A link to something within a site, other than a discussion or a picture. */
const LINK_TO_A_DOWNLOAD = /https?:\/\/(?!\S+\/(?:issues|pull|assets)\/|\S+\.png)[\w.:-]+\/\w/;
const NEEDED_THING = /\b(?:download\w*|model|graph|dataset|notebook|tutorial|example|source code)\b/;
/** A line that tells where to get a model, data or a program. */
const WHERE_TO_GET = anyOf(
  [
    pattern()`${NEEDED_THING}.{0,120}${LINK_TO_A_DOWNLOAD}`,
    pattern()`^\W{0,3}(?:get|grab|fetch) ${LINK_TO_A_DOWNLOAD}`,
    pattern()`^\W*${SHARED_FOLDER}`,
    // "Here" is the text of a link, whose address may stand elsewhere.
    pattern()`${NEEDED_THING}.{0,40} can be (?:found|downloaded) \[?here\b`,
    /\b(?:download|uploaded|attached) (?:it|them|the (?:model|graph|data\w*|files?)) (?:from )?\[?here\b/,
  ],
  "i",
);
const REPRO_FIELD =
  /^\W*(?:(?:standalone )?code to reproduce|minim\w+ reproducible example|reproducer\b|reproduction\W*$)/i;
/** A link to a log, a picture or one line of a source file is no answer. */
const LINK_TO_A_PART = /#L\d|\.(?:log|txt|png)\b|\/assets\//;
/** A form may explain its question in a line or two before the answer. */
const MAX_LINES_TO_ANSWER = 3;

export function linkToInput(document: Document): Line | undefined {
  return document.lines.find(
    ({ kind, text, fenced }) =>
      (kind === "prose" || (fenced && /^(?:http|#.*download)/i.test(text))) &&
      WHERE_TO_GET.test(text) &&
      !WITHHELD.test(text) &&
      !text.includes("diagnos"),
  );
}

export function linkToProgram(document: Document): RuleMatch<true> | undefined {
  return LINK_RULES.first(document) ?? linkInReproField(document);
}

function linkInReproField(document: Document): RuleMatch<true> | undefined {
  const questions = document.of("field", "prose").filter(({ text }) => REPRO_FIELD.test(text));
  const answers = questions.flatMap(({ index }) => document.lines.slice(index, index + 1 + MAX_LINES_TO_ANSWER));
  const line = answers.find(({ text }) => LINK_TO_FILES.test(text) && !LINK_TO_A_PART.test(text));
  return line && { value: true, rule: "a link where the form asks for a repro", line };
}
