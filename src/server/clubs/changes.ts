import { localDay } from '../../club/day.ts';
import { changeLedger } from '../../club/ledger/change.ts';
import { historyItemOf } from '../../club/ledger/view.ts';
import type { Command, HistoryPage, Receipt } from '../../club/protocol.ts';
import { HISTORY_PAGE } from '../common/limits.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { type Access, asEditor, findClub, lockClub } from './clubs.ts';
import { changesOf, pastChanges, sqlStore } from './sql-store.ts';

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
  const receipt = await changeLedger(sqlStore(db, club), command, localDay(new Date()));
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
    const earlier = changesOf(db, club.id).where('number', '<', before ?? club.revision + 1);
    const rows = await pastChanges(earlier, HISTORY_PAGE + 1);
    const items = rows.slice(0, HISTORY_PAGE).map(historyItemOf);
    return { items, more: rows.length > HISTORY_PAGE };
  });
}
