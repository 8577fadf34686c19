import { PACK, SUITS } from '../../../cards/card.ts';
import type { Seat } from '../../../engine/seats.ts';
import { PLAIN_RANKING } from '../../../engine/trick.ts';
import { CODE_COUNT, encode, NO_SUIT, rankIn } from '../../../search/codes.ts';
import type { Form, Position } from '../../../search/position.ts';
import { ALL_RANKS, except, has, only, type Ranks } from '../../../search/ranks.ts';
import { OPENING_LEAD } from '../rules/legal.ts';
import type { HeartsRules } from '../rules/options.ts';
import {
  ALL_PENALTIES,
  JACK_OF_DIAMONDS,
  JACK_POINTS,
  penaltyOf,
  QUEEN_OF_SPADES,
} from '../rules/scoring.ts';
import { HAND_SIZE, SEATS } from '../rules/types.ts';

export const CLUBS = SUITS.indexOf('C');
export const DIAMONDS = SUITS.indexOf('D');
export const HEARTS = SUITS.indexOf('H');
export const SPADES = SUITS.indexOf('S');

export const OPENING_CARD = encode(OPENING_LEAD, PLAIN_RANKING);
export const QUEEN_CARD = encode(QUEEN_OF_SPADES, PLAIN_RANKING);
export const JACK_CARD = encode(JACK_OF_DIAMONDS, PLAIN_RANKING);
export const QUEEN = rankIn(QUEEN_CARD);
export const JACK = rankIn(JACK_CARD);
export const NOBODY: Seat = -1;

/** The jack of diamonds is counted in a bit above all the penalties, as a moon ignores it. */
const JACK_MARK = 32;

export function penaltiesIn(takings: number): number {
  return takings & (JACK_MARK - 1);
}

export function pointsIn(takings: number): number {
  return penaltiesIn(takings) + (takings >= JACK_MARK ? JACK_POINTS : 0);
}

export function heartsForm(rules: HeartsRules): Form {
  const worth = new Int32Array(CODE_COUNT);
  for (const card of PACK) worth[encode(card, PLAIN_RANKING)] = penaltyOf(card);
  if (rules.jackOfDiamonds) worth[JACK_CARD] = JACK_MARK;
  return { seats: SEATS, tricks: HAND_SIZE, trump: NO_SUIT, worth };
}

/** Gives the turn to the holder of the two of clubs. */
export function findOpener(position: Position): void {
  for (let seat = 0; seat < SEATS; seat++) {
    if (has(position.held(seat, CLUBS), rankIn(OPENING_CARD))) position.turn = seat;
  }
}

export function heartsOpen(position: Position, rules: HeartsRules): boolean {
  if (position.unplayed(HEARTS) !== ALL_RANKS) return true;
  return rules.queenBreaksHearts && !has(position.unplayed(SPADES), QUEEN);
}

/** True when the seat to play must leave its hearts and the queen alone in the first trick. */
function pointsBarred(position: Position, rules: HeartsRules): boolean {
  if (position.tricksDone > 0 || rules.pointsOnFirstTrick) return false;
  return (position.mine(DIAMONDS) | except(position.mine(SPADES), QUEEN)) !== 0;
}

function mayLeadHearts(position: Position, rules: HeartsRules): boolean {
  if (heartsOpen(position, rules)) return true;
  return (position.mine(CLUBS) | position.mine(DIAMONDS) | position.mine(SPADES)) === 0;
}

/** The hearts open to a seat that leads or cannot follow suit. */
export function freeHearts(position: Position, rules: HeartsRules): Ranks {
  const allowed =
    position.placed === 0 ? mayLeadHearts(position, rules) : !pointsBarred(position, rules);
  return allowed ? position.mine(HEARTS) : 0;
}

/** The spades open to a seat that leads or cannot follow suit. */
export function freeSpades(position: Position, rules: HeartsRules): Ranks {
  const spades = position.mine(SPADES);
  return pointsBarred(position, rules) ? except(spades, QUEEN) : spades;
}

export function opensDeal(position: Position): boolean {
  return position.tricksDone === 0 && position.placed === 0;
}

export function legalRanks(position: Position, rules: HeartsRules, suit: number): Ranks {
  if (opensDeal(position)) return suit === CLUBS ? only(rankIn(OPENING_CARD)) : 0;
  if (position.mustFollow()) return suit === position.led ? position.mine(suit) : 0;
  if (suit === HEARTS) return freeHearts(position, rules);
  return suit === SPADES ? freeSpades(position, rules) : position.mine(suit);
}

/** The seat that has taken every penalty so far; `NOBODY` if none has, or if several share. */
export function soleTaker(position: Position): Seat {
  let taker = NOBODY;
  for (let seat = 0; seat < SEATS; seat++) {
    if (penaltiesIn(position.taken(seat)) === 0) continue;
    if (taker !== NOBODY) return NOBODY;
    taker = seat;
  }
  return taker;
}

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
