import { expect, it } from 'vitest';
import { goalOf } from '../bot/position.ts';
import { heartsRules } from '../rules/testing/hands.ts';
import { waryGoalOf } from './goal.ts';

const request = { seat: 0, rules: heartsRules() };
const worth = (goal, points) => goal(Float64Array.from(points));

it.each([[[26, 0, 26, 26]], [[0, -26, 0, 0]], [[26, -10, 26, 26]], [[-10, 0, -26, 0]]])(
  'minds the moon in %j by a third of 26 more than its points',
  (points) => {
    expect(worth(goalOf(request), points) - worth(waryGoalOf(request), points)).toBeCloseTo(26 / 3);
  },
);

it.each([[[0, 26, 26, 26]], [[-26, 0, 0, 0]], [[1, 0, 25, 0]], [[1, -10, 25, 0]]])(
  'takes %j at its points',
  (points) => {
    expect(worth(waryGoalOf(request), points)).toBe(worth(goalOf(request), points));
  },
);

it('welcomes a moon that wins it the match', () => {
  const late = { ...request, totals: [10, 50, 80, 60] };
  expect(worth(waryGoalOf(late), [26, 0, 26, 26])).toBeGreaterThan(0.9);
});

it('minds a moon that does not end the match, however late', () => {
  const late = { ...request, totals: [10, 80, 50, 60] };
  const moon = [26, 0, 26, 26];
  expect(worth(waryGoalOf(late), moon)).toBeLessThan(worth(goalOf(late), moon));
});
