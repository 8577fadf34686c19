// A club's members in the order to offer them, without reading all of a large club.

import { idsIn, type StoredResult } from '../../club/ledger/ledger.ts';
import { Roster } from '../../club/ledger/roster.ts';
import type { Member } from '../../club/members.ts';
import { isBotName } from '../../online/service/lobby.ts';
import type { ClubRow, Queries } from '../db/engine.ts';
import { SqlLedger } from './sql-ledger.ts';

const RESULTS_READ = 300;
/** A result counts half as much as one that lies this many results later. */
const HALF_LIFE = 20;

async function latestResults(
  db: Queries,
  club: string,
  stored: SqlLedger,
): Promise<StoredResult[]> {
  const rows = await db
    .selectFrom('entries')
    .select('id')
    .where('club', '=', club)
    .where('day', 'is not', null)
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .limit(RESULTS_READ)
    .execute();
  const slots = await stored.slots(rows.map(({ id }) => id));
  const results = new Map(slots.map(({ id, result }) => [id, result]));
  return rows.flatMap(({ id }) => results.get(id) ?? []);
}

/** What each person gets from the results that they are in. `weigh` is given a result's place. */
function tally(
  roster: Roster,
  results: readonly StoredResult[],
  weigh: (place: number) => number,
): (member: Member) => number {
  const sums = new Map<number, number>();
  for (const [place, result] of results.entries()) {
    for (const row of idsIn(result)) {
      const { id } = roster.person(row);
      sums.set(id, (sums.get(id) ?? 0) + weigh(place));
    }
  }
  return ({ id }) => sums.get(id) ?? 0;
}

/** Who played most of late comes first. The bots are left out. */
export async function regularsOf(db: Queries, club: ClubRow): Promise<Member[]> {
  const stored = new SqlLedger(db, club);
  const roster = new Roster(await stored.members());
  const latest = await latestResults(db, club.id, stored);
  const amongBots = latest.filter(({ withBots }) => withBots);
  const ofLate = tally(roster, latest, (place) => 0.5 ** (place / HALF_LIFE));
  const withBots = tally(roster, amongBots, () => 1);
  const inAll = ({ id }: Member): number => roster.resultsOf(id);
  const isBot = (member: Member): boolean =>
    isBotName(member.name) && inAll(member) === withBots(member);
  return roster
    .members()
    .filter((member) => inAll(member) > 0 && !isBot(member))
    .sort((one, other) => ofLate(other) - ofLate(one) || inAll(other) - inAll(one));
}
