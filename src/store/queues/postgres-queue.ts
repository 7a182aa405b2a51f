import * as bull from "bullmq";
import type { Pool } from "pg";
import { InputError } from "../../files/input-error.js";
import type { Database } from "../database.js";
import { createPool } from "../postgres.js";
import type { Handler, Job, Queue, WorkOptions } from "../queue.js";
import { LANES, placesIn, runAttempt } from "./attempt.js";
import { GroupCommit } from "./group-commit.js";
import { type JobData, PostgresJobs } from "./postgres-jobs.js";

/** They differ, so two runs of one key that both gave way do not meet again. */
const GIVE_WAY_MS = { live: 200, background: 1000 };
const RECONNECT_MS = 1000;
const FAIRNESS_WINDOW_MS = 60_000;
const LOWEST_PRIORITY = 2 ** 20;
/** BullMQ logs each change of state, and nothing of ours reads the log. */
const KEPT_EVENTS = 1000;

/** One BullMQ queue for each lane. Retries are decided by `runAttempt`; BullMQ's failed jobs are the set-aside ones. */
export async function openPostgresQueue<Task>(database: Database): Promise<Queue<Task>> {
  bull.setDefaultBackendFactory(bull.createPostgresBackend);
  const pool = createPool(database.url, bull.DEFAULT_SCHEMA);
  await migrateQueue(pool);

  let onError: WorkOptions<Task>["onError"];
  const jobs = new PostgresJobs<Task>(pool);
  const priorityOf = fairPriorities();
  const producers = { live: openProducer("live"), background: openProducer("background") };
  const workers: bull.Worker[] = [];

  function openProducer(lane: Job["lane"]) {
    const queue = new bull.Queue(lane, { connection: pool, streams: { events: { maxLen: KEPT_EVENTS } } });
    queue.on("error", (error) => onError?.(error));
    const adds = new GroupCommit<Job<Task>>(async (group) => {
      const distinct = [...new Map(group.map((job) => [job.key, job])).values()];
      await queue.addBulk(distinct.map((job) => entryFor(job, priorityOf(job.installationId))));
    });
    return { queue, adds };
  }

  async function drain() {
    await Promise.all(workers.map((worker) => worker.close()));
  }

  await Promise.all(LANES.map((lane) => producers[lane].queue.waitUntilReady()));
  return {
    add: (job) => producers[job.lane].adds.add(job),
    work(handle, options) {
      onError = options.onError;
      for (const lane of LANES) {
        const process = (stored: bull.Job<JobData<Task>>) => run(stored, jobs, handle, options);
        const worker = new bull.Worker(lane, process, workerOptions(lane, pool, options));
        workers.push(worker.on("error", (error) => onError?.(error)));
      }
    },
    depth: () => jobs.depth(),
    listSetAside: (limit) => jobs.listSetAside(limit),
    forget: (installationId, repositoryId) => jobs.forget(installationId, repositoryId),
    drain,
    async close() {
      await drain();
      for (const { queue, adds } of Object.values(producers)) {
        await adds.idle();
        await queue.close();
      }
      if (!pool.ending) await pool.end();
    },
  };
}

async function migrateQueue(pool: Pool): Promise<void> {
  try {
    const client = await pool.connect();
    await bull.runMigrations(client).finally(() => client.release());
  } catch (error) {
    await pool.end();
    throw new InputError(
      `cannot set up the job queue in the database: ${error instanceof Error ? error.message : error}`,
    );
  }
}

/** BullMQ has no turns. Instead an installation's nth job of the minute waits behind everyone's earlier ones. */
function fairPriorities(): (installationId: number) => number {
  const counts = new Map<number, number>();
  let windowEnd = 0;
  return (installationId) => {
    if (Date.now() > windowEnd) {
      counts.clear();
      windowEnd = Date.now() + FAIRNESS_WINDOW_MS;
    }
    const count = (counts.get(installationId) ?? 0) + 1;
    counts.set(installationId, count);
    return Math.min(count, LOWEST_PRIORITY);
  };
}

function entryFor<Task>(job: Job<Task>, priority: number) {
  const data: JobData<Task> = { job, failures: 0, earlierStalls: 0 };
  const deduplication = { id: job.key, keepLastIfActive: true };
  return { name: "job", data, opts: { priority, deduplication, removeOnComplete: true } };
}

function workerOptions<Task>(lane: Job["lane"], pool: Pool, { concurrency, leaseMs }: WorkOptions<Task>) {
  return {
    connection: pool,
    concurrency: placesIn(lane, concurrency),
    lockDuration: leaseMs,
    stalledInterval: Math.ceil(leaseMs / 2),
    maxStalledCount: 2 ** 30,
    runRetryDelay: RECONNECT_MS,
  };
}

async function run<Task>(
  stored: bull.Job<JobData<Task>>,
  jobs: PostgresJobs<Task>,
  handle: Handler<Task>,
  options: WorkOptions<Task>,
): Promise<void> {
  const { job, failures, earlierStalls } = stored.data;
  let delayMs = GIVE_WAY_MS[job.lane];
  try {
    if (await jobs.begin(job, LANES)) {
      const interruptions = stored.stalledCounter - earlierStalls;
      const outcome = await runAttempt({ job, failures, interruptions }, handle, options);
      if (outcome.next === "done" || (await jobs.wasForgotten(job.lane, stored.id))) return;
      if (outcome.next === "set-aside") throw new bull.UnrecoverableError(outcome.error);
      await stored.updateData({ job, failures: outcome.failures, earlierStalls: stored.stalledCounter });
      delayMs = outcome.delayMs;
    }
    await stored.moveToDelayed(Date.now() + delayMs, stored.token);
  } catch (error) {
    if (error instanceof bull.UnrecoverableError) throw error;
    // The database's fault must not set the job aside. Left as it is, it runs again when its lease ends.
    options.onError?.(error);
  }
  // Tells BullMQ to leave the job where it is.
  throw new bull.DelayedError();
}
