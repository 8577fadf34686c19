import type { Random } from '../cards/random.ts';
import { oneIfAtLeast, onlyIf } from './branchless.ts';
import { type Code, codeFor } from './codes.ts';
import { nth, type Ranks, size } from './ranks.ts';

/** Quick random numbers for playouts (xorshift32). Not for shuffling a real deal. */
export class Dice implements Random {
  private readonly state = new Int32Array(1);

  constructor(seedFrom: Random) {
    this.state[0] = 1 + seedFrom.below(2 ** 32 - 1);
  }

  private nextWord(): number {
    let word = this.state[0] as number;
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    this.state[0] = word;
    return word;
  }

  /** For limits no larger than a pack of cards. */
  below(limit: number): number {
    return Math.imul(this.nextWord() >>> 8, limit) >>> 24;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.nextWord() >>> 0) / 2 ** 32;
  }

  cardOfSuit(suit: number, ranks: Ranks): Code {
    return codeFor(suit, nth(ranks, this.below(size(ranks))));
  }

  /** Any card of the four suits, each card as likely as any other. */
  cardAmong(clubs: Ranks, diamonds: Ranks, hearts: Ranks, spades: Ranks): Code {
    const firstDiamond = size(clubs);
    const firstHeart = firstDiamond + size(diamonds);
    const firstSpade = firstHeart + size(hearts);
    const index = this.below(firstSpade + size(spades));

    // Each suit that the index passes swaps in the next suit's ranks and its first index.
    const pastClubs = oneIfAtLeast(index, firstDiamond);
    const pastDiamonds = oneIfAtLeast(index, firstHeart);
    const pastHearts = oneIfAtLeast(index, firstSpade);
    const ranks =
      clubs ^
      onlyIf(pastClubs, clubs ^ diamonds) ^
      onlyIf(pastDiamonds, diamonds ^ hearts) ^
      onlyIf(pastHearts, hearts ^ spades);
    const first =
      onlyIf(pastClubs, firstDiamond) ^
      onlyIf(pastDiamonds, firstDiamond ^ firstHeart) ^
      onlyIf(pastHearts, firstHeart ^ firstSpade);
    return codeFor(pastClubs + pastDiamonds + pastHearts, nth(ranks, index - first));
  }
}
