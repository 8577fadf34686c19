import { expect, it } from 'vitest';
import { defaultRules } from '../../engine/options.ts';
import { GAME_IDS, GAMES } from '../../games/list.ts';
import { DuelStanding, duel, setupOf } from './duel.ts';

const termsOf = (game) => ({ game, rules: defaultRules(GAMES[game].options), seed: 5 });

function watchful() {
  const hands = [];
  function decide(request) {
    if (request.ask === 'play') return { choice: { card: request.legal[0] }, cpuMs: 0 };
    hands.push(request.hand);
    return { choice: { cards: request.legal.slice(0, 3) }, cpuMs: 0 };
  }
  return { name: 'watchful', decide, hands };
}

it.each(GAME_IDS)('gives each side every hand of a shuffle once in %s', async (game) => {
  const sides = [watchful(), watchful()];
  const [a, b] = await duel(termsOf(game), sides, 0);
  const dealt = setupOf(termsOf(game), 0).hands.toSorted();
  expect(sides.map(({ hands }) => hands.toSorted())).toEqual([dealt, dealt]);
  expect(a).toEqual(b);
});

it.each([
  ['hearts', 'pass', 4],
  ['sproyte', 'dealer', 3],
])('rotates %s by its %s', (game, field, period) => {
  const values = Array.from({ length: 30 }, (_, index) => setupOf(termsOf(game), index)[field]);
  expect(new Set(values.slice(0, period)).size).toBe(period);
  expect(values.slice(period)).toEqual(values.slice(0, -period));
});

it('takes means per seat, and the standard error over shuffles', () => {
  const standing = new DuelStanding(4);
  const add = (...points) => standing.add(points.map((each) => ({ points: each })));
  add(30, 22);
  expect(standing.standardError).toBeNull();
  add(26, 26);
  add(34, 18);
  // The differences are 2, 0 and 4 a seat, whose standard deviation is 2.
  expect([standing.meanOf(0), standing.meanOf(1), standing.difference]).toEqual([7.5, 5.5, 2]);
  expect(standing.standardError).toBeCloseTo(2 / Math.sqrt(3));
});
