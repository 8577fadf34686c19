import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { sql } from 'kysely';
import { knownVersion } from '../db/connect.ts';
import { type Queries, StorageError } from '../db/engine.ts';
import { tablesAt } from '../db/migrations.ts';
import { pagesOf } from '../db/paging.ts';
import { type BackupRow, backupText } from './format.ts';

const PARTIAL_ENDING = /^\.(\d+)-[\da-f]{8}\.partial$/;

async function* rowsOf(db: Queries, version: number): AsyncGenerator<BackupRow> {
  for (const [table, key] of tablesAt(version)) {
    for await (const page of pagesOf(db, table, key)) {
      for (const row of page) yield { table, row };
    }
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A backup that is killed outright cannot tidy up, so the next one to that name does. */
async function removeAbandoned(path: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  for (const other of await readdir(folder).catch(() => [])) {
    const pid = other.startsWith(name) && PARTIAL_ENDING.exec(other.slice(name.length))?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, other), { force: true });
  }
}

/** The file appears whole or not at all. It holds the viewing links, so only its owner reads it. */
export async function saveBackup(
  db: Queries,
  path: string,
  { makeFolder = false } = {},
): Promise<void> {
  const partial = `${path}.${process.pid}-${randomBytes(4).toString('hex')}.partial`;
  const remove = (): void => rmSync(partial, { force: true });
  process.once('exit', remove);
  try {
    if (makeFolder) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await removeAbandoned(path);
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
  } finally {
    process.off('exit', remove);
  }
}
