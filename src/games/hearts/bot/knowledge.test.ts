import { expect, it } from 'vitest';
import { cards, suitOf, without } from '../../../cards/card.ts';
import { seededRandom } from '../../../cards/random.ts';
import { unwrap } from '../../../engine/refusal.ts';
import { playInTurn, randomDeal } from '../../../engine/testing/playing.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { decode } from '../../../search/codes.ts';
import { Dice } from '../../../search/dice.ts';
import { Position } from '../../../search/position.ts';
import { heartsGame } from '../rules/game.ts';
import { receiverOf } from '../rules/pass.ts';
import { heartsDeal, wholeSuit } from '../rules/testing/hands.ts';
import { knowledgeOf } from './knowledge.ts';
import { heartsForm } from './position.ts';

function imaginedHands(deal, seat, count) {
  const form = heartsForm(deal.rules);
  const { known, layouts } = knowledgeOf(heartsGame.view(deal, seat), form);
  const dice = new Dice(seededRandom('hands'));
  return Array.from({ length: count }, () => {
    const layout = new Position(form);
    layout.copyFrom(known);
    layouts.dealInto(layout, dice);
    return [0, 1, 2, 3].map((each) => layout.handOf(each).map((c) => decode(c, PLAIN_RANKING)));
  });
}

it('imagines only hands with which every play so far was legal', () => {
  for (let seed = 0; seed < 40; seed++) {
    const deal = randomDeal(heartsGame, seed).states[8 + seed];
    const [seat] = heartsGame.toAct(deal);
    for (const hands of imaginedHands(deal, seat, 5)) {
      expect(hands.map((hand) => hand.length)).toEqual(deal.hands.map((hand) => hand.length));
      expect(hands[seat]).toEqual(deal.hands[seat]);
      const playedBy = (each) => deal.plays.filter((p) => p.seat === each).map((p) => p.card);
      const whole = hands.map((hand, each) => [...hand, ...playedBy(each)]);
      const start = heartsGame.start(deal.rules, { pass: 'none', hands: whole });
      deal.plays.reduce((before, play) => unwrap(heartsGame.apply(before, play)), start);
      const receiver = receiverOf(seat, deal.setup.pass);
      expect(without(deal.passes[seat] ?? [], whole[receiver])).toEqual([]);
    }
  }
});

it('knows that a heart on the first trick comes from a hand of nothing but points', () => {
  const start = heartsDeal(['2C', `${wholeSuit('H').slice(3)} QS`, '3C', '']);
  for (const hands of imaginedHands(playInTurn(heartsGame, start, cards('2C 3H')), 2, 20)) {
    expect(hands[1].filter((card) => suitOf(card) !== 'H' && card !== 'QS')).toEqual([]);
  }
});

it('knows that an unopened heart is led from a hand of nothing but hearts', () => {
  const start = heartsDeal(['2C', `${wholeSuit('H').slice(3)} AC`, '3C', '4C']);
  for (const hands of imaginedHands(
    playInTurn(heartsGame, start, cards('2C AC 3C 4C 3H')),
    2,
    20,
  )) {
    expect(new Set(hands[1].map(suitOf))).toEqual(new Set(['H']));
  }
});
