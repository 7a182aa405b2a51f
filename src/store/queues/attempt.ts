import { type Handler, type Job, Postpone, type WorkOptions } from "../queue.js";

/** A job as a worker takes it from either queue. */
export interface Attempt<Task> {
  job: Job<Task>;
  failures: number;
  /** How many times in a row its process died while it ran. */
  interruptions: number;
}

export type Outcome =
  { next: "done" } | { next: "wait"; delayMs: number; failures: number } | { next: "set-aside"; error: string };

export const LANES: Job["lane"][] = ["live", "background"];

/** A job that itself kills the process must not do so for ever, but its neighbours die with it: be lenient. */
const MAX_INTERRUPTIONS = 10;
const MAX_ERROR_LENGTH = 500;
const LIVE_PLACES_PER_BACKGROUND_PLACE = 4;

export function placesIn(lane: Job["lane"], concurrency: number): number {
  return lane === "live" ? concurrency : Math.ceil(concurrency / LIVE_PLACES_PER_BACKGROUND_PLACE);
}

/** Runs a job once, and decides what becomes of it. */
export async function runAttempt<Task>(
  { job, failures, interruptions }: Attempt<Task>,
  handle: Handler<Task>,
  options: WorkOptions<Task>,
): Promise<Outcome> {
  const deadly = interruptions >= MAX_INTERRUPTIONS;
  try {
    if (deadly) throw new Error(`the process died ${interruptions} times while running this job`);
    await handle(job);
    return { next: "done" };
  } catch (error) {
    if (error instanceof Postpone) {
      const delayMs = Math.max(0, Math.ceil(error.delayMs));
      return { next: "wait", delayMs, failures: error.progressed ? 0 : failures };
    }
    const setAside = deadly || failures + 1 >= options.attempts;
    options.onFailure(job, error, setAside);
    if (setAside) return { next: "set-aside", error: storableMessage(error) };
    return { next: "wait", delayMs: Math.ceil(options.backoffMs * 2 ** failures), failures: failures + 1 };
  }
}

/** PostgreSQL refuses NUL, and half a surrogate pair, in JSON. */
function storableMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.slice(0, MAX_ERROR_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, " ");
}
