// What people ask of a table in play. Each gives the event, or null if all is so already.
import { sortCards } from '../cards/card.ts';
import type { Choice } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import { isDecided } from '../table/own-event.ts';
import { actionEvent } from '../table/state.ts';
import { assertRoomFor, startedTable } from './access.ts';
import type { Happening } from './events.ts';
import { MS_BETWEEN_PHRASES } from './limits.ts';
import { type Move, type Phrase, TableError, type Whereabouts } from './protocol.ts';
import { isOver, type Receipt, type Room, seatOf } from './room.ts';

function spelt(choice: Choice): string {
  return 'card' in choice ? choice.card : `[${sortCards(choice.cards)}]`;
}

function receiptFor(room: Room, seat: Seat, id: string): Receipt | null {
  let receipt = room.receipts;
  while (receipt && (receipt.id !== id || receipt.action.seat !== seat)) receipt = receipt.earlier;
  return receipt;
}

export function makeMove(room: Room, seat: Seat, move: Move): Happening | null {
  const receipt = receiptFor(room, seat, move.id);
  if (receipt?.decision === move.decision && spelt(receipt.action) === spelt(move)) return null;
  if (receipt) throw new TableError('id-reused', 'This seat has used the id for another action');
  const { decisions, match } = startedTable(room);
  if (decisions[seat] !== move.decision || isDecided(match)) {
    throw new TableError('stale-decision', `The seat is not at decision ${move.decision}`);
  }
  return { type: 'match', event: actionEvent(seat, move), id: move.id };
}

export function sayPhrase(room: Room, seat: Seat, phrase: Phrase, now: number): Happening {
  assertRoomFor(room, 'say');
  if (Math.abs(now - (room.spokeAt[seat] ?? Number.NEGATIVE_INFINITY)) < MS_BETWEEN_PHRASES) {
    throw new TableError('too-many-requests', 'Wait a moment before the next phrase');
  }
  return { type: 'say', seat, phrase };
}

export function callStandIn(
  room: Room,
  asker: Seat,
  seat: Seat,
  whereabouts: readonly (Whereabouts | null)[],
): Happening | null {
  startedTable(room);
  if (seat === asker) throw new TableError('conflict', 'Only the others may call a bot');
  if (room.standIns.includes(asker)) throw new TableError('conflict', 'A bot plays your seat');
  if (room.standIns.includes(seat)) return null;
  if (isOver(room)) throw new TableError('conflict', 'The match is over');
  if (whereabouts[seat] === 'away') return { type: 'stand-in', seat };
  throw new TableError('conflict', 'A bot may play only for one who has been away a minute');
}

export function takeSeatBack(room: Room, seat: Seat | null): Happening | null {
  return seat !== null && room.standIns.includes(seat) ? { type: 'return', seat } : null;
}

export function reissueToken(room: Room, seat: Seat, tokenHash: string): Happening | null {
  const holder = seatOf(room, tokenHash);
  if (holder === seat) return null;
  if (holder !== null) throw new TableError('conflict', 'The token is in use');
  assertRoomFor(room, 'reissue');
  return { type: 'reissue', seat, tokenHash };
}
