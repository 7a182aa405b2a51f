const NARROWEST_TERMINAL = 60;
const DEFAULT_TERMINAL = 80;
/** Fewer lines of one length may be a coincidence. */
const CONVINCING_BREAKS = 3;

/** Prose, tables and scripts are never unwrapped. */
const PROGRAM_OUTPUT = /0x[\da-fA-F]{3}|\w::\w|File "|signal|Traceback|\.(?:so|dylib|dll|jl)\b/;
const TABLE_ROW = /^[> ]{0,8}(?:\||[-+=*#]{5})/;
const QUOTE = /^(?:> ){1,8}/;

/** How frames and log lines begin. Such a line is never the rest of the one before, however long that is. */
const LINE_START = new RegExp(
  `^\\s{0,80}(?:${[
    String.raw`(?:\* )?(?:frame|thread) #\d|#\d+ |# |\[bt\]|@ {1,20}0x|PC: |File "|==\d+==|={5}|-{5}|\*{3} |\x60{3}`,
    String.raw`\d{1,3}(?::? {2,}| 0x[\da-f]{8}|: [\w.<])|\[ ?\d+\] |(?:at|by) 0x|[\da-f]{8}\x60[\da-f]{8} |\d\d \(Inline`,
    String.raw`\((?:\w+ )?pid=|\(gdb\)|\(lldb\)|\[rank\d|\[[\w.-]+:\d+[\]:]|\[\d+,\d+\]<|\d{4}-\d\d-\d\d[ T]|[IWEF]\d{4} `,
    String.raw`(?:INFO|WARNING|ERROR) |Thread \w|Current thread |Stack trace|Traceback|Segmentation fault|terminate called`,
    String.raw`/(?:usr|lib|lib64|home|opt|root)/[^\s(]*\([^\s()]*\) ?\[0x[\da-f]+\]$`,
  ].join("|")})`,
);

/** Joins the lines that a terminal broke at its width. */
export function unwrapped(lines: string[]): string[] {
  const width = terminalWidth(lines);
  if (width === null || !lines.some((line) => PROGRAM_OUTPUT.test(line))) return lines;
  const joined: string[] = [];
  let quote = "";
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    const rest = line.startsWith(quote) ? line.slice(quote.length) : line;
    if (previous?.length === width && rest && !LINE_START.test(rest) && !TABLE_ROW.test(previous)) {
      joined[joined.length - 1] += rest;
    } else {
      joined.push(line);
      quote = QUOTE.exec(line)?.[0] ?? "";
    }
  }
  return joined;
}

/** The length at which many lines break off in the middle of a word, and which few lines exceed. */
function terminalWidth(lines: string[]): number | null {
  const linesByLength = new Map<number, number[]>();
  let longest = 0;
  for (let at = 0; at < lines.length; at++) {
    const length = lines[at]?.length ?? 0;
    if (length < NARROWEST_TERMINAL) continue;
    longest = Math.max(longest, length);
    const same = linesByLength.get(length);
    if (same) same.push(at);
    else linesByLength.set(length, [at]);
  }
  if (longest === DEFAULT_TERMINAL) return longest;

  let commonest: number[] = [];
  for (const same of linesByLength.values()) if (same.length > commonest.length) commonest = same;
  if (commonest.length < CONVINCING_BREAKS) return null;
  const width = lines[commonest[0] ?? 0]?.length ?? 0;
  const broken = commonest.filter((at) => breaksMidWord(lines[at] ?? "", lines[at + 1] ?? ""));
  const breaks = new Set(broken.map((at) => lines[at])).size;
  if (breaks < CONVINCING_BREAKS || broken.length < commonest.length / 3) return null;
  const longer = lines.slice(broken[0], broken.at(-1)).filter((line) => line.length > width).length;
  return longer <= breaks / 4 ? width : null;
}

function breaksMidWord(line: string, next: string): boolean {
  const quote = QUOTE.exec(line)?.[0] ?? "";
  const rest = next.startsWith(quote) ? next.slice(quote.length) : next;
  const beginsAlike = line.startsWith(rest.slice(0, 4), quote.length);
  return !beginsAlike && !line.endsWith(" ") && /^\S/.test(rest) && !LINE_START.test(rest) && !TABLE_ROW.test(line);
}

/** Undoes the blank line that some consoles add after every line of a fenced block. */
export function singleSpaced(lines: string[]): string[] {
  const isAdded = (at: number) => at > 0 && at % 2 === 0;
  const opensCode = lines[0]?.startsWith("```") && lines[1];
  const doubled = opensCode && lines.length > 4 && lines.every((line, at) => !isAdded(at) || line === "");
  return doubled ? lines.filter((_line, at) => !isAdded(at)) : lines;
}
