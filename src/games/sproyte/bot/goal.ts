import type { Request } from '../../../engine/game.ts';
import { dealGoal, type Goal, matchGoal } from '../../../search/goal.ts';
import type { SproyteTypes } from '../rules/deal.ts';

/** How far two seats' points lie apart in one deal, with minus points and without. */
const SPREAD_WITH_MINUS = 3.4;
const SPREAD = 2.1;

export function goalOf({ seat, totals, dealsLeft, rules }: Request<SproyteTypes>): Goal {
  if (!totals || dealsLeft === undefined) return dealGoal(seat, 1);
  const spread = (rules.minusPoints ? SPREAD_WITH_MINUS : SPREAD) * Math.sqrt(dealsLeft);
  return matchGoal(seat, 1, totals, () => spread);
}
