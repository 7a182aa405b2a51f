import { pattern } from "../patterns.js";
import { knownKey } from "./known-packages.js";
import { isPlatformVersion, isRelease, VERSION } from "./version-text.js";

/** A version in a sentence. */
export interface Mention {
  /** What it is a version of; null where the sentence does not say. */
  key: string | null;
  version: string;
  start: number;
  end: number;
}

const NUMBER = pattern(
  "gi",
)`(?<![\d.]\d|\d\.|\d)(?:${VERSION}|(?<=\bb|\bbuild )\d{3,5}\b|(?<=(?:cuda|cudnn|toolkit|driver|version)[ :=-]{0,3}v?)\d{1,3}(?![\dx]))`;
const UNIT = /^(?:[a-z%]|\.x| ?(?:%|[kmgt]i?b\b|ghz|ms\b|sec|times|tokens|t\/s|hours|minutes)|-\d+b\b)/i;
/** Between a name and its version: `torch==`, `CUDA version: `, `jaxlib to `, `TF (v`. */
const LINK =
  /(?:[ :：=(,@'"_-]|\b(?:versions?|ver|is|was|to|from|toolkit|release|runtime|nightly|gpu|cpu|build|branch|tag|lite)\b){0,8}[vrb]?\.?$/i;
const NAME = /[a-z][a-z\d._-]{0,40}$/i;
const RANGE = /(?:[<>]=?|[≥≤]|~=|\b(?:requires?|needs?|supports?|for|than|least)(?: [\w-]+)?) ?v?$/i;
/** Words after which a version stands for whatever was being talked about. */
const LEAD =
  /^(?:in|on|with|at|under|since|until|till|before|after|above|of|and|or|nor|neither|both|but|vs|the|use[sd]?|using|tried|try|running|install\w*|only|also|like|latest|(?:up|down)grad\w+|updat\w+|revert\w*|back|switch\w*|mov\w+|go\w*|went|it|good|bad|working|while|whereas|that|as|not|e\.g\.?)$/i;
const LOOK_BACK = 70;

/** The versions in one sentence, without those of things that we do not know, such as a compiler or a model. */
export function mentionsIn(sentence: string): Mention[] {
  const mentions: Mention[] = [];
  let subject: string | null | undefined = null;
  for (const { 0: version, index: start } of sentence.matchAll(NUMBER)) {
    const end = start + version.length;
    const before = sentence.slice(Math.max(0, start - LOOK_BACK), start);
    if (UNIT.test(sentence.slice(end, end + 8))) continue;

    const isBuild = /^\d{3,5}$/.test(version) && /\b(?:b|build )$/i.test(before);
    const name = nameBefore(before);
    if (isBuild) subject = /\bb$/i.test(before) || !name || knownKey(name) === "llama.cpp" ? "llama.cpp" : undefined;
    else if (name && !LEAD.test(name)) subject = keyOf(name);
    if (subject === undefined || RANGE.test(before)) continue;

    const isPlausible = isBuild || (subject !== "llama.cpp" && isRelease(subject ?? "", version));
    const isBare = subject !== null && isPlatformVersion(subject) && !isBuild;
    if (isPlausible)
      mentions.push({ key: subject, version: isBare ? version.replace(/[^\d.].*/, "") : version, start, end });
  }
  return mentions;
}

function nameBefore(before: string): string | undefined {
  const linked = before.replace(LINK, "");
  // The link's last letter may belong to the name, as in "driver" or "opencv".
  const whole = NAME.exec(before)?.[0];
  return whole && knownKey(whole) ? whole : NAME.exec(linked)?.[0];
}

/** Also reads the last part of names run together, such as `cuda-9.0-cudnn`. */
function keyOf(name: string): string | undefined {
  return knownKey(name) ?? (/\d[-_]/.test(name) ? knownKey(name.replace(/^.*[-_]/, "")) : undefined);
}
