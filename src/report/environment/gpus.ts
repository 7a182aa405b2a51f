import { anyOf, matchesOf, pattern } from "../patterns.js";

const MAKER = /(?:(?:nvidia|geforce|tesla|quadro|grid|amd|ati|radeon|instinct|intel)(?:\((?:r|tm)\)|[®™])?[ -]?)/;
/** What may follow a consumer card's number, as in `4060 Ti`. */
const EDITION = /(?: ?(?:ti|super|xtx|xt|gre|ada|max-q|laptop gpu)\b){0,2}/;
/** What may follow a data centre card's name, as in `A100-SXM4-80GB`. */
const BOARD = /(?:[- ](?:sxm\d?|pcie|nvl)\b)?(?:-\d{2,3}gb?\b)?/;

/** Names that mean a GPU wherever they stand. */
const MODEL = anyOf([
  // GTX 1080 Ti, RTX A6000, RX 7900 XTX, GeForce MX150
  pattern()`(?:[gr]tx|rx|(?<=geforce )(?:gt|mx)?)[ -]?(?:pro )?a?\d{3,4}(?:mx|[msxd])?${EDITION}`,
  // Titan Xp
  /(?:gtx )?titan[ -]?(?:xp|x|v|rtx|black|z)(?: \(pascal\))?|gtx titan/,
  // NVIDIA's data centre and workstation cards: A100, V100, H200, T4, K80, P4000
  pattern()`(?:(?:[ah]|g?[vp])100s?|a10g?|a[34]0|[ah]800|h20|g?[hb]200|l40s?|l20|t4|k[248]0[mc]?|m[46]0|p40|[ap][2456]000)${BOARD}`,
  // Any other short name after its maker's: NVIDIA L4
  pattern()`(?<=(?:nvidia|tesla|quadro|grid) )[a-z]\d{1,4}m?${BOARD}`,
  // A number with an edition: 3080 Ti, 7900 XT
  /(?:10|20|30|40|50)[5-9]0 ?(?:ti|super)|[6-9]\d[05]0 ?xtx?/,
  // AMD: MI300X, R9 Fury, Vega 64
  /mi ?-?(?:25|50|60|[1-4]\d[058])[xa]?|r9 (?:\d{3}x?|nano|fury(?: x)?)|(?:rx )?vega ?(?:\d{1,2}|fe|frontier)/,
  // AMD: Radeon VII and Radeon Pro W7900
  /(?<=radeon(?:\(tm\)|™)? )(?:ai )?(?:pro )?(?:vii|(?:w|wx ?|v|r|hd ?)?\d{3,4}[msx]?)/,
  // AMD's built-in ones, such as the 780M, which count only after a Ryzen; and laptop cards such as the 7600M
  /[678][689]0m(?<=ryzen.{0,30} \w{4})|[67][6-9][05]0m/,
  // Intel's and phones': Arc A770, Adreno 740, Mali-G78
  /arc(?:\(tm\)|™)? [ab]\d{3}m?|adreno(?: \(tm\))? ?\d{3}|mali[- ]?[gt]\d{2,3}/,
]);
/** A name that looks like a GPU's is none within a path or another name, or after a phone's brand. */
const NAME_START = /\b(?=\w)(?<![/.=]|\w-|samsung |galaxy )/;
/** Nor is it one where it runs on, or is a variable that gets a value. */
const NAME_END = /(?![a-z\d_]|\.\d| = \D)/;
const GPU = pattern("gi")`${NAME_START}(?:\d ?x)?(${MAKER}{0,3}${MODEL})${NAME_END}`;
const LEADS_TO_A_GPU = /\b(?:nvidia|gpus?|cards?|on an?|dual|two|single|my|\d ?[x*])[ :]{0,2}/;

/** A bare model number means a GPU only after words that say so. */
const NUMBERED = pattern("gi")`${LEADS_TO_A_GPU}([1-5]0[6-9]0s?)\b(?![.:-]\d)`;
/** A quick test that rules most words out before the large patterns run. */
const HAS_GPU = /[a-z] ?-?\d|titan|vii|\d0 ?(?:ti|super|xt)|vega|r9/i;

/** The GPUs that a few words name. */
export function gpusIn(words: string): string[] {
  if (!HAS_GPU.test(words)) return [];
  const named = [...matchesOf(words, GPU)];
  return (named.length > 0 ? named : [...matchesOf(words, NUMBERED)]).map(([, name = ""]) => name);
}
