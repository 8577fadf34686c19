import { expect, it } from 'vitest';
import { PACK } from './card.ts';
import { randomFromWords, secureRandom, seededRandom, shuffled } from './random.ts';

/** How many standard deviations the chi-squared statistic lies from its mean. */
function unevenness(counts, freedom) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

function orderCounts(shuffle) {
  const random = seededRandom('orders');
  const counts = new Map();
  for (let round = 0; round < 60_000; round++) {
    const order = shuffle([1, 2, 3, 4, 5], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return [...counts.values()];
}

function swapWithAny(items, random) {
  for (const index of items.keys()) {
    const other = random.below(items.length);
    [items[index], items[other]] = [items[other], items[index]];
  }
  return items;
}

it('makes every order as likely as any other, unlike the naive shuffle', () => {
  const counts = orderCounts(shuffled);
  expect(counts).toHaveLength(120);
  expect(unevenness(counts, 119)).toBeLessThan(4);
  expect(unevenness(orderCounts(swapWithAny), 119)).toBeGreaterThan(4);
});

it('puts every card in every place equally often, over neighbouring seeds', () => {
  const counts = new Array(52 * 52).fill(0);
  for (let seed = 0; seed < 10_000; seed++) {
    for (const [place, card] of shuffled([...PACK.keys()], seededRandom(seed)).entries()) {
      counts[card * 52 + place]++;
    }
  }
  expect(unevenness(counts, 52 * 51)).toBeLessThan(4);
});

it('throws away the words that would favour low numbers', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 2];
  expect(randomFromWords(() => words.shift()).below(3)).toBe(2);
});

it('repeats for the same seed, and not for another', () => {
  const pack = (...seed) => shuffled(PACK, seededRandom(...seed));
  expect(pack(1, 'deal')).toEqual(pack(1, 'deal'));
  expect(pack(1, 'deal')).not.toEqual(pack(2, 'deal'));
  expect(pack(1, 23)).not.toEqual(pack(12, 3));
});

it('uses each word of the cryptographic source once', () => {
  let next = 0;
  const random = secureRandom({ getRandomValues: (words) => words.set(words.map(() => next++)) });
  const drawn = Array.from({ length: 200 }, () => random.below(1024));
  expect(drawn).toEqual([...drawn.keys()]);
});
