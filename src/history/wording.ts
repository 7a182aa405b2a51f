const NUMBER = new Intl.NumberFormat("en-US");

export function figure(value: number): string {
  return NUMBER.format(value);
}

/** `1 issue`, `1,200 issues`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}

export function dayOf(isoTime: string): string {
  return isoTime.slice(0, "YYYY-MM-DD".length);
}

/** Control characters could drive a terminal, and direction marks reorder what stands around them. */
const UNPRINTABLE = /[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu;

/** Issue text as one harmless line of bounded length. */
export function oneLine(text: string, maxLength: number): string {
  const characters = [...text.replace(UNPRINTABLE, " ").trim()];
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join("")}…` : characters.join("");
}
