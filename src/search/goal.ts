import type { Seat } from '../engine/seats.ts';

/** What a deal's points, by seat, are worth to the searching seat. More is better. */
export type Goal = (points: Float64Array) => number;

/** 1 where points are good, and −1 where they are bad. */
export type Sign = 1 | -1;

/** So that a match that is surely won or lost is still played well. */
const WORTH_OF_A_POINT = 0.001;

/** The seat's lead over the mean of the others, in this deal alone. */
export function dealGoal(seat: Seat, sign: Sign): Goal {
  return (points) => {
    let sum = 0;
    for (let each = 0; each < points.length; each++) sum += points[each] as number;
    const own = points[seat] as number;
    return sign * (own - (sum - own) / (points.length - 1));
  };
}

/** Near e^(1.7 z), the odds of a normal variable, but the same to the last bit on any machine. */
function oddsOfLead(lead: number, spread: number): number {
  if (spread === 0) return lead > 0 ? Number.POSITIVE_INFINITY : Number(lead === 0);
  const half = (0.85 * lead) / spread;
  const root = half + Math.sqrt(1 + half * half);
  return root * root;
}

/**
 * The seat's chance of winning the match. `spreadAfter` gives, for the totals after this deal,
 * the standard deviation of what one seat may yet gain on another: 0 when the match is over.
 */
export function chanceOfWinning(
  seat: Seat,
  sign: Sign,
  totals: readonly number[],
  spreadAfter: (totals: readonly number[]) => number,
): Goal {
  const after = [...totals];
  return (points) => {
    for (let each = 0; each < totals.length; each++) {
      after[each] = (totals[each] as number) + (points[each] as number);
    }
    const spread = spreadAfter(after);
    let allOdds = 0;
    for (const total of after) {
      allOdds += oddsOfLead(sign * (total - (after[seat] as number)), spread);
    }
    return 1 / allOdds;
  };
}

/** The match where its chance is known, and else the deal. */
export function matchGoal(seat: Seat, sign: Sign, chance: Goal | null): Goal {
  const inDeal = dealGoal(seat, sign);
  return chance ? (points) => chance(points) + WORTH_OF_A_POINT * inDeal(points) : inDeal;
}
