import type { Code } from './codes.ts';
import type { Dice } from './dice.ts';
import type { Holder, Holders, Odds } from './odds.ts';
import { ASIDE, type Position } from './position.ts';

/** Up to thirteen cards each for the first two holders, as one index. The third gets the rest. */
export const splitOf = (first: number, second: number): number => (first << 4) | second;

/** The ways to share out the hidden cards of one suit. */
export class SuitLayouts {
  readonly cards: readonly Code[];
  /** By split: the ways, with the odds of the three lengths counted in. */
  readonly weights = new Float64Array(splitOf(14, 0));
  private readonly holders: Holders;
  private readonly odds: Odds;
  private readonly ways: Float64Array;

  constructor(suit: number, cards: readonly Code[], holders: Holders, odds: Odds) {
    const count = cards.length;
    this.cards = cards;
    this.holders = holders;
    this.odds = odds;
    this.ways = new Float64Array(this.index(count + 1, 0, 0));
    this.ways[this.index(count, 0, 0)] = 1;
    for (let next = count - 1; next >= 0; next--) this.countWays(next);

    const [one, two, three] = holders;
    for (let first = 0; first <= count; first++) {
      for (let second = 0; first + second <= count; second++) {
        this.weights[splitOf(first, second)] =
          this.waysFrom(0, first, second) *
          odds.ofLength(one.seat, suit, first) *
          odds.ofLength(two.seat, suit, second) *
          odds.ofLength(three.seat, suit, count - first - second);
      }
    }
  }

  dealInto(position: Position, split: number, dice: Dice): void {
    const [one, two, three] = this.holders;
    let first = split >> 4;
    let second = split & 15;
    for (let next = 0; next < this.cards.length; next++) {
      const card = this.cards[next] as Code;
      const toFirst = this.waysGiving(one, next, first - 1, second);
      const toSecond = this.waysGiving(two, next, first, second - 1);
      const drawn = dice.fraction() * this.waysFrom(next, first, second);
      if (drawn < toFirst) {
        position.move(card, ASIDE, one.seat);
        first--;
      } else if (drawn < toFirst + toSecond) {
        position.move(card, ASIDE, two.seat);
        second--;
      } else {
        position.move(card, ASIDE, three.seat);
      }
    }
  }

  /** Lays out in turn every way to give so many cards to the first two holders. */
  *each(position: Position, first: number, second: number, next = 0): Generator<void> {
    const card = this.cards[next];
    if (card === undefined) return yield;
    for (const [index, holder] of this.holders.entries()) {
      const firstLeft = first - Number(index === 0);
      const secondLeft = second - Number(index === 1);
      if (this.waysGiving(holder, next, firstLeft, secondLeft) === 0) continue;
      position.move(card, ASIDE, holder.seat);
      yield* this.each(position, firstLeft, secondLeft, next + 1);
      position.move(card, holder.seat, ASIDE);
    }
  }

  private countWays(next: number): void {
    const [one, two, three] = this.holders;
    const left = this.cards.length - next;
    for (let first = 0; first <= left; first++) {
      for (let second = 0; first + second <= left; second++) {
        this.ways[this.index(next, first, second)] =
          this.waysGiving(one, next, first - 1, second) +
          this.waysGiving(two, next, first, second - 1) +
          this.waysGiving(three, next, first, second);
      }
    }
  }

  /** The ways in which the holder gets card number `next`, and the first two so many after it. */
  private waysGiving(holder: Holder, next: number, first: number, second: number): number {
    if (first < 0 || second < 0) return 0;
    const odds = this.odds.of(holder.seat, this.cards[next] as Code);
    return odds * this.waysFrom(next + 1, first, second);
  }

  private waysFrom(next: number, first: number, second: number): number {
    return this.ways[this.index(next, first, second)] as number;
  }

  private index(next: number, first: number, second: number): number {
    const side = this.cards.length + 1;
    return (next * side + first) * side + second;
  }
}
