const CLOSERS: Record<string, string> = { "(": ")", "<": ">", "{": "}", "[": "]" };

/** The index of the bracket that closes the one at `open`; -1 in a line that was cut short. */
export function closingBracket(text: string, open: number): number {
  const opener = text[open] ?? "";
  const closer = CLOSERS[opener];
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    const character = text[at];
    if (character === opener) depth++;
    else if (character === closer && !isArrow(text, at) && --depth === 0) return at;
    else if (character === "(" && opener === "<") {
      // `<` and `>` are comparisons inside a template argument's parentheses.
      at = closingBracket(text, at);
      if (at < 0) break;
    }
  }
  return -1;
}

const isArrow = (text: string, at: number) => text[at] === ">" && text[at - 1] === "-";

/** Splits `name (last group)` into its two parts; null unless the text ends with a balanced group. */
export function splitLastGroup(text: string): { before: string; inside: string } | null {
  if (!text.endsWith(")")) return null;
  let depth = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    if (text[at] === ")") depth++;
    else if (text[at] === "(" && --depth === 0) return { before: text.slice(0, at), inside: text.slice(at + 1, -1) };
  }
  return null;
}
