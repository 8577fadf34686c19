// A ledger's slots, members and effects, to and from their rows.

import type { Effect, MemberRow, Slot, StoredResult, Touch } from '../../club/ledger/ledger.ts';
import { batchesOf, type Queries, type Tables } from './engine.ts';

export function parsedOrNull<Value = StoredResult>(text: string | null): Value | null {
  return text === null ? null : JSON.parse(text);
}

function textOf(result: StoredResult | null): string | null {
  return result && JSON.stringify(result);
}

export function slotOf(row: Omit<Tables['entries'], 'club' | 'day'>): Slot {
  const { id, revision, basis, result, original } = row;
  return { id, revision, basis, result: parsedOrNull(result), original: parsedOrNull(original) };
}

export function memberOf(row: Tables['members']): MemberRow {
  const { id, name, merged_into: into, former, uses, revision, basis } = row;
  return { id, name, into, former: JSON.parse(former), uses, revision, basis };
}

export function touchOf({ entry, prior, old_result, new_result }: Tables['touches']): Touch {
  return { id: entry, prior, before: parsedOrNull(old_result), after: parsedOrNull(new_result) };
}

export function shiftText({ label, formers }: Effect): string {
  return JSON.stringify({ label, formers });
}

export async function writeSlots(db: Queries, club: string, slots: readonly Slot[]): Promise<void> {
  for (const batch of batchesOf(slots)) {
    const rows = batch.map(({ result, original, ...slot }) => ({
      ...slot,
      club,
      day: result?.date ?? null,
      result: textOf(result),
      original: textOf(original),
    }));
    await db
      .insertInto('entries')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['club', 'id']).doUpdateSet(({ ref }) => ({
          revision: ref('excluded.revision'),
          basis: ref('excluded.basis'),
          day: ref('excluded.day'),
          result: ref('excluded.result'),
          original: ref('excluded.original'),
        })),
      )
      .execute();
  }
}

export async function writeMembers(
  db: Queries,
  club: string,
  members: readonly MemberRow[],
): Promise<void> {
  for (const batch of batchesOf(members)) {
    const rows = batch.map(({ into, former, ...member }) => ({
      ...member,
      club,
      merged_into: into,
      former: JSON.stringify(former),
    }));
    await db
      .insertInto('members')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['club', 'id']).doUpdateSet(({ ref }) => ({
          name: ref('excluded.name'),
          merged_into: ref('excluded.merged_into'),
          former: ref('excluded.former'),
          uses: ref('excluded.uses'),
          revision: ref('excluded.revision'),
          basis: ref('excluded.basis'),
        })),
      )
      .execute();
  }
}

export async function writeTouches(
  db: Queries,
  club: string,
  origin: number,
  touches: readonly Touch[],
): Promise<void> {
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
