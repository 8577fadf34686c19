import type { Seat } from '../engine/seats.ts';
import { larger, oneIfEqual } from './branchless.ts';
import { type Code, listCodes, rankIn, SUIT_COUNT, suitIn } from './codes.ts';
import { ALL_RANKS, only, type Ranks } from './ranks.ts';

const MAX_SEATS = 4;
/** Where each part lies in a position's one array: the hands come first, by seat and suit. */
const UNPLAYED = MAX_SEATS * SUIT_COUNT;
const TAKEN = UNPLAYED + SUIT_COUNT;
const CELLS = TAKEN + MAX_SEATS;

/** What a game fixes for a whole deal. */
export interface Form {
  readonly seats: number;
  readonly tricks: number;
  /** A suit's number, or `NO_SUIT`. */
  readonly trump: number;
  /** What each card, by code, adds to the takings of the seat that wins it. */
  readonly worth: Int32Array;
}

/** Packs a play so that the one that wins the trick is the largest number. */
function claimOf(seat: Seat, card: Code, follows: number, trumps: number): number {
  return (trumps << 9) | (follows << 8) | (card << 2) | seat;
}

/** A deal of tricks on bit masks. It checks nothing, and playing a card allocates nothing. */
export class Position {
  readonly seats: number;
  readonly tricks: number;
  readonly trump: number;
  readonly worth: Int32Array;

  turn: Seat = 0;
  tricksDone = 0;
  /** The number of cards in the open trick. */
  placed = 0;
  /** The suit of the open trick. */
  led = 0;
  /** The worth of the open trick. */
  pot = 0;
  private bestClaim = 0;
  /** A bit for each seat and suit in which the seat has failed to follow. */
  private voids = 0;
  private readonly cells = new Int32Array(CELLS).fill(ALL_RANKS, UNPLAYED, TAKEN);

  constructor(form: Form) {
    this.seats = form.seats;
    this.tricks = form.tricks;
    this.trump = form.trump;
    this.worth = form.worth;
  }

  copyFrom(other: Position): void {
    this.cells.set(other.cells);
    this.turn = other.turn;
    this.tricksDone = other.tricksDone;
    this.placed = other.placed;
    this.led = other.led;
    this.pot = other.pot;
    this.bestClaim = other.bestClaim;
    this.voids = other.voids;
  }

  held(seat: Seat, suit: number): Ranks {
    return this.cells[(seat << 2) | suit] as number;
  }

  handOf(seat: Seat): Code[] {
    return listCodes((suit) => this.held(seat, suit));
  }

  /** What the seat to play holds. */
  mine(suit: number): Ranks {
    return this.held(this.turn, suit);
  }

  unplayed(suit: number): Ranks {
    return this.cells[UNPLAYED + suit] as number;
  }

  /** What the seat to play has not seen, wherever it lies. */
  unseen(suit: number): Ranks {
    return this.unplayed(suit) & ~this.mine(suit);
  }

  /** The worth of the tricks that the seat has won. */
  taken(seat: Seat): number {
    return this.cells[TAKEN + seat] as number;
  }

  shownVoid(seat: Seat, suit: number): boolean {
    return ((this.voids >> ((seat << 2) | suit)) & 1) === 1;
  }

  /** How many of those who play after the seat in this trick have shown a void in the suit. */
  voidsBehind(suit: number): number {
    let count = 0;
    let seat = this.turn;
    for (let place = this.placed + 1; place < this.seats; place++) {
      seat = this.after(seat);
      count += Number(this.shownVoid(seat, suit));
    }
    return count;
  }

  after(seat: Seat): Seat {
    return (seat + 1) & (oneIfEqual(seat + 1, this.seats) - 1);
  }

  winningSeat(): Seat {
    return this.bestClaim & 3;
  }

  winningCard(): Code {
    return (this.bestClaim >> 2) & 63;
  }

  mustFollow(): boolean {
    return this.placed > 0 && this.mine(this.led) !== 0;
  }

  playsLast(): boolean {
    return this.placed === this.seats - 1;
  }

  isOver(): boolean {
    return this.tricksDone === this.tricks;
  }

  give(seat: Seat, card: Code): void {
    this.cells[(seat << 2) | suitIn(card)] = this.held(seat, suitIn(card)) | only(rankIn(card));
  }

  takeFrom(seat: Seat, card: Code): void {
    this.cells[(seat << 2) | suitIn(card)] = this.held(seat, suitIn(card)) & ~only(rankIn(card));
  }

  /** Notes that the card will not fall in any later trick. */
  retire(card: Code): void {
    this.cells[UNPLAYED + suitIn(card)] = this.unplayed(suitIn(card)) & ~only(rankIn(card));
  }

  play(card: Code): void {
    const seat = this.turn;
    const suit = suitIn(card);
    this.takeFrom(seat, card);
    this.retire(card);
    if (this.placed === 0) this.led = suit;

    const follows = oneIfEqual(suit, this.led);
    const claim = claimOf(seat, card, follows, oneIfEqual(suit, this.trump));
    this.bestClaim = larger(this.bestClaim, claim);
    this.voids |= (follows ^ 1) << ((seat << 2) | this.led);
    this.pot += this.worth[card] as number;
    this.placed++;
    if (this.placed < this.seats) this.turn = this.after(seat);
    else this.gatherTrick();
  }

  private gatherTrick(): void {
    this.turn = this.winningSeat();
    this.cells[TAKEN + this.turn] = this.taken(this.turn) + this.pot;
    this.tricksDone++;
    this.placed = 0;
    this.pot = 0;
    this.bestClaim = 0;
  }
}
