// What a playout gave the seat.
import type { Suit } from '../../../cards/card.ts';
import type { Ending } from '../../common/coach.ts';
import { takesThisTrick } from '../../common/readings.ts';
import { SEATS } from '../rules/deal.ts';

/** Takings are counted in cards. */
export function tricksTaken({ takings }: Ending): number {
  return takings / SEATS;
}

export function tricksAvoided(ending: Ending): number {
  return -tricksTaken(ending);
}

export function laterTricksIn({ later }: Ending, suit: Suit | undefined): number {
  return later.filter((trick) => trick.isWon && trick.suit === suit).length;
}

export function tricksIn(ending: Ending, suit: Suit | undefined): number {
  return laterTricksIn(ending, suit) + Number(ending.now?.suit === suit && takesThisTrick(ending));
}

export function laterRuffs({ later }: Ending): number {
  return later.filter(({ isWon, suit, led }) => isWon && suit !== led).length;
}

/** More when fewer of the seat's winners are trumped. */
export function winnersSpared({ now, later }: Ending): number {
  return -[now, ...later].filter((trick) => trick?.isRuffed).length;
}
