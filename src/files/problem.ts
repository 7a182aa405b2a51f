/** A fault in a file that a maintainer wrote. */
export interface Problem {
  path: string;
  line: number;
  column: number;
  message: string;
}

export function formatProblem({ path, line, column, message }: Problem): string {
  return `${path}:${line}:${column}: ${message}`;
}
