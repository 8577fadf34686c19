// The server's own limits. Those of a result are in club/result.ts.

/** In bytes. A change may be an import of a whole club. */
export const CHANGE_BODY = 32 * 2 ** 20;
export const OTHER_BODY = 16 * 2 ** 10;
/** For a request to arrive whole, which lets the largest through a slow phone connection. */
export const REQUEST_MS = 15 * 60_000;
/** Lists and objects within each other. An import needs six. */
export const NESTING = 16;
/** Items in any list or object but an import's own list of results. */
export const INNER_ITEMS = 1000;
/** A club's results, as JSON. All of it is in memory during a request. */
export const CLUB_CHARACTERS = 64_000_000;
export const HISTORY_PAGE = 50;

/** From one address. */
export const REQUESTS_A_MINUTE = 3000;
export const NEW_CLUBS_AN_HOUR = 300;
