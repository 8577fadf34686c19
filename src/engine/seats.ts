import { sumOf } from '../cards/sum.ts';
/** Seats count from 0 in playing order, so the player to the left of `s` is `s + 1`. */
export type Seat = number;

export const NOBODY: Seat = -1;

export function allSeats(count: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) seats.push(seat);
  return seats;
}

/** The seat `steps` places to the left; negative steps go to the right. */
export function seatAfter(seat: Seat, steps: number, count: number): Seat {
  return (((seat + steps) % count) + count) % count;
}

export function sumBySeat(rows: readonly (readonly number[])[], count: number): number[] {
  return allSeats(count).map((seat) => sumOf(rows, (row) => row[seat] ?? 0));
}

/** Every seat that holds the best total. */
export function leadingSeats(totals: readonly number[], lowestWins: boolean): Seat[] {
  const best = lowestWins ? Math.min(...totals) : Math.max(...totals);
  return allSeats(totals.length).filter((seat) => totals[seat] === best);
}
