import type { Seat } from '../../engine/seats.ts';
import type { Features } from '../../net/features.ts';
import { type Code, codeFor, NO_CARD, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import { type Form, Position } from '../position.ts';
import { above, below, lowest, only, RANK_COUNT, type Ranks, size } from '../ranks.ts';
import { END_PATTERNS, highEnd, lowEnd, patternOf } from './patterns.ts';

/** The move that ends an exchange. */
export const STOP: Code = 15;
/** Each game sorts its suits into so many kinds, and suits of a kind share their features. */
export const KINDS = 4;

const LEAD = 0;
const FOLLOW = 1;
const DISCARD = 2;
const SWAP = 3;
export const DEEDS = 4;

/**
 * A whole deal as a row of small moves, a pass or an exchange being made one card at a time.
 * What it tells a net is only what the seat to move can see.
 */
export abstract class Playout {
  // Declared only, since a field that begins as undefined is slower to read ever after.
  declare readonly position: Position;
  /** True until all have passed or exchanged. */
  swapping = false;
  /** Of the seat last described. */
  private readonly patterns = new Int32Array(SUIT_COUNT);

  constructor(form: Form) {
    this.position = new Position(form);
  }

  abstract kindOf(suit: number): number;
  /** True once the points cannot change. */
  abstract isOver(): boolean;
  abstract scoreInto(points: Float64Array): void;
  /** Another of the same deal, to copy into. */
  abstract blank(): this;
  /** What the pass or the exchange tells the seat to move of whether `holder` has the card. */
  abstract describeSwapClues(features: Features, holder: Seat, card: Code): void;
  protected abstract legalRanks(suit: number): Ranks;
  protected abstract swap(move: Code): void;
  protected abstract describeGame(features: Features): void;
  protected abstract describeCardInGame(features: Features, card: Code, wins: number): void;

  copyFrom(other: this): void {
    this.position.copyFrom(other.position);
    this.swapping = other.swapping;
  }

  make(move: Code): void {
    if (this.swapping) this.swap(move);
    else this.position.play(move);
  }

  /** A move that is known to be best without asking a net, or `NO_CARD`. */
  sureMove(): Code {
    return NO_CARD;
  }

  /** Gives their number. Of cards that touch, only the lowest is listed for play. */
  listMoves(moves: Int32Array): number {
    const { position } = this;
    const { worth } = position;
    const winning = position.placed > 0 ? position.winningCard() : -1;
    let count = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const ranks = this.swapping ? position.mine(suit) : this.legalRanks(suit);
      if (ranks === 0) continue;
      const others = position.unseen(suit) | (suitIn(winning) === suit ? only(rankIn(winning)) : 0);
      let last = -1;
      for (let rest = ranks; rest !== 0; rest &= rest - 1) {
        const card = codeFor(suit, lowest(rest));
        const touches =
          last >= 0 &&
          worth[last] === worth[card] &&
          below(above(others, rankIn(last)), rankIn(card)) === 0;
        if (this.swapping || !touches) moves[count++] = card;
        last = card;
      }
    }
    return count;
  }

  deedOf(card: Code): number {
    if (this.swapping) return SWAP;
    if (this.position.placed === 0) return LEAD;
    return suitIn(card) === this.position.led ? FOLLOW : DISCARD;
  }

  /** How many places after the seat to move. */
  placeOf(seat: Seat): number {
    const { turn, seats } = this.position;
    return seat >= turn ? seat - turn : seat + seats - turn;
  }

  describe(features: Features): void {
    const { position } = this;
    const perSuit = features.group;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const mine = position.mine(suit);
      const live = position.unplayed(suit);
      const pattern = patternOf(mine, live);
      const kind = this.kindOf(suit);
      this.patterns[suit] = pattern;
      features.group = perSuit;
      features.triple(kind, KINDS, size(mine), 8, size(live & ~mine), 11);
      features.pair(kind, KINDS, lowEnd(pattern), END_PATTERNS);
      features.pair(kind, KINDS, highEnd(pattern), END_PATTERNS);
      features.triple(kind, KINDS, this.voidsIn(suit), 8, size(mine), 2);
    }
    const beaters = position.placed === 0 ? 0 : 1 + this.unseenAbove(position.winningCard());
    features.pair(position.placed, 4, beaters, 8);
    this.describeGame(features);
  }

  /** After `describe`. */
  describeMove(features: Features, move: Code): void {
    features.one(Number(move === STOP), 2);
    if (move === STOP) return;
    const { position } = this;
    const suit = suitIn(move);
    const rank = rankIn(move);
    const mine = position.mine(suit);
    const unseen = position.unseen(suit);
    const pattern = this.patterns[suit] as number;
    const deed = this.deedOf(move);
    const kind = this.kindOf(suit);
    const wins = Number(deed === LEAD || (deed !== SWAP && this.beatsTrick(move)));
    features.triple(deed, DEEDS, kind, KINDS, rank, RANK_COUNT);
    features.triple(deed, DEEDS, size(below(unseen, rank)), 8, size(above(unseen, rank)), 6);
    features.triple(deed, DEEDS, size(below(mine, rank)), 4, size(above(mine, rank)), 4);
    features.triple(deed, DEEDS, kind, KINDS, size(mine), 6);
    features.pair(size(mine), 7, size(unseen), 11);
    features.one(lowEnd(pattern), END_PATTERNS);
    features.one(highEnd(pattern), END_PATTERNS);
    features.triple(wins, 2, position.placed, 4, position.voidsBehind(suit), 3);
    features.pair(wins, 2, this.voidsIn(suit), 8);
    this.describeCardInGame(features, move, wins);
  }

  private beatsTrick(card: Code): boolean {
    const winning = this.position.winningCard();
    return suitIn(card) === suitIn(winning) ? card > winning : suitIn(card) === this.position.trump;
  }

  private unseenAbove(card: Code): number {
    return size(above(this.position.unseen(suitIn(card)), rankIn(card)));
  }

  /** A bit for each other seat, in playing order, that has shown a void. */
  private voidsIn(suit: number): number {
    const { position } = this;
    let voids = 0;
    let seat = position.turn;
    for (let place = 1; place < position.seats; place++) {
      seat = seat + 1 === position.seats ? 0 : seat + 1;
      voids = (voids << 1) | Number(position.shownVoid(seat, suit));
    }
    return voids;
  }
}
