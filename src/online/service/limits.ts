import { DAY_MS, HOUR_MS } from '../../input/time.ts';
import type { Pace } from '../protocol.ts';

/** Phrases, changes in the lobby, reissued links and the like at one table: so many of each. */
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

/** At a slow table, nobody is away before keeping it waiting this long. */
export const SLOW_PATIENCE_MS = 3 * DAY_MS;
/** They are warned this long before. */
export const WARNING_MS = DAY_MS;
/** Since a lobby last changed. */
export const TAKE_OVER_AFTER_MS: Readonly<Record<Pace, number>> = {
  live: HOUR_MS,
  slow: SLOW_PATIENCE_MS,
};
/** A bot that is done with a card pretends to think for no longer than this. */
export const LONGEST_PRETENCE_MS = 2000;
/** In one reply: about two deals. */
export const MISSED_SNAPSHOTS = 120;

/** Unfinished tables of bots alone. */
export const TABLES_OF_BOTS = 2000;
/** So many of them play on when nobody asks for them. The rest wait for their turn. */
export const UNASKED_TABLES_OF_BOTS = 2;
/** Since such a table was last asked for. */
export const WANTED_FOR_MS = 5000;
/** After each step at any of them: if a person has lately done anything, and otherwise. */
export const SPARE_PAUSE_MS = { busy: 20, idle: 1 };
export const BUSY_FOR_MS = 30_000;

/** Of a log that is played again. Then the moves of other tables get their turn. */
export const EVENTS_AT_A_STRETCH = 200;
/** With more in memory, a table that nobody watches leaves it at once. */
export const EVENTS_IN_MEMORY = 1_000_000;
/** A table that nobody watches or asks for leaves memory after this. */
export const UNLOAD_AFTER_MS = 30_000;
/** A bot's turn that has lain this long is taken to be left by a server that died. */
export const OVERDUE_AFTER_MS = 4000;
/** An overdue table that fails to load is tried ever more seldom, but at least this often. */
export const LONGEST_RETRY_MS = 600_000;
