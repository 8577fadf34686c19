import { type Seat, seatAfter } from '../../../engine/seats.ts';
import type { Features } from '../../../net/features.ts';
import { type Code, NO_SUIT, rankIn, SUIT_COUNT, suitIn } from '../../../search/codes.ts';
import { DEEDS, KINDS, Playout, STOP, type SuitInSight } from '../../../search/expert/playout.ts';
import { ASIDE } from '../../../search/position.ts';
import { ALL_RANKS, above, below, RANK_COUNT, type Ranks, size } from '../../../search/ranks.ts';
import { legalRanks, type SproyteForm, scoreInto } from '../bot/position.ts';
import { type ExchangeCounts, HAND_SIZE, SEATS, STOCK_SIZE } from '../rules/deal.ts';
import { allowanceOf } from '../rules/exchange.ts';

const NULLO = 0;
const GRAND = 1;
const TRUMF = 2;
const MODES = 3;
const STANDINGS = 6;
/** The suits are of their mode's kind, but for this one. */
const TRUMPS = 3;
/** By kind, the ranks that most players keep. The other unseen cards mostly lie out of play. */
const KEPT = Int32Array.of(
  below(ALL_RANKS, 6),
  above(ALL_RANKS, 7),
  above(ALL_RANKS, 8),
  ALL_RANKS,
);

export class SproytePlayout extends Playout {
  readonly form: SproyteForm;
  readonly dealer: Seat;
  readonly mode: number;
  /** These cards also lie aside. */
  readonly stock = new Int32Array(STOCK_SIZE);
  /** How many each seat has discarded so far. */
  readonly counts: number[] = [0, 0, 0];
  /** The counts that are known beforehand, which the exchange must come to. */
  private known: ExchangeCounts = [];
  private limit = 0;
  /** Of the seat last described. */
  private standing = 0;

  constructor(form: SproyteForm, dealer: Seat) {
    super(form);
    this.form = form;
    this.dealer = dealer;
    this.mode = form.nullo ? NULLO : form.trump === NO_SUIT ? GRAND : TRUMF;
  }

  /** Once the hands and the stock are dealt. */
  begin(known: ExchangeCounts): void {
    this.known = known;
    this.counts.fill(0);
    this.swapping = true;
    this.beginExchange(seatAfter(this.dealer, 1, SEATS));
  }

  blank(): this {
    return new SproytePlayout(this.form, this.dealer) as this;
  }

  override copyFrom(other: this): void {
    super.copyFrom(other);
    for (let seat = 0; seat < SEATS; seat++) this.counts[seat] = other.counts[seat] as number;
    this.known = other.known;
    this.limit = other.limit;
    if (other.swapping) this.stock.set(other.stock);
  }

  kindOf(suit: number): number {
    return suit === this.form.trump ? TRUMPS : this.mode;
  }

  unseen(suit: number): Ranks {
    return this.position.unseen(suit) & ~this.memory.givenUp(this.position.turn, suit);
  }

  isOver(): boolean {
    return this.position.isOver();
  }

  scoreInto(points: Float64Array): void {
    scoreInto(points, this.position, this.form);
  }

  override listMoves(moves: Int32Array): number {
    if (!this.swapping) return super.listMoves(moves);
    const { turn } = this.position;
    const mayGoOn = (this.counts[turn] as number) < this.limit;
    let count = mayGoOn ? super.listMoves(moves) : 0;
    if (!mayGoOn || typeof this.known[turn] !== 'number') moves[count++] = STOP;
    return count;
  }

  placeOfGivenUp(): Seat {
    return ASIDE;
  }

  describeSwapOfSuit(features: Features, holder: Seat, suit: number): void {
    const { position, counts, dealer } = this;
    const kind = this.kindOf(suit);
    const drawn = counts[holder] as number;
    const tookAll = Number(drawn === allowanceOf(holder, dealer, counts).limit);
    const kept = size(this.unseen(suit) & (KEPT[kind] as Ranks));
    features.triple(kind, KINDS, drawn, 11, tookAll, 2);
    features.triple(kind, KINDS, kept, 7, this.standingOf(holder), STANDINGS);
    features.pair(kind, KINDS, size(this.memory.givenUp(position.turn, suit)), 5);
  }

  describeSwapOfCard(features: Features, holder: Seat, card: Code): void {
    const kind = this.kindOf(suitIn(card));
    features.triple(kind, KINDS, rankIn(card), RANK_COUNT, this.counts[holder] as number, 10);
  }

  protected legalRanks(suit: number): Ranks {
    return legalRanks(this.position, suit);
  }

  protected swap(move: Code): void {
    const { position, counts, dealer } = this;
    const { turn } = position;
    if (move !== STOP) {
      position.move(move, turn, ASIDE);
      (counts[turn] as number)++;
      return;
    }
    // The dealer draws from the bottom, and so gets the same cards whatever the others took.
    const count = counts[turn] as number;
    const first = seatAfter(dealer, 1, SEATS);
    const taken = turn === first ? 0 : (counts[first] as number);
    const top = turn === dealer ? STOCK_SIZE - count : taken;
    for (let index = top; index < top + count; index++) {
      position.move(this.stock[index] as Code, ASIDE, turn);
    }
    if (turn !== dealer) {
      this.beginExchange(seatAfter(turn, 1, SEATS));
    } else {
      this.swapping = false;
      position.turn = first;
    }
  }

  protected describeGame(features: Features): void {
    const { position, mode, counts, swapping } = this;
    const { turn, placed, tricksDone } = position;
    const next = turn === SEATS - 1 ? 0 : turn + 1;
    const previous = SEATS - turn - next;
    const own = counts[turn] as number;
    const winner = placed === 0 ? 0 : this.placeOf(position.winningSeat());
    const isRuffed = placed > 0 && suitIn(position.winningCard()) !== position.led;
    const ledKind = placed === 0 ? 0 : isRuffed ? 3 : position.led === position.trump ? 2 : 1;
    const allowance = this.placeOf(this.dealer) * 10 + Math.min(this.limit - own, 9);
    const drawn =
      Math.min(counts[next] as number, 9) * 10 + Math.min(counts[previous] as number, 9);
    const rivals = this.standingOf(next) * STANDINGS + this.standingOf(previous);
    this.standing = this.standingOf(turn);
    // The exchange and the play share two groups, with the exchange's rows first.
    const progress = swapping ? own : 13 + tricksDone * STANDINGS + this.standing;
    const turnInHand = swapping ? allowance : SEATS * 10 + winner * 4 + ledKind;
    features.row(progress * MODES + mode, (13 + HAND_SIZE * STANDINGS) * MODES);
    features.row(turnInHand * MODES + mode, SEATS * (10 + 4) * MODES);
    features.row(drawn * MODES + mode, 10 * 10 * MODES);
    const scoring = mode * 2 + (this.form.minusPoints ? 1 : 0);
    features.row(rivals * MODES * 2 + scoring, STANDINGS * STANDINGS * MODES * 2);

    const perSuit = features.group;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const { mine, unseen, kind } = this.suits[suit] as SuitInSight;
      const kept = KEPT[kind] as Ranks;
      const held = Math.min(size(mine & kept), 3) * 3 + Math.min(size(mine & ~kept), 2);
      features.group = perSuit;
      features.row((kind * 6 + Math.min(size(unseen & kept), 5)) * 12 + held, KINDS * 6 * 12);
    }
  }

  protected describeCardInGame(features: Features, card: Code, wins: number, deed: number): void {
    const { unseen, kind } = this.suits[suitIn(card)] as SuitInSight;
    const kept = unseen & (KEPT[kind] as Ranks);
    const rank = rankIn(card);
    const around = Math.min(size(below(kept, rank)), 4) * 5 + Math.min(size(above(kept, rank)), 4);
    features.row((deed * KINDS + kind) * 5 * 5 + around, DEEDS * KINDS * 5 * 5);
    features.row((this.standing * KINDS + kind) * 2 + wins, STANDINGS * KINDS * 2);
  }

  private standingOf(seat: Seat): number {
    return Math.min((this.position.taken(seat) / SEATS) | 0, STANDINGS - 1);
  }

  private beginExchange(seat: Seat): void {
    this.position.turn = seat;
    this.limit = this.known[seat] ?? allowanceOf(seat, this.dealer, this.counts).limit;
  }
}
