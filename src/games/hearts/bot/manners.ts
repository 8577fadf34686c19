// Cards that any good player would call wrong. A search can miss that, as its playouts are no people.

import type { Request } from '../../../engine/game.ts';
import { NOBODY } from '../../../engine/seats.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, has } from '../../../search/ranks.ts';
import type { HeartsTypes } from '../rules/deal.ts';
import { ALL_PENALTIES } from '../rules/scoring.ts';
import {
  HEARTS,
  type HeartsForm,
  hasJack,
  hasQueen,
  heartsIn,
  jackAtLarge,
  legalCards,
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
function soundLead(position: Position, form: HeartsForm, legal: readonly Code[]): Test | null {
  const penaltiesAreOut = position.unseen(HEARTS) !== 0 || has(position.unseen(SPADES), QUEEN);
  const mayLose: Test = (card) => above(position.unseen(suitIn(card)), rankIn(card)) !== 0;
  const isWorthLosing = noMoonIsLeft(position) && penaltiesAreOut && !jackAtLarge(position, form);
  return isWorthLosing && legal.some(mayLose)
    ? (card) => position.unseen(suitIn(card)) !== 0
    : null;
}

function soundFollow(position: Position): Test | null {
  const { pot, gathered, led } = position;
  const wins: Test = (card) => rankIn(card) > winningRank(position);
  const mayDropQueen =
    led === SPADES && winningRank(position) > QUEEN && has(position.mine(SPADES), QUEEN);
  if (mayDropQueen && noMoonIsLeft(position)) return (card) => card === QUEEN_CARD;
  if (!position.playsLast()) return null;
  if (hasQueen(pot)) return noMoonIsLeft(position) && !hasJack(pot) ? (card) => !wins(card) : null;

  const feedsMoon = heartsIn(pot) > 0 && soleTaker(position) === position.winningSeat();
  const isThreat = hasQueen(gathered) && heartsIn(gathered) >= HEARTS_OF_A_THREAT;
  const winsWithoutQueen: Test = (card) => wins(card) && card !== QUEEN_CARD;
  return hasJack(pot) || (feedsMoon && isThreat) ? winsWithoutQueen : null;
}

/** Then who gets the points can matter more than how many. */
export function mayEndMatch({ totals, rules }: Request<HeartsTypes>): boolean {
  return totals !== undefined && Math.max(...totals) + ALL_PENALTIES >= rules.target;
}

/** The legal cards, less the plain faults. Where the match may end, all is left to the search. */
export function soundCards(
  request: Request<HeartsTypes>,
  position: Position,
  form: HeartsForm,
): Code[] {
  const legal = legalCards(position, form);
  if (mayEndMatch(request)) return legal;
  if (position.placed > 0 && !position.mustFollow()) return legal;
  const isSound = position.placed === 0 ? soundLead(position, form, legal) : soundFollow(position);
  return isSound && legal.some(isSound) ? legal.filter(isSound) : legal;
}
