import type { Seat } from '../engine/seats.ts';
import { CODE_COUNT, type Code, codeFor, SUIT_COUNT } from './codes.ts';
import { ASIDE, type Position } from './position.ts';
import { has, RANK_COUNT, type Ranks } from './ranks.ts';

/** How likely each seat, or `ASIDE`, is to hold each card. Only ratios within a card matter. */
export class Odds {
  private readonly odds = new Float64Array((ASIDE + 1) * CODE_COUNT).fill(1);
  private readonly lengths = new Float64Array((ASIDE + 1) * CODE_COUNT).fill(1);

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

  /** The card can lie nowhere else. */
  pin(card: Code, place: Seat): void {
    for (let seat = 0; seat <= ASIDE; seat++) this.scale(seat, card, Number(seat === place));
  }

  /** What holding just so many of a suit counts for, beyond the odds of the cards themselves. */
  ofLength(seat: Seat, suit: number, length: number): number {
    return this.lengths[seat * CODE_COUNT + codeFor(suit, length)] as number;
  }

  setLength(seat: Seat, suit: number, length: number, odds: number): void {
    this.lengths[seat * CODE_COUNT + codeFor(suit, length)] = odds;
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
