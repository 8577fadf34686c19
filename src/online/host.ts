// What online tables need from wherever they run: a server, or a simulation of one.
import type { MatchResult } from '../club/result.ts';
import type { Dealer } from '../table/own-event.ts';
import type { ClubTie, RoomEvent } from './events.ts';
import type { Filing } from './protocol.ts';

export interface Entry {
  readonly table: string;
  readonly sequence: number;
  readonly event: RoomEvent;
  /** The event before it, as a restore may have swapped the log for another of the same length. */
  readonly after: RoomEvent | null;
  /** True if the step after this event is the server's. */
  readonly due: boolean;
}

/** The logs of all tables, shared by all servers. */
export interface TableStore {
  /** True once it is on disk. False unless the log has `sequence` events, the last being `after`. */
  append(entry: Entry): Promise<boolean>;
  readFrom(table: string, sequence: number): Promise<readonly RoomEvent[]>;
  /** The number of events of each table that exists. */
  lengthsOf(tables: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** The tables that have been due since before the moment. */
  dueSince(moment: number): Promise<readonly string[]>;
}

export interface HallHost extends Dealer {
  readonly store: TableStore;
  now(): number;
  newSecret(): string;
  hashOf(secret: string): string;
  /** However often it is called for one table, the club gets one result. */
  file(club: ClubTie, table: string, result: MatchResult): Promise<Filing>;
  /** False once the editing key that made the tie has been replaced. */
  stillTied(club: ClubTie): Promise<boolean>;
  /** A fault in work that no request waits for. It is tried again. */
  report(error: unknown): void;
}
