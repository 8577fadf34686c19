// A ledger and its changes, to and from the tables.
import type { SelectQueryBuilder } from 'kysely';
import type { Effect, Ledger, Update } from '../../club/ledger/ledger.ts';
import type { MatchResult } from '../../club/result.ts';
import { batchesOf, type ClubRow, type Queries, type Tables } from '../db/engine.ts';

function resultOf(text: string | null): MatchResult | null {
  return text === null ? null : JSON.parse(text);
}

function textOf(result: MatchResult | null): string | null {
  return result && JSON.stringify(result);
}

/** Each of the club's changes, with the deed that it did or took back. */
export function changesOf(
  db: Queries,
  club: string,
): SelectQueryBuilder<Tables, 'changes' | 'deeds', object> {
  return db
    .selectFrom('changes')
    .innerJoin('deeds', (join) =>
      join.onRef('deeds.club', '=', 'changes.club').onRef('deeds.origin', '=', 'changes.origin'),
    )
    .where('changes.club', '=', club);
}

export async function loadLedger(db: Queries, club: ClubRow): Promise<Ledger> {
  const rows = await db
    .selectFrom('entries')
    .select(['id', 'revision', 'basis', 'result'])
    .where('club', '=', club.id)
    .orderBy('id')
    .execute();
  const slots = rows.map((row) => ({ ...row, result: resultOf(row.result) }));
  return { name: club.name, slots, aliases: JSON.parse(club.aliases) };
}

export async function storeUpdate(
  db: Queries,
  club: string,
  revision: number,
  { name, aliases, slots }: Update,
): Promise<void> {
  await db
    .updateTable('clubs')
    .set({ name, revision, aliases: JSON.stringify(aliases) })
    .where('id', '=', club)
    .execute();
  for (const batch of batchesOf(slots)) {
    await db
      .insertInto('entries')
      .values(batch.map((slot) => ({ ...slot, club, revision, result: textOf(slot.result) })))
      .onConflict((conflict) =>
        conflict.columns(['club', 'id']).doUpdateSet(({ ref }) => ({
          revision: ref('excluded.revision'),
          basis: ref('excluded.basis'),
          result: ref('excluded.result'),
        })),
      )
      .execute();
  }
}

export async function storeEffect(
  db: Queries,
  club: string,
  origin: number,
  { deed, touches, shift }: Effect,
): Promise<void> {
  const texts = { deed: JSON.stringify(deed), alias_shift: JSON.stringify(shift) };
  await db
    .insertInto('deeds')
    .values({ club, origin, type: deed.type, ...texts, latest: origin, stands: 1 })
    .execute();
  for (const batch of batchesOf(touches)) {
    const rows = batch.map(({ id, prior, before, after }) => ({
      club,
      origin,
      entry: id,
      prior,
      old_result: textOf(before),
      new_result: textOf(after),
    }));
    await db.insertInto('touches').values(rows).execute();
  }
}

export async function loadEffect(db: Queries, row: Tables['deeds']): Promise<Effect> {
  const rows = await db
    .selectFrom('touches')
    .select(['entry', 'prior', 'old_result', 'new_result'])
    .where('club', '=', row.club)
    .where('origin', '=', row.origin)
    .orderBy('entry')
    .execute();
  const touches = rows.map(({ entry, prior, old_result, new_result }) => ({
    id: entry,
    prior,
    before: resultOf(old_result),
    after: resultOf(new_result),
  }));
  return { deed: JSON.parse(row.deed), touches, shift: JSON.parse(row.alias_shift) };
}
