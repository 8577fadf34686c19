// What people ask of a table in play. Each gives the event, or null if all is so already.
import { sortCards } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import { isDecided } from '../../table/own-event.ts';
import { actionEvent } from '../../table/state.ts';
import {
  type MoveCommand,
  type Pace,
  type Phrase,
  TableError,
  type Whereabouts,
} from '../protocol.ts';
import { assertBelowLimit, assertNotOver, startedTable } from './access.ts';
import { MS_BETWEEN_PHRASES } from './limits.ts';
import type { UntimedEvent } from './log.ts';
import type { OnlineTable, RememberedMove } from './online-table.ts';

function spelt(choice: Choice): string {
  return 'card' in choice ? choice.card : `[${sortCards(choice.cards)}]`;
}

function receiptFor(state: OnlineTable, seat: Seat, id: string): RememberedMove | null {
  let receipt = state.receipts;
  while (receipt && (receipt.id !== id || receipt.action.seat !== seat)) receipt = receipt.earlier;
  return receipt;
}

export function makeMove(state: OnlineTable, seat: Seat, move: MoveCommand): UntimedEvent | null {
  const receipt = receiptFor(state, seat, move.id);
  if (receipt?.decision === move.decision && spelt(receipt.action) === spelt(move)) return null;
  if (receipt) throw new TableError('id-reused', 'This seat has used the id for another action');
  const { decisions, match } = startedTable(state);
  if (decisions[seat] !== move.decision || isDecided(match)) {
    throw new TableError('stale-decision', `The seat is not at decision ${move.decision}`);
  }
  return { type: 'match', event: actionEvent(seat, move), id: move.id };
}

export function sayPhrase(
  state: OnlineTable,
  seat: Seat,
  phrase: Phrase,
  now: number,
): UntimedEvent {
  assertBelowLimit(state, 'say');
  if (Math.abs(now - (state.spokeAt[seat] ?? Number.NEGATIVE_INFINITY)) < MS_BETWEEN_PHRASES) {
    throw new TableError('too-many-requests', 'Wait a moment before the next phrase');
  }
  return { type: 'say', seat, phrase };
}

const TOO_LONG: Readonly<Record<Pace, string>> = {
  live: 'has been away a minute',
  slow: 'has kept the table waiting three days, and was warned a day ago',
};

export function callStandIn(
  state: OnlineTable,
  asker: Seat,
  seat: Seat,
  whereabouts: readonly (Whereabouts | null)[],
): UntimedEvent | null {
  startedTable(state);
  if (seat === asker) throw new TableError('conflict', 'Only the others may call a bot');
  if (state.standIns.includes(asker)) throw new TableError('conflict', 'A bot plays your seat');
  if (state.standIns.includes(seat)) return null;
  assertNotOver(state);
  if (whereabouts[seat] === 'away') return { type: 'stand-in', seat };
  throw new TableError('conflict', `A bot may play only for one who ${TOO_LONG[state.pace]}`);
}

export function takeSeatBack(state: OnlineTable, seat: Seat | null): UntimedEvent | null {
  return seat !== null && state.standIns.includes(seat) ? { type: 'return', seat } : null;
}

export function setForced(state: OnlineTable, seat: Seat, on: boolean): UntimedEvent | null {
  if ((state.chairs[seat]?.playsForced ?? false) === on) return null;
  assertBelowLimit(state, 'forced');
  return { type: 'forced', seat, on };
}
