// Reads every row of one club, and names those that are damaged.
import { sql } from 'kysely';
import type { StoredResult } from '../../club/ledger/ledger.ts';
import { resultSchema } from '../../club/schema.ts';
import { formersIn, parsedUnlessDamaged, resultIn } from '../clubs/stored-results.ts';
import type { ClubRow, Queries, Tables } from '../db/engine.ts';
import { LEDGER_KEYS } from '../db/ledger-rows.ts';
import { pagesOf } from '../db/paging.ts';

const KEYS = { ...LEDGER_KEYS, live_pads: ['id'] } as const;

async function* rowsOf<Table extends keyof typeof KEYS>(
  db: Queries,
  table: Table,
  club: string,
): AsyncGenerator<Tables[Table]> {
  for await (const page of pagesOf(db, table, KEYS[table], sql`club = ${club}`)) {
    yield* page as unknown as Tables[Table][];
  }
}

/** With its ids for names, a stored result is held to all that any result is. */
function isSound(text: string | null, members: ReadonlySet<number>): boolean {
  const result = resultIn(text, members);
  if (!result) return result === null;
  const { winners, players } = result;
  const named = { ...result, winners: winners.map(String), players: players?.map(String) };
  return resultSchema.safeParse(named).success;
}

/** An undo may give a result's players other ids, but changes nothing else. */
function withoutIds(text: string | null): string {
  return JSON.stringify({
    ...parsedUnlessDamaged<StoredResult>(text ?? ''),
    winners: 0,
    players: 0,
  });
}

/** Each result's copy in the change that it rests on. */
async function copiesOf(
  db: Queries,
  club: string,
  ids: readonly number[],
): Promise<Map<number, string | null>> {
  const rows = await db
    .selectFrom('entries')
    .innerJoin('touches', (join) =>
      join
        .onRef('touches.club', '=', 'entries.club')
        .onRef('origin', '=', 'entries.basis')
        .onRef('entry', '=', 'id'),
    )
    .select(['id', 'new_result'])
    .where('entries.club', '=', club)
    .where('id', 'in', ids)
    .execute();
  return new Map(rows.map(({ id, new_result }) => [id, new_result]));
}

function faultOfEntry(
  entry: Tables['entries'],
  copy: string | null | undefined,
  members: ReadonlySet<number>,
): string | null {
  const hasCopy = typeof copy === 'string' && isSound(copy, members);
  if (resultIn(entry.result, members) === undefined) {
    return `cannot be read, ${hasCopy ? 'so its copy in the history is shown' : 'and is left out'}`;
  }
  if (!isSound(entry.result, members)) return 'contradicts itself';
  if (hasCopy && withoutIds(entry.result) !== withoutIds(copy))
    return 'differs from its copy in the history';
  return isSound(entry.original, members) ? null : 'has an earlier form that cannot be read';
}

/** A line for each damaged row. A club that is still settling must be checked another time. */
export async function* damageInClub(db: Queries, club: ClubRow): AsyncGenerator<string> {
  if (club.settling !== null) return;
  const members = new Set<number>();
  for await (const { id, name, former } of rowsOf(db, 'members', club.id)) {
    members.add(id);
    if (!formersIn(former)) yield `the former names of ${name} cannot be read`;
  }

  let slots = 0;
  for await (const page of pagesOf(db, 'entries', KEYS.entries, sql`club = ${club.id}`)) {
    const entries = page as unknown as Tables['entries'][];
    const copies = await copiesOf(
      db,
      club.id,
      entries.map(({ id }) => id),
    );
    slots += entries.length;
    for (const entry of entries) {
      const fault = faultOfEntry(entry, copies.get(entry.id), members);
      if (fault) yield `result ${entry.id}${entry.day ? ` of ${entry.day}` : ''} ${fault}`;
    }
  }
  if (slots !== club.slots) yield `it has ${slots} rows of results, and should have ${club.slots}`;

  for await (const { origin, type, deed, member_shift } of rowsOf(db, 'deeds', club.id)) {
    const isWhole =
      parsedUnlessDamaged<{ type: string }>(deed)?.type === type &&
      parsedUnlessDamaged(member_shift);
    if (!isWhole) yield `change ${origin} cannot be read`;
  }
  for await (const { origin, entry, old_result, new_result } of rowsOf(db, 'touches', club.id)) {
    const isWhole = isSound(old_result, members) && isSound(new_result, members);
    if (!isWhole) yield `what change ${origin} did to result ${entry} cannot be read`;
  }
  for await (const { id, pad } of rowsOf(db, 'live_pads', club.id)) {
    if (!parsedUnlessDamaged(pad)) yield `the score pad ${id} cannot be read`;
  }
}
