// An online table is these events and nothing else. They are stored, so change none of them.
import type { Level } from '../engine/bot.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import type { GameId } from '../games/list.ts';
import type { TableEvent } from '../table/state.ts';
import type { Filing, Phrase } from './protocol.ts';

/** A person has a token, and a bot a level. A chair with neither is free. */
export interface Chair {
  readonly name: string | null;
  readonly bot: Level | null;
  readonly tokenHash: string | null;
}

export interface Arrangement {
  readonly rules: GameTypes['rules'];
  readonly chairs: readonly Chair[];
}

export interface ClubTie {
  /** The club's inner id, which opens nothing. */
  readonly id: string;
  /** Of the editing key that made the table. */
  readonly keyHash: string;
  readonly name: string;
  readonly names: readonly string[];
}

export interface Opening extends Arrangement {
  readonly game: GameId;
  /** True if play waits for the host. */
  readonly lobby: boolean;
  readonly hostHash: string;
  readonly club: ClubTie | null;
}

export type Happening =
  | ({ readonly type: 'open' } & Opening)
  | ({ readonly type: 'arrange' } & Arrangement)
  | { readonly type: 'start'; readonly chairs: readonly Chair[] }
  | {
      readonly type: 'match';
      readonly event: TableEvent;
      /** The id of a person's move. */
      readonly id?: string;
      readonly byBot?: true;
    }
  | { readonly type: 'stand-in' | 'return'; readonly seat: Seat }
  | { readonly type: 'reissue'; readonly seat: Seat; readonly tokenHash: string }
  | { readonly type: 'say'; readonly seat: Seat; readonly phrase: Phrase }
  | { readonly type: 'file'; readonly filing: Filing }
  | { readonly type: 'rematch'; readonly table: string };

/** `at` is in milliseconds since 1970. */
export type RoomEvent = Happening & { readonly at: number };
