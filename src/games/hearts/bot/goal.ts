import type { Request } from '../../../engine/game.ts';
import { dealGoal, type Goal, matchGoal } from '../../../search/goal.ts';
import type { HeartsTypes } from '../rules/types.ts';

/** How fast the highest total grows in a deal, and how far two seats' points lie apart in one. */
const GROWTH_PER_DEAL = 9;
const SPREAD_PER_DEAL = 11;

export function goalOf({ seat, totals, rules }: Request<HeartsTypes>): Goal {
  if (!totals) return dealGoal(seat, -1);
  return matchGoal(seat, -1, totals, (after) => {
    const toGo = rules.target - Math.max(...after);
    return toGo <= 0 ? 0 : SPREAD_PER_DEAL * Math.sqrt(0.5 + toGo / GROWTH_PER_DEAL);
  });
}
