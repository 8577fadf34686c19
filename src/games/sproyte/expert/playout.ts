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
    features.pair(mode, MODES, this.swapping ? HAND_SIZE : tricksDone, HAND_SIZE + 1);
    features.pair(mode, MODES, this.swapping ? this.limit - own : 0, 10);
    features.pair(mode, MODES, this.swapping ? 1 + own : 0, 11);
    features.pair(this.swapping ? this.placeOf(this.dealer) : SEATS, SEATS + 1, mode, MODES);
    features.pair(counts[next] as number, 10, mode, MODES);
    features.pair(counts[previous] as number, 10, mode, MODES);
    features.triple(mode, MODES, winner, SEATS, ledKind, 4);
    features.pair(mode, MODES, Number(this.form.minusPoints), 2);
    features.pair(mode, MODES, position.taken(turn) / SEATS, 6);
    features.pair(mode, MODES, position.taken(next) / SEATS, 6);
    features.pair(mode, MODES, position.taken(previous) / SEATS, 6);
  }

  protected describeCardInGame(features: Features, card: Code, wins: number): void {
    const { position } = this;
    features.triple(wins, 2, this.deedOf(card), DEEDS, this.kindOf(suitIn(card)), KINDS);
    features.triple(wins, 2, this.mode, MODES, position.taken(position.turn) / SEATS, 6);
  }

  private beginExchange(seat: Seat): void {
    this.position.turn = seat;
    this.limit = this.known[seat] ?? allowanceOf(seat, this.dealer, this.counts).limit;
  }
}
