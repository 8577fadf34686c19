import { expect, it } from 'vitest';
import { cards, ofSuit, PACK, SUITS, suitOf } from '../../cards/card.ts';
import { seededRandom, shuffled } from '../../cards/random.ts';
import { PLAIN_RANKING } from '../../engine/trick.ts';
import { arrangeHand, splitInRows } from './hand-layout.ts';

const USUAL = { suitOrder: 'alternating', highFirst: false, trumpsFirst: false };

function suitsOf(hand, sorting = {}, trump = null) {
  const arranged = arrangeHand(cards(hand), { trump, aceLow: false }, { ...USUAL, ...sorting });
  return arranged.map(suitOf).join('');
}

it.each([
  ['2C 2D 2H 2S', 'CDSH'],
  ['2C 2H 2S', 'CHS'],
  ['2D 2H 2S', 'DSH'],
  ['2C 2S', 'CS'],
])('alternates the colours of %s where it can', (hand, order) => {
  expect(suitsOf(hand)).toBe(order);
});

it.each([
  [{ suitOrder: 'SHDC' }, 'SHDC'],
  [{ suitOrder: 'SHDC', trumpsFirst: true }, 'HSDC'],
  [{ trumpsFirst: true }, 'HCDS'],
])('with hearts as trumps and %j, puts the suits as %s', (sorting, order) => {
  expect(suitsOf('2C 2D 2H 2S', sorting, 'H')).toBe(order);
});

it.each([
  [false, 'AC 2C KC'],
  [true, 'KC 2C AC'],
])('knows where the ace is lowest, with the highest first: %s', (highFirst, order) => {
  const ranking = { trump: null, aceLow: true };
  expect(arrangeHand(cards('2C KC AC'), ranking, { ...USUAL, highFirst })).toEqual(cards(order));
});

it('keeps every suit of eight or fewer in one row, of at most eight cards', () => {
  const random = seededRandom('rows');
  for (let round = 0; round < 3000; round++) {
    // A pack that lacks some cards gives long suits often.
    const pack = PACK.slice(0, 17 + random.below(36));
    const hand = shuffled(pack, random).slice(0, 12 + random.below(2));
    const sorting = { ...USUAL, suitOrder: round % 2 ? 'alternating' : 'SHDC' };
    const rows = splitInRows(arrangeHand(hand, PLAIN_RANKING, sorting));
    expect(rows.flat().sort()).toEqual(hand.toSorted());
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(8);
    const split = SUITS.filter((suit) => rows.every((row) => ofSuit(row, suit).length > 0));
    expect(split.filter((suit) => ofSuit(hand, suit).length <= 8)).toEqual([]);
  }
});
