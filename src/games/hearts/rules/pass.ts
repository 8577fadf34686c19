import { at } from '../../../cards/at.ts';
import { type Seat, seatAfter } from '../../../engine/seats.ts';

/** In the order that the deals of a match take them. */
export const PASS_DIRECTIONS = ['left', 'right', 'across', 'none'] as const;
export type PassDirection = (typeof PASS_DIRECTIONS)[number];

export const PASS_SIZE = 3;

const STEPS: Record<PassDirection, number> = { left: 1, right: -1, across: 2, none: 0 };
const SEATS_IN_RING = 4;

/** The way of the pass in a deal, counted from 0. */
export function passOfDeal(dealIndex: number): PassDirection {
  return at(PASS_DIRECTIONS, dealIndex % PASS_DIRECTIONS.length);
}

export function receiverOf(seat: Seat, pass: PassDirection): Seat {
  return seatAfter(seat, STEPS[pass], SEATS_IN_RING);
}

export function giverTo(seat: Seat, pass: PassDirection): Seat {
  return seatAfter(seat, -STEPS[pass], SEATS_IN_RING);
}
