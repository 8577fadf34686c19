import type { Rank, Suit } from '../../../cards/card.ts';

/** Each suit's sign, drawn around the origin in a box of 100 by 100. */
export const SUIT_PATHS: Record<Suit, string> = {
  H: `M0 48C-14 26-46 6-46-21-46-38-35-47-23-47-12-47-3-39 0-28
      3-39 12-47 23-47 35-47 46-38 46-21 46 6 14 26 0 48Z`,
  D: 'M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50Z',
  S: `M0-50C14-27 44-12 44 11 44 25 35 32 24 32 15 32 8 27 4 20 5 35 9 43 17 49H-17
      C-9 43-5 35-4 20-8 27-15 32-24 32-35 32-44 25-44 11-44-12-14-27 0-50Z`,
  C: `M-9-6A22 22 0 1 1 9-6L7 1A22 22 0 1 1 4 15C4 33 9 43 17 49H-17
      C-9 43-4 33-4 15A22 22 0 1 1-7 1Z`,
};

/** A place on the card: column −1, 0 or 1, and height from −1 at the top to 1 at the bottom. */
export type PipPlace = readonly [column: number, height: number];

function sides(...heights: number[]): PipPlace[] {
  return heights.flatMap((height): PipPlace[] => [
    [-1, height],
    [1, height],
  ]);
}

function middle(...heights: number[]): PipPlace[] {
  return heights.map((height) => [0, height]);
}

const THIRD = 1 / 3;

export const PIPS: Partial<Record<Rank, readonly PipPlace[]>> = {
  '2': middle(-1, 1),
  '3': middle(-1, 0, 1),
  '4': sides(-1, 1),
  '5': [...sides(-1, 1), ...middle(0)],
  '6': sides(-1, 0, 1),
  '7': [...sides(-1, 0, 1), ...middle(-0.5)],
  '8': [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  '9': [...sides(-1, -THIRD, THIRD, 1), ...middle(0)],
  T: [...sides(-1, -THIRD, THIRD, 1), ...middle(-2 * THIRD, 2 * THIRD)],
};
