import { SUIT_COUNT, suitIn } from './codes.ts';
import type { Dice } from './dice.ts';
import type { Holders, Odds } from './odds.ts';
import { ASIDE, type Position } from './position.ts';
import { SuitLayouts, splitOf } from './suit-layouts.ts';

const SPLITS = splitOf(16, 0);

/**
 * Deals out the cards that a position has aside. A layout comes up in proportion to the product
 * of the odds of its cards and of its suits' lengths. The ways to finish each part-dealt layout
 * are counted beforehand, so no draw is ever thrown away.
 */
export class Layouts {
  private readonly suits: readonly SuitLayouts[];
  /** What the first two holders have room for, as a split. */
  private readonly room: number;
  /** By suit and room: the ways to fill the room with that suit and the later ones. */
  private readonly ways = new Float64Array((SUIT_COUNT + 1) * SPLITS);

  constructor(known: Position, holders: Holders, odds: Odds) {
    const hidden = known.handOf(ASIDE);
    const [one, two] = holders;
    this.suits = Array.from({ length: SUIT_COUNT }, (_, suit) => {
      const cards = hidden.filter((card) => suitIn(card) === suit);
      return new SuitLayouts(suit, cards, holders, odds);
    });
    this.room = splitOf(one.room, two.room);
    this.ways[SUIT_COUNT * SPLITS] = 1;
    for (let suit = SUIT_COUNT - 1; suit >= 0; suit--) this.countWays(suit, one.room, two.room);
  }

  /** False when what is known contradicts itself. */
  exist(): boolean {
    return this.weight() > 0;
  }

  /** The number of layouts, if all odds are 0 or 1. */
  weight(): number {
    return this.ways[this.room] as number;
  }

  /** Lays out every layout in turn in `position`, which must be a copy of the known one. */
  *each(position: Position, suit = 0, room = this.room): Generator<void> {
    const layouts = this.suits[suit];
    if (!layouts) return yield;
    for (let first = 0; first <= room >> 4; first++) {
      for (let second = 0; second <= (room & 15); second++) {
        const split = splitOf(first, second);
        if (this.waysWith(suit, split, room) === 0) continue;
        for (const _ of layouts.each(position, first, second)) {
          yield* this.each(position, suit + 1, room - split);
        }
      }
    }
  }

  /** `position` must be a copy of the known one. */
  dealInto(position: Position, dice: Dice): void {
    let { room } = this;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const split = suit === SUIT_COUNT - 1 ? room : this.drawSplit(suit, room, dice);
      (this.suits[suit] as SuitLayouts).dealInto(position, split, dice);
      room -= split;
    }
  }

  private drawSplit(suit: number, room: number, dice: Dice): number {
    const count = (this.suits[suit] as SuitLayouts).cards.length;
    let left = dice.fraction() * (this.ways[suit * SPLITS + room] as number);
    let drawn = 0;
    for (let first = Math.min(count, room >> 4); first >= 0; first--) {
      for (let second = Math.min(count - first, room & 15); second >= 0; second--) {
        const ways = this.waysWith(suit, splitOf(first, second), room);
        if (ways === 0) continue;
        drawn = splitOf(first, second);
        left -= ways;
        if (left < 0) return drawn;
      }
    }
    return drawn;
  }

  private countWays(suit: number, firstRoom: number, secondRoom: number): void {
    const { cards, weights } = this.suits[suit] as SuitLayouts;
    for (let firstLater = 0; firstLater <= firstRoom; firstLater++) {
      for (let secondLater = 0; secondLater <= secondRoom; secondLater++) {
        const later = splitOf(firstLater, secondLater);
        const ways = this.ways[(suit + 1) * SPLITS + later] as number;
        if (ways === 0) continue;
        for (let first = Math.min(cards.length, firstRoom - firstLater); first >= 0; first--) {
          const most = Math.min(cards.length - first, secondRoom - secondLater);
          for (let split = splitOf(first, 0); split <= splitOf(first, most); split++) {
            (this.ways[suit * SPLITS + later + split] as number) +=
              ways * (weights[split] as number);
          }
        }
      }
    }
  }

  /** The ways to fill the room when the suit is split so. */
  private waysWith(suit: number, split: number, room: number): number {
    const weight = (this.suits[suit] as SuitLayouts).weights[split] as number;
    return weight * (this.ways[(suit + 1) * SPLITS + room - split] as number);
  }
}
