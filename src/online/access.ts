// Who may do what, and when. Each throws a `TableError` that says why not.
import type { Seat } from '../engine/seats.ts';
import type { TableState } from '../table/state.ts';
import type { RoomEvent } from './events.ts';
import { EVENTS_OF_A_KIND } from './limits.ts';
import { TableError } from './protocol.ts';
import { type Room, seatOf } from './room.ts';

export function ownSeat(room: Room, tokenHash: string | null): Seat {
  const seat = seatOf(room, tokenHash);
  if (seat === null) throw new TableError('wrong-token', "This takes a seat's present token");
  return seat;
}

/** Null for a spectator, which the host is too without a seat's token. */
export function viewerSeat(room: Room, tokenHash: string | null): Seat | null {
  return tokenHash === null || tokenHash === room.hostHash ? null : ownSeat(room, tokenHash);
}

export function assertHost(room: Room, tokenHash: string | null): void {
  if (tokenHash !== room.hostHash) {
    throw new TableError('wrong-token', "This takes the host's token");
  }
}

export function assertLobby(room: Room): void {
  if (room.table) throw new TableError('conflict', 'Play has started');
}

export function startedTable(room: Room): TableState {
  if (!room.table) throw new TableError('conflict', 'Play has not started');
  return room.table;
}

/** Keeps a table's log from growing without end. */
export function assertRoomFor(room: Room, type: RoomEvent['type']): void {
  if ((room.counts[type] ?? 0) < EVENTS_OF_A_KIND) return;
  throw new TableError('too-large', `A table takes at most ${EVENTS_OF_A_KIND} of these`);
}
