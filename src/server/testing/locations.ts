import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll } from 'vitest';
import { findPostgres, startCluster } from '../../../scripts/postgres.mjs';

const BIN = findPostgres();
export const HAS_POSTGRES = BIN !== undefined;
/** `npm test` says so if PostgreSQL is missing. */
export const KINDS = HAS_POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

const FOLDER = mkdtempSync(join(tmpdir(), 'stikk-places-'));
let starting = null;
let count = 0;

afterAll(async () => {
  await (await starting)?.remove();
  rmSync(FOLDER, { recursive: true });
});

/** This test file's own PostgreSQL. */
export function cluster() {
  starting ??= startCluster(BIN);
  return starting;
}

export async function onPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder, and on PostgreSQL an empty schema. */
export async function newLocation(kind) {
  const name = `location${++count}`;
  const data = join(FOLDER, `${name} æ'#%`);
  if (kind === 'SQLite') return { data };
  const url = (await cluster()).urlOf('postgres');
  await onPostgres(url, `create schema ${name}`);
  return { data, database: `${url}&options=--search_path%3D${name}` };
}
