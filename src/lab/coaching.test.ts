// The coach's account and its ideas, on seeded matches and with a light search.
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '../games/list.ts';
import { headlineIn, reviewedMatches } from './coaching.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const reviewed = (id, names, matches) => [
  ...reviewedMatches(id, names, { matches, seed: 1, effort: 0.1 }),
];

describe.each(GAME_IDS)('in %s', (id) => {
  it('the expert’s wins against easy are put down to its play', () => {
    const won = reviewed(id, ['expert,net-alone', 'easy'], 3).filter(({ isWon }) => isWon);
    expect(won.length).toBeGreaterThan(1);
    for (const match of won) expect(headlineIn(id, match)).toMatch(/^better/);
  });

  it.each(['easy', 'medium'])('among %s bots, the plays even out and ideas are named', (level) => {
    const deals = reviewed(id, [level, level], 4).flatMap((match) => match.deals);
    const own = -mean(deals.map(({ account }) => account.play));
    const others = deals.map(({ account }) => account.others);
    expect(Math.min(...others)).toBeGreaterThanOrEqual(0);
    expect(mean(others) / own).toBeGreaterThan(2 / 3);
    expect(mean(others) / own).toBeLessThan(3 / 2);

    const mistakes = deals.flatMap(({ decisions }) => decisions.filter(({ mistake }) => mistake));
    expect(mean(mistakes.map(({ idea }) => Number(idea !== null)))).toBeGreaterThan(0.8);
  });
});
