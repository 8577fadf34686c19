import { expect, it } from 'vitest';
import { cards } from '../../cards/card.ts';
import { arrangeHand, suitOrder, upperRowSize } from './hand-layout.ts';

it.each([
  ['2C 2D 2H 2S', 'CDSH'],
  ['2C 2H 2S', 'CHS'],
  ['2D 2H 2S', 'DSH'],
  ['2C 2S', 'CS'],
])('alternates the colours of %s where it can', (hand, order) => {
  expect(suitOrder(cards(hand)).join('')).toBe(order);
});

it('puts the ace first where it is lowest', () => {
  const arranged = arrangeHand(cards('2C KC AC'), ['C'], { trump: null, aceLow: true });
  expect(arranged).toEqual(cards('AC 2C KC'));
});

it.each([
  ['2C 3C 4C 2D 3D 4D 5D', 0],
  ['2C 3C 4C 2D 3D 4D 5D 6D', 3],
  ['2C 3C 4C 5C 6C 7C 8C 2D 3D 4D 2S 3S 2H', 7],
  ['2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC', 6],
])('breaks %s into rows between suits, with at most seven in each', (hand, upper) => {
  expect(upperRowSize(cards(hand))).toBe(upper);
});
