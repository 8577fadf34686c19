import type { Request } from '../../../engine/game.ts';
import { chanceOfWinning, type Goal, matchGoal } from '../../../search/goal.ts';
import type { SproyteTypes } from '../rules/deal.ts';

/** How far two seats' points lie apart in one deal, with minus points and without. */
const SPREAD_WITH_MINUS = 3.4;
const SPREAD = 2.1;

export function winChance({ seat, totals, dealsLeft, rules }: Request<SproyteTypes>): Goal | null {
  if (!totals || dealsLeft === undefined) return null;
  const spread = (rules.minusPoints ? SPREAD_WITH_MINUS : SPREAD) * Math.sqrt(dealsLeft);
  return chanceOfWinning(seat, 1, totals, () => spread);
}

export function goalOf(request: Request<SproyteTypes>): Goal {
  return matchGoal(request.seat, 1, winChance(request));
}
