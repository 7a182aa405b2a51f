import { anyOf, matchesOf, pattern } from "../patterns.js";

const MAKER = /(?:(?:nvidia|geforce|tesla|quadro|grid|amd|ati|radeon|instinct|intel)(?:\((?:r|tm)\)|[®™])?[ -]?)/;
const EDITION = /(?: ?(?:ti|super|xtx|xt|gre|ada|max-q|laptop gpu)\b){0,2}/;
const BOARD = /(?:[- ](?:sxm\d?|pcie|nvl)\b)?(?:-\d{2,3}gb?\b)?/;

/** Names that mean a GPU wherever they stand. */
const MODEL = anyOf([
  pattern()`(?:[gr]tx|rx|(?<=geforce )(?:gt|mx)?)[ -]?(?:pro )?a?\d{3,4}(?:mx|[msxd])?${EDITION}`,
  /(?:gtx )?titan[ -]?(?:xp|x|v|rtx|black|z)(?: \(pascal\))?|gtx titan/,
  pattern()`(?:(?:[ah]|g?[vp])100s?|a10g?|a[34]0|[ah]800|h20|g?[hb]200|l40s?|l20|t4|k[248]0[mc]?|m[46]0|p40|[ap][2456]000)${BOARD}`,
  pattern()`(?<=(?:nvidia|tesla|quadro|grid) )[a-z]\d{1,4}m?${BOARD}`,
  /(?:10|20|30|40|50)[5-9]0 ?(?:ti|super)|[6-9]\d[05]0 ?xtx?/,
  /mi ?-?(?:25|50|60|[1-4]\d[058])[xa]?|r9 (?:\d{3}x?|nano|fury(?: x)?)|(?:rx )?vega ?(?:\d{1,2}|fe|frontier)/,
  /(?<=radeon(?:\(tm\)|™)? )(?:ai )?(?:pro )?(?:vii|(?:w|wx ?|v|r|hd ?)?\d{3,4}[msx]?)|(?<=ryzen.{0,30} )[678][689]0m|[67][6-9][05]0m/,
  /arc(?:\(tm\)|™)? [ab]\d{3}m?|adreno(?: \(tm\))? ?\d{3}|mali[- ]?[gt]\d{2,3}/,
]);
const GPU = pattern("gi")`\b(?<![/.=]|\w-|samsung |galaxy )(?:\d ?x)?(${MAKER}{0,3}${MODEL})(?![a-z\d_]|\.\d| = \D)`;

/** A bare model number means a GPU only after words that say so. */
const NUMBERED =
  /(?:\b(?:nvidia|gpus?|cards?|on an?|dual|two|single|my|\d ?[x*])[ :]{0,2})((?:10|20|30|40|50)[6-9]0s?)\b(?![.:-]\d)/gi;
const HAS_GPU = /[a-z] ?-?\d|titan|vii|\d0 ?(?:ti|super|xt)|vega|r9/i;

/** The GPUs that a few words name. */
export function gpusIn(words: string): string[] {
  if (!HAS_GPU.test(words)) return [];
  const named = [...matchesOf(words, GPU)];
  return (named.length > 0 ? named : [...matchesOf(words, NUMBERED)]).map(([, name = ""]) => name);
}
