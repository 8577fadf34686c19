// A suit as its holder sees it: which of the cards still in play are one's own.
import { type Ranks, size } from '../ranks.ts';

const HALF = 7;
const LOW_HALF = (1 << HALF) - 1;
const END_CARDS = 5;
const FULL_END = 1 << END_CARDS;
/** The values of `lowEnd` and `highEnd`. */
export const END_PATTERNS = 2 * FULL_END;

/** By half a suit's live cards and one's own: the own, with the gaps of the others closed. */
const SQUEEZED = Uint8Array.from({ length: 1 << (2 * HALF) }, (_, index) => {
  let squeezed = 0;
  for (let rank = HALF - 1; rank >= 0; rank--) {
    if ((index >> (HALF + rank)) & 1) squeezed = (squeezed << 1) | ((index >> rank) & 1);
  }
  return squeezed;
});

/** A bit for each live card, set where it is one's own, under a top bit that gives the length. */
export const patternOf = (own: Ranks, live: Ranks): number => {
  const low = SQUEEZED[((live & LOW_HALF) << HALF) | (own & LOW_HALF)] as number;
  const high = SQUEEZED[(live & ~LOW_HALF) | (own >> HALF)] as number;
  return low | (high << size(live & LOW_HALF)) | (1 << size(live));
};

export const lowEnd = (pattern: number): number =>
  pattern < END_PATTERNS ? pattern : FULL_END | (pattern & (FULL_END - 1));

export const highEnd = (pattern: number): number =>
  pattern < END_PATTERNS ? pattern : pattern >> (31 - Math.clz32(pattern) - END_CARDS);
