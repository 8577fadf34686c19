import type { Card } from '../../cards/card.ts';
import type { Game } from '../../engine/game.ts';
import type { Replayed } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';
import { finishedTricks, openTrick, type Play } from '../../engine/trick.ts';
import { arrangeHand, suitOrder } from '../table/hand-layout.ts';

/** What a seat had before it at one decision. */
export interface Situation {
  /** Sorted as at the table. */
  readonly hand: readonly Card[];
  readonly trick: readonly Play[];
  /** Counted from 1. */
  readonly trickNumber: number;
  readonly tricksWon: number;
  /** The card that sets a Sprøyte deal's mode. */
  readonly cut: Card | null;
}

/** Just before that play, or with none, before the seat's pass or exchange. */
export function situationAt(game: Game, { deal }: Replayed, seat: Seat, play?: number): Situation {
  const ranking = game.ranking(game.view(deal, seat));
  const before = deal.plays.slice(0, play ?? 0);
  const toCome = deal.plays.slice(play).filter((later) => later.seat === seat);
  const held = play === undefined ? (deal.setup.hands[seat] ?? []) : toCome.map(({ card }) => card);
  const tricks = finishedTricks(before, game.seats, ranking);
  return {
    hand: arrangeHand(held, suitOrder(held), ranking),
    trick: openTrick(before, game.seats),
    trickNumber: tricks.length + 1,
    tricksWon: tricks.filter(({ winner }) => winner === seat).length,
    cut: 'cut' in deal.setup ? (deal.setup.cut as Card) : null,
  };
}
