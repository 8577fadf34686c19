import { randomBytes } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { sql } from 'kysely';
import { log } from '../common/log.ts';
import { knownVersion } from '../db/connect.ts';
import { BATCH_ROWS, type Queries, StorageError } from '../db/engine.ts';
import { tablesAt } from '../db/migrations.ts';
import { type BackupRow, backupText } from './format.ts';

type Row = BackupRow['row'];

async function pageOf(
  db: Queries,
  table: string,
  key: readonly string[],
  last: Row | undefined,
): Promise<Row[]> {
  const columns = sql.join(key.map((column) => sql.id(column)));
  const onward = last
    ? sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`
    : sql``;
  const query = sql<Row>`
    select * from ${sql.id(table)} ${onward} order by ${columns} limit ${sql.lit(BATCH_ROWS)}`;
  return (await query.execute(db)).rows;
}

async function* rowsOf(db: Queries, version: number): AsyncGenerator<BackupRow> {
  for (const [table, key] of tablesAt(version)) {
    let page: Row[] = [];
    do {
      page = await pageOf(db, table, key, page.at(-1));
      for (const row of page) yield { table, row };
    } while (page.length === BATCH_ROWS);
  }
}

export async function holdsData(db: Queries): Promise<boolean> {
  for (const table of tablesAt(await knownVersion(db, 'The database')).keys()) {
    const { rows } = await sql`select 1 from ${sql.id(table)} limit 1`.execute(db);
    if (rows.length > 0) return true;
  }
  return false;
}

/** All that the transaction sees, in pieces. */
export async function* dump(db: Queries): AsyncGenerator<string> {
  const version = await knownVersion(db, 'The database');
  yield* backupText({ version, rows: rowsOf(db, version) }, new Date());
}

async function syncFolder(folder: string): Promise<void> {
  // Windows and some network disks cannot sync a folder.
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** The file appears whole or not at all. It holds the viewing links, so only its owner reads it. */
export async function saveBackup(
  db: Queries,
  path: string,
  { makeFolder = false } = {},
): Promise<void> {
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    if (makeFolder) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const file = await open(partial, 'wx', 0o600);
    try {
      await writeFile(file, dump(db));
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
    await syncFolder(dirname(path));
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new StorageError('refused', `Cannot write the backup ${path}: ${cause}`) : error;
  }
}

export function logFailedBackup({ message }: Error): void {
  log.error(`The automatic backup failed. ${message}`);
}
