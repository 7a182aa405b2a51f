import { ABORT_PATH, COMMONPLACE, RUNTIME_MODULES, SIGNAL_TRAMPOLINES, TRACE_PRINTERS, WAITS } from "./noise.js";
import type { Frame } from "./trace.js";

/** Each step removes something that differs between two builds of the same function. */
const SPELLINGS: [name: string, pattern: RegExp, replacement: string][] = [
  ["anonymous namespaces", /\(anonymous namespace\)::/g, ""],
  ["ABI namespaces", /(?<=::)(?:lts_[\d_]+|__cxx11|__1|__ndk1|__Cr|_V2|json_abi\w+)::/g, ""],
  ["lambdas", /\{lambda[^{}]*\}|<lambda[^<>]*>(?=::)|'lambda\d*'(?:\(\))?|\$_\d+/g, "{lambda}"],
  ["the function around a lambda", /\(\)(?=::)/g, ""],
  ["compiler clones", /(?:\.(?:cold|isra|part|constprop|llvm|lto_priv|localalias|_omp_fn|__uniq|\d+))+$/, ""],
  ["glibc's internal aliases", /^_{0,2}GI_/, ""],
  ["Julia's keyword methods", /^#(.+)#\d+$|^(.+)##kw$/, "$1$2"],
  ["Julia's compiled names", /^julia_(.+)_\d+$/, "$1"],
];
const ANY_SPELLING = /[({<'$.#]|::_|lts_|_abi|GI_|julia_/;

/** A frame's function as it compares across builds and tools; null for an unnamed frame. */
export function comparableName({ function: name }: Pick<Frame, "function">): string | null {
  if (name === null || !ANY_SPELLING.test(name)) return name;
  return SPELLINGS.reduce((spelled, [, pattern, replacement]) => spelled.replace(pattern, replacement), name);
}

const UNINFORMATIVE = [COMMONPLACE, ABORT_PATH, TRACE_PRINTERS, SIGNAL_TRAMPOLINES, WAITS];

/**
 * Whether a frame helps to tell one crash from another. Unnamed frames do not, nor do interpreter loops, the start of
 * a thread, the C runtime or generic error checks.
 */
export function isInformative(frame: Pick<Frame, "function" | "module">): boolean {
  const name = comparableName(frame);
  if (name === null) return false;
  // Unlike libc, the C++ library is informative: two copies of it in one process are a known cause.
  if (RUNTIME_MODULES.has(frame.module) && !name.startsWith("std::")) return false;
  return !UNINFORMATIVE.some((list) => list.has(name));
}
