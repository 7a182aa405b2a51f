import { type Claim, readClaims } from "../claims/claims.js";
import type { Document, Line } from "../document/document.js";
import { TIME_ADDRESS_OR_PLACE } from "../document/kinds.js";
import { packageName } from "../package-names.js";
import { anyOf } from "../patterns.js";
import { ownWordsOn } from "../prose/passages.js";
import type { EnvironmentValue } from "./environment.js";
import { type Field, fieldsOf } from "./fields.js";
import { projectOf } from "./known-packages.js";

/** The parts of a Document that tell of the reporter's set-up, made ready once for all the sources. */
export interface SetupText {
  document: Document;
  /** The package that the repository makes, where we know it. */
  project: string | null;
  /** The repository's name, spelt as a package's. */
  repositoryName: string | null;
  /** Every line but the frames, the middle of a very long log, and the example that a template left behind. */
  examined: readonly Line[];
  /** The examined lines that a person may have typed. People list their versions in fences too. */
  lines: Line[];
  /** The start of those lines, as one text. */
  words: string;
  fields: Field[];
  /** The lines of a `Label: value` report that a tool printed. */
  printed: ReadonlySet<Line>;
  /** The example that a template left behind. */
  example: ReadonlySet<Line>;
  claims: Claim[];
}

/** `earlier` is what the sources before this one have read. */
export type Source = (setup: SetupText, earlier: readonly EnvironmentValue[]) => EnvironmentValue[];

/** People describe their set-up before or after a long log, not within it. */
const MAX_HEAD_LINES = 1500;
const MAX_TAIL_LINES = 500;
const MAX_WORDS_LENGTH = 8000;

export function setupTextOf(document: Document, repository: string | null): SetupText {
  const all = document.of("prose", "field", "command", "code", "output");
  const isLong = all.length > MAX_HEAD_LINES + MAX_TAIL_LINES;
  const ends = isLong ? [...all.slice(0, MAX_HEAD_LINES), ...all.slice(-MAX_TAIL_LINES)] : all;
  const example = templateExample(document);
  const examined = example.size > 0 ? ends.filter((line) => !example.has(line)) : ends;
  const printed = toolReportLines(examined);
  const lines = examined.filter((line) => !printed.has(line) && mayBeTyped(line));

  let words = "";
  for (const line of lines)
    if (words.length < MAX_WORDS_LENGTH) words += `${ownWordsOn(line).replace(NOT_THEIR_WORDS, "")}\n`;
  const project = projectOf(repository);
  const name = repository?.split("/")[1];
  const repositoryName = name ? packageName(name) : null;
  const claims = readClaims(lines, document, project ?? repositoryName);
  const fields = fieldsOf(examined);
  return { document, project, repositoryName, examined, lines, words, fields, printed, example, claims };
}

/** A link, or an example that the template gives in brackets. */
const NOT_THEIR_WORDS = /https?:\/\/\S+|\[e\.g\.[^\]]{0,80}\]/g;
const MAX_LISTED_LENGTH = 70;
/** Short lines of logs, installers and tables. A table may still say what works. */
const PRINTED_START = anyOf([
  /^(?:INFO|WARN|ERROR|DEBUG|-- |\[pip|\[conda|Requirement|Using cached|Collecting|Downloading|Successfully)/,
  /^(?:Please specify|Do you wish|Get:|Found |Vulnerability)|^[\w.]*(?:Error|Exception|Warning):|^[a-z]+_\w+ ?:/,
  /^[|+](?!.*(?:[Ww]ork|[Cc]rash|OK|[Pp]ass|[Ff]ail|✅|❌)).*[|+]$/,
]);
const PRINTED_WITHIN = anyOf([TIME_ADDRESS_OR_PLACE, / buffer size =/]);

function mayBeTyped({ kind, text, message, fenced }: Line): boolean {
  if (kind === "prose") return fenced || !/^(?:Please specify|Do you wish)/.test(text);
  if (kind === "command") return text.includes(" install ") || !fenced || text.length <= MAX_LISTED_LENGTH;
  const isShort = text.length <= MAX_LISTED_LENGTH || (kind === "field" && !fenced);
  if (!isShort || (kind === "code" && !text.startsWith("#")) || text.length - message.length >= 3) return false;
  return !PRINTED_START.test(text) && !PRINTED_WITHIN.test(text);
}

const EXAMPLE_HEADING = /^Example (?:environment info|run with the Linux command)/;

/** The fenced block below a template's "Example environment info". */
function templateExample({ lines }: Document): Set<Line> {
  const example = new Set<Line>();
  let isWithin = false;
  for (const line of lines) {
    isWithin = line.fenced ? isWithin : EXAMPLE_HEADING.test(line.text);
    if (isWithin) example.add(line);
  }
  return example;
}

/** A line near the top of each tool's `Label: value` report. */
const REPORT_OPENING = anyOf([
  /^Is debug build *:/, // collect_env of PyTorch and vLLM
  /^CUDA available: |^ROCM available: /, // SGLang
  /^jaxlib: +\d/, // jax.print_environment_info
  /^(?:- )?`?transformers`? version: /, // transformers env
  /^CuPy Version *:/, // cupy.show_config
  /^Paddle With CUDA: /, // Paddle's summary_env
  /^-+System Info-+$/, // MXNet's diagnose.py
  /^Platform Info:/, // Julia's versioninfo
  /^== check python =+/, // tf_env_collect.sh
]);
const MAX_LINES_ABOVE_OPENING = 2;
const MAX_REPORT_LINES = 160;

/** A report runs from its opening to the end of its fence, or to a heading. What a person says within it is theirs. */
function toolReportLines(lines: readonly Line[]): Set<Line> {
  const printed = new Set<Line>();
  let opening: Line | undefined;
  lines.forEach((line, at) => {
    if (REPORT_OPENING.test(line.text)) {
      opening = line;
      const above = lines.slice(Math.max(0, at - MAX_LINES_ABOVE_OPENING), at);
      for (const other of above) if (other.kind !== "prose" && other.fenced === line.fenced) printed.add(other);
    } else if (opening) {
      const hasEnded = line.fenced !== opening.fenced || line.post !== opening.post || /^#{1,6} /.test(line.text);
      if (hasEnded || line.index > opening.index + MAX_REPORT_LINES) opening = undefined;
    }
    if (opening && (line.kind !== "prose" || /^[^:]{1,40}: /.test(line.text))) printed.add(line);
  });
  return printed;
}
