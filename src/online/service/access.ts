// Who may do what, when and how often. Each check throws a `TableError` that says why not.

import type { Seat } from '../../engine/seats.ts';
import type { TableState } from '../../table/state.ts';
import { TableError } from '../protocol.ts';
import type { OnlineEvent } from './log.ts';
import { type OnlineTable, seatOf } from './online-table.ts';

/** Phrases, changes in the lobby and reissued links at one table: so many of each. */
const EVENTS_OF_A_KIND = 2000;
export const MS_BETWEEN_PHRASES = 1500;
export const SPECTATORS = 50;
/** One more closes the oldest, which is most likely dead. */
export const SOCKETS_A_SEAT = 6;

/** Since a person was last heard from. A socket is heard at every beat. */
export const GONE_AFTER_MS = 25_000;
export const AWAY_AFTER_MS = 60_000;
/** Since a person's last socket closed. A reload is over sooner. */
export const LEFT_AFTER_MS = 5000;
/** One who is connected counts as away too, after keeping the table waiting this long. */
export const IDLE_AFTER_MS = 180_000;

/** A table that nobody watches or asks for leaves memory after this. */
export const UNLOAD_AFTER_MS = 30_000;
/** A bot's turn that has lain this long is taken to be left by a server that died. */
export const OVERDUE_AFTER_MS = 4000;
/** An overdue table that fails to load is tried ever more seldom, but at least this often. */
export const LONGEST_RETRY_MS = 600_000;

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
  if (tokenHash !== state.hostHash) {
    throw new TableError('wrong-token', "This takes the host's token");
  }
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
