/** Phrases, changes in the lobby and reissued links at one table: so many of each. */
export const EVENTS_OF_A_KIND = 2000;
export const MS_BETWEEN_PHRASES = 1500;
export const SPECTATORS = 50;
/** One more closes the oldest, which is most likely dead. */
export const SOCKETS_A_SEAT = 6;

/** Since a person was last heard from. A socket is heard at every beat. */
export const GONE_AFTER_MS = 25_000;
export const AWAY_AFTER_MS = 60_000;
/** Since a person's last socket closed. A reload is over sooner. */
export const LEFT_AFTER_MS = 5000;
/** One who is connected counts as away too, after keeping the table waiting this long. */
export const IDLE_AFTER_MS = 180_000;

/** A table that nobody watches or asks for leaves memory after this. */
export const UNLOAD_AFTER_MS = 30_000;
/** A bot's turn that has lain this long is taken to be left by a server that died. */
export const OVERDUE_AFTER_MS = 4000;
/** An overdue table that fails to load is tried ever more seldom, but at least this often. */
export const LONGEST_RETRY_MS = 600_000;
