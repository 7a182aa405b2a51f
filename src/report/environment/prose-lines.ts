import { anyOf } from "../patterns.js";

const FENCE = /^(?:```|~~~)(?!.*```)/;
/** People list their versions in fences too, but in short lines. */
const LONGEST_FENCED = 70;
/** Some forms put a fence around every answer. */
const SPOKEN = / install |\b(?:I|[Ww]e) [a-z]{2}|\bwork(?:s|ed) (?:fine|well|with|in|on)\b/;

const OUTPUT = anyOf([
  /\d\d:\d\d:\d\d|0x[\da-f]{5}|^at [\w.$]+\(|^#\d|\.(?:cc|cpp|cu|[ch]|py|java|go):\d+/,
  /^(?:INFO|WARN|ERROR|DEBUG|[EWI] \S+[/:]|E [A-Z]\w+Error|-- |\[pip|\[conda|Requirement|Using cached|Collecting|Downloading|Successfully|Please specify|Do you wish|Get:|Found |Vulnerability)/,
  /^[\w.]{0,60}(?:Error|Exception|Warning):|^(?:ggml|llama|llm|load|print|gguf|clip|common)_\w+:| buffer size =/,
  /^(?:import|from|def|return|class|if|for|#include|#define) .*(?:[:;>)]|\bimport .*)$|^[\w.[\]]{1,40} = \S+\(/,
  // A table, unless it says what works
  /^[|+](?!.*(?:[Ww]ork|[Cc]rash|OK|[Pp]ass|[Ff]ail|✅|❌)).*[|+]$/,
]);
const LINK_OR_PATH = /https?:\/\/\S+|(?<![^\s"'(=])(?:[A-Za-z]:\\|[~.$]{0,2}\/)[\w.~-]+[\\/]\S*/g;

/** The lines that a person wrote, as opposed to pasted, without their links and paths. */
export function proseLines(lines: string[]): string[] {
  let fenced = false;
  return lines.flatMap((line) => {
    if (FENCE.test(line)) {
      fenced = !fenced;
      return [];
    }
    const isPasted = (fenced && line.length > LONGEST_FENCED && !SPOKEN.test(line)) || OUTPUT.test(line);
    return isPasted ? [] : [line.includes("/") || line.includes("\\") ? line.replace(LINK_OR_PATH, "") : line];
  });
}
