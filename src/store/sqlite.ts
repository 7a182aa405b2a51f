import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import type { Sql } from "./database.js";

const BUSY_TIMEOUT_MS = 10_000;
const BUSY_RETRY_MS = 20;
const KEPT_STATEMENTS = 200;

/** For each file, the last in line to use it. */
const lastTurns = new Map<string, Promise<void>>();

/** Lets a file be shared, with other processes and within this one. */
class SharingDriver extends SqliteDriver {
  private readonly file: string;
  private endTurn = () => {};

  constructor(database: Sqlite.Database) {
    super({ database: keepingStatements(database) });
    this.file = resolve(database.name);
  }

  /** SQLite waits for a lock by blocking the thread, so a holder in this same process could never release it. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const previous = lastTurns.get(this.file);
    let endTurn = () => {};
    lastTurns.set(
      this.file,
      new Promise((end) => {
        endTurn = end;
      }),
    );
    await previous;
    this.endTurn = endTurn;
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.endTurn();
  }

  /** A plain `begin` that reads and then writes fails at once if another process wrote meanwhile. This one waits. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export async function connect(path: string): Promise<Sql> {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    await useWriteAheadLog(database);
    // An acknowledged delivery must survive a power cut, not only a crash.
    database.pragma("synchronous = full");
    database.pragma("foreign_keys = on");
  } catch (error) {
    database.close();
    throw error;
  }
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new SharingDriver(database);
  return new Kysely({ dialect });
}

/** When two processes switch a new file at once, SQLite refuses one of them without waiting. */
async function useWriteAheadLog(database: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      database.pragma("journal_mode = wal");
      return;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw error;
      await sleep(BUSY_RETRY_MS);
    }
  }
}

/** Kysely prepares every query anew, which costs more than running a small one. */
function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(text) {
      if (statements.size >= KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}
