// The step to version 3 that SQL cannot do: each club's names become members.

import { sql } from 'kysely';
import { localDay } from '../../club/day.ts';
import { ledgerFromNames, type NamedDeed } from '../../club/ledger/from-names.ts';
import { sizeOf } from '../../club/ledger/update.ts';
import type { Deed } from '../../club/protocol.ts';
import type { MatchResult } from '../../club/result.ts';
import type { Queries } from './engine.ts';
import {
  memberRows,
  parsedOrNull,
  putRows,
  type RowBatch,
  rowBatches,
  shiftText,
  slotRows,
  touchRows,
} from './ledger-rows.ts';

async function namedDeed(
  db: Queries,
  club: string,
  origin: number,
  at: string,
): Promise<NamedDeed> {
  const row = await db
    .selectFrom('deeds')
    .select(['deed', 'member_shift'])
    .where('club', '=', club)
    .where('origin', '=', origin)
    .executeTakeFirstOrThrow();
  const deed: Deed = JSON.parse(row.deed);
  const query = db
    .selectFrom('touches')
    .select(['entry', 'new_result'])
    .where('club', '=', club)
    .where('origin', '=', origin)
    .orderBy('entry');
  const touches = ('from' in deed ? [] : await query.execute()).map(({ entry, new_result }) => ({
    id: entry,
    after: parsedOrNull<MatchResult>(new_result),
  }));
  const addedAliases = JSON.parse(row.member_shift).added;
  return { deed, day: localDay(new Date(at)), touches, addedAliases };
}

async function convertClub(db: Queries, club: string, aliases: string): Promise<void> {
  const changes = await db
    .selectFrom('changes')
    .selectAll()
    .where('club', '=', club)
    .orderBy('number')
    .execute();
  const entries = await db
    .selectFrom('entries')
    .select(['id', 'revision', 'result'])
    .where('club', '=', club)
    .orderBy('id')
    .execute();
  const { members, slots, effects } = await ledgerFromNames({
    changes: changes.map((change) => ({ ...change, reverses: change.reverses === 1 })),
    deed: (origin) => namedDeed(db, club, origin, changes[origin - 1]?.made_at ?? ''),
    slots: entries.map((entry) => ({ ...entry, result: parsedOrNull<MatchResult>(entry.result) })),
    aliases: JSON.parse(aliases),
  });

  async function put(batches: Iterable<RowBatch>): Promise<void> {
    for (const batch of batches) await putRows(db, club, batch);
  }
  await put(rowBatches('members', memberRows(members)));
  await put(rowBatches('entries', slotRows(slots)));
  await db.deleteFrom('touches').where('club', '=', club).execute();
  for (const [origin, effect] of effects) {
    await put(rowBatches('touches', touchRows(origin, effect.touches)));
    await db
      .updateTable('deeds')
      .set({ member_shift: shiftText(effect) })
      .where('club', '=', club)
      .where('origin', '=', origin)
      .execute();
  }
  const size = { slots: slots.length, ...sizeOf(slots) };
  await db.updateTable('clubs').set(size).where('id', '=', club).execute();
}

export async function giveMembers(db: Queries): Promise<void> {
  const clubs = sql<{ id: string; aliases: string }>`select id, aliases from clubs`;
  for (const { id, aliases } of (await clubs.execute(db)).rows) await convertClub(db, id, aliases);
  await sql`alter table clubs drop column aliases`.execute(db);
}
