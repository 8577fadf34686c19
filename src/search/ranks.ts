/** A set of ranks in one suit: thirteen bits, with the weakest card in the lowest. */
export type Ranks = number;

export const RANK_COUNT = 13;
export const ALL_RANKS: Ranks = (1 << RANK_COUNT) - 1;

const SIZES = new Uint8Array(ALL_RANKS + 1);
const MEMBERS = new Uint8Array((ALL_RANKS + 1) * 16);

for (let ranks = 0; ranks <= ALL_RANKS; ranks++) {
  let found = 0;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    if ((ranks >> rank) & 1) MEMBERS[ranks * 16 + found++] = rank;
  }
  SIZES[ranks] = found;
}

export const only = (rank: number): Ranks => 1 << rank;

export const has = (ranks: Ranks, rank: number): boolean => (ranks & only(rank)) !== 0;

export const except = (ranks: Ranks, rank: number): Ranks => ranks & ~only(rank);

/** Leaves out the unwanted ranks, unless they are all there is. */
export const avoiding = (ranks: Ranks, unwanted: Ranks): Ranks => ranks & ~unwanted || ranks;

export const above = (ranks: Ranks, rank: number): Ranks => ranks & (-2 << rank);

export const below = (ranks: Ranks, rank: number): Ranks => ranks & (only(rank) - 1);

export const size = (ranks: Ranks): number => SIZES[ranks] as number;

/** Counts from 0, weakest first. */
export const nth = (ranks: Ranks, index: number): number => MEMBERS[(ranks << 4) | index] as number;

/** −1 for the empty set. */
export const highest = (ranks: Ranks): number => 31 - Math.clz32(ranks);

export const lowest = (ranks: Ranks): number => highest(ranks & -ranks);
