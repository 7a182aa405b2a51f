import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { afterAll, describe } from "@jest/globals";
import pg from "pg";
import { directoryWith } from "./cli.js";

const SERVER_URL = process.env.TEST_DATABASE_URL;

async function onServer(statement) {
  const client = new pg.Client({ connectionString: SERVER_URL });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const created = [];
afterAll(async () => {
  await Promise.all(created.map((name) => onServer(`drop database ${name} with (force)`)));
});

async function freshPostgresUrl() {
  const name = `crash_triage_test_${randomBytes(6).toString("hex")}`;
  await onServer(`create database ${name}`);
  created.push(name);
  const url = new URL(SERVER_URL);
  url.pathname = `/${name}`;
  return url.href;
}

export async function freshSqliteUrl() {
  return join(directoryWith(), "crash-triage.sqlite");
}

/** Declares tests that need PostgreSQL. They show as skipped without TEST_DATABASE_URL. */
export function describePostgres(title, declare) {
  const describeOrSkip = SERVER_URL ? describe : describe.skip;
  describeOrSkip(`${title} on PostgreSQL`, () => declare({ kind: "postgres", freshUrl: freshPostgresUrl }));
}

/** Declares the same tests for each engine. `await freshUrl()` gives an empty database, removed after the file. */
export function describeEachDatabase(title, declare) {
  describe(`${title} on SQLite`, () => declare({ kind: "sqlite", freshUrl: freshSqliteUrl }));
  describePostgres(title, declare);
}
