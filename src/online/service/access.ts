// Who may do what, and when. Each throws a `TableError` that says why not.

import type { Seat } from '../../engine/seats.ts';
import type { TableState } from '../../table/state.ts';
import { TableError } from '../protocol.ts';
import { EVENTS_OF_A_KIND } from './limits.ts';
import type { OnlineEvent } from './log.ts';
import { isOver, type OnlineTable, seatOf } from './online-table.ts';

export function ownSeat(state: OnlineTable, tokenHash: string | null): Seat {
  const seat = seatOf(state, tokenHash);
  if (seat === null) throw new TableError('wrong-token', "This takes a seat's present token");
  return seat;
}

/** Null for a spectator, which the host is too without a seat's token. */
export function viewerSeat(state: OnlineTable, tokenHash: string | null): Seat | null {
  return tokenHash === null || tokenHash === state.hostHash ? null : ownSeat(state, tokenHash);
}

export function assertHost(state: OnlineTable, tokenHash: string | null): void {
  const hostHashes = [state.hostHash, state.chairs.find(({ hosts }) => hosts)?.tokenHash];
  if (tokenHash === null || !hostHashes.includes(tokenHash)) {
    throw new TableError('wrong-token', "This takes the host's token");
  }
}

export function assertNotOver(state: OnlineTable): void {
  if (isOver(state)) throw new TableError('conflict', 'The match is over');
}

export function assertLobby(state: OnlineTable): void {
  if (state.table) throw new TableError('conflict', 'Play has started');
}

export function startedTable(state: OnlineTable): TableState {
  if (!state.table) throw new TableError('conflict', 'Play has not started');
  return state.table;
}

/** Keeps a table's log from growing without end. */
export function assertBelowLimit(state: OnlineTable, type: OnlineEvent['type']): void {
  if ((state.counts[type] ?? 0) < EVENTS_OF_A_KIND) return;
  throw new TableError('too-large', `A table takes at most ${EVENTS_OF_A_KIND} of these`);
}
