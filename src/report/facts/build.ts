// What a report tells of building: a crash during a build, the program that died, and a framework built by the reporter.
import { memoized } from "../../basics/memoized.js";
import { anyOf } from "../patterns.js";
import type { Report } from "../report.js";

const COMPILER_CRASH = anyOf([
  /internal compiler error: (?:Seg|Abort|Bus|Illegal)/,
  / command failed due to signal|frontend command failed with exit code 13/,
  /Preprocessed source\(s\) and associated run script/,
  /nvcc error {1,5}: '[\w+]{1,20}' died/,
  /Compiler killed by signal|catastrophic error detected in the compilation/,
  // Any other step of a build: a linker, a code generator, or a tool that the build has just made.
  /(?:Segmentation fault|Illegal instruction|Aborted).{0,20}\n+(?:ninja: build stopped|g?make\S{0,5} \*\*\* .{0,200}(?:\.o\]|CMakeFiles\/))/,
  // Bazel says the same of an ordinary compile error, but with a small exit code.
  /failed:? \((?!Exit \d\))[\w -]{1,30}\): \S{1,60} failed: error executing command/,
  /\d (?:Segmentation fault|Illegal instruction|Aborted) .{0,30}bazel-out\/host\//,
]);

/** Each captures a program's name. Where Bazel names the shell, it is mostly the shell's child that died. */
const NAMES_THE_PROGRAM = [
  /nvcc error {1,5}: '([\w+]{1,20})' died/,
  /\b(ptxas|cicc) terminated \(signal/,
  /\b(clang) frontend command failed/,
  /\d (?:Segmentation fault|Illegal instruction|Aborted) .{0,30}bazel-out\/[\w./-]{1,200}\/([\w.-]{1,60})/,
  /failed:? \((?:Segmentation fault|Illegal instruction|Aborted|Exit -\d{10})\): (?!bash )([\w.+-]{1,60}) failed/,
];

const OWN_BUILD = anyOf([
  /pip_package:build_pip_package/, // TensorFlow's target for a wheel
  /Not installed from pre-built package/, // MXNet's diagnose.py
  /python\/mxnet\/\.\.\/\.\.\/(?:lib|build)\/libmxnet/, // Its library in a checkout
  /^MXNet commit hash:\s{1,4}(?:\(.{0,80}\)\s{1,4})?[\da-f]{7,40}\b/m, // Its form asks this only of those who built it
]);
const ARCHITECTURES_WITHOUT_WHEELS = ["arm", "ppc64le", "s390x", "riscv64"];

export const isCompilerCrash = memoized(({ text }: Report) => COMPILER_CRASH.test(text));

/** The name of the program that died during a build, where the log gives it. */
export function crashedBuildTool({ text }: Report): string | null {
  return NAMES_THE_PROGRAM.map((pattern) => pattern.exec(text)?.[1]).find(Boolean) ?? null;
}

/** Whether a published wheel would be another build than the reporter's, or does not exist for their machine. */
export function isOwnBuild({ environment: { installer, arch }, text }: Report): boolean {
  return installer === "source" || ARCHITECTURES_WITHOUT_WHEELS.includes(arch ?? "") || OWN_BUILD.test(text);
}
