import { expect, it } from 'vitest';
import { seededRandom } from '../cards/random.ts';
import { bestMove } from './race.ts';

/** A move is worth its number, give or take the layout's luck and its own. */
function noisyTrial(moves) {
  const random = seededRandom('race');
  const tries = new Map(moves.map((move) => [move, 0]));
  let luck = 0;
  return {
    moves,
    tries,
    nextLayout: () => {
      luck = random.below(1000);
    },
    resultOf: (move) => {
      tries.set(move, tries.get(move) + 1);
      return move + luck + random.below(20);
    },
  };
}

it('finds the best move within its budget, and spends little on a clear loser', () => {
  const trial = noisyTrial([9.5, 0, 10]);
  expect(bestMove(trial, { playouts: 12_000 })).toBe(10);
  expect(trial.tries.get(0)).toBeLessThan(trial.tries.get(10) / 2);
  expect([...trial.tries.values()].reduce((a, b) => a + b)).toBeLessThan(12_100);
});

it('stops when time is out, with the best move so far', () => {
  const trial = noisyTrial([0, 10]);
  const outOfTime = () => trial.tries.get(0) >= 40;
  expect(bestMove(trial, { playouts: 1e6, outOfTime })).toBe(10);
  expect(trial.tries.get(0)).toBe(40);
});

it('trusts the rule of thumb when there was no time to search', () => {
  expect(bestMove(noisyTrial([0, 10]), { playouts: 1e6, outOfTime: () => true })).toBe(0);
});
