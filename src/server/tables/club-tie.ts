// A table that is made from a club, and files its match there.

import { localDay } from '../../club/day.ts';
import { ClubError, type LedgerSource } from '../../club/ledger/ledger.ts';
import { Roster } from '../../club/ledger/roster.ts';
import { type FormerName, type Member, memberNamed, type Naming } from '../../club/members.ts';
import { type MatchResult, namesIn } from '../../club/result.ts';
import type { Filing, NamesReply } from '../../online/protocol.ts';
import { namesBeside } from '../../online/service/chairs.ts';
import type { ClubTie } from '../../online/service/log.ts';
import { isOver, type OnlineTable } from '../../online/service/online-table.ts';
import { amendLedger } from '../clubs/amending.ts';
import { planOnce } from '../clubs/changes.ts';
import { type Access, findAsEditor, findClubById, isLarge } from '../clubs/clubs.ts';
import { regularsOf } from '../clubs/regulars.ts';
import { readSettled } from '../clubs/staging.ts';
import { NAMES_OF_A_CLUB } from '../common/limits.ts';
import { log } from '../common/log.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import type { Database } from '../storage/database.ts';
import { type Asker, SERVER } from '../work/fair-queue.ts';
import type { ServerJob } from '../work/job.ts';
import { OutOfMemory } from '../work/job-process.ts';
import type { JobRunner } from '../work/job-runner.ts';

const NAMES_OFFERED = 24;
const MEMBERS_REMEMBERED = 200;

export const TIE_TO_CLUB: ServerJob<Access, ClubTie> = {
  name: 'tie a table to a club',
  run(database, access) {
    async function tie(db: Queries, club: ClubRow): Promise<ClubTie> {
      const regulars = await regularsOf(db, club);
      const members = regulars.slice(0, MEMBERS_REMEMBERED).map(({ id, name }) => ({ id, name }));
      const names = regulars.slice(0, NAMES_OFFERED).map(({ name }) => name);
      const { id, key_hash: keyHash, name } = club;
      return { id, keyHash, name, names, members, madeOn: localDay(new Date()) };
    }
    return readSettled(database, (db) => findAsEditor(db, access), tie);
  },
};

export function tieToClub(jobs: JobRunner, access: Access, asker: Asker): Promise<ClubTie> {
  return jobs.run(TIE_TO_CLUB, access, asker, async (db) =>
    isLarge(db, await findAsEditor(db, access)),
  );
}

/** Undefined once the link that made the table has been replaced, or the club deleted. */
function tiedClub(database: Database, { id, keyHash }: ClubTie): Promise<ClubRow | undefined> {
  return database.read((db) => {
    const query = db.selectFrom('clubs').selectAll().where('id', '=', id);
    return query.where('key_hash', '=', keyHash).where('deleted_at', 'is', null).executeTakeFirst();
  });
}

export async function stillTied(database: Database, tie: ClubTie): Promise<boolean> {
  return (await tiedClub(database, tie)) !== undefined;
}

interface Seated {
  readonly tie: ClubTie;
  readonly seated: readonly string[];
}

export const NAMES_AT_TABLE: ServerJob<Seated, NamesReply> = {
  name: "list a club's names",
  run(database, { tie, seated }) {
    async function list(db: Queries, club: ClubRow): Promise<NamesReply> {
      const members = await regularsOf(db, club);
      const renamed = seated.flatMap((seatedAs) => {
        const meant = namingAt(tie, members, seatedAs);
        const name = members.find(({ id }) => id === meant?.id)?.name;
        return name === undefined || name === seatedAs ? [] : { name, seatedAs };
      });
      const names = members.slice(0, NAMES_OF_A_CLUB).map(({ name }) => name);
      return { club: club.name, names, renamed };
    }
    return readSettled(database, (db) => findClubById(db, tie.id), list);
  },
};

/** The club as it is now, unless the table is no longer tied to it. */
export async function namesFor(
  { database, jobs }: { readonly database: Database; readonly jobs: JobRunner },
  state: OnlineTable,
  asker: Asker,
): Promise<NamesReply> {
  const { club: tie, chairs } = state;
  const club = tie && (await tiedClub(database, tie));
  const none = { club: (club ?? tie)?.name ?? null, names: [], renamed: [] };
  if (!tie || isOver(state)) return none;
  if (!club) return { ...none, names: tie.names };
  const seated = namesBeside(chairs, null);
  return jobs.run(NAMES_AT_TABLE, { tie, seated }, asker, (db) => isLarge(db, club));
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

interface Finished {
  readonly tie: ClubTie;
  readonly table: string;
  readonly result: MatchResult;
}

/** A club that has been deleted gets it too, for as long as it may be brought back. */
export const FILE_RESULT: ServerJob<Finished, void> = {
  name: "file a table's result",
  async run(database, { tie, table, result }) {
    async function plan(stored: LedgerSource): ReturnType<typeof planOnce> {
      const present = new Roster(await stored.members()).members();
      const members = namesIn(result).flatMap((name) => namingAt(tie, present, name) ?? []);
      // With its space, this is an id that no client's request can have.
      return planOnce(stored, `table ${table}`, { type: 'add', result, members });
    }
    await amendLedger(database, (db) => findClubById(db, tie.id), plan, true);
  },
};

export async function fileResult(jobs: JobRunner, finished: Finished): Promise<Filing> {
  try {
    await jobs.run(FILE_RESULT, finished, SERVER, async (db) =>
      isLarge(db, await findClubById(db, finished.tie.id)),
    );
    return 'filed';
  } catch (error) {
    const mayPass =
      error instanceof OutOfMemory || (error as ClubError).code === 'too-many-requests';
    if (mayPass || !(error instanceof ClubError)) throw error;
    log.warn({ code: error.code }, `A club refused a table's result: ${error.message}`);
    return 'refused';
  }
}
