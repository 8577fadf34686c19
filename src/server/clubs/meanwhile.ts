// What has happened since a change, which its undo must take into account.
import type { Alias } from '../../club/names.ts';
import type { Queries } from '../db/engine.ts';
import { changesOf } from './rows.ts';

/** What leads from the players' names at that change to their present ones, in order. */
export async function renamesAfter(db: Queries, club: string, change: number): Promise<Alias[]> {
  const rows = await changesOf(db, club)
    .select(['deeds.origin', 'type', 'deed', 'stands', 'reverses', 'latest'])
    .where('number', '>', change)
    .where('type', 'in', ['rename-player', 'merge-players'])
    .orderBy('number', 'desc')
    .execute();
  // The earliest row of each stays. If that took the deed back, it stood before.
  const earliest = new Map(rows.map((row) => [row.origin, row]));
  return [...earliest.values()]
    .filter(({ stands, reverses }) => stands !== reverses)
    .sort((a, b) => a.stands - b.stands || (a.stands ? a.origin - b.origin : a.latest - b.latest))
    .flatMap(({ type, deed, stands }) => {
      const { from, to }: Alias = JSON.parse(deed);
      if (stands) return [{ from, to }];
      // Nothing tells which of two merged players a result was of.
      return type === 'merge-players' ? [] : [{ from: to, to: from }];
    });
}

/** The slots added, or added again, after the change, each with its deed's type. */
export async function arrivalsAfter(
  db: Queries,
  club: string,
  change: number,
): Promise<Map<number, string>> {
  const rows = await changesOf(db, club)
    .innerJoin('touches', (join) =>
      join
        .onRef('touches.club', '=', 'changes.club')
        .onRef('touches.origin', '=', 'changes.origin'),
    )
    .select(['entry', 'reverses', 'type'])
    .where('number', '>', change)
    .where('old_result', 'is', null)
    .orderBy('number', 'desc')
    .execute();
  // The earliest row of each stays. If that took the result away, it was there before.
  const earliest = new Map(rows.map((row) => [row.entry, row]));
  const arrived = [...earliest.values()].filter(({ reverses }) => reverses === 0);
  return new Map(arrived.map(({ entry, type }) => [entry, type]));
}
