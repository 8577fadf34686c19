/** Four small counts, one for each suit, in the four bytes of a word. */
export type Lengths = number;

/** Keeps all four counts when used as a mask. */
export const EVERY_SUIT: Lengths = -1;

const EACH_BYTE = 0x01010101;
const TOP_BITS = 0x80808080 | 0;

export const oneCardOf = (suit: number): Lengths => 1 << (suit << 3);

export const lengthIn = (lengths: Lengths, suit: number): number => (lengths >> (suit << 3)) & 255;

export const highestSuit = (lengths: Lengths): number => (31 - Math.clz32(lengths)) >> 3;

export const withoutSuit = (lengths: Lengths, suit: number): Lengths =>
  lengths & ~(255 << (suit << 3));

export const totalOf = (lengths: Lengths): number => Math.imul(lengths, EACH_BYTE) >> 24;

/** For each suit, the number of cards before it in a sorted hand. */
export const startsOf = (lengths: Lengths): Lengths => Math.imul(lengths, EACH_BYTE << 8);

/** The suit of a sorted hand's card: the last to start at or before it. All bytes compare at once. */
export const suitAt = (starts: Lengths, index: number): number =>
  highestSuit(((Math.imul(index, EACH_BYTE) | TOP_BITS) - starts) & TOP_BITS);
