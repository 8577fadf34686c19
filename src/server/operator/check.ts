import { sql } from 'kysely';
import { sumOf } from '../../cards/sum.ts';
import { latestBackup } from '../backup/daily.ts';
import { parsedUnlessDamaged } from '../clubs/stored-results.ts';
import { backupFolderOf } from '../db/connect.ts';
import type { Queries } from '../db/engine.ts';
import { MIGRATIONS, tablesAt } from '../db/migrations.ts';
import { pagesOf } from '../db/paging.ts';
import type { Database } from '../storage/database.ts';
import { usedBytes } from '../storage/room.ts';
import { damageInClub } from './check-club.ts';
import { storedTable, tableRows } from './stored-tables.ts';

const LARGEST_TOLD = 5;
const READ_ELSEWHERE = ['members', 'entries', 'deeds', 'touches', 'live_pads', 'table_events'];

export interface DamagedRow {
  /** `club`, `table` or `database`, with the id that the other commands take. */
  readonly kind: string;
  readonly id: string | null;
  readonly name: string | null;
  readonly fault: string;
}

interface ClubSize {
  readonly id: string;
  readonly name: string;
  readonly results: number;
  readonly bytes: number;
}

export interface CheckReport {
  readonly bytes: number;
  readonly clubs: number;
  readonly results: number;
  readonly largestClubs: readonly ClubSize[];
  readonly tables: number;
  readonly tableEvents: number;
  /** The latest in the data folder. */
  readonly lastBackup: { readonly file: string; readonly made: string } | null;
  readonly damaged: readonly DamagedRow[];
}

function clubIds(database: Database): Promise<{ id: string }[]> {
  return database.read((db) =>
    db.selectFrom('clubs').select('id').where('deleted_at', 'is', null).execute(),
  );
}

/** Each club in a transaction of its own, as a long one keeps SQLite's log from being emptied. */
export async function damageInClubs(database: Database): Promise<DamagedRow[]> {
  const damaged: DamagedRow[] = [];
  for (const { id } of await clubIds(database)) {
    await database.read(async (db) => {
      const club = await db.selectFrom('clubs').selectAll().where('id', '=', id).executeTakeFirst();
      if (!club) return;
      for await (const fault of damageInClub(db, club)) {
        damaged.push({ kind: 'club', id: club.link, name: club.name, fault });
      }
    });
  }
  return damaged;
}

/** Faults of the file itself, and of the rows that belong to no club or table. */
async function faultsOfDatabase(db: Queries, { kind }: Database): Promise<string[]> {
  const faults: string[] = [];
  if (kind === 'sqlite') {
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(20)`.execute(db);
    faults.push(...rows.map((row) => row.integrity_check).filter((line) => line !== 'ok'));
  }
  const asJson = { push_subscriptions: ['subscription', 'progress'], staged: ['batch'] };
  const read = [...tablesAt(MIGRATIONS.length)].filter(
    ([table]) => !READ_ELSEWHERE.includes(table),
  );
  for (const [table, key] of read) {
    const columns: string[] = Reflect.get(asJson, table) ?? [];
    for await (const page of pagesOf(db, table, key)) {
      const broken = page.filter((row) =>
        columns.some((name) => !parsedUnlessDamaged(String(row[name]))),
      );
      faults.push(...broken.map(() => `a row of ${table} cannot be read`));
    }
  }
  return faults;
}

/** Reads all that is stored, and changes nothing. */
export async function checkDatabase(database: Database): Promise<CheckReport> {
  const own = await database.read((db) => faultsOfDatabase(db, database));
  const damaged: DamagedRow[] = own.map((fault) => ({
    kind: 'database',
    id: null,
    name: null,
    fault,
  }));
  damaged.push(...(await damageInClubs(database)));

  const tables = await database.read(tableRows);
  for (const { id, events } of tables) {
    const table = await database.read((db) => storedTable(db, id));
    const fault =
      typeof table === 'string' ? table : table.sequence < events && 'its last events are missing';
    if (fault) damaged.push({ kind: 'table', id, name: null, fault });
  }

  const rows = await database.read((db) =>
    db.selectFrom('clubs').select(['link', 'name', 'results', 'history', 'characters']).execute(),
  );
  const clubs = rows.map(({ link: id, name, results, history, characters }) => ({
    id,
    name,
    results,
    bytes: history + characters,
  }));
  return {
    bytes: await database.read((db) => usedBytes(db, database.kind)),
    clubs: clubs.length,
    results: sumOf(clubs, ({ results }) => results),
    largestClubs: clubs.sort((one, other) => other.bytes - one.bytes).slice(0, LARGEST_TOLD),
    tables: tables.length,
    tableEvents: sumOf(tables, ({ events }) => events),
    lastBackup: await latestBackup(backupFolderOf(database.location)),
    damaged,
  };
}
