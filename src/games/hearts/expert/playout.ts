import { type Seat, seatAfter } from '../../../engine/seats.ts';
import type { Features } from '../../../net/features.ts';
import { type Code, codeFor, NO_CARD, rankIn, SUIT_COUNT, suitIn } from '../../../search/codes.ts';
import { DEEDS, KINDS, Playout } from '../../../search/expert/playout.ts';
import { rankGroup } from '../../../search/expert/trail.ts';
import { ASIDE } from '../../../search/position.ts';
import { above, has, highest, RANK_COUNT, type Ranks, size } from '../../../search/ranks.ts';
import { losersIn } from '../bot/moon.ts';
import {
  DIAMONDS,
  findOpener,
  HEARTS,
  type HeartsForm,
  hasQueen,
  heartsIn,
  heartsOpen,
  JACK,
  JACK_CARD,
  legalRanks,
  moonIsOpen,
  NOBODY,
  penaltiesIn,
  pointsIn,
  QUEEN,
  SPADES,
  scoreInto,
  soleTaker,
} from '../bot/position.ts';
import { SEATS } from '../rules/deal.ts';
import {
  giverTo,
  PASS_DIRECTIONS,
  PASS_SIZE,
  type PassDirection,
  receiverOf,
} from '../rules/pass.ts';
import { ALL_PENALTIES } from '../rules/scoring.ts';

// Who could still shoot the moon, after the four places at the table.
const ANYONE = SEATS;
const NO_ONE = SEATS + 1;
const MOON_STATES = SEATS + 2;

export class HeartsPlayout extends Playout {
  readonly form: HeartsForm;
  readonly pass: PassDirection;
  /** By seat. They lie aside until all have chosen. */
  readonly passes = new Int32Array(SEATS * PASS_SIZE);
  private passed = 0;
  /** Of the seat last described. */
  private moonState = ANYONE;

  constructor(form: HeartsForm, pass: PassDirection) {
    super(form);
    this.form = form;
    this.pass = pass;
  }

  /** Once the hands are dealt. The seats pass in turn from `first`, unseen by each other. */
  begin(first: Seat): void {
    this.passed = 0;
    this.swapping = this.pass !== 'none';
    this.position.turn = first;
    if (!this.swapping) findOpener(this.position);
  }

  blank(): this {
    return new HeartsPlayout(this.form, this.pass) as this;
  }

  override copyFrom(other: this): void {
    super.copyFrom(other);
    this.passed = other.passed;
    if (other.swapping) this.passes.set(other.passes);
  }

  kindOf(suit: number): number {
    return suit;
  }

  isOver(): boolean {
    const { gathered } = this.position;
    if (penaltiesIn(gathered) < ALL_PENALTIES) return false;
    return !this.form.rules.jackOfDiamonds || pointsIn(gathered) < ALL_PENALTIES;
  }

  scoreInto(points: Float64Array): void {
    scoreInto(points, this.position, this.form.rules);
  }

  /** A top card, when the moon is open and no lie of the cards can win a trick from the leader. */
  override sureMove(): Code {
    const { position } = this;
    if (position.placed > 0 || this.swapping || !moonIsOpen(position, position.turn)) {
      return NO_CARD;
    }
    let lead = NO_CARD;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const mine = position.mine(suit);
      const unseen = position.unseen(suit);
      if (mine === 0) continue;
      const winners = unseen === 0 ? size(mine) : size(above(mine, highest(unseen)));
      if (winners < Math.min(size(mine), size(unseen))) return NO_CARD;
      if (suit !== HEARTS || lead === NO_CARD) lead = codeFor(suit, highest(mine));
    }
    return lead;
  }

  describeSwapClues(features: Features, holder: Seat, card: Code): void {
    const { position, pass } = this;
    const suit = suitIn(card);
    const isGiver = holder === giverTo(position.turn, pass);
    const given = isGiver ? this.passes.subarray(holder * PASS_SIZE, (holder + 1) * PASS_SIZE) : [];
    const inSuit = [...given].filter((each) => suitIn(each) === suit);
    const isReceiver = holder === receiverOf(position.turn, pass);
    const role = isGiver ? 3 + inSuit.length : pass === 'none' ? 0 : 1 + Number(isReceiver);
    const side = inSuit.length === 0 ? 0 : 1 + Number(card > Math.max(...inSuit));
    const moonHearts = soleTaker(position) === holder ? heartsIn(position.gathered) : 0;
    features.triple(suit, KINDS, rankIn(card), RANK_COUNT, role, 7);
    features.triple(suit, KINDS, side, 3, inSuit.length, 4);
    features.triple(suit, KINDS, rankGroup(card), 4, moonHearts, 6);
  }

  protected legalRanks(suit: number): Ranks {
    return legalRanks(this.position, this.form, suit);
  }

  protected swap(card: Code): void {
    const { position, passes } = this;
    passes[position.turn * PASS_SIZE + (this.passed++ % PASS_SIZE)] = card;
    position.move(card, position.turn, ASIDE);
    if (this.passed % PASS_SIZE === 0) position.turn = seatAfter(position.turn, 1, SEATS);
    if (this.passed < passes.length) return;

    for (let index = 0; index < passes.length; index++) {
      const giver = Math.floor(index / PASS_SIZE);
      position.move(passes[index] as Code, ASIDE, receiverOf(giver, this.pass));
    }
    this.swapping = false;
    findOpener(position);
  }

  protected describeGame(features: Features): void {
    const { position, form } = this;
    const { rules } = form;
    const { gathered, pot, placed } = position;
    const moon = this.moonStateNow();
    const winner = placed === 0 ? 0 : this.placeOf(position.winningSeat());
    const step = this.swapping ? form.tricks + (this.passed % PASS_SIZE) : position.tricksDone;
    this.moonState = moon;
    features.one(step, form.tricks + PASS_SIZE);
    features.one(this.swapping ? PASS_DIRECTIONS.indexOf(this.pass) : 3, 4);
    features.triple(placed === 0 ? SUIT_COUNT : position.led, 5, heartsIn(pot), 4, pot >> 4, 4);
    features.triple(moon, MOON_STATES, heartsIn(gathered), 9, Number(hasQueen(gathered)), 2);
    features.triple(moon, MOON_STATES, winner, SEATS, penaltiesIn(pot), 2);
    features.one(this.holdingOf(SPADES, QUEEN), 27);
    features.one(rules.jackOfDiamonds ? this.holdingOf(DIAMONDS, JACK) : 27, 28);
    features.pair(moon === 0 || moon === ANYONE ? this.losers() : 9, 10, Number(moon === 0), 2);
    const opens = heartsOpen(position, form) ? 2 : Number(rules.queenBreaksHearts);
    features.pair(opens, 3, Number(rules.pointsOnFirstTrick && position.tricksDone === 0), 2);
  }

  protected describeCardInGame(features: Features, card: Code, wins: number): void {
    const { position } = this;
    const deed = this.deedOf(card);
    const catchesQueen = suitIn(card) === SPADES && card > codeFor(SPADES, QUEEN);
    const isJack = card === JACK_CARD && this.form.rules.jackOfDiamonds;
    const role = isJack ? 2 : Number(catchesQueen && has(position.unseen(SPADES), QUEEN));
    features.triple(wins, 2, heartsIn(position.pot), 3, position.pot >> 4, 4);
    features.triple(wins, 2, deed, DEEDS, role, 3);
    features.triple(wins, 2, this.moonState, MOON_STATES, Number(suitIn(card) === HEARTS), 2);
  }

  private moonStateNow(): number {
    const taker = soleTaker(this.position);
    if (taker !== NOBODY) return this.placeOf(taker);
    return penaltiesIn(this.position.gathered) === 0 ? ANYONE : NO_ONE;
  }

  /** For a card and the two above it: whether each is gone, unseen or held. */
  private holdingOf(suit: number, first: number): number {
    const mine = this.position.mine(suit);
    const live = this.position.unplayed(suit);
    let holding = 0;
    for (let rank = first; rank < first + 3; rank++) {
      holding = 3 * holding + ((live >> rank) & 1) + ((mine >> rank) & 1);
    }
    return holding;
  }

  private losers(): number {
    let losers = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) losers += losersIn(this.position, suit);
    return Math.min(losers, 8);
  }
}
