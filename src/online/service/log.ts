// An online table is these events and nothing else. They are stored, so change none of them.

import type { Day } from '../../club/day.ts';
import type { Naming } from '../../club/members.ts';
import type { MatchResult } from '../../club/result.ts';
import type { BotLevel, Level } from '../../engine/bot.ts';
import type { Choice, GameTypes, Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { GameId } from '../../games/list.ts';
import type { Dealer } from '../../table/own-event.ts';
import type { TableEvent } from '../../table/state.ts';
import type { FaceId } from '../../words/faces.ts';
import type { Filing, Pace, Phrase } from '../protocol.ts';

/** A person has a token, and a bot a level. A chair with neither is free. */
export interface Chair {
  readonly name: string | null;
  readonly bot: Level | null;
  readonly tokenHash: string | null;
  /** The person's token does all that the host's does. */
  readonly hosts?: boolean;
  /** The person has their forced cards played for them. */
  readonly playsForced?: boolean;
  readonly face?: FaceId;
}

export interface Arrangement {
  readonly rules: GameTypes['rules'];
  readonly chairs: readonly Chair[];
  /** Absent from the logs of older tables, which are live. */
  readonly pace?: Pace;
  /** Null once a seat alone hosts. In a change, absent if it stays as it was. */
  readonly hostHash?: string | null;
}

export interface ClubTie {
  /** The club's inner id, which opens nothing. */
  readonly id: string;
  /** Of the editing key that made the table. */
  readonly keyHash: string;
  readonly name: string;
  /** Those to offer. */
  readonly names: readonly string[];
  /** Whom the names meant when the table was made. A table from before members had ids has none. */
  readonly members?: readonly Naming[];
  /** Absent as `members` is. */
  readonly madeOn?: Day;
}

export interface TableOpening extends Arrangement {
  readonly game: GameId;
  /** True if play waits for the host. */
  readonly lobby: boolean;
  readonly hostHash: string | null;
  readonly club: ClubTie | null;
  /** The name of the club that the match before this was filed in, if this one cannot be. */
  readonly formerClub?: string | null;
  /** The table whose rematch this was opened to be. */
  readonly rematchOf?: string;
}

export type UntimedEvent =
  | ({ readonly type: 'open' } & TableOpening)
  | ({ readonly type: 'arrange' } & Arrangement)
  | { readonly type: 'start'; readonly chairs: readonly Chair[] }
  | {
      readonly type: 'match';
      readonly event: TableEvent;
      /** The id of a person's move. */
      readonly id?: string;
      readonly byBot?: true;
    }
  | { readonly type: 'stand-in' | 'return' | 'warn'; readonly seat: Seat }
  | { readonly type: 'forced' | 'offer'; readonly seat: Seat; readonly on: boolean }
  /** A person takes a bot's seat in the middle of the match. */
  | { readonly type: 'join'; readonly seat: Seat; readonly chair: Chair }
  | { readonly type: 'rename'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'face'; readonly seat: Seat; readonly face: FaceId }
  | { readonly type: 'host'; readonly seat: Seat | null; readonly hostHash: string | null }
  | { readonly type: 'reissue'; readonly seat: Seat; readonly tokenHash: string }
  | { readonly type: 'say'; readonly seat: Seat; readonly phrase: Phrase }
  | { readonly type: 'file'; readonly filing: Filing }
  | { readonly type: 'rematch'; readonly table: string };

/** `at` is in milliseconds since 1970. */
export type OnlineEvent = UntimedEvent & { readonly at: number };

export interface LoggedEvent {
  readonly table: string;
  readonly sequence: number;
  readonly event: OnlineEvent;
  /** The event before it, as a restore may have swapped the log for another of the same length. */
  readonly after: OnlineEvent | null;
  /** When the server has its next step to take, unless a person acts first. */
  readonly dueAt: number | null;
  /** The inner id of the club whose page lists the table, until it is over or closed. */
  readonly listedIn: string | null;
  readonly botsAlone: boolean;
}

/** The logs of all tables, shared by all servers. */
export interface TableStore {
  /** True once it is on disk. False unless the log has `sequence` events, the last being `after`. */
  append(entry: LoggedEvent): Promise<boolean>;
  readFrom(table: string, sequence: number): Promise<readonly OnlineEvent[]>;
  /** The number of events of each table that exists. */
  lengthsOf(tables: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** The unfinished tables of bots alone, always in the same order. */
  leftToBots(): Promise<readonly string[]>;
  /** The other tables that have been due since before the moment. */
  dueSince(moment: number): Promise<readonly string[]>;
}

export interface ServiceHost extends Dealer {
  readonly store: TableStore;
  /** A hurried bot must leave the threads free for others. */
  think(level: BotLevel, request: Request, isHurried?: boolean): Promise<Choice>;
  /** False once the storage for new things is used up. */
  hasRoom(): Promise<boolean>;
  now(): number;
  wait(milliseconds: number): Promise<void>;
  newSecret(): string;
  hashOf(secret: string): string;
  /** However often it is called for one table, the club gets one result. */
  file(club: ClubTie, table: string, result: MatchResult): Promise<Filing>;
  /** False once the editing key that made the tie has been replaced. */
  stillTied(club: ClubTie): Promise<boolean>;
  /** A fault in work that no request waits for. It is tried again. */
  report(error: unknown): void;
}
