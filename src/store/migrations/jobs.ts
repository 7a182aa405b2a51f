import type { Migration } from "../migrate.js";

/** The SQLite queue; its columns are explained in queues/sqlite-jobs.ts. On PostgreSQL, BullMQ keeps its own tables. */
export const jobs: Migration = {
  name: "jobs",
  async up(sql, kind) {
    if (kind !== "sqlite") return;
    await sql.schema
      .createTable("jobs")
      .addColumn("key", "text", (column) => column.primaryKey())
      .addColumn("task", "text", (column) => column.notNull())
      .addColumn("lane", "text", (column) => column.notNull())
      .addColumn("installation_id", "integer", (column) => column.notNull())
      .addColumn("repository_id", "integer")
      .addColumn("due_at", "integer")
      .addColumn("lease", "text")
      .addColumn("after_run", "text")
      .addColumn("failures", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("interruptions", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("last_error", "text")
      .addColumn("failed_at", "integer")
      .execute();
    await sql.schema.createIndex("jobs_by_turn").on("jobs").columns(["lane", "installation_id", "due_at"]).execute();
  },
};
