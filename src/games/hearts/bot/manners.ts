// Cards that any good player would call wrong. A search can miss that, as its playouts are no people.

import { at } from '../../../cards/at.ts';
import type { Request } from '../../../engine/game.ts';
import { allSeats, NOBODY, type Seat } from '../../../engine/seats.ts';
import { type Code, codeFor, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, has, highest, size } from '../../../search/ranks.ts';
import type { HeartsTypes } from '../rules/deal.ts';
import { ALL_PENALTIES, QUEEN_OF_SPADES } from '../rules/scoring.ts';
import {
  HEARTS,
  type HeartsForm,
  hasJack,
  hasQueen,
  heartsIn,
  jackAtLarge,
  legalCards,
  mayLose,
  moonIsOpen,
  penaltiesIn,
  QUEEN,
  QUEEN_CARD,
  SPADES,
  soleTaker,
  winningRank,
} from './position.ts';

/** With the queen and so many hearts in one pile, a moon is stopped at the first chance. */
const HEARTS_OF_A_THREAT = 5;

type Test = (card: Code) => boolean;

function noMoonIsLeft(position: Position): boolean {
  return penaltiesIn(position.gathered) > 0 && soleTaker(position) === NOBODY;
}

/** A suit that nobody else has wins the trick, with whatever they care to throw on it. */
function soundLead(position: Position, form: HeartsForm): Test | null {
  const penaltiesAreOut = position.unseen(HEARTS) !== 0 || has(position.unseen(SPADES), QUEEN);
  const isWorthLosing = noMoonIsLeft(position) && penaltiesAreOut && !jackAtLarge(position, form);
  const hasExit = legalCards(position, form).some((card) => mayLose(position, card));
  return isWorthLosing && hasExit ? (card) => position.unseen(suitIn(card)) !== 0 : null;
}

function soundFollow(position: Position): Test | null {
  const { pot, gathered, led } = position;
  const wins: Test = (card) => rankIn(card) > winningRank(position);
  const mayDropQueen =
    led === SPADES && winningRank(position) > QUEEN && has(position.mine(SPADES), QUEEN);
  if (mayDropQueen && noMoonIsLeft(position)) return (card) => card === QUEEN_CARD;
  if (!position.playsLast()) return null;
  if (hasQueen(pot)) return noMoonIsLeft(position) && !hasJack(pot) ? (card) => !wins(card) : null;

  // The jack is not worth being stuck on lead while the queen is to come.
  const hasExit = position.handOf(position.turn).some((card) => mayLose(position, card));
  const wantsJack = hasJack(pot) && (hasExit || hasQueen(gathered));
  return wantsJack ? (card) => wins(card) && card !== QUEEN_CARD : null;
}

function soundDiscard(position: Position): Test | null {
  const keepsQueen: Test = (card) => suitIn(card) === SPADES && card < QUEEN_CARD;
  const mayDropQueen = has(position.mine(SPADES), QUEEN) && noMoonIsLeft(position);
  return mayDropQueen ? (card) => !keepsQueen(card) : null;
}

/** The seat that is winning the trick has every penalty, and shows that it wants them. */
function moonThreatens({ plays }: Request<HeartsTypes>, position: Position): boolean {
  const { gathered, seats } = position;
  const taker = soleTaker(position);
  if (taker !== position.winningSeat() || !hasQueen(gathered)) return false;
  const place = plays.findIndex(({ card }) => card === QUEEN_OF_SPADES);
  const ledTheQueen = place % seats === 0 && at(plays, place).seat === taker;
  return ledTheQueen || heartsIn(gathered) >= HEARTS_OF_A_THREAT;
}

/** Takes a heart from the shooter, or keeps the last heart that is sure to. */
function soundDefence(position: Position): Test | null {
  if (position.mustFollow()) {
    return heartsIn(position.pot) > 0 ? (card) => rankIn(card) > winningRank(position) : null;
  }
  const unseen = position.unseen(HEARTS);
  const stoppers = unseen === 0 ? 0 : above(position.mine(HEARTS), highest(unseen));
  return size(stoppers) === 1 ? (card) => card !== codeFor(HEARTS, highest(stoppers)) : null;
}

function testFor(request: Request<HeartsTypes>, position: Position, form: HeartsForm): Test | null {
  if (position.placed === 0) return soundLead(position, form);
  const defence = moonThreatens(request, position) ? soundDefence(position) : null;
  return defence ?? (position.mustFollow() ? soundFollow(position) : soundDiscard(position));
}

/** The most that the deal can yet give a seat. */
function worstFor(seat: Seat, position: Position, { rules }: HeartsForm): number {
  const rivals = allSeats(position.seats).filter((other) => other !== seat);
  if (rules.moon === 'add' && rivals.some((rival) => moonIsOpen(position, rival))) {
    return ALL_PENALTIES;
  }
  const withOthers = penaltiesIn(position.gathered) - penaltiesIn(position.taken(seat));
  // To take them all would be a moon.
  return ALL_PENALTIES - Math.max(1, withOthers);
}

/** Then who gets the points can matter more than how many. */
function mayEndMatch(totals: readonly number[], position: Position, form: HeartsForm): boolean {
  return totals.some((total, seat) => total + worstFor(seat, position, form) >= form.rules.target);
}

/** The legal cards, less the plain faults. Where the match may end, all is left to the search. */
export function soundCards(
  request: Request<HeartsTypes>,
  position: Position,
  form: HeartsForm,
): Code[] {
  const legal = legalCards(position, form);
  if (request.totals && mayEndMatch(request.totals, position, form)) return legal;
  const isSound = testFor(request, position, form);
  return isSound && legal.some(isSound) ? legal.filter(isSound) : legal;
}
