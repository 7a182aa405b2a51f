/**
 * Compiles a list of names, separated by white space, in which `*` stands for anything. Leading underscores are
 * ignored on both sides: they differ between systems, and Markdown eats them.
 */
export function nameList(names: string): { has(name: string | null): boolean } {
  const patterns = names
    .trim()
    .split(/\s+/)
    .map((name) =>
      name
        .replace(/^_+/, "")
        .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
        .replaceAll("*", ".*"),
    );
  const anyName = new RegExp(`^_{0,4}(?:${patterns.join("|")})$`);
  return { has: (name) => name !== null && anyName.test(name) };
}
