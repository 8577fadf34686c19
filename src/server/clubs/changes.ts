import { localDay } from '../../club/day.ts';
import { changeLedger } from '../../club/ledger/change.ts';
import { historyPage } from '../../club/ledger/view.ts';
import type { Command, HistoryPage, Receipt } from '../../club/protocol.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { type Access, asEditor, findClub, lockClub } from './clubs.ts';
import { sqlStore } from './sql-store.ts';

/** For a locked club. A request that has been carried out before gets its first receipt again. */
export function changeOnce(
  db: Queries,
  club: ClubRow,
  request: string,
  command: Command,
): Promise<Receipt> {
  return changeLedger(sqlStore(db, club), request, command, localDay(new Date()));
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
    return historyPage(sqlStore(db, club), before);
  });
}
