import { type Random, shuffled } from '../cards/random.ts';
import { listCodes } from './codes.ts';
import { type Form, Position } from './position.ts';
import { ALL_RANKS } from './ranks.ts';

const PLAYOUTS_PER_SHUFFLE = 4096;

export function dealtAtRandom(form: Form, random: Random): Position {
  const position = new Position(form);
  const pack = listCodes(() => ALL_RANKS);
  const dealt = shuffled(pack, random).slice(0, form.seats * form.tricks);
  for (const [index, card] of dealt.entries()) position.give(index % form.seats, card);
  return position;
}

/** Splits the playouts into batches that each get a shuffle, and sums what the batches return. */
export function sumOverShuffles(playouts: number, runBatch: (playouts: number) => number): number {
  let sum = 0;
  for (let left = playouts; left > 0; left -= PLAYOUTS_PER_SHUFFLE) {
    sum += runBatch(Math.min(left, PLAYOUTS_PER_SHUFFLE));
  }
  return sum;
}
