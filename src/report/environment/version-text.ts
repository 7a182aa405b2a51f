import { anyOf, pattern } from "../patterns.js";
import type { Environment } from "./environment.js";
import { FRAMEWORKS, numbersItsBuilds } from "./known-packages.js";

/** A space may come before a pre-release only where its number follows, as in `2.0 rc1`. */
const BEFORE_PRE_RELEASE = /[-._]| (?=(?:alpha|beta|rc)\d)/;
const PRE_RELEASE_WORD = /(?:alpha|beta|rc|dev|post|nightly|pre)(?:\.?\d{1,14})?/;
/** `-rc1`, `.dev20240801` or `a0`. */
const PRE_RELEASE = pattern()`(?:${BEFORE_PRE_RELEASE}?${PRE_RELEASE_WORD}|[ab]\d{1,8})(?![a-z])`;
const LOCAL_PART = /\+(?!cud)[a-z\d]{1,40}(?:\.[a-z\d]{1,20}){0,4}/;
/** A dotted version, with its pre-release and local parts. Use it with the `i` flag. */
export const VERSION = pattern()`\d{1,4}(?:\.\d{1,8}){1,4}${PRE_RELEASE}{0,2}${LOCAL_PART}?`;

const ANY_VERSION = pattern("gi")`(?<!\d\.|\d)${VERSION}`;
const ANY_NUMBER = /(?<!\d\.|\d|x86_|\bwin|\bx)\d{1,4}(?:\.\d{1,8}){0,4}/gi;
const ANY_BUILD = /(?<=^|\bb|(?:version|build|cpp):? |\()1?\d{4}\b(?![.-]\d)/gi;
/** `git describe` names the last tag, and how many commits follow it. In a nightly build the tag can be years old. */
const DESCRIBED = /(v?\d+\.\d+\.\d+(?:-(?:rc|alpha|beta)\d+)?)-([1-9]\d*)-g[\da-f]+/g;
const MAX_COMMITS_AFTER_TAG = 99;
/** An answer that gives no version. In `unknown 2.19.1`, only the git version that TensorFlow prints first is unknown. */
const DENIAL = /^\W{0,3}(?:n\/?a\b|none|no\b|not\b|could not|unknown(?! \d)|false)/i;

/** The releases that exist, so that a GPU's model or a driver is not taken for one. */
const RELEASES = new Map([
  ["python", /^(?:2\.[5-7]|3\.(?:\d|[12]\d))(?:\.|[a-z]|$)/],
  [
    "cuda",
    anyOf([
      /^(?:[5-9]|1[0-4])$/, // A major version alone
      /^[5-7]\.[05](?:\.\d\d|$)/,
      /^(?:8\.0|9\.[0-2])(?:\.0|\.\d\d|$)/, // A third part of one digit, as in 9.1.1, makes it cuDNN's
      /^1[0-4]\.\d(?:\.|$)/,
    ]),
  ],
  ["cudnn", /^[2-9](?:\.|$)/],
  ["driver", /^[3-9]\d\d(?:\.|$)/],
  // Linux 6.17 and the Windows driver 26.3 stand in the same reports.
  ["rocm", /^(?:[1-6]\.\d|[23]\.10|[7-9]\.\d\d?)(?!\d)/],
]);

const BUILD_NUMBER = /^[1-9]\d{2,4}$/;
/** A package's version is dotted, and is neither a date, a measurement nor the 0.0.0 of an unversioned build. */
const PACKAGE_RELEASE = /^(?!\d\d\.\d\d\.20\d\d$|0\.0\d|\d\.\d{4}|0\.0\.0)\d+\./;

/** NVIDIA tags its images of each framework by year and month, as in `tensorflow:21.12`. */
const CONTAINER_MONTH = /^(?:1[7-9]|2\d)\.(?:0\d|1[0-2])$/;

/** Whether a key stands in the environment itself; any other version is a package's. */
export function isPlatformVersion(key: string): key is "python" | "cuda" | "cudnn" | "driver" | "rocm" {
  return RELEASES.has(key);
}

/** The reporter's version of a package, given by its common name, or of a part of the platform such as `cuda`. */
export function installedVersion(environment: Environment, key: string): string | undefined {
  if (isPlatformVersion(key)) return environment[key];
  return Object.hasOwn(environment.packages ?? {}, key) ? environment.packages?.[key] : undefined;
}

export function isRelease(key: string, version: string): boolean {
  if (CONTAINER_MONTH.test(version) && FRAMEWORKS.includes(key)) return false;
  return (
    RELEASES.get(key)?.test(version) ??
    (numbersItsBuilds(key) ? BUILD_NUMBER.test(version) : PACKAGE_RELEASE.test(version))
  );
}

/** Whether two spellings may mean one release: 2.4 stands for 2.4.1 and for 2.4.0-rc1. */
export function mayBeSame(one: string, other: string): boolean {
  if (one === other) return true;
  const [ours = [], theirs = []] = [one, other].map((version) => /^[\d.]*\d/.exec(version)?.[0].split("."));
  return ours.every((part, at) => part === (theirs[at] ?? part));
}

/** An answer such as "N/A", whatever follows it. */
export function isDenial(answer: string): boolean {
  return DENIAL.test(answer);
}

/** The first version in an answer that could be one of `key`. */
export function versionIn(key: string, answer: string): string | undefined {
  if (isDenial(answer)) return undefined;
  // Whatever `DESCRIBED` matches holds "-g".
  const text = answer.includes("-g") ? withNearTagsLast(answer) : answer;
  const versions = text.match(isPlatformVersion(key) ? ANY_NUMBER : numbersItsBuilds(key) ? ANY_BUILD : ANY_VERSION);
  return versions?.find((version) => isRelease(key, version))?.replace(" ", "");
}

/** Takes out what `git describe` said, and appends the tags that few commits follow. */
function withNearTagsLast(answer: string): string {
  const near = [...answer.matchAll(DESCRIBED)].filter(([, , commits]) => Number(commits) <= MAX_COMMITS_AFTER_TAG);
  return [answer.replace(DESCRIBED, ""), ...near.map(([, tag]) => tag)].join(" ");
}

/** CUDA's libraries report 12.9 as 12090. */
export function decodeCuda(number: string): string {
  return `${Math.floor(Number(number) / 1000)}.${Math.floor((Number(number) % 1000) / 10)}`;
}

/** cuDNN reports 8.9.2 as 8902, and from version 9 on 9.1.0 as 90100. */
export function decodeCudnn(number: string): string {
  return [number.slice(0, 1), number.slice(1, -2), number.slice(-2)].map(Number).join(".");
}
