import { type Seat, seatAfter } from '../../../engine/seats.ts';
import type { Features } from '../../../net/features.ts';
import { type Code, NO_SUIT, rankIn, suitIn } from '../../../search/codes.ts';
import { DEEDS, KINDS, Playout, STOP } from '../../../search/expert/playout.ts';
import { rankGroup } from '../../../search/expert/trail.ts';
import { ASIDE } from '../../../search/position.ts';
import { RANK_COUNT, type Ranks } from '../../../search/ranks.ts';
import { legalRanks, type SproyteForm, scoreInto } from '../bot/position.ts';
import { type ExchangeCounts, HAND_SIZE, SEATS, STOCK_SIZE } from '../rules/deal.ts';
import { allowanceOf } from '../rules/exchange.ts';

const NULLO = 0;
const GRAND = 1;
const TRUMF = 2;
const MODES = 3;
const STANDINGS = MODES * 6;
/** The suits are of their mode's kind, but for this one. */
const TRUMPS = 3;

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

  describeSwapClues(features: Features, holder: Seat, card: Code): void {
    const kind = this.kindOf(suitIn(card));
    const own = this.counts[this.position.turn] as number;
    const byOthers = this.counts.reduce((sum, count) => sum + count) - own;
    const drawn = holder === ASIDE ? 0 : 1 + (this.counts[holder] as number);
    features.triple(kind, KINDS, rankIn(card), RANK_COUNT, drawn, 11);
    features.triple(kind, KINDS, rankGroup(card), 4, holder === ASIDE ? 1 + (byOthers >> 1) : 0, 9);
    features.pair(Number(holder === ASIDE), 2, own, 10);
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
    const { position, mode, counts } = this;
    const { turn, placed, tricksDone } = position;
    const next = turn === SEATS - 1 ? 0 : turn + 1;
    const previous = SEATS - turn - next;
    const own = counts[turn] as number;
    const winner = placed === 0 ? 0 : this.placeOf(position.winningSeat());
    const isRuffed = placed > 0 && suitIn(position.winningCard()) !== position.led;
    const ledKind = placed === 0 ? 0 : 1 + Number(position.led === position.trump) + 2 * +isRuffed;
    const { swapping } = this;
    features.row(
      mode * (HAND_SIZE + 1) + (swapping ? HAND_SIZE : tricksDone),
      MODES * (HAND_SIZE + 1),
    );
    features.row(mode * 10 + (swapping ? Math.min(this.limit - own, 9) : 0), MODES * 10);
    features.row(mode * 11 + (swapping ? Math.min(1 + own, 10) : 0), MODES * 11);
    features.row(
      (swapping ? this.placeOf(this.dealer) : SEATS) * MODES + mode,
      (SEATS + 1) * MODES,
    );
    features.row(Math.min(counts[next] as number, 9) * MODES + mode, 10 * MODES);
    features.row(Math.min(counts[previous] as number, 9) * MODES + mode, 10 * MODES);
    features.row((mode * SEATS + winner) * 4 + Math.min(ledKind, 3), MODES * SEATS * 4);
    features.row(mode * 2 + (this.form.minusPoints ? 1 : 0), MODES * 2);
    this.standing = this.standingOf(turn);
    features.row(this.standing, STANDINGS);
    features.row(this.standingOf(next), STANDINGS);
    features.row(this.standingOf(previous), STANDINGS);
  }

  protected describeCardInGame(features: Features, card: Code, wins: number, deed: number): void {
    const kind = this.kindOf(suitIn(card));
    features.row((wins * DEEDS + deed) * KINDS + kind, 2 * DEEDS * KINDS);
    features.row(wins * STANDINGS + this.standing, 2 * STANDINGS);
  }

  /** The seat's tricks, in this mode. */
  private standingOf(seat: Seat): number {
    return this.mode * 6 + Math.min((this.position.taken(seat) / SEATS) | 0, 5);
  }

  private beginExchange(seat: Seat): void {
    this.position.turn = seat;
    this.limit = this.known[seat] ?? allowanceOf(seat, this.dealer, this.counts).limit;
  }
}
