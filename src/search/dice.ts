import type { Random } from '../cards/random.ts';

const nextState = (state: number): number => (Math.imul(state, 0x915f77f5) + 0x3779b9) | 0;

/** Quick random numbers for playouts (a linear congruential generator). Not for shuffling a real deal. */
export class Dice implements Random {
  private state = 1;

  constructor(seedFrom: Random) {
    this.state = seedFrom.below(2 ** 32) | 0;
  }

  /** For limits no larger than a pack of cards. */
  below(limit: number): number {
    this.state = nextState(this.state);
    return Math.imul(this.state >>> 8, limit) >>> 24;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    this.state = nextState(this.state);
    const word = this.state;
    return (Math.imul(word ^ (word >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  }
}
