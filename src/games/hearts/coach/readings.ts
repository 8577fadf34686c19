// What a playout gave the seat. Together the gains make up its lead, but for a constant.
import { sumOf } from '../../../cards/sum.ts';
import { NOBODY } from '../../../engine/seats.ts';
import type { Ending, PlayedTrick } from '../../common/coach.ts';
import { shootsMoon } from '../../common/readings.ts';
import { hasJack, hasQueen, heartsIn, penaltiesIn } from '../bot/position.ts';
import { ALL_PENALTIES, JACK_POINTS, QUEEN_POINTS } from '../rules/scoring.ts';

/** Beside a deal with no points, a moon is worth this much lead, and another's costs as much. */
export const MOON_WORTH = ALL_PENALTIES / 2;

/** With a smaller chance, a try for the moon is only a long shot. */
export const FAIR_MOON = 0.2;

export function suffersMoon({ shooter, seat }: Ending): boolean {
  return shooter !== NOBODY && shooter !== seat;
}

export function paysQueen(ending: Ending): boolean {
  return hasQueen(ending.takings) && !shootsMoon(ending);
}

export function paidHearts(ending: Ending): number {
  return shootsMoon(ending) ? 0 : heartsIn(ending.takings);
}

export function takesJack({ takings }: Ending): boolean {
  return hasJack(takings);
}

function paidIn(tricks: readonly (PlayedTrick | null)[], ending: Ending): number {
  if (shootsMoon(ending)) return 0;
  return sumOf(tricks, (trick) => (trick?.isWon ? penaltiesIn(trick.worth) : 0));
}

/** Each is more when the seat is better off. */
export const GAINS = {
  // One who falls short of the moon mostly pays for it, so it is worth about double.
  moon: (ending: Ending): number => 2 * MOON_WORTH * Number(shootsMoon(ending)),
  noMoon: (ending: Ending): number => -MOON_WORTH * Number(suffersMoon(ending)),
  noQueen: (ending: Ending): number => -QUEEN_POINTS * Number(paysQueen(ending)),
  jack: (ending: Ending): number => -JACK_POINTS * Number(takesJack(ending)),
  now: (ending: Ending): number => -paidIn([ending.now], ending),
  later: (ending: Ending): number => -paidIn(ending.later, ending),
  whole: (ending: Ending): number => -paidIn([ending.now, ...ending.later], ending),
};

export function fewerLaterTricks({ later }: Ending): number {
  return -later.filter(({ isWon, worth }) => isWon && penaltiesIn(worth) > 0).length;
}
