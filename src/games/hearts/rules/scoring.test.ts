import { expect, it } from 'vitest';
import { cards } from '../../../cards/card.ts';
import { heartsPoints, nothingAtStake, takingsOf } from './scoring.ts';
import { heartsRules } from './testing/hands.ts';

/** Tricks that the given seats lead and win. */
function taken(...tricks) {
  const plays = tricks.flatMap(([leader, text]) =>
    cards(text).map((card, step) => ({ seat: (leader + step) % 4, card })),
  );
  return takingsOf(plays);
}

const HEARTS_TO_0 = ['AH 2H 3H 4H', 'KH 5H 6H 7H', 'QH 8H 9H TH', 'JH 2C 3C 4C'].map((t) => [0, t]);
const queenTo = (seat) => [seat, 'AS QS 2S 3S'];
const jackTo = (seat) => [seat, 'AD JD 2D 3D'];
const points = (rules, ...tricks) => heartsPoints(heartsRules(rules), taken(...tricks));

it('counts 1 for each heart and 13 for the queen of spades', () => {
  expect(points({}, [1, 'AH 2H 3H 4C'], queenTo(3), jackTo(0))).toEqual([0, 3, 0, 13]);
});

it('scores all the hearts without the queen as 13 and 13, not as a moon', () => {
  expect(points({}, ...HEARTS_TO_0, queenTo(2))).toEqual([13, 0, 13, 0]);
});

it('gives 26 to each of the others for a moon, or takes 26 from the shooter', () => {
  expect(points({}, ...HEARTS_TO_0, queenTo(0))).toEqual([0, 26, 26, 26]);
  expect(points({ moon: 'subtract' }, ...HEARTS_TO_0, queenTo(0))).toEqual([-26, 0, 0, 0]);
});

it('counts the jack of diamonds as −10 to its taker, and the moon does not need it', () => {
  const rules = { jackOfDiamonds: true };
  expect(points(rules, ...HEARTS_TO_0, queenTo(1), jackTo(1))).toEqual([13, 3, 0, 0]);
  expect(points(rules, ...HEARTS_TO_0, queenTo(0), jackTo(2))).toEqual([0, 26, 16, 26]);
  expect(points(rules, ...HEARTS_TO_0, queenTo(0), jackTo(0))).toEqual([-10, 26, 26, 26]);
});

it('has nothing at stake once all 26 points are gone, unless the jack is still out', () => {
  const withJack = heartsRules({ jackOfDiamonds: true });
  expect(nothingAtStake(heartsRules(), taken(...HEARTS_TO_0))).toBe(false);
  expect(nothingAtStake(heartsRules(), taken(...HEARTS_TO_0, queenTo(1)))).toBe(true);
  expect(nothingAtStake(withJack, taken(...HEARTS_TO_0, queenTo(1)))).toBe(false);
  expect(nothingAtStake(withJack, taken(...HEARTS_TO_0, queenTo(1), jackTo(3)))).toBe(true);
});
