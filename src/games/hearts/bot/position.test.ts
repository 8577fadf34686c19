import { expect, it } from 'vitest';
import { seededRandom } from '../../../cards/random.ts';
import { randomRules } from '../../../engine/testing/playing.ts';
import { expectSameDeal } from '../../../search/testing/differential.ts';
import { heartsGame } from '../rules/game.ts';
import { heartsDeal, wholeSuit } from '../rules/testing/hands.ts';
import { randomHeartsPlayer } from './beginner.ts';
import { ClubPlayer } from './club-player.ts';
import { heartsForm, legalCards, scoreInto } from './position.ts';

function compare(deal, random, makePlayer) {
  const form = heartsForm(deal.rules);
  const fast = {
    form,
    player: makePlayer(form, random),
    legalCards: (position) => legalCards(position, form),
    scoreInto: (points, position) => scoreInto(points, position, deal.rules),
  };
  return expectSameDeal(heartsGame, deal, fast, random.below(53));
}

function shootingPlayer(form, random) {
  return Object.assign(new ClubPlayer(form), { shooter: random.below(4) });
}

function anyDeal(random) {
  return heartsGame.start(randomRules(heartsGame, random), {
    ...heartsGame.shuffle(null, random),
    pass: 'none',
  });
}

it('agrees with the readable rules in random play, under every option', () => {
  const random = seededRandom('random');
  for (let deal = 0; deal < 150; deal++) compare(anyDeal(random), random, randomHeartsPlayer);
});

it('agrees with the readable rules when a seat goes for the moon', () => {
  const random = seededRandom('moon');
  const deals = Array.from({ length: 200 }, () => compare(anyDeal(random), random, shootingPlayer));
  const moons = deals.filter((deal) => heartsGame.outcome(deal).moon !== null);
  expect(new Set(moons.map((deal) => deal.rules.moon))).toEqual(new Set(['add', 'subtract']));
});

it.each([
  ['nothing but points', ['2C', `${wholeSuit('H').slice(3)} QS`, '', '']],
  ['only points after the first trick', ['2C', `${wholeSuit('H').slice(6)} QS AC`, '', '']],
  ['only hearts after the first trick', ['2C', `${wholeSuit('H').slice(3)} AC`, '', '']],
])('agrees with the readable rules when a hand holds %s', (_name, hands) => {
  const random = seededRandom('freak');
  for (let deal = 0; deal < 10; deal++) {
    const start = heartsDeal(hands, randomRules(heartsGame, random));
    compare(start, random, deal % 2 === 0 ? randomHeartsPlayer : shootingPlayer);
  }
});
