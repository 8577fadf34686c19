// A table that is made from a club, and files its match there.
import { ClubError, resultsIn } from '../../club/ledger/ledger.ts';
import { recentPlayers } from '../../club/names.ts';
import { byDate, type MatchResult } from '../../club/result.ts';
import { compareNames } from '../../input/names.ts';
import type { Filing } from '../../online/protocol.ts';
import type { ClubTie } from '../../online/service/log.ts';
import { changeOnce } from '../clubs/changes.ts';
import { type Access, asEditor, findClub, lockClubById } from '../clubs/clubs.ts';
import { loadLedger } from '../clubs/rows.ts';
import { log } from '../common/log.ts';
import type { Database } from '../storage/database.ts';

const NAMES_OFFERED = 24;

function namesToOffer(results: readonly MatchResult[]): string[] {
  return recentPlayers(byDate(results)).slice(0, NAMES_OFFERED).sort(compareNames);
}

export function tieToClub(database: Database, { id, key }: Access): Promise<ClubTie> {
  return database.read(async (db) => {
    const club = asEditor(await findClub(db, id), key);
    const names = namesToOffer(resultsIn((await loadLedger(db, club)).slots));
    return { id: club.id, keyHash: club.key_hash, name: club.name, names };
  });
}

export async function stillTied(database: Database, { id, keyHash }: ClubTie): Promise<boolean> {
  const club = await database.read((db) =>
    db.selectFrom('clubs').select('key_hash').where('id', '=', id).executeTakeFirst(),
  );
  return club?.key_hash === keyHash;
}

export async function fileResult(
  database: Database,
  { id }: ClubTie,
  table: string,
  result: MatchResult,
): Promise<Filing> {
  // With its space, this is an id that no client's request can have.
  const request = `table ${table}`;
  try {
    await database.write(async (db) => {
      await changeOnce(db, await lockClubById(db, id), request, { type: 'add', result });
    });
    return 'filed';
  } catch (error) {
    if (!(error instanceof ClubError)) throw error;
    log.warn({ code: error.code }, `A club refused a table's result: ${error.message}`);
    return 'refused';
  }
}
