import type { Seat } from '../../engine/seats.ts';
import { type Code, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import { MAX_SEATS } from '../position.ts';
import { only, type Ranks } from '../ranks.ts';

// What a seat has shown of a suit. A later sign replaces an earlier one only if it says more.
export const HAS_LED = 1;
export const HAS_THROWN = 2;
export const IS_VOID = 3;
export const SIGN_BITS = 2;

const GIVEN_UP = MAX_SEATS * SUIT_COUNT;

/** What each seat remembers of a deal, beyond which cards are gone. */
export class Memory {
  private readonly cells = new Int32Array(2 * GIVEN_UP);

  copyFrom(other: Memory): void {
    this.cells.set(other.cells);
  }

  /** The sign of each other seat, with the next to play in the lowest bits. */
  signs(seat: Seat, suit: number): number {
    return this.cells[(seat << 2) | suit] as number;
  }

  /** What the seat has passed or discarded. */
  givenUp(seat: Seat, suit: number): Ranks {
    return this.cells[GIVEN_UP + ((seat << 2) | suit)] as number;
  }

  giveUp(seat: Seat, card: Code): void {
    (this.cells[GIVEN_UP + ((seat << 2) | suitIn(card))] as number) |= only(rankIn(card));
  }

  /** `place` counts from the seat that sees it to the one that shows it. */
  see(seat: Seat, place: number, suit: number, sign: number): void {
    const shift = SIGN_BITS * (place - 1);
    const signs = this.signs(seat, suit);
    const before = (signs >> shift) & IS_VOID;
    this.cells[(seat << 2) | suit] = signs + (Math.max(sign - before, 0) << shift);
  }

  showAll(shower: Seat, seats: number, suit: number, sign: number): void {
    for (let place = 1; place < seats; place++) {
      this.see(shower >= place ? shower - place : shower + seats - place, place, suit, sign);
    }
  }

  /** Before the play, this leaves the seat knowing nothing of the pass or the exchange. */
  forget(seat: Seat): void {
    for (const start of [seat * SUIT_COUNT, GIVEN_UP + seat * SUIT_COUNT]) {
      this.cells.fill(0, start, start + SUIT_COUNT);
    }
  }
}
