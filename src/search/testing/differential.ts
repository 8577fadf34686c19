import { expect } from 'vitest';
import { sortCards } from '../../cards/card.ts';
import { dealRequest } from '../../engine/match.ts';
import { unwrap } from '../../engine/refusal.ts';
import { decode } from '../codes.ts';
import { positionOf, watched } from './mirror.ts';

/**
 * Plays a deal both by the readable rules and on the fast position: its first `singly` cards by
 * `play` and the rest by `playOut`. They must agree on every turn, legal card and point.
 */
export function expectSameDeal(game, start, { form, player, legalCards, scoreInto }, singly) {
  const ranking = game.ranking(game.view(start, 0));
  const position = positionOf(game, start, form);
  let deal = start;

  function mirror(_position, card) {
    const seat = position.turn;
    expect([seat]).toEqual(game.toAct(deal));
    const legal = sortCards(legalCards(position).map((code) => decode(code, ranking)));
    expect(legal).toEqual(dealRequest(game, deal, seat).legal);
    deal = unwrap(game.apply(deal, { seat, card }));
  }

  const mirrored = watched(player, ranking, mirror);
  for (let played = 0; played < singly; played++) position.play(position.choiceOf(mirrored));
  position.playOut(mirrored);
  // `playOut` asks nobody in the last trick.
  for (let [seat] = game.toAct(deal); seat !== undefined; [seat] = game.toAct(deal)) {
    expect(deal.hands[seat]).toHaveLength(1);
    deal = unwrap(game.apply(deal, { seat, card: deal.hands[seat][0] }));
  }

  const points = new Float64Array(game.seats);
  scoreInto(points, position);
  expect([...points]).toEqual(game.outcome(deal).points);
  return deal;
}
