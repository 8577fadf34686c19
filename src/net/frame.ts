// The words of one evaluation in a kernel's memory. The WebAssembly source imports this too.

export const MOST_MOVES = 24;
export const WIDEST = 256;
export const LAST_WIDTH = 32;

/** A list is its length, and then its rows. */
const STATE_LIST_WORDS = 96;
export const MOVE_LIST_WORDS = 32;
/** The units of a layer that are above zero: a list of them, and then their values. */
export const ACTIVE_VALUES = 1 + WIDEST;
export const ACTIVE_WORDS = ACTIVE_VALUES + WIDEST + 3;

// What the caller writes and reads.
export const MOVE_COUNT = 0;
export const SCORES = 16;
export const STATE_LIST = SCORES + MOST_MOVES;
export const MOVE_LISTS = STATE_LIST + STATE_LIST_WORDS;

// What the kernel keeps for learning.
export const STATE_ACTIVE = MOVE_LISTS + MOST_MOVES * MOVE_LIST_WORDS;
export const MOVE_ACTIVE = STATE_ACTIVE + ACTIVE_WORDS;
export const LAST_SUMS = MOVE_ACTIVE + MOST_MOVES * ACTIVE_WORDS;
export const FRAME_WORDS = LAST_SUMS + MOST_MOVES * LAST_WIDTH;

/** The start of memory is the kernel's own. The weights follow, and then the frames. */
export const WEIGHTS = 2560;
