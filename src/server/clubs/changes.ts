import { localDay } from '../../club/day.ts';
import { ClubError, type Ledger, type Update } from '../../club/ledger/ledger.ts';
import { planChange } from '../../club/ledger/plan.ts';
import { carryOut, reverse } from '../../club/ledger/update.ts';
import type { Command, HistoryPage, Receipt } from '../../club/protocol.ts';
import { LIMITS } from '../../club/result.ts';
import { CLUB_CHARACTERS, HISTORY_PAGE } from '../common/limits.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { type Access, asEditor, findClub, lockClub } from './clubs.ts';
import { arrivalsAfter, renamesAfter } from './meanwhile.ts';
import { changesOf, loadEffect, loadLedger, storeEffect, storeUpdate } from './rows.ts';

interface Step {
  readonly update: Update;
  readonly origin: number;
  readonly reverses: number;
}

function assertFits(ledger: Ledger, update: Update): void {
  const slots = new Map([...ledger.slots, ...update.slots].map(({ id, result }) => [id, result]));
  const results = [...slots.values()].filter((result) => result !== null);
  if (results.length > LIMITS.results) {
    throw new ClubError('too-large', `A club holds at most ${LIMITS.results} results`);
  }
  if (update.aliases.length > LIMITS.aliases) {
    throw new ClubError('too-large', `A club remembers at most ${LIMITS.aliases} former names`);
  }
  if (results.reduce((sum, result) => sum + JSON.stringify(result).length, 0) > CLUB_CHARACTERS) {
    throw new ClubError('too-large', `A club holds at most ${CLUB_CHARACTERS} characters`);
  }
}

async function undo(db: Queries, club: ClubRow, ledger: Ledger, change: number): Promise<Step> {
  const row = await changesOf(db, club.id)
    .selectAll('deeds')
    .select('reverses')
    .where('number', '=', change)
    .executeTakeFirst();
  if (!row) throw new ClubError('conflict', `The club has no change ${change}`);
  const { origin, stands, reverses } = row;
  if (stands === reverses) throw new ClubError('conflict', 'The change has already been undone');

  const state = { change: origin, stands: stands === 1 };
  const renames = await renamesAfter(db, club.id, origin);
  const arrivals = await arrivalsAfter(db, club.id, change);
  const update = reverse(ledger, await loadEffect(db, row), state, { renames, arrivals });
  assertFits(ledger, update);
  await db
    .updateTable('deeds')
    .set({ latest: club.revision + 1, stands: 1 - stands })
    .where('club', '=', club.id)
    .where('origin', '=', origin)
    .execute();
  return { update, origin, reverses: stands };
}

async function stepOf(db: Queries, club: ClubRow, command: Command): Promise<Step | null> {
  const ledger = await loadLedger(db, club);
  if (command.type === 'undo') return undo(db, club, ledger, command.change);
  const effect = planChange(ledger, command, localDay(new Date()));
  if (!effect) return null;
  const origin = club.revision + 1;
  const update = carryOut(ledger, effect, origin);
  assertFits(ledger, update);
  await storeEffect(db, club.id, origin, effect);
  return { update, origin, reverses: 0 };
}

async function perform(db: Queries, club: ClubRow, command: Command): Promise<Receipt> {
  const step = await stepOf(db, club, command);
  if (!step) return { change: null, count: 0 };
  const { update, origin, reverses } = step;
  const number = club.revision + 1;
  await storeUpdate(db, club.id, number, update);
  await db
    .insertInto('changes')
    .values({ club: club.id, number, made_at: new Date().toISOString(), origin, reverses })
    .execute();
  return { change: number, count: update.slots.length };
}

/** For a locked club. A request that has been carried out before gets its first receipt again. */
export async function changeOnce(
  db: Queries,
  club: ClubRow,
  request: string,
  command: Command,
): Promise<Receipt> {
  const earlier = await db
    .selectFrom('receipts')
    .select(['change', 'count'])
    .where('club', '=', club.id)
    .where('request', '=', request)
    .executeTakeFirst();
  if (earlier) return earlier;
  const receipt = await perform(db, club, command);
  await db
    .insertInto('receipts')
    .values({ club: club.id, request, ...receipt })
    .execute();
  return receipt;
}

export function changeClub(
  database: Database,
  { id, key }: Access,
  request: string,
  command: Command,
): Promise<Receipt> {
  return database.write(async (db) => {
    return changeOnce(db, asEditor(await lockClub(db, id), key), request, command);
  });
}

export function readHistory(
  database: Database,
  { id, key }: Access,
  before: number | undefined,
): Promise<HistoryPage> {
  return database.read(async (db) => {
    const club = asEditor(await findClub(db, id), key);
    const rows = await changesOf(db, club.id)
      .select(['number', 'made_at', 'deed', 'reverses', 'latest'])
      .where('number', '<', before ?? club.revision + 1)
      .orderBy('number', 'desc')
      .limit(HISTORY_PAGE + 1)
      .execute();
    const items = rows.slice(0, HISTORY_PAGE).map((row) => ({
      change: row.number,
      at: row.made_at,
      deed: JSON.parse(row.deed),
      reverses: row.reverses === 1,
      undone: row.latest > row.number,
    }));
    return { items, more: rows.length > HISTORY_PAGE };
  });
}
