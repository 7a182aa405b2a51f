import type { Pool } from "pg";
import type { Job, Queue, SetAsideJob } from "../queue.js";

/** The data of a BullMQ job. */
export interface JobData<Task> {
  job: Job<Task>;
  failures: number;
  /** BullMQ's count of stalls, as of the last run that ended by itself. */
  earlierStalls: number;
}

const FORGOTTEN = "forgotten";

/**
 * What BullMQ could only do by loading every job: finding them by key or by owner. This is the one file that knows
 * its tables, and the queue's contract tests check it against the installed version.
 */
export class PostgresJobs<Task> {
  constructor(private readonly pool: Pool) {}

  async depth(): ReturnType<Queue<Task>["depth"]> {
    const { rows } = await this.pool.query(`
      select count(*) filter (where state in ('waiting', 'delayed')) as waiting,
             count(*) filter (where state = 'active') as running,
             count(*) filter (where state = 'failed') as "setAside"
      from job`);
    return rows[0];
  }

  async listSetAside(limit: number): Promise<SetAsideJob<Task>[]> {
    const { rows } = await this.pool.query(
      `select data -> 'job' as job, failed_reason as error, finished_at_ms as "failedAt"
       from job where state = 'failed' order by finished_at_ms desc limit $1`,
      [limit],
    );
    return rows;
  }

  /**
   * Clears the key's set-aside record, and says whether the key may run now. BullMQ keeps one key apart only within a
   * lane. Both runs are marked active before they ask, so at least one of them sees the other.
   */
  async begin({ key, lane }: Job<Task>, lanes: string[]): Promise<boolean> {
    const { rowCount } = await this.pool.query(
      `with cleared as (delete from job where queue = any($3) and state = 'failed' and dedup_id = $1)
       select from job where queue = any($3) and queue <> $2 and state = 'active' and dedup_id = $1`,
      [key, lane, lanes],
    );
    return rowCount === 0;
  }

  /** A running job is only marked: its row keeps a second one with its key from starting. */
  async forget(installationId: number, repositoryId?: number): Promise<void> {
    await this.pool.query(
      `with repeats as (delete from dedup_next where payload -> 'data' @> $1),
            marked as (update job set name = $2 where data @> $1 and state = 'active'),
            dropped as (delete from job where data @> $1 and state <> 'active' returning queue, id)
       delete from dedup using dropped where dedup.queue = dropped.queue and dedup.job_id = dropped.id`,
      [JSON.stringify({ job: { installationId, repositoryId } }), FORGOTTEN],
    );
  }

  async wasForgotten(lane: string, id: string | undefined): Promise<boolean> {
    const marked = "select from job where queue = $1 and id = $2 and name = $3";
    return (await this.pool.query(marked, [lane, id, FORGOTTEN])).rowCount === 1;
  }
}
