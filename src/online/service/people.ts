// Who sits where, and who hosts. Each gives the event, or null if all is so already.
import { at } from '../../cards/at.ts';
import type { Seat } from '../../engine/seats.ts';
import type { FaceId } from '../../words/faces.ts';
import { TableError, type Whereabouts } from '../protocol.ts';
import { assertBelowLimit, assertLobby, assertNotOver, startedTable } from './access.ts';
import { distinctName, findSeat, hostSeat, isPerson, namesBeside, seatNamed } from './chairs.ts';
import { TAKE_OVER_AFTER_MS } from './limits.ts';
import type { UntimedEvent } from './log.ts';
import { type OnlineTable, seatOf } from './online-table.ts';

export function reissueToken(
  state: OnlineTable,
  seat: Seat,
  tokenHash: string,
): UntimedEvent | null {
  const holder = seatOf(state, tokenHash);
  if (holder === seat) return null;
  if (holder !== null || tokenHash === state.hostHash) {
    throw new TableError('conflict', 'The token is in use');
  }
  assertBelowLimit(state, 'reissue');
  return { type: 'reissue', seat, tokenHash };
}

export function rename(state: OnlineTable, seat: Seat, name: string): UntimedEvent | null {
  const chair = state.chairs[seat];
  if (!chair || !isPerson(chair)) throw new TableError('conflict', 'No person has that seat');
  if (chair.name === name) return null;
  assertNotOver(state);
  if (distinctName(name, namesBeside(state.chairs, seat)) !== name) {
    throw new TableError('conflict', 'Another at the table has that name');
  }
  assertBelowLimit(state, 'rename');
  return { type: 'rename', seat, name };
}

export function setFace(state: OnlineTable, seat: Seat, face: FaceId): UntimedEvent | null {
  if (state.chairs[seat]?.face === face) return null;
  assertNotOver(state);
  assertBelowLimit(state, 'face');
  return { type: 'face', seat, face };
}

export function offerSeat(state: OnlineTable, seat: Seat, on: boolean): UntimedEvent | null {
  startedTable(state);
  if (state.offered.includes(seat) === on) return null;
  assertNotOver(state);
  if (!state.chairs[seat]?.bot) throw new TableError('conflict', "That is not a bot's seat");
  assertBelowLimit(state, 'offer');
  return { type: 'offer', seat, on };
}

export function handOver(state: OnlineTable, seat: Seat | null): UntimedEvent | null {
  if (state.hostHash === null && hostSeat(state.chairs) === seat) return null;
  assertBelowLimit(state, 'host');
  return { type: 'host', seat, hostHash: null };
}

/** The person named or, without a name, the first who does not host yet. */
export function heirOf({ chairs }: OnlineTable, name: string | undefined): Seat | null {
  if (name !== undefined) return seatNamed(chairs, name);
  return findSeat(chairs, (chair) => isPerson(chair) && !chair.hosts) ?? hostSeat(chairs);
}

/** Null if no seat is known to host, as nobody can then tell whether the host is there. */
export function takeOverFrom(state: OnlineTable): number | null {
  if (state.table || !state.lobby || hostSeat(state.chairs) === null) return null;
  return state.arrangedAt + TAKE_OVER_AFTER_MS[state.pace];
}

/** So that guests do not wait for ever for a host who has walked off. */
export function takeOver(
  state: OnlineTable,
  seat: Seat,
  whereabouts: readonly (Whereabouts | null)[],
  now: number,
): UntimedEvent | null {
  if (at(state.chairs, seat).hosts) return null;
  assertLobby(state);
  const host = hostSeat(state.chairs);
  const isHostHere = host !== null && whereabouts[host] === 'here';
  if (isHostHere || now < (takeOverFrom(state) ?? Number.POSITIVE_INFINITY)) {
    throw new TableError('conflict', 'The host has not been away for long enough');
  }
  return handOver(state, seat);
}
