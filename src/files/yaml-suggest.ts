const LONGEST_WORD = 100;

/** The known word that a misspelt one most likely meant. */
export function closest(word: string, known: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  const [best] = known
    .map((candidate) => ({ candidate, edits: editDistance(typed, candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (best && best.edits <= Math.ceil(typed.length / 3)) return best.candidate;
  // An abbreviation or a longer form: `func`, `SEGV`, `architecture`.
  const overlaps = (other: string) => other.length > 2 && (other.includes(typed) || typed.startsWith(other));
  return typed.length > 2 ? known.find((candidate) => overlaps(candidate.toLowerCase())) : undefined;
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 0; row < from.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const replace = (above[column] ?? 0) + (from[row] === to[column] ? 0 : 1);
      current.push(Math.min(replace, (above[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    above = current;
  }
  return above[to.length] ?? 0;
}
