import { anyOf, matchesOf } from "../patterns.js";
import { signalOf } from "./signals.js";

/** What people call a native crash. A plain "crash" is missing: more often than not it means an exception. */
const CRASH_NAME = anyOf(
  [
    /seg(?:ment\w{0,6})?[ -]{0,2}fault\w{0,3}|segmentation violation|segv|sig(?:segv|abrt|bus|ill|fpe)/,
    /access ?violation(?:s|exception)?|bus errors?|illegal (?:hardware )?instructions?|floating[ -]point exceptions?/,
    /core[ _-]?dump(?:s|ed|ing)?|dump(?:s|ed|ing) core|出 ?core|core ?[掉了]|double free|illegal memory access(?:es)?/,
    /crash(?:es|ed)? ?(?:\(|with |due to )(?:an? )?abort\w{0,3}|abort trap|(?:process|python|interpreter) (?:is )?abort(?:s|ed)/,
    /(?:python|the interpreter)(?: interpreter| vm| process)? (?:(?:to|will) crash|crashes)|crash(?:es|ed|ing)? (?:the )?(?:python )?(?:interpreter|console|repl)/,
    /crash(?:es|ed)? \(?(?:in |on |inside )?[\w-]{2,40}\.(?:so|dll|dylib)|crash(?:es|ed)? with (?:\w+:? )?assertion failure/,
    /crash(?:es|ed)? (?:in|inside) \W?(?:\w{1,40}::){1,6}~?\w+/,
    // An exception is rarely raised at these moments, and memory rarely runs out.
    /crash(?:es|ed)? (?:(?:at|on|upon) (?:program |process )?exit|(?:when|after) (?:the|my) (?:program|process|script) (?:exits|finishes|ends))/,
    /kernel (?:die[sd]|crashe[sd]) (?:when|while|on|upon) import(?:ing)?/,
    /(?:jvm|native|hard) crash(?:es|ed)?|crash(?:es|ed|ing)? the jvm|(?:\.exe|python) (?:has )?(?:stopped working|quit unexpectedly)/,
  ].map((name) => new RegExp(`(?<![\\w/=.-])(?:${name.source})(?![\\w/=-]|\\.\\w)`)),
  "gi",
);

/** Ends the words before a crash that did not happen: one that is denied, feared, avoided or long fixed. */
const UNREAL_BEFORE = anyOf(
  [
    /\b(?:no|not|never|without|\w{2,6}n[’']?t)(?: (?:a|an|any|the|get|see|cause|longer|more|even)){0,3} $/,
    /\b(?:would|could|might|may|should)(?: (?!be\b)\w+){0,4} $|\b(?:could|might|may) be (?:caused by|due to) an? $/,
    /\b(?:avoid|prevent|introduce|risk of|potential|possible|in case of|e\.g\.,?|such as|turn on|enable|catch|handle)s?(?: \w+){0,2} $/,
    /internal compiler error: $|\b(?:Failed to write|Skipping|fix(?:ed)?(?: an?| the)?) $/,
  ],
  "i",
);
/** Starts the words after the name of a facility, such as a "segfault handler". */
const FACILITY_AFTER =
  /^ ?(?:signal )?(?:handl|logg|hook|files? size|have been disabled|will be written)|^['"]?[,:] ?['"]?(?:SIG|signal\.)/i;
const CONTEXT = 50;

/** The crash that a person reports in their own words on this line; its signal is null if they name none. */
export function toldCrash(line: string): { signal: string | null; onGpu: boolean } | null {
  let unnamed: ReturnType<typeof toldCrash> = null;
  for (const { 0: name, index } of matchesOf(line, CRASH_NAME)) {
    const before = line.slice(Math.max(0, index - CONTEXT), index).replace(/[`"*[]/g, "");
    const after = line.slice(index + name.length, index + name.length + CONTEXT);
    if (UNREAL_BEFORE.test(before) || FACILITY_AFTER.test(after)) continue;
    const crash = { signal: name.includes("::") ? null : signalOf(name), onGpu: /memory access/i.test(name) };
    if (crash.signal || crash.onGpu) return crash;
    unnamed = crash;
  }
  return unnamed;
}
