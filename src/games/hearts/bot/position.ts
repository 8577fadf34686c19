import { SUITS } from '../../../cards/card.ts';
import type { Request } from '../../../engine/game.ts';
import { NOBODY, type Seat } from '../../../engine/seats.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import {
  CODE_COUNT,
  type Code,
  codeFor,
  encode,
  listCodes,
  NO_SUIT,
  rankIn,
  suitIn,
} from '../../../search/codes.ts';
import { chanceOfWinning, type Goal, matchGoal } from '../../../search/goal.ts';
import { withoutSuit } from '../../../search/lengths.ts';
import type { Form, Position } from '../../../search/position.ts';
import { above, except, has, only, RANK_COUNT, type Ranks } from '../../../search/ranks.ts';
import { HAND_SIZE, type HeartsTypes, SEATS } from '../rules/deal.ts';
import { OPENING_LEAD } from '../rules/legal.ts';
import type { HeartsRules } from '../rules/options.ts';
import {
  ALL_PENALTIES,
  JACK_OF_DIAMONDS,
  JACK_POINTS,
  QUEEN_OF_SPADES,
  QUEEN_POINTS,
} from '../rules/scoring.ts';

export const CLUBS = SUITS.indexOf('C');
export const DIAMONDS = SUITS.indexOf('D');
export const HEARTS = SUITS.indexOf('H');
export const SPADES = SUITS.indexOf('S');

export const OPENING_CARD = encode(OPENING_LEAD, PLAIN_RANKING);
export const QUEEN_CARD = encode(QUEEN_OF_SPADES, PLAIN_RANKING);
export const JACK_CARD = encode(JACK_OF_DIAMONDS, PLAIN_RANKING);
export const QUEEN = rankIn(QUEEN_CARD);
export const JACK = rankIn(JACK_CARD);

/** Takings count the hearts in their lowest bits, with a mark each for the queen and the jack. */
const HEART_COUNT = 15;
const QUEEN_MARK = 16;
const JACK_MARK = 32;

export const heartsIn = (takings: number): number => takings & HEART_COUNT;

export const hasQueen = (takings: number): boolean => (takings & QUEEN_MARK) !== 0;

export const hasJack = (takings: number): boolean => takings >= JACK_MARK;

export const penaltiesIn = (takings: number): number =>
  heartsIn(takings) + (hasQueen(takings) ? QUEEN_POINTS : 0);

export const pointsIn = (takings: number): number =>
  penaltiesIn(takings) + (hasJack(takings) ? JACK_POINTS : 0);

export interface HeartsForm extends Form {
  readonly rules: HeartsRules;
  /** The bits of the takings that open hearts. */
  readonly openers: number;
}

export function heartsForm(rules: HeartsRules): HeartsForm {
  const worth = new Int32Array(CODE_COUNT);
  worth.fill(1, codeFor(HEARTS, 0), codeFor(HEARTS, RANK_COUNT));
  worth[QUEEN_CARD] = QUEEN_MARK;
  if (rules.jackOfDiamonds) worth[JACK_CARD] = JACK_MARK;
  const openers = rules.queenBreaksHearts ? HEART_COUNT | QUEEN_MARK : HEART_COUNT;
  return { seats: SEATS, tricks: HAND_SIZE, trump: NO_SUIT, worth, rules, openers };
}

/** Gives the turn to the holder of the two of clubs. */
export function findOpener(position: Position): void {
  for (let seat = 0; seat < SEATS; seat++) {
    if (has(position.held(seat, CLUBS), rankIn(OPENING_CARD))) position.turn = seat;
  }
}

export const heartsOpen = (position: Position, form: HeartsForm): boolean =>
  (position.gathered & form.openers) !== 0;

export const mayLeadHearts = (position: Position, form: HeartsForm): boolean =>
  heartsOpen(position, form) || withoutSuit(position.myLengths(), HEARTS) === 0;

/** True when a seat without clubs must keep its hearts and the queen out of the first trick. */
export function pointsBarred(position: Position, form: HeartsForm): boolean {
  return position.tricksDone === 0 && !form.rules.pointsOnFirstTrick && holdsHarmless(position);
}

function holdsHarmless(position: Position): boolean {
  return (position.mine(DIAMONDS) | except(position.mine(SPADES), QUEEN)) !== 0;
}

function opensDeal(position: Position): boolean {
  return position.tricksDone === 0 && position.placed === 0;
}

export function legalRanks(position: Position, form: HeartsForm, suit: number): Ranks {
  const mine = position.mine(suit);
  if (opensDeal(position)) return suit === CLUBS ? only(rankIn(OPENING_CARD)) : 0;
  if (position.placed === 0) return suit !== HEARTS || mayLeadHearts(position, form) ? mine : 0;
  if (position.mustFollow()) return suit === position.led ? mine : 0;
  if (!pointsBarred(position, form)) return mine;
  if (suit === HEARTS) return 0;
  return suit === SPADES ? except(mine, QUEEN) : mine;
}

export function legalCards(position: Position, form: HeartsForm): Code[] {
  return listCodes((suit) => legalRanks(position, form, suit));
}

/** True while no other seat has taken a heart or the queen. */
export const moonIsOpen = (position: Position, seat: Seat): boolean =>
  ((position.gathered - position.taken(seat)) & (HEART_COUNT | QUEEN_MARK)) === 0;

/** The seat that has taken every penalty so far; `NOBODY` if none has, or if several share. */
export function soleTaker(position: Position): Seat {
  if (penaltiesIn(position.gathered) === 0) return NOBODY;
  for (let seat = 0; seat < SEATS; seat++) {
    if (moonIsOpen(position, seat)) return seat;
  }
  return NOBODY;
}

export function jackAtLarge(position: Position, form: HeartsForm): boolean {
  return form.rules.jackOfDiamonds && has(position.unplayed(DIAMONDS), JACK);
}

export function mayLose(position: Position, lead: Code): boolean {
  return above(position.unseen(suitIn(lead)), rankIn(lead)) !== 0;
}

export const winningRank = (position: Position): number => rankIn(position.winningCard());

/** Writes the points of a finished deal, by seat. */
export function scoreInto(points: Float64Array, position: Position, rules: HeartsRules): void {
  let shooter = NOBODY;
  for (let seat = 0; seat < SEATS; seat++) {
    points[seat] = pointsIn(position.taken(seat));
    if (penaltiesIn(position.taken(seat)) === ALL_PENALTIES) shooter = seat;
  }
  if (shooter === NOBODY) return;

  const forAll = rules.moon === 'add' ? ALL_PENALTIES : 0;
  for (let seat = 0; seat < SEATS; seat++) {
    const forShooter = seat === shooter ? -2 * ALL_PENALTIES : 0;
    points[seat] = (points[seat] as number) + forAll + forShooter;
  }
}

/** How fast the highest total grows in a deal, and how far two seats' points lie apart in one. */
const GROWTH_PER_DEAL = 9;
const SPREAD_PER_DEAL = 11;

export function winChance({ seat, totals, rules }: Request<HeartsTypes>): Goal | null {
  if (!totals) return null;
  return chanceOfWinning(seat, -1, totals, (after) => {
    const toGo = rules.target - Math.max(...after);
    return toGo <= 0 ? 0 : SPREAD_PER_DEAL * Math.sqrt(0.5 + toGo / GROWTH_PER_DEAL);
  });
}

export function goalOf(request: Request<HeartsTypes>): Goal {
  return matchGoal(request.seat, -1, winChance(request));
}
