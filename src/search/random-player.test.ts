import { expect, it } from 'vitest';
import { seededRandom } from '../cards/random.ts';
import { CODE_COUNT, NO_SUIT } from './codes.ts';
import { Position } from './position.ts';
import { RandomPlayer } from './random-player.ts';

it('leads each card as often as any other, however long its suit', () => {
  const worth = new Int32Array(CODE_COUNT);
  const position = new Position({ seats: 3, tricks: 12, trump: NO_SUIT, worth });
  const hand = [3, 32, 33, 40, 44, 48, 60];
  for (const card of hand) position.give(0, card);
  const player = new RandomPlayer(seededRandom('uniform'));
  const leads = Array.from({ length: 2500 * hand.length }, () => player.leadOrDiscard(position));

  expect(new Set(leads)).toEqual(new Set(hand));
  for (const card of hand) {
    expect(Math.abs(leads.filter((lead) => lead === card).length - 2500)).toBeLessThan(200);
  }
});
