import { at } from '../../cards/at.ts';
import { codeFor, decode, encode } from '../codes.ts';
import { Position } from '../position.ts';

/** A fast position with every hand of a deal whose first card is about to be led. */
export function positionOf(game, deal, form) {
  const ranking = game.ranking(game.view(deal, 0));
  const position = new Position(form);
  for (const [seat, hand] of deal.hands.entries()) {
    for (const card of hand) position.give(seat, encode(card, ranking));
  }
  position.turn = at(game.toAct(deal), 0);
  return position;
}

/** Wraps a player, and shows `watch` each card that it chooses. */
export function watched(player, ranking, watch) {
  return {
    follow(position, ranks) {
      const rank = player.follow(position, ranks);
      watch(position, decode(codeFor(position.led, rank), ranking));
      return rank;
    },
    leadOrDiscard(position) {
      const card = player.leadOrDiscard(position);
      watch(position, decode(card, ranking));
      return card;
    },
  };
}
