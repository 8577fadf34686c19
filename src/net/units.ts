// A shipped net works in whole numbers. The WebAssembly source imports this too.

/** What 1 is in a sum, in the rows of features and in a bias. So a sum stops at ±16. */
export const SUM_ONE = 2048;
/** A unit's value is its sum without so many of the lowest bits. */
export const COARSENING = 6;
/** What 1 is in a weight between two layers, so that a value times a weight is a sum again. */
export const LINK_ONE = 1 << COARSENING;
export const SCORE_ONE = 1024;
