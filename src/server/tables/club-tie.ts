// A table that is made from a club, and files its match there.

import { localDay } from '../../club/day.ts';
import { ClubError } from '../../club/ledger/ledger.ts';
import { Roster } from '../../club/ledger/roster.ts';
import { type FormerName, type Member, memberNamed, type Naming } from '../../club/members.ts';
import { type MatchResult, namesIn } from '../../club/result.ts';
import type { Filing, NamesReply } from '../../online/protocol.ts';
import { namesBeside } from '../../online/service/chairs.ts';
import type { ClubTie } from '../../online/service/log.ts';
import { isOver, type OnlineTable } from '../../online/service/online-table.ts';
import { changeOnce } from '../clubs/changes.ts';
import { type Access, asEditor, findClub, lockClubById } from '../clubs/clubs.ts';
import { regularsOf } from '../clubs/regulars.ts';
import { sqlStore } from '../clubs/sql-store.ts';
import { NAMES_OF_A_CLUB } from '../common/limits.ts';
import { log } from '../common/log.ts';
import type { Database } from '../storage/database.ts';

const NAMES_OFFERED = 24;
const MEMBERS_REMEMBERED = 200;

export function tieToClub(database: Database, access: Access): Promise<ClubTie> {
  return database.read(async (db) => {
    const club = asEditor(await findClub(db, access.id), access.key);
    const regulars = await regularsOf(db, club);
    const members = regulars.slice(0, MEMBERS_REMEMBERED).map(({ id, name }) => ({ id, name }));
    const names = regulars.slice(0, NAMES_OFFERED).map(({ name }) => name);
    const { id, key_hash: keyHash, name } = club;
    return { id, keyHash, name, names, members, madeOn: localDay(new Date()) };
  });
}

/** The club as it is now, unless the link that made the table has been replaced. */
export function namesFor(
  database: Database,
  tie: ClubTie,
  state: OnlineTable,
): Promise<NamesReply> {
  return database.read(async (db) => {
    const query = db.selectFrom('clubs').selectAll().where('id', '=', tie.id);
    const club = await query.executeTakeFirst();
    const isTied = club?.key_hash === tie.keyHash;
    const none = { club: isTied ? club.name : tie.name, names: [], renamed: [] };
    if (isOver(state)) return none;
    if (!isTied) return { ...none, names: tie.names };

    const members = await regularsOf(db, club);
    const renamed = namesBeside(state.chairs, null).flatMap((seatedAs) => {
      const meant = namingAt(tie, members, seatedAs);
      const name = members.find(({ id }) => id === meant?.id)?.name;
      return name === undefined || name === seatedAs ? [] : { name, seatedAs };
    });
    return { ...none, names: members.slice(0, NAMES_OF_A_CLUB).map(({ name }) => name), renamed };
  });
}

/** Whom a name at the table means: its member then, or one who has given it up since. */
function namingAt(tie: ClubTie, members: readonly Member[], name: string): Naming | undefined {
  const then = memberNamed(tie.members ?? [], name);
  if (then || memberNamed(members, name)) return then;
  const isSince = ({ until }: FormerName): boolean =>
    tie.madeOn ? until >= tie.madeOn : tie.names.includes(name);
  const member = members.find(({ former }) => memberNamed(former.filter(isSince), name));
  return member && { name, id: member.id };
}

export async function stillTied(database: Database, { id, keyHash }: ClubTie): Promise<boolean> {
  const club = await database.read((db) =>
    db.selectFrom('clubs').select('key_hash').where('id', '=', id).executeTakeFirst(),
  );
  return club?.key_hash === keyHash;
}

export async function fileResult(
  database: Database,
  tie: ClubTie,
  table: string,
  result: MatchResult,
): Promise<Filing> {
  // With its space, this is an id that no client's request can have.
  const request = `table ${table}`;
  try {
    await database.write(async (db) => {
      const club = await lockClubById(db, tie.id);
      const present = new Roster(await sqlStore(db, club).members()).members();
      const members = namesIn(result).flatMap((name) => namingAt(tie, present, name) ?? []);
      await changeOnce(db, club, request, { type: 'add', result, members });
    });
    return 'filed';
  } catch (error) {
    if (!(error instanceof ClubError)) throw error;
    log.warn({ code: error.code }, `A club refused a table's result: ${error.message}`);
    return 'refused';
  }
}
