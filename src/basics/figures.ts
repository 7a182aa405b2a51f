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
