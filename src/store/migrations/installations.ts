import type { Migration } from "../migrate.js";

/** The columns are explained in ../installations.ts, ../repositories.ts and ../commented-issues.ts. */
export const installations: Migration = {
  name: "installations",
  async up({ schema }) {
    await schema
      .createTable("installations")
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("installed_at", "bigint", (column) => column.notNull())
      .addColumn("listed_at", "bigint")
      .addColumn("rules_version", "bigint", (column) => column.notNull().defaultTo(0))
      .addColumn("next_write_at", "bigint", (column) => column.notNull().defaultTo(0))
      .addColumn("paused_until", "bigint", (column) => column.notNull().defaultTo(0))
      .addColumn("pause_ms", "bigint", (column) => column.notNull().defaultTo(0))
      .execute();
    await schema
      .createTable("repositories")
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("installation_id", "bigint", (column) => column.notNull())
      .addColumn("watched_since", "bigint", (column) => column.notNull())
      .addColumn("swept_until", "bigint")
      .addColumn("backfill_reader", "text")
      .addColumn("backfill_page", "text")
      .execute();
    await schema.createIndex("repositories_by_installation").on("repositories").column("installation_id").execute();
    await schema
      .createTable("commented_issues")
      .addColumn("repository_id", "bigint", (column) => column.notNull())
      .addColumn("number", "bigint", (column) => column.notNull())
      .addColumn("request_id", "bigint", (column) => column.notNull())
      .addPrimaryKeyConstraint("commented_issues_key", ["repository_id", "number"])
      .execute();
  },
};
