import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../cards/random.ts';
import { BOT_LEVELS } from '../../engine/bot.ts';
import { dealRequest } from '../../engine/match.ts';
import { randomDeal } from '../../engine/testing/playing.ts';
import { shortOfTime } from '../../search/testing/patience.ts';
import { GAME_IDS, GAMES } from '../list.ts';
import { chooseMove } from './bundled.ts';
import { BOTS } from './list.ts';

function requestIn(game, deal) {
  return dealRequest(game, deal, game.toAct(deal)[0]);
}

/** The same deal for the seat to act, with the other hands dealt anew. */
function redealt(game, deal, random) {
  const [seat] = game.toAct(deal);
  const hidden = shuffled(deal.hands.filter((_, each) => each !== seat).flat(), random);
  const hands = deal.hands.map((hand, each) => {
    return each === seat ? hand : hidden.splice(0, hand.length);
  });
  return { seat, deal: { ...deal, hands } };
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = GAMES[id];

  it.each(BOT_LEVELS)('%s always moves legally, under any house rules', (level) => {
    const random = seededRandom(level);
    const deals = ['hard', 'expert'].includes(level) ? 4 : 30;
    for (let seed = 0; seed < deals; seed++) {
      const totals = Array.from({ length: game.seats }, () => random.below(30));
      const standing = seed % 2 === 0 ? {} : { totals, dealsLeft: seed % 3 };
      for (const deal of randomDeal(game, `${level}${seed}`).states.slice(0, -1)) {
        const request = { ...requestIn(game, deal), ...standing };
        const choice = chooseMove(level, request, random, shortOfTime(32));
        expect(game.apply(deal, { ...choice, seat: request.seat }).error).toBeUndefined();
      }
    }
  });

  it.each(BOT_LEVELS)(
    '%s moves the same however hidden cards lie and lists are ordered',
    (level) => {
      const random = seededRandom('peek');
      const move = (request) => chooseMove(level, request, seededRandom('same'), shortOfTime(32));
      for (const deal of randomDeal(game, 'peek').states.slice(0, -1)) {
        const other = redealt(game, deal, random);
        const request = dealRequest(game, other.deal, other.seat);
        const reordered = {
          ...request,
          hand: shuffled(request.hand, random),
          legal: shuffled(request.legal, random),
          drawn: undefined,
        };
        expect(move(reordered)).toEqual(move(requestIn(game, deal)));
      }
    },
  );

  it('hard plays as medium does when it has no time at all', () => {
    for (const deal of randomDeal(game, 'hurry').states.slice(0, -1)) {
      const request = requestIn(game, deal);
      const choice = chooseMove('hard', request, seededRandom(1), { outOfTime: () => true });
      expect(choice).toEqual(chooseMove('medium', request, seededRandom(1)));
    }
  });
});

it('counts 26 points for each random deal of Hearts, and 52 more for a moon', () => {
  const moons = (BOTS.hearts.playOutAtRandom(5000, seededRandom(1)) - 26 * 5000) / 52;
  expect(Number.isInteger(moons)).toBe(true);
  expect(moons).toBeGreaterThan(0);
  expect(moons).toBeLessThan(500);
});

it('counts a few points for each random deal of Sprøyte', () => {
  const mean = BOTS.sproyte.playOutAtRandom(5000, seededRandom(1)) / 5000;
  expect(mean).toBeGreaterThan(1);
  expect(mean).toBeLessThan(8);
});
