import { anyOf, pattern } from "../patterns.js";
import type { Environment, OperatingSystem } from "./environment.js";

const DISTRIBUTION = anyOf([
  /linux|[a-z]{0,2}buntu|ubunt?u|debian|cent ?os|rhel|red ?hat|fedora|(?:open)?suse|sles|gentoo|manjaro|nixos/,
  /raspbian|raspberry pi|pop!?[ _]?os|euleros|openeuler|jetpack|jetson|wsl/,
]);

/** Each name must start a word, and may run into a version: `Ubuntu18`. */
const SYSTEM_NAMES: [OperatingSystem, RegExp][] = [
  ["android", /android|termux/],
  ["ios", /ios|iphone(?: ?os)?|ipad(?:os)?/],
  ["macos", /mac ?os ?x?|os ?x|darwin|macbook|i?mac|apple silicon/],
  [
    "windows",
    anyOf([
      /(?<!sliding |context |time |attention |of |the |multiple )windows(?! size| subsystem)/,
      /win ?(?:7|8|10|11)|msvc|msys2|visual studio(?! code)/,
    ]),
  ],
  ["linux", new RegExp(`(?:arch|many)?(?:${DISTRIBUTION.source})`)],
];

const asWord = (name: RegExp) => pattern("i")`(?<![a-z])${name}(?![a-z])`;
const SYSTEMS = SYSTEM_NAMES.map(([os, name]) => ({ os, name: asWord(name) }));
const ANY_SYSTEM = asWord(anyOf(SYSTEM_NAMES.map(([, name]) => name)));
/** Linux inside another system is what the program sees. */
const WSL = /\bwsl|subsystem for linux/i;
const CONTAINER = /docker|container|\bvm\b/i;
const LINUX = new RegExp(DISTRIBUTION.source, "i");

/** The system that a few words name first. */
export function systemIn(words: string): OperatingSystem | undefined {
  const named = ANY_SYSTEM.exec(words);
  if (!named) return undefined;
  const os = SYSTEMS.find(({ name }) => name.test(named[0]))?.os;
  const [line = ""] = words.slice(named.index).split("\n", 1);
  if (os === "windows" && WSL.test(words)) return "linux";
  return os !== "android" && CONTAINER.test(line) && LINUX.test(line) ? "linux" : os;
}

export const APPLE_CHIP = /apple (?:silicon|m\d)|\bm[1-5] (?:pro|max|ultra|mac|chip)/i;

const ARCHITECTURE_NAMES: [NonNullable<Environment["arch"]>, RegExp][] = [
  ["x86_64", /x86[_-]64|amd64|\bx64\b/i],
  ["arm64", anyOf([/aarch64|arm-?64|\barmv8|\bmac(?:os)? arm\b|\bjetson/, APPLE_CHIP], "i")],
  ["ppc64le", /ppc64le|\bpower[89]\b/i],
  ["s390x", /s390x/i],
  ["riscv64", /riscv64|\brisc-v/i],
  ["arm", /\barmv[67]|armhf|armeabi|\barm32/i],
  ["x86", /\bi[36]86\b/i],
];

export function architectureIn(words: string): Environment["arch"] {
  return ARCHITECTURE_NAMES.find(([, name]) => name.test(words))?.[0];
}

const MACOS = /(?:mac ?os(?: ?x)?|\bos ?x)[ :,(-]{0,3}/;
const CODE_NAME = /(?:high |big |el )?[a-z]{3,9}[ ,(]{1,3}/;
/** A 13-inch screen is no release. */
const MACOS_RELEASE = /(?:1[0-5]|2[6-9])(?:\.\d{1,2}){0,2}(?![\d"]|-inch)/;
const MACOS_VERSION = pattern("i")`${MACOS}${CODE_NAME}?(?:v|version:? )?(${MACOS_RELEASE})`;

export function macosVersionIn(words: string): string | undefined {
  return MACOS_VERSION.exec(words)?.[1];
}
