// A whole club as a reply. It is read and packed a little at a time, so it is never all in memory.
import { compareDays } from '../../club/day.ts';
import { Roster } from '../../club/ledger/roster.ts';
import { entriesOf, type LedgerCopy } from '../../club/ledger/view.ts';
import type { ClubData } from '../../club/protocol.ts';
import { hashOf, keyFits } from '../common/secrets.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import { type Packed, pack } from '../http/packed.ts';
import type { ServerJob } from '../work/job.ts';
import { type Access, findClub, markOf } from './clubs.ts';
import { SqlLedger } from './sql-ledger.ts';
import { readSettled } from './staging.ts';

/** A JSON object that begins with one long list. */
async function* objectWith(
  name: string,
  lots: AsyncIterable<readonly object[]>,
  rest: () => object,
): AsyncGenerator<string> {
  let comma = '';
  yield `{"${name}":[`;
  for await (const lot of lots) {
    if (lot.length === 0) continue;
    yield comma + JSON.stringify(lot).slice(1, -1);
    comma = ',';
  }
  yield `],${JSON.stringify(rest()).slice(1)}`;
}

function headOf(
  club: ClubRow,
  { key }: Access,
): Pick<ClubData, 'name' | 'about' | 'revision' | 'canEdit'> {
  const { name, about, revision } = club;
  return { name, about, revision, canEdit: keyFits(key, club.key_hash) };
}

/** By date, and within a day in the order they were added. */
async function idsByDay(db: Queries, club: string): Promise<number[]> {
  const query = db.selectFrom('entries').select(['id', 'day']).where('club', '=', club);
  const rows = await query.where('day', 'is not', null).execute();
  rows.sort((a, b) => compareDays(a.day ?? '', b.day ?? '') || a.id - b.id);
  return rows.map(({ id }) => id);
}

/** The club's entries in their order. The ids of those that cannot be read go in `damaged`. */
export async function* entriesInLots(
  db: Queries,
  club: ClubRow,
  stored: SqlLedger,
  damaged: number[] = [],
): AsyncGenerator<ClubData['entries']> {
  const roster = new Roster(await stored.members());
  for await (const slots of stored.slotsInLots(await idsByDay(db, club.id))) {
    damaged.push(...slots.flatMap((slot) => (slot.damaged ? slot.id : [])));
    yield entriesOf(roster, slots).sort((a, b) => compareDays(a.result.date, b.result.date));
  }
}

export const READ_CLUB: ServerJob<Access, Packed> = {
  name: 'read a club',
  run(database, access) {
    async function read(db: Queries, club: ClubRow): Promise<Packed> {
      const stored = new SqlLedger(db, club);
      const roster = new Roster(await stored.members());
      const damaged: number[] = [];
      const rest = (): Omit<ClubData, 'entries'> => ({
        ...headOf(club, access),
        members: roster.members(),
        aliases: roster.aliases(),
        ...(damaged.length > 0 && { damaged }),
      });
      return pack(objectWith('entries', entriesInLots(db, club, stored, damaged), rest));
    }
    return readSettled(database, (db) => findClub(db, access), read);
  },
};

/** A client's copy, by its `revision` and `mark`. */
export interface HeldCopy extends Access {
  readonly since?: number | undefined;
  readonly mark?: string | undefined;
}

/** What has changed since the client's copy; or all, if the club has not been as that copy says. */
export const READ_LEDGER: ServerJob<HeldCopy, Packed> = {
  name: 'read a ledger',
  run(database, held) {
    async function read(db: Queries, club: ClubRow): Promise<Packed> {
      const stored = new SqlLedger(db, club);
      const isTrue = held.since && held.mark && held.mark === (await markOf(db, club, held.since));
      const rest: Omit<LedgerCopy, 'slots'> = {
        ...headOf(club, held),
        identity: hashOf(club.id),
        mark: await markOf(db, club, club.revision),
        since: isTrue ? (held.since ?? 0) : 0,
        members: await stored.members(),
      };
      const slots = stored.slotsInLots(await stored.idsAfter(rest.since));
      return pack(objectWith('slots', slots, () => rest));
    }
    return readSettled(database, (db) => findClub(db, held), read);
  },
};
