import type { Request } from '../../../engine/game.ts';
import type { Goal } from '../../../search/goal.ts';
import { goalOf } from '../bot/position.ts';
import { type HeartsTypes, SEATS } from '../rules/deal.ts';
import { ALL_PENALTIES } from '../rules/scoring.ts';

/**
 * Counts another's moon double. By the points alone, letting one pass is often no worse than
 * stopping it, but nobody who sits at the table sees it so. A moon that ends the match
 * counts as it is.
 */
export function waryGoalOf(request: Request<HeartsTypes>): Goal {
  const goal = goalOf(request);
  const { totals = [], rules } = request;
  const felt = new Float64Array(SEATS);
  return (points) => {
    let sum = 0;
    let best = 0;
    for (let seat = 0; seat < SEATS; seat++) {
      sum += points[seat] as number;
      if ((points[seat] as number) < (points[best] as number)) best = seat;
    }
    const isMoon = sum < 0 || sum > ALL_PENALTIES;
    if (!isMoon || best === request.seat) return goal(points);
    if (totals.some((total, seat) => total + (points[seat] as number) >= rules.target)) {
      return goal(points);
    }
    felt.set(points);
    (felt[best] as number) -= ALL_PENALTIES;
    return goal(felt);
  };
}
