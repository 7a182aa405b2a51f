/** GitHub does not tell labels apart by letter case. */
export function foldLabel(name: string): string {
  return name.toLowerCase();
}

export function shareLabel(some: string[], others: string[]): boolean {
  const folded = new Set(others.map(foldLabel));
  return some.some((name) => folded.has(foldLabel(name)));
}
