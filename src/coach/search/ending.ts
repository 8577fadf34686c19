// Plays one layout to its end, and notes each trick on the way.
import { at } from '../../cards/at.ts';
import { SUITS } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Ending, PlayedTrick } from '../../games/common/coach.ts';
import { type Code, NO_CARD, suitIn } from '../../search/codes.ts';
import type { Playout } from '../../search/expert/playout.ts';
import type { Position } from '../../search/position.ts';

/** `position` stands just after the trick. */
function trickOf(cards: readonly Code[], own: Code, seat: Seat, position: Position): PlayedTrick {
  const led = suitIn(at(cards, 0));
  const isWon = position.turn === seat;
  let isTop = suitIn(own) === led;
  let worth = 0;
  for (const card of cards) {
    isTop &&= suitIn(card) !== led || card <= own;
    worth += position.worth[card] as number;
  }
  const suit = at(SUITS, suitIn(own));
  return { led: at(SUITS, led), suit, isWon, isRuffed: isTop && !isWon, worth };
}

export interface LineOfPlay {
  /** The cards that lie in the trick. */
  readonly onTable: readonly Code[];
  /** The choice of the seat to move, if that is not left to `moveIn`. */
  readonly moves: readonly Code[];
  moveIn(playout: Playout): Code;
}

export function playToEnd(playout: Playout, { onTable, moves, moveIn }: LineOfPlay): Ending {
  const { position, swapping } = playout;
  const seat = position.turn;
  const tricks: PlayedTrick[] = [];
  let cards = [...onTable];
  let own = NO_CARD;

  function make(move: Code): void {
    if (!playout.swapping) cards.push(move);
    if (position.turn === seat) own = move;
    playout.make(move);
    if (cards.length < position.seats) return;
    tricks.push(trickOf(cards, own, seat, position));
    cards = [];
  }

  for (const move of moves) make(move);
  while (position.placed > 0 || !playout.isOver()) make(moveIn(playout));

  const points = new Float64Array(position.seats);
  playout.scoreInto(points);
  const now = swapping ? null : (tricks.shift() ?? null);
  const takings = position.taken(seat);
  return { seat, points, takings, shooter: playout.shooter(), now, later: tricks };
}
