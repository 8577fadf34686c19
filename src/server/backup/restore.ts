import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { stamp } from '../common/log.ts';
import {
  assertSound,
  backupFolderOf,
  connect,
  type DatabaseLocation,
  knownVersion,
  sqlitePathOf,
  using,
  versionAt,
} from '../db/connect.ts';
import { BATCH_ROWS, type Queries, StorageError } from '../db/engine.ts';
import { MIGRATIONS, migrate, tablesAt } from '../db/migrations.ts';
import { charactersIn, PAGE_CHARACTERS } from '../db/paging.ts';
import { type Backup, type BackupRow, parseBackup } from './format.ts';
import { pruneSafetyCopies } from './prune.ts';
import { holdsData, saveBackup } from './save.ts';

/** Gives the lines of the backup from its start, each time it is called. */
export type BackupSource = () => AsyncIterable<string>;

export interface Restored {
  readonly label: string;
  /** Where the former contents now are, if there were any. */
  readonly replaced: string | null;
}

async function verify(source: BackupSource): Promise<void> {
  const { version, rows } = await parseBackup(source());
  const tables = tablesAt(version);
  for await (const { table } of rows) {
    if (!tables.has(table)) throw new StorageError('refused', 'The backup has an unknown table');
  }
}

async function insert(db: Queries, batch: readonly BackupRow[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  const rows = batch.map(({ row }) => row);
  // The table may be of an older version than the types describe.
  await db
    .insertInto(first.table as never)
    .values(rows)
    .execute();
}

async function load(db: Queries, rows: Backup['rows']): Promise<void> {
  let [batch, size]: [BackupRow[], number] = [[], 0];
  for await (const row of rows) {
    if (batch.length === BATCH_ROWS || size > PAGE_CHARACTERS || batch[0]?.table !== row.table) {
      await insert(db, batch);
      [batch, size] = [[], 0];
    }
    batch.push(row);
    size += charactersIn(row.row);
  }
  await insert(db, batch);
}

/** The tables are made as they were when the backup was taken, filled, and then upgraded. */
async function replace(
  location: DatabaseLocation,
  source: BackupSource,
  overwrite: boolean,
): Promise<Restored> {
  // This refuses a newer database before it is opened for writing.
  await versionAt(location);
  if (overwrite) await assertSound(location);
  return using(await connect(location, 'rwc'), ({ alone, label }) =>
    alone(async (db) => {
      const tables = [...tablesAt(await knownVersion(db, label)).keys()];
      let replaced: string | null = null;
      if (await holdsData(db)) {
        if (!overwrite) {
          const message = `${label} already holds data; add --overwrite to replace it`;
          throw new StorageError('refused', message);
        }
        replaced = join(backupFolderOf(location), `before-restore-${stamp(new Date())}.jsonl`);
        await saveBackup(db, replaced, { makeFolder: true });
      }
      for (const table of tables.toReversed()) await sql`drop table ${sql.id(table)}`.execute(db);

      const { version, rows } = await parseBackup(source());
      await migrate(db, 0, version);
      await load(db, rows);
      await migrate(db, version, MIGRATIONS.length);
      return { label, replaced };
    }),
  );
}

function setAside(path: string): string {
  const aside = `${path}.damaged-${stamp(new Date())}`;
  for (const ending of ['', '-wal']) {
    if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
  }
  return aside;
}

/** Reads the backup through once before it touches anything. */
export async function restoreBackup(
  location: DatabaseLocation,
  source: BackupSource,
  overwrite: boolean,
): Promise<Restored> {
  await verify(source);
  try {
    const restored = await replace(location, source, overwrite);
    // Only now, as the source may be the oldest of them.
    if (restored.replaced) await pruneSafetyCopies(backupFolderOf(location));
    return restored;
  } catch (error) {
    if (!(overwrite && error instanceof StorageError && error.fault === 'damaged')) throw error;
    const replaced = setAside(sqlitePathOf(location));
    return { ...(await replace(location, source, false)), replaced };
  }
}
