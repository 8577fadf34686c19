import type { Seat } from '../engine/seats.ts';
import { CODE_COUNT, type Code, codeFor, SUIT_COUNT } from './codes.ts';
import type { Dice } from './dice.ts';
import { ASIDE, type Position } from './position.ts';
import { has, RANK_COUNT, type Ranks } from './ranks.ts';

/** How likely each seat, or `ASIDE`, is to hold each card. Only ratios within a card matter. */
export class Odds {
  private readonly odds = new Float64Array((ASIDE + 1) * CODE_COUNT).fill(1);

  of(seat: Seat, card: Code): number {
    return this.odds[seat * CODE_COUNT + card] as number;
  }

  /** A factor of 0 rules the card out. */
  scale(seat: Seat, card: Code, factor: number): void {
    this.odds[seat * CODE_COUNT + card] = this.of(seat, card) * factor;
  }

  scaleRanks(seat: Seat, suit: number, ranks: Ranks, factor: number): void {
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      if (has(ranks, rank)) this.scale(seat, codeFor(suit, rank), factor);
    }
  }

  ruleOutVoids(position: Position): void {
    for (let seat = 0; seat < position.seats; seat++) {
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        if (position.shownVoid(seat, suit)) this.scaleRanks(seat, suit, position.unplayed(suit), 0);
      }
    }
  }
}

export interface Holder {
  readonly seat: Seat;
  /** How many of the hidden cards it holds. */
  readonly room: number;
}

/** Hidden cards lie in three places: three other hands, or two and the cards out of play. */
export type Holders = readonly [Holder, Holder, Holder];

/**
 * Deals out the cards that a position has aside. A layout comes up in proportion to the product
 * of its cards' odds. The ways to finish each part-dealt layout are counted beforehand, so no
 * draw is ever thrown away.
 */
export class Layouts {
  private readonly cards: readonly Code[];
  private readonly holders: Holders;
  private readonly odds: Odds;
  private readonly ways: Float64Array;

  constructor(known: Position, holders: Holders, odds: Odds) {
    this.cards = known.handOf(ASIDE);
    this.holders = holders;
    this.odds = odds;
    this.ways = new Float64Array(this.index(this.cards.length + 1, 0, 0));
    this.ways[this.index(this.cards.length, 0, 0)] = 1;
    for (let next = this.cards.length - 1; next >= 0; next--) this.countWays(next);
  }

  /** False when what is known contradicts itself. */
  exist(): boolean {
    return this.weight() > 0;
  }

  /** The number of layouts, if all odds are 0 or 1. */
  weight(): number {
    const [first, second] = this.holders;
    return this.waysFrom(0, first.room, second.room);
  }

  /** Lays out every layout in turn in `position`, which must be a copy of the known one. */
  each(position: Position): Generator<void> {
    return this.eachFrom(position, 0, this.holders[0].room, this.holders[1].room);
  }

  /** `position` must be a copy of the known one. */
  dealInto(position: Position, dice: Dice): void {
    const [first, second, third] = this.holders;
    let firstRoom = first.room;
    let secondRoom = second.room;
    for (let next = 0; next < this.cards.length; next++) {
      const card = this.cards[next] as Code;
      const toFirst = this.waysGiving(first, next, firstRoom - 1, secondRoom);
      const toSecond = this.waysGiving(second, next, firstRoom, secondRoom - 1);
      const drawn = dice.fraction() * this.waysFrom(next, firstRoom, secondRoom);
      if (drawn < toFirst) {
        position.move(card, ASIDE, first.seat);
        firstRoom--;
      } else if (drawn < toFirst + toSecond) {
        position.move(card, ASIDE, second.seat);
        secondRoom--;
      } else {
        position.move(card, ASIDE, third.seat);
      }
    }
  }

  private *eachFrom(
    position: Position,
    next: number,
    firstRoom: number,
    secondRoom: number,
  ): Generator<void> {
    const card = this.cards[next];
    if (card === undefined) return yield;
    for (const [index, holder] of this.holders.entries()) {
      const first = firstRoom - Number(index === 0);
      const second = secondRoom - Number(index === 1);
      if (this.waysGiving(holder, next, first, second) === 0) continue;
      position.move(card, ASIDE, holder.seat);
      yield* this.eachFrom(position, next + 1, first, second);
      position.move(card, holder.seat, ASIDE);
    }
  }

  private countWays(next: number): void {
    const [first, second, third] = this.holders;
    for (let firstRoom = 0; firstRoom <= first.room; firstRoom++) {
      for (let secondRoom = 0; secondRoom <= second.room; secondRoom++) {
        this.ways[this.index(next, firstRoom, secondRoom)] =
          this.waysGiving(first, next, firstRoom - 1, secondRoom) +
          this.waysGiving(second, next, firstRoom, secondRoom - 1) +
          this.waysGiving(third, next, firstRoom, secondRoom);
      }
    }
  }

  /** The ways in which the holder gets card number `next`, leaving this much room. */
  private waysGiving(holder: Holder, next: number, firstRoom: number, secondRoom: number): number {
    if (firstRoom < 0 || secondRoom < 0) return 0;
    const odds = this.odds.of(holder.seat, this.cards[next] as Code);
    return odds * this.waysFrom(next + 1, firstRoom, secondRoom);
  }

  private waysFrom(next: number, firstRoom: number, secondRoom: number): number {
    return this.ways[this.index(next, firstRoom, secondRoom)] as number;
  }

  /** No hand has room for sixteen cards. */
  private index(next: number, firstRoom: number, secondRoom: number): number {
    return (next << 8) | (firstRoom << 4) | secondRoom;
  }
}
