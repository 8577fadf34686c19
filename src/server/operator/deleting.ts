// Deleting for good, in short steps, so that the server can go on serving.
import { sql } from 'kysely';
import { DELETED_CLUB_KEPT_MS } from '../common/limits.ts';
import { batchesOf, type Queries } from '../db/engine.ts';
import { LEDGER_KEYS } from '../db/ledger-rows.ts';
import type { Database } from '../storage/database.ts';
import { writeStep } from '../storage/steps.ts';

const ROWS_AT_ONCE = 200;
const TABLES_AT_ONCE = 5;
const LONG_AGO = new Date(0).toISOString();

/** Every table whose rows belong to a club, with the rest of its key. */
const OF_A_CLUB: Record<string, readonly string[]> = {
  ...LEDGER_KEYS,
  staged: ['attempt', 'number'],
  live_pads: ['id'],
  public_pages: ['link'],
};

/** False once there are none left. */
async function deleteSome(
  db: Queries,
  club: string,
  table: string,
  key: readonly string[],
): Promise<boolean> {
  const [columns, rows] = [
    sql.join(key.map((name) => sql.id(name))),
    sql`${sql.id(table)} where club = ${club}`,
  ];
  const some = sql`select ${columns} from ${rows} limit ${sql.lit(ROWS_AT_ONCE)}`;
  const { numAffectedRows } = await sql`delete from ${rows} and (${columns}) in (${some})`.execute(
    db,
  );
  return Boolean(numAffectedRows);
}

/** Ends the deletions that can no longer be undone, and any that was interrupted. */
export async function purgeClubs(database: Database): Promise<void> {
  const before = new Date(Date.now() - DELETED_CLUB_KEPT_MS).toISOString();
  const clubs = await database.read((db) =>
    db.selectFrom('clubs').select('id').where('deleted_at', '<=', before).execute(),
  );
  for (const { id } of clubs) {
    for (const [table, key] of Object.entries(OF_A_CLUB)) {
      while (await writeStep(database, (db) => deleteSome(db, id, table, key)));
    }
    await database.write((db) => db.deleteFrom('clubs').where('id', '=', id).execute());
  }
}

/** It is gone for everyone from the first step. */
export async function deleteClub(database: Database, link: string): Promise<void> {
  await database.write((db) =>
    db.updateTable('clubs').set({ deleted_at: LONG_AGO }).where('link', '=', link).execute(),
  );
  await purgeClubs(database);
}

/** Says how many were deleted. With `stillSince`, one that has changed since then is spared. */
export async function deleteTables(
  database: Database,
  ids: readonly string[],
  stillSince?: string,
): Promise<number> {
  async function step(db: Queries, some: readonly string[]): Promise<number> {
    const named = db.deleteFrom('online_tables').where('id', 'in', some);
    const chosen = stillSince ? named.where('changed_at', '<', stillSince) : named;
    const gone = (await chosen.returning('id').execute()).map(({ id }) => id);
    if (gone.length === 0) return 0;
    await db.deleteFrom('table_events').where('table_id', 'in', gone).execute();
    await db.deleteFrom('push_subscriptions').where('table_id', 'in', gone).execute();
    return gone.length;
  }
  let count = 0;
  for (const some of batchesOf(ids, TABLES_AT_ONCE))
    count += await writeStep(database, (db) => step(db, some));
  return count;
}
