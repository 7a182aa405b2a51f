import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Sql } from "./database.js";

const CONNECT_TIMEOUT_MS = 10_000;

export async function connect(url: string): Promise<Sql> {
  // Ids, counts and times in milliseconds all fit a number, and SQLite gives them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, types });
  // Unheard, a lost connection would end the process. The query on it fails by itself, and the pool makes a new one.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
