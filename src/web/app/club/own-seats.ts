// Which of the club's tables this browser has a seat at.
import { useEffect } from 'react';
import type { Seat } from '../../../engine/seats.ts';
import type { ListedTable } from '../../../online/listed-table.ts';
import { knownTable } from '../../features/online/data/known-tables.ts';
import { followRematches } from '../../features/online/data/seating.ts';

export type OwnPart = 'play' | 'open' | 'sit' | 'watch';

/** What the reader can do at a table, by the seats that this browser holds. */
export function partAt({ id, seats, waits }: ListedTable): OwnPart {
  const { token, hostToken, name, seat: own } = knownTable(id) ?? {};
  const isOwn = (seat: Seat): boolean =>
    own === undefined ? seats[seat]?.name === name : seat === own;
  if (token && waits.some(({ seat }) => isOwn(seat))) return 'play';
  if ((token && own !== null) || hostToken) return 'open';
  return seats.some(({ isOpen }) => isOpen) ? 'sit' : 'watch';
}

/** A match that is new to this browser may be the rematch of one where it has a seat. */
export function useRematches(listed: readonly ListedTable[]): void {
  const ids = listed.flatMap(({ id, totals }) => (totals ? id : []));
  const matches = ids.sort().join(' ');

  useEffect(() => {
    if (matches && !matches.split(' ').every(knownTable)) void followRematches();
  }, [matches]);
}
