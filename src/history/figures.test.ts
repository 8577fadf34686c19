import { expect, it } from 'vitest';
import { REVIEW_VERSION } from '../coach/types.ts';
import { ideaCosts, lossOverTime, meansOf, winsByOpponents } from './figures.ts';
import { summaryOf } from './kept.ts';

/** The person sits in seat 1. */
function entry(game, bots, outcomes) {
  const players = bots.toSpliced(1, 0, null).map((bot) => ({ name: '', bot }));
  return summaryOf({ terms: { game, players }, seat: 1 }, outcomes, null);
}

const HARD = ['hard', 'hard', 'hard'];
const moonAndWin = entry('hearts', HARD, [
  { points: [26, 0, 26, 26], moon: 1 },
  { points: [0, 26, 26, 26], moon: 0 },
]);
const lost = entry('hearts', HARD, [{ points: [0, 13, 13, 0], moon: null }]);

it('counts wins by opponents: a shared win is one, and mixed bots are the weakest', () => {
  const mixed = entry('sproyte', ['expert', 'medium'], [{ points: [0, 2, 1] }]);
  const friends = entry('sproyte', [null, 'easy'], [{ points: [2, 0, 1] }]);
  expect(winsByOpponents([friends, moonAndWin, lost, mixed])).toEqual([
    { against: 'medium', matches: 1, wins: 1 },
    { against: 'hard', matches: 2, wins: 1 },
    { against: 'friends', matches: 1, wins: 0 },
  ]);
});

it('takes means by the deal, and counts only one’s own moons', () => {
  const { others, ...own } = meansOf([moonAndWin, lost]);
  expect(own).toEqual({ own: 13, moons: 1 });
  expect(others).toBeCloseTo(143 / 9);
});

it('groups the reviewed matches, oldest first, and weighs them by their deals', () => {
  const reviewed = (playedAt, points, deals, version = REVIEW_VERSION) => ({
    playedAt,
    loss: { version, points, deals },
  });
  const entries = [
    reviewed(4, 1, 1),
    reviewed(3, 3, 3),
    reviewed(2, 2, 4),
    reviewed(1, 8, 1),
    reviewed(5, 50, 1, REVIEW_VERSION + 1),
    reviewed(6, 0, 0),
    { playedAt: 7, loss: null },
  ];
  expect(lossOverTime(entries, 2)).toEqual([
    { from: 1, to: 2, matches: 2, lossADeal: 2 },
    { from: 3, to: 4, matches: 2, lossADeal: 1 },
  ]);
});

it('sets what each idea has cost lately beside what it cost before', () => {
  const reviewed = (playedAt, deals, ideas) => ({ playedAt, loss: { version: 2, deals, ideas } });
  const entries = [
    reviewed(3, 5, { ruff: 1, 'keep-guard': 2 }),
    reviewed(1, 10, { ruff: 8 }),
    reviewed(2, 5, {}),
    reviewed(0, 9, undefined),
  ];
  const again = { ...reviewed(4, 9, { ruff: 99 }), setDeals: { again: true } };
  expect(ideaCosts([...entries, again])).toEqual([
    { idea: 'ruff', total: 9, trend: [8, 1] },
    { idea: 'keep-guard', total: 2, trend: [0, 2] },
  ]);
  expect(ideaCosts(entries.slice(0, 2))[0]).toEqual({ idea: 'ruff', total: 9, trend: null });
});
