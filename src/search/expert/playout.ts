import { NOBODY, type Seat } from '../../engine/seats.ts';
import type { Features } from '../../net/features.ts';
import { type Code, codeFor, NO_CARD, rankIn, SUIT_COUNT, suitIn } from '../codes.ts';
import { type Form, Position } from '../position.ts';
import { above, below, lowest, only, RANK_COUNT, type Ranks, size } from '../ranks.ts';
import { HAS_LED, HAS_THROWN, IS_VOID, Memory, SIGN_BITS } from './memory.ts';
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

const SIZES = KINDS * 8 * 11;
const ENDS = KINDS * END_PATTERNS;

// Where each group of a suit's rows begins. The first has the lengths.
const SUIT_LOW = SIZES;
const SUIT_HIGH = SUIT_LOW + ENDS;
const SUIT_SIGNS = SUIT_HIGH + ENDS;

// And of a move's rows. The first has the card itself.
const STOP_ROW = DEEDS * KINDS * RANK_COUNT;
const AMONG_UNSEEN = STOP_ROW + 1;
const AMONG_OWN = AMONG_UNSEEN + DEEDS * KINDS * 8 * 6;
const MOVE_SUIT = AMONG_OWN + DEEDS * KINDS * 2 * 4 * 4;
const BEHIND = MOVE_SUIT + SUIT_SIGNS;

/** What all the moves in one suit have in common. */
export class SuitInSight {
  mine: Ranks = 0;
  unseen: Ranks = 0;
  kind = 0;
  sizes = 0;
  low = 0;
  high = 0;
  signs = 0;
}

/**
 * A whole deal as a row of small moves, a pass or an exchange being made one card at a time.
 * What it tells a net is only what the seat to move can see.
 */
export abstract class Playout {
  // Declared only, since a field that begins as undefined is slower to read ever after.
  declare readonly position: Position;
  readonly memory = new Memory();
  /** True until all have passed or exchanged. */
  swapping = false;
  /** For training: a seat that is paid extra for a moon, and knows it. */
  attacker: Seat = NOBODY;
  /** As the seat last described sees them. */
  protected readonly suits = Array.from({ length: SUIT_COUNT }, () => new SuitInSight());
  private winning: Code = NO_CARD;
  /** In how many ways the other seats' signs can stand. */
  private readonly signCount: number = 0;

  constructor(form: Form) {
    this.position = new Position(form);
    this.signCount = 1 << (SIGN_BITS * (form.seats - 1));
  }

  abstract kindOf(suit: number): number;
  /** True once the points cannot change. */
  abstract isOver(): boolean;
  abstract scoreInto(points: Float64Array): void;
  /** Another of the same deal, to copy into. */
  abstract blank(): this;
  /** Where the cards went that the seat to move gave up. */
  abstract placeOfGivenUp(): Seat;
  /** What the pass or the exchange tells the seat to move of another's suit, and of one card. */
  abstract describeSwapOfSuit(features: Features, holder: Seat, suit: number): void;
  abstract describeSwapOfCard(features: Features, holder: Seat, card: Code): void;
  /** The cards that the seat to move may yet meet. */
  abstract unseen(suit: number): Ranks;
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
    this.memory.copyFrom(other.memory);
    this.swapping = other.swapping;
    this.attacker = other.attacker;
  }

  make(move: Code): void {
    if (this.swapping) {
      if (move !== STOP) this.memory.giveUp(this.position.turn, move);
      this.swap(move);
    } else {
      this.notice(this.position, move);
      this.position.play(move);
    }
  }

  /** Lets the other seats see a card that is about to be played in `position`. */
  notice({ turn, seats, placed, led }: Position, card: Code): void {
    const suit = suitIn(card);
    if (placed > 0 && suit === led) return;
    this.memory.showAll(turn, seats, suit, placed === 0 ? HAS_LED : HAS_THROWN);
    if (placed > 0) this.memory.showAll(turn, seats, led, IS_VOID);
  }

  /** Who has shot the moon, once the deal is over. */
  shooter(): Seat {
    return NOBODY;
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
      const others = this.unseen(suit) | (suitIn(winning) === suit ? only(rankIn(winning)) : 0);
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
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.describeSuit(features, suit);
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
    if (move === STOP) {
      features.row(STOP_ROW, 0);
      return;
    }
    const { position, winning, signCount } = this;
    const suit = suitIn(move);
    const rank = rankIn(move);
    const { mine, unseen, kind, sizes, low, high, signs } = this.suits[suit] as SuitInSight;
    const deed = this.deedOf(move);
    const beats = suit === suitIn(winning) ? move > winning : suit === position.trump;
    const wins = deed === LEAD || (deed !== SWAP && beats) ? 1 : 0;
    const inKind = deed * KINDS + kind;
    const amongUnseen =
      Math.min(size(below(unseen, rank)), 7) * 6 + Math.min(size(above(unseen, rank)), 5);
    const amongOwn =
      Math.min(size(below(mine, rank)), 3) * 4 + Math.min(size(above(mine, rank)), 3);
    // The signs of those who are yet to play, under a top bit that tells how many they are.
    const top = signCount >> (SIGN_BITS * position.placed);
    const behind = top | (signs & (top - 1));
    const { words } = features;
    const first = features.reserve(7, BEHIND + 2 * signCount * KINDS * 2);
    words[first] = inKind * RANK_COUNT + rank;
    words[first + 1] = AMONG_UNSEEN + inKind * 8 * 6 + amongUnseen;
    words[first + 2] = AMONG_OWN + (inKind * 2 + wins) * 4 * 4 + amongOwn;
    words[first + 3] = MOVE_SUIT + sizes;
    words[first + 4] = MOVE_SUIT + low;
    words[first + 5] = MOVE_SUIT + high;
    words[first + 6] = BEHIND + (behind * KINDS + kind) * 2 + wins;
    this.describeCardInGame(features, move, wins, deed);
  }

  private describeSuit(features: Features, suit: number): void {
    const { position, signCount } = this;
    const seen = this.suits[suit] as SuitInSight;
    const mine = position.mine(suit);
    const unseen = this.unseen(suit);
    const pattern = patternOf(mine, mine | unseen);
    const kind = this.kindOf(suit);
    seen.mine = mine;
    seen.unseen = unseen;
    seen.kind = kind;
    seen.sizes = (kind * 8 + Math.min(size(mine), 7)) * 11 + Math.min(size(unseen), 10);
    seen.low = SUIT_LOW + kind * END_PATTERNS + lowEnd(pattern);
    seen.high = SUIT_HIGH + kind * END_PATTERNS + highEnd(pattern);
    seen.signs = this.memory.signs(position.turn, suit);
    const { words } = features;
    const first = features.reserve(4, SUIT_SIGNS + signCount * KINDS * 2);
    words[first] = seen.sizes;
    words[first + 1] = seen.low;
    words[first + 2] = seen.high;
    words[first + 3] = SUIT_SIGNS + (seen.signs * KINDS + kind) * 2 + (mine === 0 ? 0 : 1);
  }
}
