// A large change is all or nothing without one long transaction. Its rows are first put aside, a
// batch at a time. One short transaction then commits it, and the rows are moved into place.
// Whoever finds a club that is still `settling`, as after a crash, finishes that first.
import type { DeleteQueryBuilder, DeleteResult } from 'kysely';
import { logFault } from '../common/log.ts';
import { newSecret } from '../common/secrets.ts';
import { type ClubRow, type Queries, StorageError, type Tables, type Work } from '../db/engine.ts';
import { putRows, type RowBatch } from '../db/ledger-rows.ts';
import type { Database } from '../storage/database.ts';
import { writeStep } from '../storage/steps.ts';
import { lockClubById } from './clubs.ts';
import { parsedUnlessDamaged } from './stored-results.ts';

const DISCARDED_AT_ONCE = 10;

export interface Attempt {
  readonly club: string;
  readonly attempt: string;
}

function rowsOf(
  db: Queries,
  { club, attempt }: Attempt,
): DeleteQueryBuilder<Tables, 'staged', DeleteResult> {
  return db.deleteFrom('staged').where('club', '=', club).where('attempt', '=', attempt);
}

async function numbersOf(db: Queries, { club, attempt }: Attempt): Promise<number[]> {
  const query = db.selectFrom('staged').select('number').where('club', '=', club);
  const rows = await query.where('attempt', '=', attempt).orderBy('number').execute();
  return rows.map(({ number }) => number);
}

export class Staging implements Attempt {
  readonly club: string;
  readonly attempt = newSecret();
  readonly #database: Database;
  #count = 0;

  constructor(database: Database, club: string) {
    this.#database = database;
    this.club = club;
  }

  async add(batch: RowBatch): Promise<void> {
    const { club, attempt } = this;
    const made_at = new Date().toISOString();
    const row = { club, attempt, number: this.#count++, made_at, batch: JSON.stringify(batch) };
    await writeStep(this.#database, async (db) => {
      await lockClubById(db, club);
      await db.insertInto('staged').values(row).execute();
    });
  }

  /** False if some are gone, as after a restore. */
  async isWhole(db: Queries): Promise<boolean> {
    return (await numbersOf(db, this)).length === this.#count;
  }
}

/** Leaves alone an attempt that has been committed. */
export async function discard(database: Database, attempt: Attempt): Promise<void> {
  async function step(db: Queries): Promise<boolean> {
    if ((await lockClubById(db, attempt.club)).settling === attempt.attempt) return false;
    const some = (await numbersOf(db, attempt)).slice(0, DISCARDED_AT_ONCE);
    if (some.length > 0) await rowsOf(db, attempt).where('number', 'in', some).execute();
    return some.length === DISCARDED_AT_ONCE;
  }
  while (await writeStep(database, step));
}

/** False once nothing is left. */
async function settleOne(db: Queries, club: string): Promise<boolean> {
  const { settling: attempt } = await lockClubById(db, club);
  if (attempt === null) return false;
  const query = db.selectFrom('staged').select(['number', 'batch']).where('club', '=', club);
  const row = await query
    .where('attempt', '=', attempt)
    .orderBy('number')
    .limit(1)
    .executeTakeFirst();
  if (!row) {
    await db.updateTable('clubs').set({ settling: null }).where('id', '=', club).execute();
    return false;
  }
  const batch = parsedUnlessDamaged<RowBatch>(row.batch);
  if (batch) await putRows(db, club, batch);
  else
    logFault(
      new StorageError(
        'damaged',
        'Some rows of a large change were damaged, and are lost; run "stikk check"',
      ),
    );
  await rowsOf(db, { club, attempt }).where('number', '=', row.number).execute();
  return true;
}

export async function settle(database: Database, club: string): Promise<void> {
  while (await writeStep(database, (db) => settleOne(db, club)));
}

/** The only way to read a ledger, as its rows are not whole while it is settling. */
export async function readSettled<Club extends ClubRow, Value>(
  database: Database,
  find: Work<Club>,
  work: (db: Queries, club: Club) => Promise<Value>,
): Promise<Value> {
  for (;;) {
    const outcome = await database.read(async (db) => {
      const club = await find(db);
      return club.settling === null ? { value: await work(db, club) } : { unsettled: club.id };
    });
    if ('value' in outcome) return outcome.value as Value;
    await settle(database, outcome.unsettled);
  }
}
