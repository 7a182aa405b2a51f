import type { Database } from "../database.js";
import type { Handler, Job, Queue, WorkOptions } from "../queue.js";
import { LANES, placesIn, runAttempt } from "./attempt.js";
import { type Claim, SqliteJobs } from "./sqlite-jobs.js";

/** How soon a job that another process added to the file is noticed. */
const POLL_MS = 1000;
const SHORTEST_SLEEP_MS = 5;
const RENEWALS_PER_LEASE = 3;

export function openSqliteQueue<Task>(database: Database): Queue<Task> {
  const jobs = new SqliteJobs<Task>(database.sql);
  let worker: Worker<Task> | undefined;
  return {
    async add(job) {
      await jobs.add(job);
      worker?.wake(job.lane);
    },
    work(handle, options) {
      worker = new Worker(jobs, handle, options);
    },
    depth: () => jobs.depth(),
    listSetAside: (limit) => jobs.listSetAside(limit),
    forget: (installationId, repositoryId) => jobs.forget(installationId, repositoryId),
    async drain() {
      await worker?.drain();
    },
    async close() {
      await worker?.drain();
      await jobs.writes.idle();
    },
  };
}

class Worker<Task> {
  private readonly running = new Map<string, Promise<void>>();
  private readonly wakers = new Map<Job["lane"], () => void>();
  private readonly lanes: Promise<void>[];
  private draining = false;

  constructor(
    private readonly jobs: SqliteJobs<Task>,
    private readonly handle: Handler<Task>,
    private readonly options: WorkOptions<Task>,
  ) {
    this.lanes = LANES.map((lane) => this.serve(lane));
  }

  wake(lane: Job["lane"]): void {
    this.wakers.get(lane)?.();
  }

  async drain(): Promise<void> {
    this.draining = true;
    for (const lane of LANES) this.wake(lane);
    await Promise.all(this.lanes);
    await Promise.all(this.running.values());
  }

  private async serve(lane: Job["lane"]): Promise<void> {
    let free = placesIn(lane, this.options.concurrency);
    while (!this.draining) {
      // Listening starts before looking, so a job added in between is not missed.
      const woken = new Promise<void>((resolve) => this.wakers.set(lane, resolve));
      let sleepMs = POLL_MS;
      try {
        // After a long pause of this process, the lease of a job that it still runs may have ended.
        const except = [...this.running.keys()];
        const claims = free > 0 ? await this.jobs.claim(lane, free, except, this.options.leaseMs) : [];
        free -= claims.length;
        for (const claim of claims) this.start(claim, () => free++);
        if (free > 0) sleepMs = await this.timeToNextJob(lane);
      } catch (error) {
        this.options.onError?.(error);
      }
      const timer = setTimeout(() => this.wake(lane), sleepMs);
      await woken;
      clearTimeout(timer);
    }
  }

  private async timeToNextJob(lane: Job["lane"]): Promise<number> {
    const dueAt = (await this.jobs.nextDueAt(lane)) ?? Number.POSITIVE_INFINITY;
    return Math.min(POLL_MS, Math.max(SHORTEST_SLEEP_MS, dueAt - Date.now()));
  }

  private start(claim: Claim<Task>, onEnd: () => void): void {
    const { leaseMs } = this.options;
    const report = (error: unknown) => this.options.onError?.(error);
    const renewal = setInterval(() => this.jobs.renew(claim, leaseMs).catch(report), leaseMs / RENEWALS_PER_LEASE);
    const run = runAttempt(claim, this.handle, this.options)
      .then((outcome) => this.jobs.settle(claim, outcome))
      // A job that could not be settled runs again when its lease ends.
      .catch(report)
      .finally(() => {
        clearInterval(renewal);
        if (this.running.get(claim.job.key) === run) this.running.delete(claim.job.key);
        onEnd();
        // Both lanes, since a live add may have moved this job from one to the other.
        for (const lane of LANES) this.wake(lane);
      });
    this.running.set(claim.job.key, run);
  }
}
