// The place in the source: the failed check, or else the innermost frame in the project's own native code.
import { posix } from "node:path";
import type { Document } from "../document/document.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import { withoutHomes } from "../redact.js";
import type { Report } from "../report.js";
import { isInformative } from "../traces/frame-names.js";
import type { Frame } from "../traces/trace.js";
import type { ErrorMatch } from "./error/printed.js";
import { PLACE } from "./error/printed-error.js";
import type { SourceLocation } from "./facts.js";

/** A frame that is deeper than this only called the library that crashed. */
const MAX_DEPTH = 16;

const NATIVE_SOURCE = /\.(?:cc|cpp|cxx|cuh?|hip|hpp|inc|mm?|rs|[ch])$/;
/** A check that fails in the C or C++ library was broken by its caller. */
const STANDARD_LIBRARY = anyOf([
  /\/c\+\+\/|(?:^|\/)(?:sysdeps|nptl|glibc[^/]*|malloc|stdlib|libio|elf|csu|dlfcn)\//,
  /^(?:malloc|abort|raise|assert|exit|pthread_\w+|allocatestack|tpp|dl[\w-]+|cxa_\w+|genops)\.c$/,
]);
/** The system's and the compiler's code, interpreters, and what a project merely bundles. */
const FOREIGN = anyOf([
  /^\/usr\/(?:include|lib|local\/(?:include|cuda|src))|libstdc\+\+|libsupc|libgcc|libgomp|\/MSVC\/|\bvctools\b|ucrt/,
  /(?:^|\/)(?:libsanitizer|compiler-rt)\//,
  /(?:^|\/)(?:Objects|Python|Modules|Include|Python-[\d.]+|pybind11|numpy)\//,
  /(?:^|\/)(?:third_?party|3rdparty|external|_deps|Eigen|absl|google\/protobuf)\/(?!(?:local_)?xla)/,
]);
/** Files that report errors for the whole program, so their line says nothing of this one. */
const ERROR_REPORTER = /(?:CUDA|HIP)Exception\.cpp$|(?:^|\/)logging\.(?:h|cc)$/;

/** The directories with which paths start in the frameworks' repositories. */
const TOP_DIRECTORIES = anyOf([
  /tensorflow\/(?:core|compiler|lite|python|stream_executor|contrib|tsl|cc?)|xla\/(?!xla)/,
  /aten\/src|c10|torch\/csrc/,
  /ggml\/src/,
  /(?:include\/)?onnxruntime\/core/,
]);
const FROM_TOP_DIRECTORY = pattern()`(?:^|/)(${TOP_DIRECTORIES}\b.*)`;
const SOURCE_DIRECTORY = /(?:^|\/)((?:c?src|common|examples|tools|tests)\/(?:(?!src\/)[\w-]+\/){0,4}[^/]+)$/;

const CRASHES_AT = /\b(?:[Cc]rash\w*|[Ss]eg\w* ?fault\w*|fail(?:s|ed|ure))(?: \w+)? (?:at|in|on|here:)(?: line)?/;
const BLOB_OF_A_LINK = /\S+\/blob\/\w+\/(?=\S+#L)/;
const TOLD_PLACE = /(?<path>[\w./-]+\.(?:cc|cpp|cuh?|[ch]))(?::|#L|`?,? line )(?<line>\d+)/;

const placeIn = ({ groups }: RegExpExecArray) => ({
  path: groups?.path?.replaceAll("\\", "/") ?? "",
  line: Number(groups?.line),
});

/** Places that belong to no error which was read whole, and to no backtrace of a known format. */
export const LOOSE_PLACES = new RuleTable<{ path: string; line: number }>([
  {
    name: "an assertion whose condition is cut or missing",
    on: ANY_LINE,
    keyword: ": Assertion `",
    pattern: pattern()`${PLACE}: .{0,900}: Assertion \x60`,
    gives: placeIn,
    example: "demo: pool.c:12: take: Assertion `size",
  },
  {
    name: "the OpenMP runtime's assertion",
    on: ANY_LINE,
    keyword: "Assertion failure at ",
    pattern: /Assertion failure at (?<path>\w+\.cpp)\((?<line>\d+)\)/,
    gives: placeIn,
    example: "OMP: Error #13: Assertion failure at kmp_tasking.cpp(12).",
  },
  {
    name: "a sanitizer's summary, without its frames",
    on: ANY_LINE,
    keyword: "SUMMARY: AddressSanitizer",
    pattern: pattern()`AddressSanitizer: \S+ (?!\S*sanitizer|/usr/)${PLACE}`,
    gives: placeIn,
    example: "SUMMARY: AddressSanitizer: heap-buffer-overflow /src/pool.c:12:5 in take",
  },
  {
    name: "a frame that was copied from an IDE",
    on: ["output", "code", "prose", "frame"],
    keyword: [".cpp:", ".cc:"],
    pattern: pattern()`^(?!std::|_)[\w:~]+\(.*\)(?: const)? ${PLACE}$`,
    gives: placeIn,
    example: ["Pool::take(int) pool.cpp:12", "take(Pool *) pool.cc:12"],
  },
  {
    name: "the line at which a person says that it crashes",
    on: ["prose"],
    keyword: ["crash", "fault", "fail"],
    pattern: pattern()`${CRASHES_AT} \W?${BLOB_OF_A_LINK}?${TOLD_PLACE}`,
    gives: placeIn,
    example: [
      "It crashes at pool.cc:12 for me.",
      "The crash is here: pool.c, line 12, I think.",
      "I get a segfault in src/pool.cpp line 12 each time.",
      "It fails at https://github.com/demo/demo/blob/main/src/pool.c#L12 for me.",
    ],
  },
]);

export function readLocation(document: Document, placed: ErrorMatch[], stack: Frame[]): SourceLocation | null {
  for (const match of placed) {
    const { path = "", line, function: name = null, check = null } = match.value;
    const slashed = path.replaceAll("\\", "/");
    if (ERROR_REPORTER.test(slashed) || isPassedOn(slashed, placed) || STANDARD_LIBRARY.test(slashed)) continue;
    const location = { file: inRepository(slashed), line: Number(line), path, function: name, check };
    document.note("location", `${location.file}:${line}`, match);
    return location;
  }
  // Further out than Julia's own code, there is only its runtime.
  const frame = stack.slice(0, MAX_DEPTH).find((one) => one.language === "julia" || isOwnCode(one));
  if (!frame?.file || !frame.line || frame.language === "julia") return looseLocation(document);
  const file = inRepository(frame.file.replaceAll("\\", "/"));
  const line = document.lineAt(document.text.indexOf(frame.file)) ?? null;
  document.note("location", `${file}:${frame.line}`, { rule: "the innermost frame in the project's code", line });
  return { file, line: frame.line, path: frame.file, function: frame.function, check: null };
}

/** Whether the failed check is an `assert` in the program that the report shows, which is known by its `main`. */
export function isOwnAssertion({ document, facts: { location, error } }: Report): boolean {
  if (!location?.check || !error?.startsWith("Assertion")) return false;
  const unspaced = (text: string) => text.replaceAll(" ", "");
  const statement = unspaced(`assert(${location.check})`);
  const isShown = document.of("code").some(({ text }) => unspaced(text).startsWith(statement));
  return isShown && /\bint main ?\(/.test(document.text);
}

function looseLocation(document: Document): SourceLocation | null {
  const isOwn = (path: string) => ![STANDARD_LIBRARY, ERROR_REPORTER].some((each) => each.test(path));
  const match = LOOSE_PLACES.all(document).find(({ value }) => isOwn(value.path) && !isPassedOn(value.path, []));
  if (!match) return null;
  const location = { ...match.value, file: inRepository(match.value.path), function: null, check: null };
  document.note("location", `${location.file}:${location.line}`, match);
  return location;
}

/** PyTorch's watchdog finds a timeout itself, but only passes other errors on. */
function isPassedOn(path: string, placed: ErrorMatch[]): boolean {
  return path.endsWith("ProcessGroupNCCL.cpp") && !placed.some(({ value }) => value.text.startsWith("Watchdog caught"));
}

function isOwnCode(frame: Frame): boolean {
  const path = frame.file?.replaceAll("\\", "/") ?? "";
  if (
    !frame.line ||
    !NATIVE_SOURCE.test(path) ||
    [STANDARD_LIBRARY, FOREIGN, ERROR_REPORTER].some((each) => each.test(path))
  )
    return false;
  return isInformative(frame) && !/^(?:std|__gnu_cxx|Eigen)::|^_?Py|^__|_abort$/.test(frame.function ?? "");
}

/** The path below the checkout, as far as its directories' names tell; else the file's name alone. */
function inRepository(printed: string): string {
  const path = posix.normalize(printed).replace(/^(?:\.\.\/)+/, "");
  // The directory right below a home is the reporter's own, even where it is called `src`.
  const belowHome = withoutHomes(path).replace(/^.*~\/[^/]+\//, "/");
  const known = FROM_TOP_DIRECTORY.exec(belowHome)?.[1];
  if (known) return known;
  if (!/^(?:[/~]|[A-Z]:)/i.test(belowHome)) return belowHome;
  return SOURCE_DIRECTORY.exec(belowHome)?.[1] ?? path.replace(/.*\//, "");
}
