import { anyOf, matchesOf, pattern } from "../patterns.js";
import { knownKey } from "./known-packages.js";
import { isPlatformVersion, isRelease, VERSION } from "./version-text.js";

/** A version in a sentence. */
export interface Mention {
  /** What it is a version of; null where the sentence does not say. */
  key: string | null;
  version: string;
  start: number;
}

/** Stands for anything that we do not know, such as a compiler, a distribution or a model. */
const OTHER = "";

const BUILD_NUMBER = /\d(?<=(?:\bb|\bbuild[ :=]{1,3})\d)\d{2,4}\b/;
/** llama.cpp prints its commit after its build number. */
const COMMIT = /^ \([\da-f]{7,10}\)/;
const MAJOR_ALONE = /\d(?<=(?:cuda|cudnn|toolkit|driver|version)[ :=-]{0,3}v?\d)\d{0,2}(?![\dx])/;
/** `cuda:5` is the sixth GPU. */
const DEVICE = /cuda:\d$/;
/** When a language gained a feature says nothing of the reporter's own. */
const SINCE_PYTHON = /\b(?:starting (?:at|in|with|from)|as of) python ?$/i;
const NUMBER = pattern("gi")`(?<!\d\.|\d)(?:${VERSION}|${BUILD_NUMBER}|${MAJOR_ALONE})`;
const UNIT = /^(?:[a-z%]| ?(?:%|[kmgt]i?b\b|ghz|ms\b|sec|times|tokens|t\/s|hours|minutes)|-\d+b\b)/i;

/** Between a name and its version: `torch==`, `CUDA version: `, `jaxlib to `, `onnxruntime-osx-arm64-`. */
const LINK_WORD = anyOf([
  /v[a-z]{1,3}sions?|ver|v|is|was|to|from|back|toolkit|release|runtime|nightly|build|git|master|branch|tag|lite|wheel|package|image|docker/,
  /gpu|cpu|linux(?=-)|osx(?=-)|win(?=-)|x64|x86_64|arm64|aarch64/,
]);
const LINK = pattern("i")`(?:[ :：=(,<≤@'"_|[-]|(?<=\bv|\bver)\.|版本[是为]?|\b${LINK_WORD}\b){0,9}[vrb]?\.?$`;
const NAME = /[a-z][a-z\d._-]{0,40}$/i;
const TWO_WORD_NAME = /(onnx runtime|turi create)(?: version)?[ :(]{1,3}v?$/i;
const RANGE = /(?:[<>]=?|[≥≤]|~=|\b(?:requires?|needs?|supports?|least)(?: [\w-]+)?|\d for(?: cuda)?) ?v?$/i;
const WORKS_UP_TO = /\b(?:work|fine|ok)[^,;<]{0,40}(?:<=|≤) ?v?$/i;
/** Words after which a version stands for whatever was being talked about. */
const LEAD = pattern("i")`^${anyOf([
  /in|on|with|at|under|since|until|till|before|after|above|of|for|up|than|prior|the|it|me|us|that|as|like|only|also|even|not/,
  /and|or|nor|neither|both|but|vs|while|whereas|unlike|when|where|use[sd]?|using|tried|try|tested|running|install\w*|pin\w*/,
  /(?:up|down)grad\w+|updat\w+|revert\w*|roll\w*|switch\w*|mov\w+|go(?:ing|ne)?|went|regress\w*|good|bad|work\w*|broken|fine|ok/,
  /latest|last|new(?:er|est)?|old(?:er)?|previous(?:ly)?|earlier|current|stable|official|[vrb]\d[\w.-]*/,
  /[a-z]{3,}(?:ing|ed)|run|ran|had|have|between|compared|via|then|so|if|because|one|same|otherwise/,
])}$`;
const LOOK_BACK = 60;
const MOST_MENTIONS = 24;
/** "Ubuntu 18.04 but not 20.04" speaks of one thing; "Ubuntu 18.04 with 1.2" of two. */
const NEAR_MAJOR = 2;

/** The versions in one sentence, without those of things that we do not know. */
export function mentionsIn(sentence: string): Mention[] {
  const mentions: Mention[] = [];
  let previous: Mention | undefined;
  for (const { 0: number, index: start } of [...matchesOf(sentence, NUMBER)].slice(0, MOST_MENTIONS)) {
    const before = sentence.slice(Math.max(0, start - LOOK_BACK), start);
    const after = sentence.slice(start + number.length);
    if (UNIT.test(after) || DEVICE.test(before + number)) continue;
    const isBuild = /^\d{3,5}$/.test(number) && /\b(?:b|build[ :=]{1,3})$/i.test(before);
    const key = isBuild ? buildSubject(number, before, after, sentence) : subjectOf(number, before, previous);
    const isPlatform = key !== null && isPlatformVersion(key);
    previous = { key, version: isPlatform ? number.replace(/[^\d.].*/, "") : number.replace(" ", ""), start };

    const isRange = (RANGE.test(before) && !WORKS_UP_TO.test(before)) || SINCE_PYTHON.test(before);
    if (key !== OTHER && isRelease(key ?? "", number) && !isRange) mentions.push(previous);
  }
  return mentions;
}

/** `b4191` is always llama.cpp's; "build 19041" may be anything's. */
function buildSubject(number: string, before: string, after: string, sentence: string): string {
  const name = nameBefore(before);
  const isLlama = /\bb\d{4}\b|llama.cpp/i.test(sentence) && (!name || LEAD.test(name) || keyOf(name) === "llama.cpp");
  const isTag = /\bb$/i.test(before) && /^\d{3,4}$/.test(number);
  return isLlama || isTag || COMMIT.test(after) ? "llama.cpp" : OTHER;
}

function subjectOf(version: string, before: string, previous: Mention | undefined): string | null {
  // Under "CUDA/cuDNN", the first version is CUDA's.
  if (/cuda ?\/ ?cudnn\D{0,12}$/i.test(before)) return "cuda";
  const name = nameBefore(before);
  if (name && (knownKey(name) || !LEAD.test(name))) return keyOf(name);

  const isNear =
    previous && Math.abs(Number.parseInt(previous.version, 10) - Number.parseInt(version, 10)) <= NEAR_MAJOR;
  if (previous && isNear && isRelease(previous.key ?? "", version)) return previous.key;
  if (previous?.key && !isPlatformVersion(previous.key) && !/^\d\d\.04/.test(version)) return previous.key;
  // A number such as 0.5 is a version only where something says so.
  const isMarked = /\..*[.a-z]/i.test(version) || /(?:\b[vr]|version:? )$|^\W*$|[用到在]$/i.test(before);
  return isMarked || (name && !/^(?:and|or|of|at|as|than|for|the)$/i.test(name)) ? null : OTHER;
}

function nameBefore(before: string): string | undefined {
  // The link's last letter may belong to the name, as in "driver" or "opencv".
  const whole = TWO_WORD_NAME.exec(before)?.[1] ?? NAME.exec(before)?.[0];
  return whole && knownKey(whole) ? whole : NAME.exec(before.replace(LINK, ""))?.[0];
}

/** Also reads the last part of names run together, such as `cuda-9.0-cudnn`. */
function keyOf(name: string): string {
  return knownKey(name) ?? (/\d[-_]/.test(name) ? knownKey(name.replace(/^.*[-_]/, "")) : undefined) ?? OTHER;
}
