import { sum } from '../../../cards/sum.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { ALL_PENALTIES, JACK_POINTS, QUEEN_POINTS } from './scoring.ts';

function isMoonBy(shooter: Seat, points: readonly number[]): boolean {
  const gives = (own: number, others: number): boolean =>
    points.every((each, seat) => each === (seat === shooter ? own : others));
  return shooter in points && (gives(0, ALL_PENALTIES) || gives(-ALL_PENALTIES, 0));
}

/** Someone has the queen, and nobody has everything. */
function isShared(points: readonly number[]): boolean {
  return (
    points.every((own) => Number.isInteger(own) && own >= 0 && own < ALL_PENALTIES) &&
    points.some((own) => own >= QUEEN_POINTS) &&
    sum(points) === ALL_PENALTIES
  );
}

/** Whether some house rules give these points. A sheet may have a moon without saying so. */
export function arePossiblePoints(points: readonly number[], moon?: Seat): boolean {
  const seats = allSeats(points.length);
  const beforeJack = points.map((own, taker) => points.with(taker, own - JACK_POINTS));
  return [points, ...beforeJack].some((penalties) => {
    if (moon !== undefined) return isMoonBy(moon, penalties);
    return isShared(penalties) || seats.some((seat) => isMoonBy(seat, penalties));
  });
}
