import { describe, expect, it } from 'vitest';
import { EXAMPLE_RESULTS } from '../example.ts';
import { headToHead, meanPoints, moons, winRates } from './form.ts';
import { chanceOfAtLeast, luckOf, ratings } from './skill.ts';
import { raceOf, winStats, winsByYear } from './wins.ts';

/** One result a year from 2001; `'AB'` is a win shared by A and B. */
function wonBy(...winners) {
  return winners.map((names, index) => ({
    date: `${2001 + index}-06-01`,
    game: 'hearts',
    winners: [...names],
  }));
}

function scored(winners, totals, more = {}) {
  const [players, points] = [Object.keys(totals), Object.values(totals)];
  return { ...wonBy(winners)[0], players, totals: points, ...more };
}

const byName = ({ players }) => Object.fromEntries(players.map((p) => [p.name, p.value ?? p]));

describe('who wins', () => {
  it('gives the example club its published figures', () => {
    const stats = winStats(EXAMPLE_RESULTS);
    expect(stats).toMatchObject({ matches: 55, first: '2004-03-28', last: '2025-01-11' });
    expect(stats.players).toMatchObject([
      { name: 'SAC', wins: 31, percent: 56, longestStreak: 7, lastWin: '2024-12-14' },
      { name: 'FFJ', wins: 10, percent: 18, longestStreak: 2 },
      { name: 'LMD', wins: 10, percent: 18, longestStreak: 2 },
      { name: 'RTP', wins: 4, percent: 7, longestStreak: 2, sinceLastWin: 0 },
    ]);
  });

  it('counts a shared win for each, and keeps both streaks alive', () => {
    expect(byName(winStats(wonBy('A', 'AB', 'B', 'B')))).toMatchObject({
      A: { wins: 2, percent: 50, longestStreak: 2, sinceLastWin: 2 },
      B: { wins: 3, percent: 75, longestStreak: 3 },
    });
  });

  it('counts droughts from the first appearance to the present', () => {
    expect(byName(winStats(wonBy('A', 'A', 'A', 'A', 'B', 'A', 'A', 'C')))).toMatchObject({
      A: { longestDrought: 1 },
      B: { longestDrought: 3 },
      C: { longestDrought: 0 },
    });
  });

  it('lists one who has played and never won', () => {
    const { B } = byName(winStats([scored('A', { A: 0, B: 101 })]));
    expect(B).toMatchObject({ wins: 0, lastWin: null, sinceLastWin: null, longestDrought: 1 });
  });

  it('has nothing to say of no results', () => {
    expect(winStats([])).toEqual({ matches: 0, first: null, last: null, players: [] });
  });

  it('keeps the years without a match', () => {
    const [first, , third] = wonBy('A', 'A', 'AB');
    expect(winsByYear([first, third], ['A', 'B']).map(({ wins }) => wins)).toEqual([
      [1, 0],
      [0, 0],
      [1, 1],
    ]);
  });

  it('runs each line of the race from the first match to the last', () => {
    expect(raceOf(wonBy('A', 'B', 'A', 'A'), 'B')).toEqual([
      { date: '2001-06-01', wins: 0 },
      { date: '2002-06-01', wins: 1 },
      { date: '2004-06-01', wins: 1 },
    ]);
  });
});

describe('luck or skill', () => {
  function exactTail(wins, matches, seats) {
    let ways = 0n;
    let choices = 1n;
    for (let count = 0; count <= matches; count++) {
      if (count >= wins) ways += choices * BigInt(seats - 1) ** BigInt(matches - count);
      choices = (choices * BigInt(matches - count)) / BigInt(count + 1);
    }
    return Number((ways * 10n ** 40n) / BigInt(seats) ** BigInt(matches)) / 1e40;
  }

  it.each([
    [0, 5, 4],
    [1, 1, 3],
    [31, 55, 4],
    [4, 55, 4],
    [800, 3000, 4],
  ])('has the exact chance of %i wins in %i among %i', (wins, matches, seats) => {
    const ratio = chanceOfAtLeast(wins, matches, 1 / seats) / exactTail(wins, matches, seats);
    expect(ratio).toBeCloseTo(1, 8);
  });

  it('does not charge a newcomer with the winner-only results of others', () => {
    const results = [...wonBy('A', 'A', 'B'), scored('E', { E: 1, F: 2, G: 3, H: 100 })];
    expect(luckOf(results, 'E', 4)).toMatchObject({ matches: 1, wins: 1 });
  });

  it('leaves out shared wins, and matches that the player sat out', () => {
    const results = [...wonBy('A', 'B', 'AB'), scored('B', { B: 1, C: 2, D: 3, E: 100 })];
    expect(luckOf(results, 'A', 4)).toMatchObject({ matches: 2, wins: 1, expected: 0.5 });
  });
});

describe('figures that need more than the winner', () => {
  const moon = [{ points: [0, 26, 26], moon: 0 }];
  const results = [
    ...wonBy('C', 'C', 'C'),
    scored('A', { A: 0, B: 26, C: 26 }, { deals: moon }),
    scored('A', { B: 50, A: 20, C: 101 }),
    { ...wonBy('B')[0], players: ['A', 'B'] },
  ];

  it('invents none of them from winner-only results', () => {
    const only = EXAMPLE_RESULTS;
    for (const stats of [
      winRates(only),
      meanPoints(only, true),
      moons(only),
      ratings(only, true),
    ]) {
      expect(stats).toEqual({ results: 0, players: [] });
    }
    expect(headToHead(only, ['SAC', 'FFJ'], true)).toEqual({ results: 0, duels: [] });
  });

  it('rests each on the results that say enough', () => {
    expect(winRates(results).results).toBe(3);
    expect(byName(winRates(results))).toEqual({ A: 2 / 3, B: 1 / 3, C: 0 });
    expect(meanPoints(results, true).results).toBe(2);
    expect(byName(meanPoints(results, true))).toEqual({ A: 10, B: 38, C: 63.5 });
    expect(moons(results).results).toBe(1);
    expect(byName(moons(results))).toEqual({ A: 1, B: 0, C: 0 });
  });

  it('ranks the lowest total first in Hearts, and the highest in Sprøyte', () => {
    const order = ({ players }) => players.map(({ name }) => name).join('');
    expect([order(meanPoints(results, true)), order(meanPoints(results, false))]).toEqual([
      'ABC',
      'CBA',
    ]);
    expect(order(ratings([scored('A', { C: 90, A: 10, B: 50 })], true))).toBe('ABC');
    expect(order(ratings([scored('C', { A: 1, C: 9, B: 5 })], false))).toBe('CBA');
  });

  it('rates a shared win above third place', () => {
    const { A, B, C } = byName(ratings([scored('AB', { A: 40, B: 40, C: 77, D: 101 })], true));
    expect(A).toBeCloseTo(B);
    expect([A > 1000, C < 1000]).toEqual([true, true]);
  });

  it('counts a tie for neither, head to head', () => {
    expect(headToHead(results, ['B', 'C'], true).duels).toEqual([
      { names: ['B', 'C'], ahead: [1, 0], results: 2 },
    ]);
  });
});
