/** A job names what to look at and carries no state, so any two with one key are the same job. */
export interface Job<Task = unknown> {
  key: string;
  task: Task;
  /** `background` work never delays `live` work. */
  lane: "live" | "background";
  /** Whose it is, so that it can be deleted with the rest of their data. */
  installationId: number;
  repositoryId: number | null;
}

/** Thrown by a handler that must wait, as for a rate limit, or has more to do. It does not count as a failure. */
export class Postpone extends Error {
  constructor(readonly delayMs: number) {
    super(`postponed for ${delayMs} ms`);
  }
}

export interface WorkOptions<Task> {
  /** Live jobs at once, in this process. */
  concurrency: number;
  /** Failures after which a job is set aside. */
  attempts: number;
  /** The first retry's delay, which doubles each time. */
  backoffMs: number;
  /** How long a dead process's job stays locked. */
  leaseMs: number;
  onFailure(job: Job<Task>, error: unknown, setAside: boolean): void;
}

export interface Queue<Task> {
  /**
   * Durable once it resolves. A job whose key is waiting merges with it; one whose key is running runs again
   * afterwards; one whose key was set aside gets a fresh start. Two with one key never run at once.
   */
  add(job: Job<Task>): Promise<void>;
  work(handle: (job: Job<Task>) => Promise<void>, options: WorkOptions<Task>): void;
  depth(): Promise<{ waiting: number; running: number; setAside: number }>;
  /** Drops the jobs of an installation, or of one of its repositories. */
  forget(installationId: number, repositoryId?: number): Promise<void>;
  /** Takes no new job, and waits for the running ones. */
  drain(): Promise<void>;
}
