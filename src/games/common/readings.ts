// What a playout gave the seat, in any game.

import type { Suit } from '../../cards/card.ts';
import { sum } from '../../cards/sum.ts';
import type { Ending } from './coach.ts';

export function takesThisTrick({ now }: Ending): boolean {
  return Boolean(now?.isWon);
}

export function losesThisTrick(ending: Ending): boolean {
  return !takesThisTrick(ending);
}

export function discardsOn({ later }: Ending, suit: Suit | undefined): number {
  return later.filter((trick) => trick.led === suit && trick.suit !== suit).length;
}

export function shootsMoon({ shooter, seat }: Ending): boolean {
  return shooter === seat;
}

export function ownPoints({ points, seat }: Ending): number {
  return points[seat] as number;
}

export function othersPoints(ending: Ending): number {
  return sum(ending.points) - ownPoints(ending);
}

export const MOSTLY_WINS = [takesThisTrick, 0.5] as const;
export const MOSTLY_LOSES = [losesThisTrick, 0.5] as const;
