import type { Seat } from '../engine/seats.ts';
import { type Code, codeFor, listCodes, rankIn, SUIT_COUNT, suitIn } from './codes.ts';
import { highestSuit, type Lengths, oneCardOf } from './lengths.ts';
import { highest, only, type Ranks } from './ranks.ts';

const RUFF = 1 << 8;
export const MAX_SEATS = 4;
/** Holds, like one more seat, the unseen cards that lie in no hand or in no known hand. */
export const ASIDE: Seat = MAX_SEATS;
/** A position's one array has the hands first, by seat and suit, then takings, then lengths. */
const TAKEN = (ASIDE + 1) * SUIT_COUNT;
const LENGTHS = TAKEN + MAX_SEATS;

/** What a game fixes for a whole deal. */
export interface Form {
  readonly seats: number;
  readonly tricks: number;
  /** A suit's number, or `NO_SUIT`. */
  readonly trump: number;
  /** What each card, by code, adds to the takings of the seat that wins it. */
  readonly worth: Int32Array;
}

// The smallest helpers, here and in the files imported, are constants rather than functions:
// V8 checks at every call that a declared function has not been replaced.

/** Packs a play so that the highest card makes the largest number, and a ruff a larger yet. */
const plainClaim = (seat: Seat, card: Code): number => (card << 2) | seat;
const ruffClaim = (seat: Seat, card: Code): number => RUFF | (card << 2) | seat;
const claimant = (claim: number): Seat => claim & 3;

/** `Math.max` without a branch, which the processor would guess wrongly half the time. */
const larger = (a: number, b: number): number => a ^ ((a ^ b) & ((a - b) >> 31));

/** Every bit set if two small numbers are equal, and else none: again without a branch. */
const allIfEqual = (a: number, b: number): number => ((a ^ b) - 1) >> 31;

/** The index of a seat's suit, among the cells and among the void bits. */
const slot = (seat: Seat, suit: number): number => (seat << 2) | suit;

const nextSeat = (seat: Seat, seats: number): Seat => (seat + 1) & ((seat + 1 - seats) >> 31);

/** Chooses for the seat to play. */
export interface QuickPlayer {
  /** One of `ranks`, the seat's cards in the suit led. */
  follow(position: Position, ranks: Ranks): number;
  leadOrDiscard(position: Position): Code;
}

/** A deal of tricks on bit masks. It checks nothing, and playing a card allocates nothing. */
export class Position {
  // Declared only, since a field that begins as undefined is slower to read ever after.
  declare readonly seats: number;
  declare readonly tricks: number;
  declare readonly trump: number;
  declare readonly worth: Int32Array;

  turn: Seat = 0;
  tricksDone = 0;
  /** The number of cards in the open trick. */
  placed = 0;
  /** The suit of the open trick. */
  led = 0;
  /** The worth of the open trick. */
  pot = 0;
  /** The worth of all finished tricks. */
  gathered = 0;
  private bestClaim = 0;
  private voids = 0;
  private readonly cells = new Int32Array(LENGTHS + ASIDE + 1);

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
    this.gathered = other.gathered;
    this.bestClaim = other.bestClaim;
    this.voids = other.voids;
  }

  held(seat: Seat, suit: number): Ranks {
    return this.cells[(seat << 2) | suit] as number;
  }

  /** What the seat to play holds. */
  mine(suit: number): Ranks {
    return this.cells[(this.turn << 2) | suit] as number;
  }

  myLengths(): Lengths {
    return this.cells[LENGTHS + this.turn] as number;
  }

  handOf(seat: Seat): Code[] {
    return listCodes((suit) => this.held(seat, suit));
  }

  unplayed(suit: number): Ranks {
    const inHands = this.held(0, suit) | this.held(1, suit) | this.held(2, suit);
    return inHands | this.held(3, suit) | this.held(ASIDE, suit);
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
    return (this.voids & only(slot(seat, suit))) !== 0;
  }

  /** How many of those who play later in this trick have shown a void in the suit. */
  voidsBehind(suit: number): number {
    let count = 0;
    let seat = this.turn;
    for (let place = this.placed + 1; place < this.seats; place++) {
      seat = nextSeat(seat, this.seats);
      count += (this.voids >> slot(seat, suit)) & 1;
    }
    return count;
  }

  winningSeat(): Seat {
    return claimant(this.bestClaim);
  }

  winningCard(): Code {
    return (this.bestClaim & (RUFF - 1)) >> 2;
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
    (this.cells[slot(seat, suitIn(card))] as number) |= only(rankIn(card));
    (this.cells[LENGTHS + seat] as number) += oneCardOf(suitIn(card));
  }

  takeFrom(seat: Seat, card: Code): void {
    (this.cells[slot(seat, suitIn(card))] as number) &= ~only(rankIn(card));
    (this.cells[LENGTHS + seat] as number) -= oneCardOf(suitIn(card));
  }

  move(card: Code, from: Seat, to: Seat): void {
    this.takeFrom(from, card);
    this.give(to, card);
  }

  play(card: Code): void {
    const { turn } = this;
    const suit = suitIn(card);
    if (this.placed === 0) this.led = suit;
    if (suit !== this.led) this.voids |= only(slot(turn, this.led));
    if (suit === this.led) this.bestClaim = larger(this.bestClaim, plainClaim(turn, card));
    else if (suit === this.trump) this.bestClaim = larger(this.bestClaim, ruffClaim(turn, card));
    this.takeFrom(turn, card);
    this.pot += this.worth[card] as number;
    this.turn = nextSeat(turn, this.seats);
    if (++this.placed < this.seats) return;

    this.turn = this.winningSeat();
    (this.cells[TAKEN + this.turn] as number) += this.pot;
    this.gathered += this.pot;
    this.tricksDone++;
    this.placed = this.pot = this.bestClaim = 0;
  }

  choiceOf(player: QuickPlayer): Code {
    if (!this.mustFollow()) return player.leadOrDiscard(this);
    return codeFor(this.led, player.follow(this, this.mine(this.led)));
  }

  /** Plays the deal to its end, after which only the takings are to be read. */
  playOut(player: QuickPlayer): void {
    while (this.placed > 0) this.play(this.choiceOf(player));
    this.playWholeTricks(player);
    if (!this.isOver()) this.playLastTrick();
  }

  /** The hot loop. It does what `play` does, but is faster for keeping the trick in variables. */
  private playWholeTricks(player: QuickPlayer): void {
    // `| 0` tells the compiler that a number is whole, which spares it a check at each use.
    const { cells, worth } = this;
    const seats = this.seats | 0;
    const trump = this.trump | 0;
    let turn = this.turn | 0;
    for (; this.tricksDone < this.tricks - 1; this.tricksDone++) {
      let led = 0;
      let pot = 0;
      let bestClaim = 0;
      for (let placed = 0; placed < seats; placed++) {
        this.turn = turn;
        this.placed = placed;
        this.pot = pot;
        this.bestClaim = bestClaim;

        const following = placed === 0 ? 0 : (cells[slot(turn, led)] as number);
        let suit = led;
        let rank: number;
        if (following !== 0) {
          rank = player.follow(this, following);
          bestClaim = larger(bestClaim, plainClaim(turn, codeFor(led, rank)));
        } else {
          const card = player.leadOrDiscard(this);
          suit = suitIn(card);
          rank = rankIn(card);
          if (placed === 0) {
            this.led = led = suit;
            bestClaim = plainClaim(turn, card);
          } else {
            this.voids |= only(slot(turn, led));
            if (suit === trump) bestClaim = larger(bestClaim, ruffClaim(turn, card));
          }
        }
        (cells[slot(turn, suit)] as number) ^= only(rank);
        (cells[LENGTHS + turn] as number) -= oneCardOf(suit);
        pot = (pot + (worth[codeFor(suit, rank)] as number)) | 0;
        turn = nextSeat(turn, seats);
      }
      turn = claimant(bestClaim);
      (cells[TAKEN + turn] as number) += pot;
      this.gathered += pot;
    }
    this.turn = turn;
  }

  /** Nobody has a choice, so nobody is asked. */
  private playLastTrick(): void {
    const { cells, worth, seats, trump } = this;
    const led = highestSuit(this.myLengths());
    let pot = 0;
    let bestClaim = 0;
    for (let seat = 0; seat < seats; seat++) {
      const suit = highestSuit(cells[LENGTHS + seat] as number);
      const card = codeFor(suit, highest(this.held(seat, suit)));
      const claim = suit === trump ? ruffClaim(seat, card) : plainClaim(seat, card);
      bestClaim = larger(bestClaim, claim & (allIfEqual(suit, led) | allIfEqual(suit, trump)));
      pot += worth[card] as number;
    }
    (cells[TAKEN + claimant(bestClaim)] as number) += pot;
    this.tricksDone++;
  }
}
