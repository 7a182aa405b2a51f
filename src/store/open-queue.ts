import type { Database } from "./database.js";
import type { Queue } from "./queue.js";

/** The job queue that lives in this database. */
export async function openQueue<Task>(database: Database): Promise<Queue<Task>> {
  if (database.kind === "postgres") return (await import("./queues/postgres-queue.js")).openPostgresQueue(database);
  return (await import("./queues/sqlite-queue.js")).openSqliteQueue(database);
}
