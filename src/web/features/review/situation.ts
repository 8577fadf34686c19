import type { Card } from '../../../cards/card.ts';
import type { Game, GameTypes } from '../../../engine/game.ts';
import type { Replayed } from '../../../engine/record.ts';
import type { Seat } from '../../../engine/seats.ts';
import { finishedTricks, openTrick, type Play } from '../../../engine/trick.ts';

/** What a seat had before it at one decision. */
export interface Situation {
  readonly hand: readonly Card[];
  readonly trick: readonly Play[];
  /** Counted from 1. */
  readonly trickNumber: number;
  readonly tricksWon: number;
  /** At the end of the deal. */
  readonly view: GameTypes['view'];
}

/** Just before that play, or with none, before the seat's pass or exchange. */
export function situationAt(game: Game, { deal }: Replayed, seat: Seat, play?: number): Situation {
  const view = game.view(deal, seat);
  const ranking = game.ranking(view);
  const before = deal.plays.slice(0, play ?? 0);
  const toCome = deal.plays.slice(play).filter((later) => later.seat === seat);
  const held = play === undefined ? (deal.setup.hands[seat] ?? []) : toCome.map(({ card }) => card);
  const tricks = finishedTricks(before, game.seats, ranking);
  return {
    hand: held,
    trick: openTrick(before, game.seats),
    trickNumber: tricks.length + 1,
    tricksWon: tricks.filter(({ winner }) => winner === seat).length,
    view,
  };
}
