// Assertions and failed checks, each cut into its message, its condition and its place in the source.
import { pattern } from "../../patterns.js";
import { atItsPlace, errorRules, PLACE } from "./printed-error.js";

/** glibc writes `x', PyTorch `x`, libstdc++ 'x', and CPython "x". */
const ASSERTION = /(?<text>[Aa]ssertion [`'‘"](?<check>.{1,600}?)[`'’"] failed)/;
/** Threads that fail together write into one line, so a condition ends where the next message starts. */
const GGML_CONDITION = /(?<check>(?:(?!GGML_ASSERT).){1,400}?)/;
/** glog's condition ends at the values that it compared, or at the status. A lone call or name is all of it. */
const GLOG_CONDITION = /(?<check>.+?(?= ?\(-?\w+ vs\. | [Ss]tatus: )|[\w:.>!-]+(?:\(\S*\))?$)/;

const IN_FUNCTION = /(?:, function| in) (?<function>[^,]+)/;

export const FAILED_CHECKS = errorRules([
  {
    name: "an assertion in a GPU kernel",
    role: "cause",
    keyword: ["], thread: [", "Device-side assertion `"],
    pattern: pattern()`(?:${PLACE}: .{0,600}?)?(?:thread: \[[\d,]+\] |Device-side )${ASSERTION}`,
    example: [
      "gather.cu:14: run: block: [0,0,0], thread: [3,0,0] Assertion `index < size` failed.",
      "gather.hip:14: run: Device-side assertion `index < size' failed.",
    ],
  },
  {
    name: "ggml's assertion",
    role: "fatal",
    keyword: "GGML_ASSERT(",
    pattern: pattern()`(?:${PLACE}: )?(?<text>GGML_ASSERT\(${GGML_CONDITION}\) failed)`,
    example: "/src/ggml.c:12: GGML_ASSERT(n > 0) failed",
  },
  {
    name: "ggml's assertion, as older builds print it",
    role: "fatal",
    keyword: "GGML_ASSERT: ",
    pattern: pattern()`GGML_ASSERT: (?<path>.{1,300}?):(?<line>\d+): ${GGML_CONDITION}(?=GGML_ASSERT|\x60| zsh: |$)`,
    text: (groups) => `GGML_ASSERT: ${atItsPlace(groups, groups.check)}`,
    example: "GGML_ASSERT: /src/ggml.c:12: n > 0",
  },
  {
    name: "ggml's assertion, as a person tells it",
    role: "fatal",
    keyword: "GGML_ASSERT(",
    pattern: /(?:fail|crash)\w*\b.{0,40}?(?<text>GGML_ASSERT\((?<check>[^`]+)\))/,
    example: "It sometimes fails at GGML_ASSERT(n > 0)",
  },
  {
    name: "a failed check",
    role: "fatal",
    keyword: ["Check failed", "Non-OK-status: "],
    withHeader: true,
    pattern: pattern()`(?:${PLACE}[\]:]:? +)?(?<text>(?:Check failed|CHECK failed|Non-OK-status):(?: ${GLOG_CONDITION})?.*)`,
    example: [
      "F0102 03:04:05.678 12 shape.cc:45] Check failed: d < dims() (2 vs. 1)",
      "F pool.cc:7] Non-OK-status: Launch() status: Internal",
    ],
  },
  {
    name: "assert() in glibc, libstdc++ and CPython",
    role: "fatal",
    keyword: ["Assertion `", "Assertion '", 'Assertion "'],
    pattern: pattern()`(?:${PLACE}: (?:(?<function>\w+): |.{0,900}?))?${ASSERTION}`,
    example: [
      "demo: pool.c:12: take: Assertion `size > 0' failed.",
      "vector.h:12: at(): Assertion '__n < size()' failed.",
      'gc.c:12: visit: Assertion "refs > 0" failed: too few references',
    ],
  },
  {
    name: "assert(), with its condition set in bold",
    role: "fatal",
    keyword: "Assertion `**",
    pattern: /Assertion `\*\*(?<check>.{1,600}?)'\*\* failed/,
    text: ({ check }) => `Assertion \`${check}' failed`,
    example: "demo: pool.c:12: take: Assertion `**size > 0'** failed.",
  },
  {
    name: "assert() in macOS, Windows and OpenCV",
    role: "fatal",
    keyword: "Assertion failed",
    pattern: pattern()`(?<text>Assertion failed:? (?<check>.+?))${IN_FUNCTION}?, file (?<path>.{1,300}?), line (?<line>\d+)`,
    example: "Assertion failed: (size > 0), function take, file pool.c, line 12.",
  },
  {
    name: "LLVM's unreachable code",
    role: "fatal",
    keyword: "UNREACHABLE executed at ",
    pattern: pattern()`(?<text>(?<check>UNREACHABLE executed) at ${PLACE}!?)`,
    example: "UNREACHABLE executed at /src/lib/Pool.cpp:12!",
  },
  {
    name: "the arguments of assert()'s frame",
    role: "vague",
    keyword: "__assert_fail",
    pattern: /assertion=[^"]{0,60}"(?<check>.+?)", file=[^"]{0,60}"(?<path>[^"]+)", line=(?:line@entry=)?(?<line>\d+)/,
    text: ({ check }) => `Assertion \`${check}' failed`,
    example:
      '#3 0x00007f01 in __assert_fail (assertion=0x1 "size > 0", file=0x2 "pool.c", line=12, function=0x3 "take")',
  },
]);
