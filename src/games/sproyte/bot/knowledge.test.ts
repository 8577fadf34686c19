import { expect, it } from 'vitest';
import { suitOf } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { randomDeal } from '../../../engine/testing/playing.ts';
import { decode } from '../../../search/codes.ts';
import { Dice } from '../../../search/dice.ts';
import { sproyteGame } from '../rules/game.ts';
import { exchanging, sproyteDeal } from '../rules/testing/hands.ts';
import { layoutsFor } from './knowledge.ts';
import { seenBy, sproyteForm } from './position.ts';

function imaginedHands(deal, seat, count) {
  const view = sproyteGame.view(deal, seat);
  const layouts = layoutsFor(view, sproyteForm(view.rules, view.cut), seenBy(view));
  const dice = new Dice(seededRandom('hands'));
  const ranking = sproyteGame.ranking(view);
  return Array.from({ length: count }, () => {
    const layout = seenBy(view);
    layouts.dealInto(layout, dice);
    return [0, 1, 2].map((each) => layout.handOf(each).map((code) => decode(code, ranking)));
  });
}

it('never imagines its own discards in a hand, nor a suit that a seat has failed to follow', () => {
  for (let seed = 0; seed < 30; seed++) {
    const deal = randomDeal(sproyteGame, seed).states[5 + seed];
    const [seat] = sproyteGame.toAct(deal);
    const { discards } = sproyteGame.view(deal, seat);
    for (const hands of imaginedHands(deal, seat, 5)) {
      expect(hands.map((hand) => hand.length)).toEqual(deal.hands.map((hand) => hand.length));
      expect(hands.flat().filter((card) => discards.includes(card))).toEqual([]);
      for (const [index, play] of deal.plays.entries()) {
        const led = suitOf(deal.plays[index - (index % 3)].card);
        if (suitOf(play.card) !== led) expect(hands[play.seat].map(suitOf)).not.toContain(led);
      }
    }
  }
});

it.each([
  ['grand', 'KS', 'AS', '2S'],
  ['nullo', '3S', '2S', 'AS'],
  ['trumf', '7S', '2S', '2H'],
])('expects the others to have kept the cards that suit %s', (_mode, cut, good, bad) => {
  const layouts = imaginedHands(exchanging(sproyteDeal({ cut }), 3, 8, 5), 0, 300);
  const timesHeld = (card) => layouts.filter((hands) => hands.flat().includes(card)).length;
  expect(timesHeld(good)).toBeGreaterThan(1.5 * timesHeld(bad));
});
