// What a report tells of building: a crash during a build, the program that died, and a framework built by the reporter.
import { memoized } from "../../basics/memoized.js";
import { KeyedPattern } from "../document/keyed-pattern.js";
import { ANY_LINE } from "../document/lines.js";
import { RuleTable } from "../document/rules.js";
import { anyOf, pattern } from "../patterns.js";
import type { Report } from "../report.js";

const DIED = /Segmentation fault|Illegal instruction|Aborted/;
const BUILD_STOPS = /^(?:ninja: build stopped|g?make\S{0,5} \*\*\* .{0,200}(?:\.o\]|CMakeFiles\/))/;
const JUST_DIED = pattern()`${DIED}.{0,20}$`;

const crashed = () => "crashed" as const;

export const BUILD_ENDS = new RuleTable<"crashed" | "stopped">([
  {
    name: "GCC's internal error",
    on: ANY_LINE,
    keyword: "internal compiler error: ",
    pattern: /internal compiler error: (?:Seg|Abort|Bus|Illegal)/,
    gives: crashed,
    example: "pool.cc:12:3: internal compiler error: Segmentation fault",
  },
  {
    name: "Clang's notice of its crash",
    on: ANY_LINE,
    keyword: ["command failed due to", "command failed with", "Preprocessed source(s)"],
    pattern: / command failed due to signal|frontend command failed with exit code 13|Preprocessed source\(s\) and/,
    gives: crashed,
    example: [
      "clang: error: linker command failed due to signal",
      "clang: error: clang frontend command failed with exit code 139",
      "Preprocessed source(s) and associated run script(s) are located at:",
    ],
  },
  {
    name: "the crash of a tool that nvcc or another driver started",
    on: ANY_LINE,
    keyword: ["nvcc error", "Compiler killed", "catastrophic error detected"],
    pattern: /nvcc error {1,5}: '[\w+]{1,20}' died|Compiler killed by signal|catastrophic error detected/,
    gives: crashed,
    example: [
      "nvcc error   : 'cicc' died due to signal 11",
      "Compiler killed by signal 11",
      "1 catastrophic error detected in the compilation of pool.cu",
    ],
  },
  {
    name: "Ninja or Make stops",
    on: ANY_LINE,
    keyword: ["ninja: build stopped", " *** "],
    pattern: BUILD_STOPS,
    gives: () => "stopped",
    example: ["ninja: build stopped: subcommand failed.", "make[2]: *** [pool.o] Error 134"],
  },
  {
    // Bazel says the same of an ordinary compile error, but with a small exit code.
    name: "a step of Bazel's that died",
    on: ANY_LINE,
    keyword: ["error executing command", "bazel-out/host/"],
    pattern: anyOf([
      /failed:? \((?!Exit \d\))[\w -]{1,30}\): \S{1,60} failed: error executing command/,
      pattern()`\d ${DIED} .{0,30}bazel-out/host/`,
    ]),
    gives: crashed,
    example: [
      "Linking pool failed: (Aborted): ld failed: error executing command",
      "/bin/bash: line 1: 12 Aborted (core dumped) bazel-out/host/bin/generate",
    ],
  },
]);

/** Each captures a program's name. Where Bazel names the shell, it is mostly the shell's child that died. */
const NAMES_THE_PROGRAM = [
  /nvcc error {1,5}: '([\w+]{1,20})' died/,
  /\b(ptxas|cicc) terminated \(signal/,
  /\b(clang) frontend command failed/,
  /\d (?:Segmentation fault|Illegal instruction|Aborted) .{0,30}bazel-out\/[\w./-]{1,200}\/([\w.-]{1,60})/,
  /failed:? \((?:Segmentation fault|Illegal instruction|Aborted|Exit -\d{10})\): (?!bash )([\w.+-]{1,60}) failed/,
];

export const OWN_BRANCH = new KeyedPattern([" own branch", " own fork"], /\b(?:my|our) own (?:branch|fork)\b/);
const OWN_BUILD = [
  OWN_BRANCH,
  new KeyedPattern([":build_pip_package"], /pip_package:build_pip_package/), // TensorFlow's target for a wheel
  new KeyedPattern(["from pre-built"], /Not installed from pre-built package/), // MXNet's diagnose.py
  new KeyedPattern(["mxnet/../../"], /python\/mxnet\/\.\.\/\.\.\/(?:lib|build)\/libmxnet/), // Its library in a checkout
];
const ARCHITECTURES_WITHOUT_WHEELS = ["arm", "ppc64le", "s390x", "riscv64"];

/** Whether a step of a build died: a compiler, a linker, a code generator, or a tool that the build has just made. */
export const isCompilerCrash = memoized(({ document }: Report) =>
  BUILD_ENDS.all(document).some(
    ({ value, line }) => value === "crashed" || JUST_DIED.test(document.lines[line.index - 1]?.text ?? ""),
  ),
);

/** The name of the program that died during a build, where the log gives it. */
export function crashedBuildTool({ text }: Report): string | null {
  return NAMES_THE_PROGRAM.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
}

/** Whether a published wheel would be another build than the reporter's, or does not exist for their machine. */
export function isOwnBuild({ environment: { installer, arch }, document, text }: Report): boolean {
  if (installer === "source" || ARCHITECTURES_WITHOUT_WHEELS.includes(arch ?? "")) return true;
  return OWN_BUILD.some((sign) => sign.isIn(document, text));
}
