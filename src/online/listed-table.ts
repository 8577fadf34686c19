// An open table as its club's page tells of it.
import type { ListedPad } from '../club/pad/live.ts';
import type { Seat } from '../engine/seats.ts';
import type { GameId } from '../games/list.ts';
import type { Pace } from './protocol.ts';

interface ListedSeat {
  /** Null for a free seat, and for a bot until play starts. */
  readonly name: string | null;
  readonly isBot: boolean;
  /** Free, or a bot's that is offered. */
  readonly isOpen: boolean;
}

/** Times are in milliseconds since 1970. */
export interface ListedTable {
  readonly id: string;
  readonly game: GameId;
  readonly pace: Pace;
  readonly seats: readonly ListedSeat[];
  /** Null in the lobby. */
  readonly totals: readonly number[] | null;
  /** The people whom the table waits for. */
  readonly waits: readonly { readonly seat: Seat; readonly since: number }[];
  readonly changedAt: number;
}

/** `GET /api/clubs/:id/live` */
export interface UnderWayReply {
  /** The server's, for a device whose own clock may be wrong. */
  readonly now: number;
  readonly tables: readonly ListedTable[];
  readonly pads: readonly ListedPad[];
}
