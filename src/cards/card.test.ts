import { expect, it } from 'vitest';
import { cards, PACK, parseCard, sortCards } from './card.ts';

it('has 52 different cards', () => {
  expect(new Set(PACK).size).toBe(52);
});

it('reads a card in either case, with the ten as T or 10', () => {
  expect(['qs', ' QS ', '10h', 'Th'].map(parseCard)).toEqual(['QS', 'QS', 'TH', 'TH']);
});

it.each(['', '1H', '11H', 'Q', 'SQ', 'QSS', '10', 'QX'])(
  'does not take "%s" for a card',
  (text) => {
    expect(parseCard(text)).toBeNull();
  },
);

it('sorts by suit, then from two to ace', () => {
  expect(sortCards(cards('2S AC TC 9C KH'))).toEqual(cards('9C TC AC KH 2S'));
});
