import { NOBODY, type Seat, seatAfter } from '../../../engine/seats.ts';
import type { Features } from '../../../net/features.ts';
import { type Code, codeFor, NO_CARD, rankIn, SUIT_COUNT, suitIn } from '../../../search/codes.ts';
import { HAS_THROWN } from '../../../search/expert/memory.ts';
import { DEEDS, KINDS, Playout, type SuitInSight } from '../../../search/expert/playout.ts';
import { ASIDE } from '../../../search/position.ts';
import {
  above,
  below,
  has,
  highest,
  lowest,
  RANK_COUNT,
  type Ranks,
  size,
} from '../../../search/ranks.ts';
import { losersAmong } from '../bot/moon.ts';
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
  penaltiesIn,
  pointsIn,
  QUEEN,
  QUEEN_CARD,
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
const DIRECTIONS = PASS_DIRECTIONS.length;
const ROLES = 4 + PASS_SIZE;
/** The values of `holdingOf`. */
const HOLDINGS = 64;

export class HeartsPlayout extends Playout {
  readonly form: HeartsForm;
  readonly pass: PassDirection;
  private readonly direction: number = 0;
  private passed = 0;
  /** Of the seat last described. */
  private moonState = ANYONE;

  constructor(form: HeartsForm, pass: PassDirection) {
    super(form);
    this.form = form;
    this.pass = pass;
    this.direction = PASS_DIRECTIONS.indexOf(pass);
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
  }

  kindOf(suit: number): number {
    return suit;
  }

  unseen(suit: number): Ranks {
    return this.position.unseen(suit);
  }

  /** The receiver of a card sees that the giver wants to be rid of its suit. */
  receive(receiver: Seat, suit: number): void {
    const place = (giverTo(receiver, this.pass) + SEATS - receiver) % SEATS;
    this.memory.see(receiver, place, suit, HAS_THROWN);
  }

  isOver(): boolean {
    const { gathered } = this.position;
    if (penaltiesIn(gathered) < ALL_PENALTIES) return false;
    return !this.form.rules.jackOfDiamonds || pointsIn(gathered) < ALL_PENALTIES;
  }

  scoreInto(points: Float64Array): void {
    scoreInto(points, this.position, this.form.rules);
  }

  override shooter(): Seat {
    return soleTaker(this.position);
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

  placeOfGivenUp(): Seat {
    return receiverOf(this.position.turn, this.pass);
  }

  describeSwapOfSuit(features: Features, holder: Seat, suit: number): void {
    const { position, memory } = this;
    const given = holder === this.placeOfGivenUp() ? memory.givenUp(position.turn, suit) : 0;
    const moonHearts = soleTaker(position) === holder ? 1 + heartsIn(position.gathered) : 0;
    const queen = hasQueen(position.gathered | position.pot) ? 1 : 0;
    features.triple(suit, KINDS, this.roleOf(holder, suit), ROLES, size(given), 4);
    features.triple(suit, KINDS, size(given & position.unseen(suit)), 4, queen, 2);
    features.triple(suit, KINDS, moonHearts, 7, Number(hasQueen(position.taken(holder))), 2);
    const perSuit = features.group;
    for (let other = 0; other < SUIT_COUNT; other++) {
      features.group = perSuit;
      const top = highest(this.receivedFrom(holder, other));
      features.triple(suit, KINDS, other, KINDS, top + 1, RANK_COUNT + 1);
    }
  }

  describeSwapOfCard(features: Features, holder: Seat, card: Code): void {
    const [suit, rank] = [suitIn(card), rankIn(card)];
    const received = this.receivedFrom(holder, suit);
    features.triple(suit, KINDS, rank, RANK_COUNT, this.roleOf(holder, suit), ROLES);
    features.triple(suit, KINDS, size(below(received, rank)), 3, size(above(received, rank)), 3);
  }

  protected legalRanks(suit: number): Ranks {
    return legalRanks(this.position, this.form, suit);
  }

  /** The cards lie aside until all have chosen. */
  protected swap(card: Code): void {
    const { position, memory } = this;
    position.move(card, position.turn, ASIDE);
    if (++this.passed % PASS_SIZE === 0) position.turn = seatAfter(position.turn, 1, SEATS);
    if (this.passed < SEATS * PASS_SIZE) return;

    for (let giver = 0; giver < SEATS; giver++) {
      const receiver = receiverOf(giver, this.pass);
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        for (let rest = memory.givenUp(giver, suit); rest !== 0; rest &= rest - 1) {
          position.move(codeFor(suit, lowest(rest)), ASIDE, receiver);
          this.receive(receiver, suit);
        }
      }
    }
    this.swapping = false;
    findOpener(position);
  }

  protected describeGame(features: Features): void {
    const { position, form, direction } = this;
    const { rules } = form;
    const { gathered, pot, placed } = position;
    const moon = this.moonStateNow();
    const winner = placed === 0 ? 0 : this.placeOf(position.winningSeat());
    const step = this.swapping ? form.tricks + (this.passed % PASS_SIZE) : position.tricksDone;
    this.moonState = moon;
    const led = placed === 0 ? SUIT_COUNT : position.led;
    const trick = (led * 4 + Math.min(heartsIn(pot), 3)) * 4 + (pot >> 4);
    const taken = Math.min(heartsIn(gathered), 8) * 2 + (hasQueen(gathered) ? 1 : 0);
    const atStake = winner * 2 + Math.min(penaltiesIn(pot), 1);
    const losers = moon === 0 || moon === ANYONE ? this.losers() : 9;
    const opens = heartsOpen(position, form) ? 2 : Number(rules.queenBreaksHearts);
    const isFree = rules.pointsOnFirstTrick && position.tricksDone === 0 ? 1 : 0;
    const attacks = position.turn === this.attacker ? 1 : 0;
    const jack = rules.jackOfDiamonds ? this.holdingOf(DIAMONDS, JACK) : HOLDINGS;
    features.row(step * DIRECTIONS + direction, (form.tricks + PASS_SIZE) * DIRECTIONS);
    features.row(trick, 5 * 4 * 4);
    features.row(moon * 9 * 2 + taken, MOON_STATES * 9 * 2);
    features.row(moon * SEATS * 2 + atStake, MOON_STATES * SEATS * 2);
    features.row(this.holdingOf(SPADES, QUEEN) * DIRECTIONS + direction, HOLDINGS * DIRECTIONS);
    features.row(jack * 3 + opens, (HOLDINGS + 1) * 3);
    features.row((losers * 2 + (moon === 0 ? 1 : 0)) * 2 + attacks, 10 * 2 * 2);
    features.row((this.passedHeart() * MOON_STATES + moon) * 2 + isFree, 4 * MOON_STATES * 2);
  }

  protected describeCardInGame(features: Features, card: Code, wins: number, deed: number): void {
    const { pot, placed } = this.position;
    const catchesQueen =
      card > QUEEN_CARD && has((this.suits[SPADES] as SuitInSight).unseen, QUEEN);
    const isJack = card === JACK_CARD && this.form.rules.jackOfDiamonds;
    const role = isJack ? 2 : catchesQueen ? 1 : 0;
    const trick = Math.min(heartsIn(pot), 2) * 4 + (pot >> 4);
    const moon = this.moonState * 2 + (suitIn(card) === HEARTS ? 1 : 0);
    const passed = this.passedIn(suitIn(card));
    const around = (below(passed, rankIn(card)) ? 1 : 0) + (above(passed, rankIn(card)) ? 2 : 0);
    const receiver = passed === 0 ? 0 : this.direction * SEATS + placed;
    features.row((trick * 2 + wins) * 3 + role, 3 * 4 * 2 * 3);
    features.row((moon * 2 + wins) * DEEDS + deed, MOON_STATES * 2 * 2 * DEEDS);
    features.row((receiver * 4 + around) * 2 + wins, DIRECTIONS * SEATS * 4 * 2);
  }

  private receivedFrom(holder: Seat, suit: number): Ranks {
    const isGiver = holder === giverTo(this.position.turn, this.pass);
    return isGiver ? this.memory.givenUp(holder, suit) : 0;
  }

  /** The holder's part in the pass of the seat to move; for its giver, with the cards of the suit. */
  private roleOf(holder: Seat, suit: number): number {
    if (this.pass === 'none') return 0;
    if (holder === giverTo(this.position.turn, this.pass)) {
      return 3 + size(this.receivedFrom(holder, suit));
    }
    return holder === this.placeOfGivenUp() ? 2 : 1;
  }

  /** What the seat to move has passed, and not seen played. */
  private passedIn(suit: number): Ranks {
    return this.memory.givenUp(this.position.turn, suit) & (this.suits[suit] as SuitInSight).unseen;
  }

  /** None, a low one, one that beats all the seat's own, or the highest that is out. */
  private passedHeart(): number {
    const passed = this.passedIn(HEARTS);
    if (passed === 0) return 0;
    const { mine, unseen } = this.suits[HEARTS] as SuitInSight;
    if (passed < mine) return 1;
    return highest(passed) < highest(unseen) ? 2 : 3;
  }

  private moonStateNow(): number {
    const taker = soleTaker(this.position);
    if (taker !== NOBODY) return this.placeOf(taker);
    return penaltiesIn(this.position.gathered) === 0 ? ANYONE : NO_ONE;
  }

  /** For a card and the two above it, two bits each: whether it is unseen, held or passed. */
  private holdingOf(suit: number, first: number): number {
    const { mine, unseen } = this.suits[suit] as SuitInSight;
    const placed = mine | this.passedIn(suit);
    return ((unseen >> first) & 7) * 8 + ((placed >> first) & 7);
  }

  private losers(): number {
    let losers = 0;
    for (const { mine, unseen } of this.suits) losers += losersAmong(mine, unseen);
    return Math.min(losers, 8);
  }
}
