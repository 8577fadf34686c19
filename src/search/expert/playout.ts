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

/** What all the moves in one suit have in common. */
export class SuitInSight {
  mine: Ranks = 0;
  unseen: Ranks = 0;
  kind = 0;
  low = 0;
  high = 0;
  /** A bit for each other seat that has shown a void, with the next to play highest. */
  voids = 0;
}

/**
 * A whole deal as a row of small moves, a pass or an exchange being made one card at a time.
 * What it tells a net is only what the seat to move can see.
 */
export abstract class Playout {
  // Declared only, since a field that begins as undefined is slower to read ever after.
  declare readonly position: Position;
  /** True until all have passed or exchanged. */
  swapping = false;
  /** As the seat last described sees them. */
  protected readonly suits = Array.from({ length: SUIT_COUNT }, () => new SuitInSight());
  private winning: Code = NO_CARD;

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
  protected abstract describeCardInGame(
    features: Features,
    card: Code,
    wins: number,
    deed: number,
  ): void;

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
    const follows = position.mustFollow();
    const end = follows ? position.led + 1 : SUIT_COUNT;
    for (let suit = follows ? position.led : 0; suit < end; suit++) {
      const ranks = this.swapping ? position.mine(suit) : this.legalRanks(suit);
      if (ranks === 0) continue;
      if (size(ranks) === 1) {
        moves[count++] = codeFor(suit, lowest(ranks));
        continue;
      }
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
      features.group = perSuit;
      this.describeSuit(features, suit);
    }
    const { placed } = position;
    const winning = position.winningCard();
    const { unseen } = this.suits[suitIn(winning)] as SuitInSight;
    const beaters = placed === 0 ? 0 : 1 + size(above(unseen, rankIn(winning)));
    this.winning = winning;
    features.row(placed * 8 + Math.min(beaters, 7), 4 * 8);
    this.describeGame(features);
  }

  /** After `describe`. */
  describeMove(features: Features, move: Code): void {
    features.row(move === STOP ? 1 : 0, 2);
    if (move === STOP) return;
    const { position, winning } = this;
    const { placed } = position;
    const suit = suitIn(move);
    const rank = rankIn(move);
    const { mine, unseen, kind, low, high, voids } = this.suits[suit] as SuitInSight;
    const deed = this.deedOf(move);
    const beats = suit === suitIn(winning) ? move > winning : suit === position.trump;
    const wins = deed === LEAD || (deed !== SWAP && beats) ? 1 : 0;
    const inKind = deed * KINDS + kind;
    const amongUnseen =
      Math.min(size(below(unseen, rank)), 7) * 6 + Math.min(size(above(unseen, rank)), 5);
    const amongOwn =
      Math.min(size(below(mine, rank)), 3) * 4 + Math.min(size(above(mine, rank)), 3);
    const voidsBehind = Math.min(size(voids >> placed), 2);
    features.row(inKind * RANK_COUNT + rank, DEEDS * KINDS * RANK_COUNT);
    features.row(deed * 8 * 6 + amongUnseen, DEEDS * 8 * 6);
    features.row(deed * 4 * 4 + amongOwn, DEEDS * 4 * 4);
    features.row(inKind * 6 + Math.min(size(mine), 5), DEEDS * KINDS * 6);
    features.row(Math.min(size(mine), 6) * 11 + Math.min(size(unseen), 10), 7 * 11);
    features.row(low, END_PATTERNS);
    features.row(high, END_PATTERNS);
    features.row((wins * 4 + placed) * 3 + voidsBehind, 2 * 4 * 3);
    features.row(wins * 8 + voids, 2 * 8);
    this.describeCardInGame(features, move, wins, deed);
  }

  private describeSuit(features: Features, suit: number): void {
    const { position } = this;
    const seen = this.suits[suit] as SuitInSight;
    const mine = position.mine(suit);
    const live = position.unplayed(suit);
    const pattern = patternOf(mine, live);
    const kind = this.kindOf(suit);
    seen.mine = mine;
    seen.unseen = live & ~mine;
    seen.kind = kind;
    seen.low = lowEnd(pattern);
    seen.high = highEnd(pattern);
    seen.voids = position.othersVoid(suit);
    const sizes = Math.min(size(mine), 7) * 11 + Math.min(size(seen.unseen), 10);
    features.row(kind * 8 * 11 + sizes, KINDS * 8 * 11);
    features.row(kind * END_PATTERNS + seen.low, KINDS * END_PATTERNS);
    features.row(kind * END_PATTERNS + seen.high, KINDS * END_PATTERNS);
    features.row((kind * 8 + seen.voids) * 2 + (mine === 0 ? 0 : 1), KINDS * 8 * 2);
  }
}
