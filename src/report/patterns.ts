/** One regular expression that matches wherever any of the parts does. The parts' own flags are ignored. */
export function anyOf(parts: readonly RegExp[], flags = ""): RegExp {
  return new RegExp(parts.map((part) => part.source).join("|"), flags);
}

/** A template tag that builds a regular expression from named parts, each of which becomes one group. */
export function pattern(flags = ""): (text: TemplateStringsArray, ...parts: RegExp[]) => RegExp {
  return (text, ...parts) => new RegExp(String.raw(text, ...parts.map((part) => `(?:${part.source})`)), flags);
}
