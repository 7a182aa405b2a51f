import { setTimeout as sleep } from "node:timers/promises";
import { isPassing, RateLimited } from "./errors.js";

const ATTEMPTS = 4;
/** What GitHub asks for when it names no time. */
export const RATE_LIMIT_WAIT_MS = 60_000;

/**
 * For shells without a queue: repeats work that reads before it writes, after a fault that may pass.
 * A rate limit longer than `patienceMs` is not waited out.
 */
export async function withRetries<T>(
  work: () => Promise<T>,
  { patienceMs, onWait }: { patienceMs: number; onWait(message: string): void },
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const waitMs = waitAfter(error, 2 ** (attempt - 1));
      if (waitMs === null || waitMs > patienceMs || attempt === ATTEMPTS) throw error;
      onWait(`${(error as Error).message}; trying again in ${Math.ceil(waitMs / 1000)} s`);
      await sleep(waitMs);
    }
  }
}

function waitAfter(error: unknown, factor: number): number | null {
  if (error instanceof RateLimited) return error.waitMs ?? RATE_LIMIT_WAIT_MS * factor;
  return isPassing(error) ? 500 * factor : null;
}
