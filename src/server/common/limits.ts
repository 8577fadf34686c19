// The server's own limits. Those of a result are in club/result.ts.

/** In bytes. A change may be an import of a whole club. */
export const CHANGE_BODY = 32 * 2 ** 20;
/** Room for a score pad with as many deals as a result may have. */
export const PAD_BODY = 64 * 2 ** 10;
export const OTHER_BODY = 16 * 2 ** 10;
/** For a request to arrive whole, which lets the largest through a slow phone connection. */
export const REQUEST_MS = 15 * 60_000;
/** Lists and objects within each other. An import needs six. */
export const NESTING = 16;
/** Items in any list or object but an import's own list of results. */
export const INNER_ITEMS = 1000;

/** Offered to those who sit down at its tables. */
export const NAMES_OF_A_CLUB = 1000;

/** With one more, the pad that was heard from longest ago goes. */
export const PADS_OF_A_CLUB = 50;
/** Since a pad was last heard from. It is kept for longer than its device goes on reporting it. */
export const PAD_LISTED_MS = 12 * 3_600_000;
export const PAD_KEPT_MS = 14 * 24 * 3_600_000;

export const SOCKET_MESSAGE = 1024;
/** What may wait to be sent on one socket, beyond the system's own buffer. */
export const UNREAD_BYTES = 128 * 1024;
export const SOCKETS = 20_000;

/** From one address. */
export const REQUESTS_A_MINUTE = 3000;
export const NEW_CLUBS_AN_HOUR = 300;
export const NEW_TABLES_AN_HOUR = 600;
export const ACTIONS_A_MINUTE = 6000;
/** A program without a socket asks for each of its seats, over and over. */
export const TABLE_READS_A_MINUTE = 30_000;
/** Each goes through the table's whole log. */
export const CATCH_UPS_A_MINUTE = 300;
/** Each reads a club's members and its latest results. */
export const NAME_LISTS_A_MINUTE = 300;
/** A whole club may follow a pad on one network, and each phone asks every second. */
export const LIVE_READS_A_MINUTE = 6000;
export const SOCKETS_AN_ADDRESS = 200;
