// The server's own limits. Those of a result are in club/result.ts.
import { DAY_MS } from '../../input/time.ts';

const MIB = 2 ** 20;

/** In bytes. A change may be an import of a whole club. */
export const CHANGE_BODY = 32 * MIB;
/** Room for a score pad with as many deals as a result may have. */
export const PAD_BODY = 64 * 2 ** 10;
export const OTHER_BODY = 16 * 2 ** 10;
/** For a request to arrive whole, which lets the largest through a slow phone connection. */
export const REQUEST_MS = 15 * 60_000;
/** For a reply to leave, likewise. */
export const REPLY_MS = REQUEST_MS;
/** A body that is on its way, in or out, must move so many bytes in so long. */
export const LEAST_PACE = { bytes: 4096, ms: 30_000 };
/** Lists and objects within each other. An import needs six. */
export const NESTING = 16;
/** Items in any list or object but an import's own list of results. */
export const INNER_ITEMS = 1000;
/** Values in all: of one imported result, and of the rest of a body. */
export const ITEMS_OF_A_BODY = 50_000;
/** Likewise of a club's log, which is parsed whole. */
export const ITEMS_OF_A_LOG = 2_500_000;

/** Bytes in memory on their way. One that is larger goes alone. Moves are too small to count. */
export const UNCOUNTED_BYTES = 1024;
export const SMALL_BYTES = 64 * 1024;
export const SMALL_IN_FLIGHT = { anAddress: 4 * MIB, inAll: 24 * MIB };
export const UPLOADS_IN_FLIGHT = { anAddress: CHANGE_BODY, inAll: 2 * CHANGE_BODY };
export const DOWNLOADS_IN_FLIGHT = { anAddress: 24 * MIB, inAll: 48 * MIB };
/** A longer reply, as gzipped, waits in a temporary file, and counts as this long. */
export const REPLY_IN_MEMORY = 12 * MIB;

/** Work on a larger club, or with a larger body than `SMALL_BYTES`, is a heavy job. */
export const LIGHT_CLUB = { slots: 1000, history: 1_000_000, members: 300 };
/** In each of the two queues. */
export const WAITING_JOBS = { anAddress: 1000, inAll: 5000 };
export const JOB_MS = 5 * 60_000;
export const JOB_HEAP_MB = 288;

/** In characters. The largest club that is allowed takes a fifth of it to import. */
export const HISTORY_OF_A_CLUB = 400_000_000;
export const DELETED_CLUB_KEPT_MS = 30 * DAY_MS;

export const DEFAULT_STORAGE_MB = 10_000;
/** On SQLite, so much of the disk is left for matches under way, or a twentieth of a small one. */
export const DISK_RESERVE = 256 * MIB;
/** An address may add a quarter of the room that is left in a day, but within these. */
export const STORAGE_A_DAY = { least: 16 * MIB, most: 1024 * MIB };
/** Apart from that: single changes to clubs, pads, and all at a table that is not a move. */
export const SMALL_THINGS_A_DAY = 64 * MIB;
/** What each is reckoned to take, in bytes. A longer match counts for as much more. */
export const STORED_BYTES = { club: 1000, match: 130_000, tableEvent: 600 };

/** Offered to those who sit down at its tables. */
export const NAMES_OF_A_CLUB = 1000;

/** With one more, the pad that was heard from longest ago goes. */
export const PADS_OF_A_CLUB = 50;
/** Since a pad was last heard from. It is kept for longer than its device goes on reporting it. */
export const PAD_LISTED_MS = 12 * 3_600_000;
export const PAD_KEPT_MS = 14 * DAY_MS;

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
/** Behind a proxy, only the second holds. */
export const CONNECTIONS = { anAddress: 2000, inAll: 30_000 };
