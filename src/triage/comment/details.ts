// The sentences after the headline: what else the report shows of the crash. They blame nobody.
import { namesFailedCheck } from "../../advice/observations.js";
import { raisedGpuError } from "../../report/facts/error/agreement.js";
import { lastWords } from "../../report/facts/error/last-words.js";
import { isOwnAssertion } from "../../report/facts/location.js";
import { anyOf } from "../../report/patterns.js";
import type { Report } from "../../report/report.js";
import { PYTHONS_MODULE, RUNTIME_MODULES } from "../../report/traces/noise.js";
import type { Frame } from "../../report/traces/trace.js";
import type { CrashCase } from "../assessment/assess.js";
import { unlocatedGpuFault } from "../assessment/holdings.js";
import { explainsCrash } from "../match-trust.js";
import { inlineProse, quote } from "./markdown.js";
import { isOfAnotherFailure } from "./place.js";
import { fileAndLine, functionName, listed, sentences } from "./wording.js";

const MAX_LISTED_NAMES = 2;
const MAX_OTHER_LINE_LENGTH = 200;
const FRAME_BEYOND_9999 = /^(?:frame )?#\d{5,} /;
/** A Python file that was installed or generated, and so is not the reporter's own. */
const INSTALLED_FILE = anyOf(
  [
    /(?:site|dist)-packages|[/\\]lib[/\\]python|^<frozen |torch_compile_cache|torchinductor/,
    /\bc[a-z\d]{51}\.py$/, // Inductor names what it writes by its hash
    /\\lib\\|\.exe\\__main__/, // The standard library and a console script, on Windows
  ],
  "i",
);

/** A stack that starts there was cut off, or is another thread's. */
const TEST_RUNNERS_FILE = /[/\\](?:pluggy|_pytest|execnet)[/\\]/;

/** Python's import machinery, and the file through which PyTorch calls every operator. */
const ONLY_DISPATCHES = /^<frozen |torch[/\\]_ops\.py$/;

export function headlineDetails(crashCase: CrashCase): string {
  const { report } = crashCase;
  const { traceAuthor, facts } = report;
  return sentences(
    falloutSentence(report, "probably"),
    otherLineSentence(report),
    isOwnAssertion(report) && "That `assert` is in the report's own program.",
    argumentSentence(crashCase),
    report.trace?.lacksTop && !facts.error && "The backtrace lacks its innermost frames, from `#0` on.",
    repetitionSentence(report),
    !explainsCrash(crashCase.match) && !facts.fallout && !isOfAnotherFailure(crashCase) && libraryOf(crashCase),
    pythonSentence(crashCase),
    traceAuthor &&
      `The backtrace is from a comment by ${quote(traceAuthor, 50)}, so it may not be the reporter's crash.`,
  );
}

/** Without a signature that knows the error, it is only the order of the lines that makes the rest fallout. */
export function falloutSentence({ facts: { fallout } }: Report, doubt?: "probably"): string | null {
  // ggml's bare "fatal error" is the abort that its message leads up to.
  if (!fallout || fallout.endsWith(": fatal error")) return null;
  return sentences(`The ${quote(fallout, 80)} after it is`, doubt, "only fallout.");
}

/** One more line of the log that bears on the crash, or on the title. */
export function otherLineSentence(report: Report): string | null {
  const { error, titledError } = report.facts;
  const last = lastWords(report);
  const quoted = (line: string) => quote(line.replace(/\.$/, ""), MAX_OTHER_LINE_LENGTH);
  if (last) return `${error ? "The line before the error" : "The last line before it"} is ${quoted(last)}.`;
  return titledError && `The log also has ${quoted(titledError)}.`;
}

/** A failed check may be about another argument, and a signature draws its own conclusion. */
function argumentSentence({ report, crash, match }: CrashCase): string | null {
  const odd = report.facts.call?.oddArgument;
  if (!odd || namesFailedCheck(report, crash)) return null;
  const value =
    odd.kind === "huge" ? `a huge value, ${quote(odd.text)}` : `an empty tensor, of shape ${quote(odd.text)}`;
  return `The repro uses ${value}${match?.texts.cause ? "" : ", so a check of the arguments is probably missing"}.`;
}

function repetitionSentence({ trace, document }: Report): string | null {
  if (!trace?.repeats) {
    const isVeryDeep = document.of("frame").some(({ text }) => FRAME_BEYOND_9999.test(text));
    return isVeryDeep ? "The stack is over 10,000 frames deep, as in a stack overflow." : null;
  }
  const names = trace.repeats.cycle.flatMap((frame) => frame.function ?? []);
  const shown = [...new Set(names.map(functionName))].slice(0, MAX_LISTED_NAMES);
  return shown.length > 0 ? `The stack keeps repeating ${listed(shown)}, as in a stack overflow.` : null;
}

/** Whose code the innermost frames are in, where that is not the project's or has no names. */
function libraryOf({ report: { trace, facts }, crash, advice }: CrashCase): string | null {
  const { foreignCode, librariesOfOthers, target } = advice;
  if (foreignCode) {
    const whose = foreignCode.project ? `${inlineProse(foreignCode.project)}'s` : "your own extension";
    return `The innermost frames are in ${whose} ${quote(foreignCode.module)}, though the cause may lie in its caller.`;
  }
  if (librariesOfOthers.length > 0) {
    const names = librariesOfOthers.slice(0, MAX_LISTED_NAMES).map((name) => quote(name));
    return `The backtrace runs through ${listed(names)}, and has no frame of ${inlineProse(target.name ?? "the project")}.`;
  }
  const [top] = trace?.stack ?? [];
  // Above a named frame, those without symbols may only be the way to `abort`.
  const isBesideThePoint = trace?.site && facts.error !== null;
  // The C runtime and the interpreter are at the top where they raise or report a crash, and a check names its own place.
  const onlyReports =
    RUNTIME_MODULES.has(top?.module ?? null) || PYTHONS_MODULE.test(top?.module ?? "") || facts.location?.check;
  const isNameless = top?.module && !top.function && !isBesideThePoint && !onlyReports && crash.kind !== "gpu-fault";
  return isNameless ? `The innermost frame is in ${quote(top.module ?? "")}, without symbols.` : null;
}

/** The Python line, and the reporter's own line that led to it. */
function pythonSentence({ report, crash }: CrashCase): string | null {
  const { trace } = report;
  const frames = trace?.python.length
    ? trace.python
    : (trace?.stack.filter(({ language }) => language === "python") ?? []);
  const innermost = frames.find(({ file }) => !ONLY_DISPATCHES.test(file ?? ""));
  if (!innermost || !trace || TEST_RUNNERS_FILE.test(innermost.file ?? "")) return null;
  if (unlocatedGpuFault({ report, crash })) {
    if (!raisedGpuError(report.document, innermost)) return null;
    return `It surfaced ${pythonPlace(innermost)}, but GPU work is asynchronous, so an earlier kernel may be at fault.`;
  }
  if (trace.traits.showsOnlyWhereNoticed && crash.kind !== "gpu-fault") return null;
  const own = frames.find(({ file }) => file?.endsWith(".py") && !INSTALLED_FILE.test(file));
  // Beside a native frame, a line inside the framework's own Python adds little.
  if (!own && trace.site && trace.site.frame.language !== "python") return null;
  const caller = own && own !== innermost ? `, called from ${quote(fileAndLine(own))}` : "";
  return `Python was ${pythonPlace(innermost)}${caller}.`;
}

function pythonPlace(frame: Frame): string {
  const isNamed = frame.function && !frame.function.startsWith("<");
  return sentences(isNamed && `in ${quote(frame.function ?? "")}`, frame.file && `at ${quote(fileAndLine(frame))}`);
}
