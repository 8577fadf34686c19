/** A set of ranks in one suit: thirteen bits, with the weakest card in the lowest. */
export type Ranks = number;

export const RANK_COUNT = 13;
export const ALL_RANKS: Ranks = (1 << RANK_COUNT) - 1;

const SIZES = new Uint8Array(ALL_RANKS + 1);
const MEMBERS = new Uint8Array((ALL_RANKS + 1) * 16);

for (let ranks = 0; ranks <= ALL_RANKS; ranks++) {
  let found = 0;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    if (has(ranks, rank)) MEMBERS[ranks * 16 + found++] = rank;
  }
  SIZES[ranks] = found;
}

export function only(rank: number): Ranks {
  return 1 << rank;
}

export function has(ranks: Ranks, rank: number): boolean {
  return (ranks & only(rank)) !== 0;
}

export function except(ranks: Ranks, rank: number): Ranks {
  return ranks & ~only(rank);
}

/** Leaves out the unwanted ranks, unless they are all there is. */
export function avoiding(ranks: Ranks, unwanted: Ranks): Ranks {
  return ranks & ~unwanted || ranks;
}

export function above(ranks: Ranks, rank: number): Ranks {
  return ranks & (-2 << rank);
}

export function below(ranks: Ranks, rank: number): Ranks {
  return ranks & (only(rank) - 1);
}

export function size(ranks: Ranks): number {
  return SIZES[ranks] as number;
}

/** Counts from 0, weakest first. */
export function nth(ranks: Ranks, index: number): number {
  return MEMBERS[(ranks << 4) | index] as number;
}

/** −1 for the empty set. */
export function highest(ranks: Ranks): number {
  return 31 - Math.clz32(ranks);
}

export function lowest(ranks: Ranks): number {
  return highest(ranks & -ranks);
}
