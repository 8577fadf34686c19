import { type Code, codeFor, NO_CARD, SUIT_COUNT } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import {
  above,
  avoiding,
  highest,
  lowest,
  only,
  RANK_COUNT,
  type Ranks,
  size,
} from '../../../search/ranks.ts';
import {
  HEARTS,
  type HeartsForm,
  hasQueen,
  heartsIn,
  legalRanks,
  moonIsOpen,
  penaltiesIn,
  QUEEN,
  SPADES,
  winningRank,
} from './position.ts';

/** So many hearts in one pile raise the alarm, with the queen and without her. */
const ALARM_WITH_QUEEN = 2;
const ALARM_WITHOUT_QUEEN = 4;
/** Until this trick, low cards can be thrown with little risk that a heart falls on them. */
const QUIET_TRICKS = 3;
/** A lost heart trick ends the moon for sure; another lost trick may not. */
const HEART_RISK = 3;

/** True when another seat has taken every penalty so far, and many. */
export function moonThreatens(position: Position): boolean {
  const { gathered } = position;
  if (heartsIn(gathered) < (hasQueen(gathered) ? ALARM_WITH_QUEEN : ALARM_WITHOUT_QUEEN)) {
    return false;
  }
  for (let seat = 0; seat < position.seats; seat++) {
    if (moonIsOpen(position, seat)) return seat !== position.turn;
  }
  return false;
}

/** The cards of a suit that will not win, once its top cards have drawn what they can. */
export function losersAmong(mine: Ranks, unseen: Ranks): number {
  if (unseen === 0) return 0;
  const winners = size(above(mine, highest(unseen)));
  return 2 * winners > size(unseen) ? 0 : size(mine) - winners;
}

function losersIn(position: Position, suit: number): number {
  return losersAmong(position.mine(suit), position.unseen(suit));
}

/** True when the seat to play has every penalty so far, and a hand to take the rest. */
export function moonIsOn(position: Position): boolean {
  if (penaltiesIn(position.gathered) === 0) return false;
  if (!moonIsOpen(position, position.turn) || losersIn(position, HEARTS) > 0) return false;
  let losers = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) losers += losersIn(position, suit);
  return losers === 0;
}

/** The card with the fewest above it; hearts last, so as not to show the plan. */
export function leadForMoon(position: Position, form: HeartsForm): Code {
  let best = NO_CARD;
  let leastRisk = Number.POSITIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const ranks = legalRanks(position, form, suit);
    if (ranks === 0) continue;
    const higher = size(above(position.unseen(suit), highest(ranks)));
    const risk = suit === HEARTS ? HEART_RISK * higher + 1 : higher - size(ranks) / RANK_COUNT;
    if (risk < leastRisk) {
      leastRisk = risk;
      best = codeFor(suit, highest(ranks));
    }
  }
  return best;
}

export function followForMoon(position: Position, ranks: Ranks): number {
  const winners = above(ranks, winningRank(position));
  const isClean = penaltiesIn(position.pot) === 0 && position.led !== HEARTS;
  if (winners === 0 || (isClean && position.tricksDone < QUIET_TRICKS)) {
    return lowest(position.led === SPADES ? avoiding(ranks, only(QUEEN)) : ranks);
  }
  return position.playsLast() ? lowest(winners) : highest(winners);
}

/** The weakest card that carries no penalty. */
export function discardForMoon(position: Position, form: HeartsForm): Code {
  let best = NO_CARD;
  let mostHigher = Number.NEGATIVE_INFINITY;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const ranks = legalRanks(position, form, suit);
    if (ranks === 0) continue;
    const rank = lowest(suit === SPADES ? avoiding(ranks, only(QUEEN)) : ranks);
    const card = codeFor(suit, rank);
    const isPenalty = penaltiesIn(form.worth[card] as number) > 0;
    const higher = isPenalty ? -1 : size(above(position.unseen(suit), rank));
    if (higher > mostHigher) {
      mostHigher = higher;
      best = card;
    }
  }
  return best;
}
