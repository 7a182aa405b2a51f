import { buildNumberedPackage, knownKey, numbersItsBuilds } from "../environment/known-packages.js";
import { isPlatformVersion, isRelease, VERSION } from "../environment/version-text.js";
import { matchesOf, pattern } from "../patterns.js";
import type { Sentence } from "../prose/clauses.js";
import { wordList } from "../prose/word-list.js";
import type { Word } from "../prose/words.js";

/** A version in a sentence. */
export interface VersionMention {
  /** What it is a version of: a key, `UNKNOWN_OWNER`, or null where the sentence does not say. */
  key: string | null;
  version: string;
  /** The index of the word that holds it. */
  at: number;
}

/** The owner of a version of anything that we do not know, such as a compiler, a kernel or a model. */
export const UNKNOWN_OWNER = "";
/** The suffix of `xgboost4j_2.12` is the Scala that it was built for. */
const NUMBER = pattern("gi")`(?<!\d\.|\d|4j_)(?:${VERSION}|\d{1,5}(?![\d.]*\d))`;
const UNIT = /^(?:[a-z%]| ?(?:%|[kmgt]i?b\b|ghz|ms\b|sec|times|tokens|t\/s|hours|minutes)|-\d+b\b)/i;
/** `6.8.0-45-generic` */
const KERNEL_SUFFIX = /^-\d+[-.](?:[a-z]|\d+\.[a-z])/;
/** No framework has such a release, so "under 3.13" speaks of Python. */
const PYTHON_SERIES = /^3\.1\d$/;
const MAX_MENTIONS = 24;
/** "Ubuntu 18.04 but not 20.04" speaks of one thing; "Ubuntu 18.04 with 1.2" of two. */
const MAX_MAJOR_DISTANCE = 2;

/** What stands between a name and its version: `torch==`, `CUDA version: `, `jaxlib back to `. */
const LINK = wordList`version*, verison, vesion, ver, v, is, was, to, from, form, back, toolkit, release, runtime, sdk
  nightly, build, git, master, branch, tag, lite, wheel, package, r package, image, docker, gpu, cpu, 版, 本, 是, 为
  :, =, ==, <, <=, ≤, (, [, @, |, #, -, _, ', ", .`;
const MAX_LINKS = 9;
const BUILD_WORD_IN_NAME = /[-_.](?:gpu|cpu|linux|osx|win|x64|x86_64|arm64|aarch64|android|openai|version)/;
/** What stands between a name and its version within one word: `onnxruntime-osx-arm64-1.2`, `vllm-openai:v0.8`. */
const NAME_SUFFIX = pattern()`${BUILD_WORD_IN_NAME}*(?:[-_.]|$)(?:ver|[vrb])?\.?$`;

/** After these words a version stands for whatever was being talked about. After any other, it is that word's. */
const NO_NAME = wordList`in, on, from, with, at, under, since, until, till, before, after, above, below, of, for, up
  than, prior, the, it, me, us, that, as, like, only, also, even, not, and, or, nor, neither, both, but, vs, while
  whereas, unlike, when, where, use*, try*, install*, pin*, downgrade*, upgrade*, update*, revert*, roll*, rollback
  switch*, move*, go*, gone, went, regression, good, bad, work*, broken, fine, ok, okay, latest, last, new, newer
  newest, old, older, previous, previously, earlier, current, stable, official, run*, ran, had, have, between, via
  then, so, if, because, one, same, otherwise, verify, confirm, check, test, think, seems, now, however, although
  though, my, our, am, are, were, i, we, this, by, against, versus, post, later, including, namely, about, around
  did, does, fails, jump*, change*, difference, transition, migration, crash*, segfault*, error*, issue, problem
  occurs, happens, e.g, i.e, bug*`;
const CHANGED = wordList`upgrade*, update*, downgrade*, bump*, change*, switch*, move*`;
const INFLECTED = /^[a-z]{3,}(?:ing|ed)$/;
/** After these, a short number such as 0.5 is more often a quantity. */
const BEFORE_QUANTITY = wordList`and, or, of, at, as, than, for, the, by, about, around`;
/** "The last kernel update, from 6.8" is the kernel's, though its name stands further off. */
const SYSTEM_PART = wordList`kernel|driver|os|system|bios|firmware update*|upgrade*|version*
  update*|upgrade*|downgrade* the|my? linux? kernel|driver|os|bios|firmware`;
/** "Another version of h5py" says whose the numbers after it are. */
const VERSION_OF = wordList`version* of`;
const VERSION_WORD = wordList`version*, v, release*, 用, 到, 在`;
/** A requirement is not what the reporter has. */
const REQUIREMENT = wordList`require*, needs, supports, least, as of python, starting at|in|with|from python`;
const LOWER_BOUND = wordList`>, >=, ≥`;
const UPPER_BOUND = wordList`<, <=, ≤`;
const WORKING = wordList`work*, fine, ok, pin*, pinning`;

/** The versions in one sentence. */
export function mentionsIn(sentence: Sentence, project: string | null): VersionMention[] {
  const { text, words } = sentence;
  const mentions: VersionMention[] = [];
  let previous: VersionMention | undefined;
  for (const { 0: number, index: start } of matchesOf(text, NUMBER)) {
    const at = words.findIndex(({ end }) => end > start);
    const after = text.slice(start + number.length);
    const word = words[at];
    if (!word || word.text.startsWith("http") || UNIT.test(after)) continue;

    const name = () => nameBefore(words, at, word.text.slice(0, start - word.start), project);
    const key = number.includes(".")
      ? ownerOf(number, name(), previous, words.slice(0, at), word.start < start)
      : (ownerOfWholeNumber(number, name, { before: text.slice(0, start), after }, project) ??
        ownerOfNearbyBuild(number, previous));
    if (key === undefined) continue;
    const isPlatform = key !== null && isPlatformVersion(key);
    const version = isPlatform ? number.replace(/[^\d.].*/, "") : number.replace(" ", "").replace(/\.dist$/, "");
    previous = { key: KERNEL_SUFFIX.test(after) ? UNKNOWN_OWNER : key, version, at };

    if (isRelease(key ?? "", number) && !isRequirement(words.slice(0, at)) && mentions.push(previous) === MAX_MENTIONS)
      break;
  }
  return mentions;
}

/** The word that a number follows, and its key if it is a name that we know. */
interface Name {
  text: string;
  key: string | undefined;
}

/** `attached` is the part of the number's own word that stands before it, as in `python3.9`. */
function nameBefore(words: Word[], at: number, attached: string, project: string | null): Name | undefined {
  const named = (text: string): Name => {
    const bare = text.replace(NAME_SUFFIX, "");
    // Names run together, as in `cuda-9.0-cudnn`, end with the one that counts.
    const last = /\d[-_+]/.test(bare) ? bare.replace(/^.*[-_+]/, "") : bare;
    const key = knownKey(text) ?? (last === text ? undefined : (knownKey(bare) ?? knownKey(last)));
    return { text: bare, key: key ?? (bare === project || `${bare}.jl` === project ? project : undefined) };
  };
  const own = attached && named(attached);
  if (own && (own.key || !/^(?:[vrb]|version|release|post|pre|)$/.test(own.text))) return own;

  for (let index = at - 1; index >= Math.max(0, at - MAX_LINKS); index--) {
    const text = words[index]?.text ?? "";
    const twoWords = knownKey(`${words[index - 1]?.text} ${text}`);
    if (twoWords && !knownKey(text)) return { text, key: twoWords };
    // Under "CUDA/cuDNN", the first version is CUDA's.
    if (text === "cudnn" && words[index - 2]?.text === "cuda") return named("cuda");
    if (text === "," || LINK.lengthAt(words, index) > 0) continue;
    if (!/^(?![vrb]\d)[a-z]/.test(text)) return undefined;
    // Before "from", an unknown word is a name only where it is what was changed: "I upgraded gcc from 9.1".
    const isAside = words[index + 1]?.text === "from" && !CHANGED.has(words.slice(Math.max(0, index - 2), index));
    const name = named(text);
    return isAside && !name.key ? { text: "from", key: undefined } : name;
  }
  return undefined;
}

function ownerOf(
  version: string,
  name: Name | undefined,
  previous: VersionMention | undefined,
  before: Word[],
  hasPrefix: boolean,
): string | null {
  if (name?.key) return name.key;
  if (name && !NO_NAME.includes(name.text) && !INFLECTED.test(name.text)) return UNKNOWN_OWNER;

  if (previous) {
    const distance = Math.abs(Number.parseInt(previous.version, 10) - Number.parseInt(version, 10));
    if (distance <= MAX_MAJOR_DISTANCE && isRelease(previous.key ?? "", version)) return previous.key;
    if (previous.key && !isPlatformVersion(previous.key) && !/^\d\d\.04/.test(version)) return previous.key;
  }
  const ownerAt = VERSION_OF.find(before)?.to;
  const owner = ownerAt && knownKey(before[ownerAt]?.text ?? "");
  if (owner && isRelease(owner, version)) return owner;
  if (SYSTEM_PART.has(before.slice(-MAX_LINKS))) return UNKNOWN_OWNER;
  if (PYTHON_SERIES.test(version)) return UNKNOWN_OWNER;
  // A number such as 0.5 is a version only where something says so.
  const opensSentence = before.every(({ text }) => /^\W$/.test(text));
  const isMarked = hasPrefix || /\..*[.a-z]/i.test(version) || opensSentence || VERSION_WORD.has(before.slice(-2));
  return isMarked || (name && !BEFORE_QUANTITY.includes(name.text)) ? null : UNKNOWN_OWNER;
}

const BUILD_NUMBER = /^1?\d{4}$/;
const MAX_BUILD_DISTANCE = 100;
const BUILD_TAG = /\bb$/i;
const BUILD_WORD = /\b(?:build|version|release)s?[ :=#-]{1,3}$/i;
const COMMIT_AFTER = /^ \([\da-f]{7,10}\)/;
const COMMIT_BEFORE = /\b[\da-f]{7,10} \($/;
const SOURCE_LINE = /\.cpp:$/;
const REST_OF_DATE = /^[-/]\d/;
/** `cuda:5` is the sixth GPU. */
const DEVICE = /cuda:$/;
const PLATFORM_BEFORE = /(?:cuda|cudnn|toolkit|driver|version)[ :=-]{0,3}v?$/i;

/** A number without a dot is a build number, or the major version of a part of the platform, or no version. */
function ownerOfWholeNumber(
  number: string,
  readName: () => Name | undefined,
  { before, after }: { before: string; after: string },
  project: string | null,
): string | undefined {
  const mayBePlatform = PLATFORM_BEFORE.test(before) && !DEVICE.test(before);
  // Hardware such as the B200 has fewer digits than any tagged build.
  const mayBeBuild = BUILD_NUMBER.test(number);
  if (!mayBePlatform && !mayBeBuild) return undefined;
  const name = readName();
  if (name?.key && isPlatformVersion(name.key)) return mayBePlatform ? name.key : undefined;
  const owner = mayBeBuild && buildNumberedPackage(name?.key ?? project);
  if (!owner) return undefined;
  if (BUILD_TAG.test(before) || COMMIT_AFTER.test(after) || (COMMIT_BEFORE.test(before) && after.startsWith(")")))
    return owner;
  const isProjects = owner === project && BUILD_WORD.test(before) && (!name || NO_NAME.includes(name.text));
  return (isProjects || name?.key === owner) && !REST_OF_DATE.test(after) && !SOURCE_LINE.test(before)
    ? owner
    : undefined;
}

/** In "fails in b4409 but works in 4406", the second number is a build too. */
function ownerOfNearbyBuild(number: string, previous: VersionMention | undefined): string | undefined {
  const isNear = Math.abs(Number(number) - Number(previous?.version)) <= MAX_BUILD_DISTANCE;
  return isNear && previous?.key && numbersItsBuilds(previous.key) ? previous.key : undefined;
}

/** "Works on torch<=2.3" gives the last good version, and "needs torch>=2.3" gives none. */
function isRequirement(before: Word[]): boolean {
  const sign = before.at(-1)?.text ?? "";
  // "cuDNN 5.1 for CUDA 8.0" names a download.
  if (sign === "cuda" && before.at(-2)?.text === "for" && /\d$/.test(before.at(-3)?.text ?? "")) return true;
  if (UPPER_BOUND.includes(sign)) return !WORKING.has(before);
  // A ">" that opens the line is a quotation mark.
  return (LOWER_BOUND.includes(sign) && before.length > 1) || REQUIREMENT.has(before.slice(-3));
}
