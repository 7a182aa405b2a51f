/** A failed call. It keeps no request or response, which would hold tokens and issue text. */
export class GitHubError extends Error {
  /** `status` is 0 where no answer came. */
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class RateLimited extends GitHubError {
  /** `waitMs` is null where GitHub does not say how long. */
  constructor(
    status: number,
    message: string,
    readonly waitMs: number | null,
  ) {
    super(status, message);
  }
}

export const MOVED = [301, 307, 308];

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && !(error instanceof RateLimited) && statuses.includes(error.status);
}

/** Deleted, locked, archived or out of our reach: trying again would change nothing. */
export function isFinal(error: unknown): boolean {
  return hasStatus(error, 403, 404, 410, 451);
}

/** A server error or no answer: the same call may well work a moment later. */
export function isPassing(error: unknown): boolean {
  return error instanceof GitHubError && (error.status === 0 || error.status >= 500);
}

/** The answer, or null where the call fails with one of these statuses. */
export async function unless<T>(statuses: number[], call: Promise<T>): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  }
}
