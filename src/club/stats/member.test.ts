import { describe, expect, it } from 'vitest';
import { EXAMPLE_RESULTS } from '../example.ts';
import { championsOf } from './champions.ts';
import { headToHead } from './form.ts';
import { bestYears, extremesOf, memberWins, recentForm, rivalriesOf } from './member.ts';
import { modeStats } from './modes.ts';

/** `'AB'` is a win shared by A and B. */
function won(winners, more = {}) {
  return { date: '2020-06-01', game: 'hearts', winners: [...winners], ...more };
}

function scored(winners, totals, more = {}) {
  return won(winners, { players: Object.keys(totals), totals: Object.values(totals), ...more });
}

describe('a member', () => {
  it('has the wins of the overview, and shares a place with an equal', () => {
    const figures = (name) => memberWins(EXAMPLE_RESULTS, name);
    expect(figures('SAC')).toMatchObject({ wins: 31, place: 1, isPlaceShared: false });
    expect(figures('LMD')).toMatchObject({ wins: 10, place: 2, isPlaceShared: true });
    expect(figures('RTP')).toMatchObject({ place: 4, presentStreak: 1 });
    expect(figures('Nobody')).toBeNull();
  });

  it('keeps a streak alive through a shared win', () => {
    expect(memberWins([won('A'), won('AB')], 'A').presentStreak).toBe(2);
    expect(memberWins([won('A'), won('B')], 'A').presentStreak).toBe(0);
  });

  it('has lost only the matches that they are noted to have played', () => {
    const results = [
      won('B'),
      won('A'),
      won('B'),
      won('B', { players: ['B', 'C'] }),
      won('B', { players: ['A', 'B'] }),
    ];
    const outcomes = (name, most) => recentForm(results, name, most).map(({ outcome }) => outcome);
    expect(outcomes('A', 10)).toEqual(['won', 'unknown', 'lost']);
    expect(outcomes('A', 2)).toEqual(['unknown', 'lost']);
    expect(outcomes('D', 10)).toEqual([]);
  });

  it('has every year with most wins as a best year', () => {
    expect(bestYears(EXAMPLE_RESULTS, 'SAC')).toEqual({ years: [2016], wins: 4 });
    expect(bestYears([won('A'), won('A', { date: '2022-01-01' })], 'A').years).toEqual([
      2020, 2022,
    ]);
    expect(bestYears([won('A')], 'B')).toBeNull();
  });

  it('has a best and a worst total by the way that the game is won', () => {
    const results = [scored('A', { A: 0, B: 9 }), won('A'), scored('B', { B: 1, A: 7 })];
    const [low, high] = [
      { total: 0, result: results[0] },
      { total: 7, result: results[2] },
    ];
    expect(extremesOf(results, 'A', true)).toEqual({ best: low, worst: high });
    expect(extremesOf(results, 'A', false)).toEqual({ best: high, worst: low });
    expect(extremesOf(results, 'C', true)).toBeNull();
  });

  it('has rivals only where the players are noted, and agrees with head to head', () => {
    const results = [
      won('AD'),
      scored('A', { A: 1, B: 5 }),
      scored('AB', { B: 2, A: 2 }),
      won('C', { players: ['A', 'B', 'C'] }),
    ];
    expect(rivalriesOf(results, 'A', true)).toEqual([
      { name: 'B', matches: 3, wins: [2, 1], ahead: [1, 0] },
      { name: 'C', matches: 1, wins: [0, 1], ahead: null },
    ]);
    for (const lowestWins of [true, false]) {
      const [duel] = headToHead(results, ['A', 'B'], lowestWins).duels;
      expect(rivalriesOf(results, 'A', lowestWins)[0].ahead).toEqual(duel.ahead);
    }
    expect(rivalriesOf(EXAMPLE_RESULTS, 'SAC', true)).toEqual([]);
  });
});

describe('champions', () => {
  it('share a tie, and only lead while the year lasts', () => {
    expect(championsOf(EXAMPLE_RESULTS, 2025).slice(0, 3)).toEqual([
      { year: 2025, names: ['RTP'], wins: 1, matches: 1, isDecided: false },
      { year: 2024, names: ['LMD', 'SAC'], wins: 1, matches: 2, isDecided: true },
      { year: 2023, names: ['SAC'], wins: 2, matches: 3, isDecided: true },
    ]);
  });

  it('count a shared win for each, and skip a year without a match', () => {
    const results = [won('AB'), won('B'), won('A', { date: '2022-01-01', yearOnly: true })];
    expect(championsOf(results, 2030)).toMatchObject([
      { year: 2022, names: ['A'] },
      { year: 2020, names: ['B'], wins: 2, matches: 2 },
    ]);
  });
});

describe('modes', () => {
  const dealt = (players, ...deals) => won('A', { players: [...players], deals });
  const results = [
    dealt('AB', { mode: 'low', points: [3, -3] }, { mode: 'high', points: [1, 1] }),
    dealt('BA', { mode: 'low', points: [1, -1] }, { points: [50, -50] }),
    dealt('AB', { mode: 'other', points: [9, -9] }),
    won('A'),
  ];

  it('rank by points per deal, from the deals that have a known mode', () => {
    const stats = modeStats(results, ['high', 'unplayed', 'low'], false);
    expect(stats.results).toBe(2);
    expect(stats.modes).toMatchObject([
      { mode: 'high', best: ['A', 'B'] },
      { mode: 'low', best: ['A'] },
    ]);
    expect(stats.modes[1].players).toEqual([
      { name: 'A', mean: 1, deals: 2 },
      { name: 'B', mean: -1, deals: 2 },
    ]);
  });

  it('count no deal for the one who sat out', () => {
    const deals = [{ mode: 'low', points: [0, 0, 2], out: 0 }];
    const { modes } = modeStats([scored('C', { A: 0, B: 0, C: 2 }, { deals })], ['low'], false);
    expect(modes[0].players.map(({ name }) => name)).toEqual(['C', 'B']);
  });

  it('put the fewest points first where they win', () => {
    expect(modeStats(results, ['low'], true).modes[0].best).toEqual(['B']);
  });
});
