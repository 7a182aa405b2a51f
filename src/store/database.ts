import type { Kysely } from "kysely";
import { isObject } from "../basics/is-object.js";
import { InputError } from "../files/input-error.js";
import { migrate } from "./migrate.js";
import { MIGRATIONS } from "./migrations/list.js";

/** Each store module names its own tables: `sql.withTables<{ issues: IssueRow }>()`. */
export type Sql = Kysely<Record<never, never>>;

export interface Database {
  readonly kind: "sqlite" | "postgres";
  /** As given to `openDatabase`. It may hold a password, so never log it. */
  readonly url: string;
  /** SQLite has one connection: inside a transaction, use only the transaction's own handle. */
  readonly sql: Sql;
  close(): Promise<void>;
}

const POSTGRES_URL = /^postgres(ql)?:\/\//i;
const ANY_URL = /^([a-z][a-z0-9+.-]+):\/\//i;

/** Opens a SQLite file, made if missing, or a `postgres://` database, and migrates it. Throws `InputError`. */
export async function openDatabase(url: string): Promise<Database> {
  const kind = kindOf(url);
  let sql: Sql | undefined;
  try {
    const { connect } = kind === "sqlite" ? await import("./sqlite.js") : await import("./postgres.js");
    const connected = await connect(url);
    sql = connected;
    await migrate(connected, kind, MIGRATIONS);
    return { kind, url, sql, close: () => connected.destroy() };
  } catch (error) {
    await sql?.destroy();
    throw new InputError(`${kind === "sqlite" ? url : withoutSecrets(url)}: cannot use the database: ${reason(error)}`);
  }
}

function kindOf(url: string): Database["kind"] {
  if (POSTGRES_URL.test(url)) return "postgres";
  const expected = "give a SQLite file's path or a postgres:// URL";
  // SQLite takes an empty name for a temporary database, which would lose everything at exit.
  if (url.trim() === "") throw new InputError(`the database's address is empty; ${expected}`);
  const scheme = ANY_URL.exec(url)?.[1];
  if (scheme) throw new InputError(`${scheme}:// databases are not supported; ${expected}`);
  return "sqlite";
}

/** Works on the text, since a URL with an unescaped password cannot be parsed. The query may hold a password too. */
function withoutSecrets(url: string): string {
  const address = url.replace(POSTGRES_URL, "").replace(/[?&]\w*password=.*/is, "");
  return `postgres://${address.slice(address.lastIndexOf("@") + 1).replace(/\?.*/s, "")}`;
}

function reason(error: unknown): string {
  // A host with several addresses fails once for each.
  if (error instanceof AggregateError) return reason(error.errors[0]);
  return isObject(error) && "message" in error ? String(error.message) : String(error);
}
