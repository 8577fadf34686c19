// What the app and the server say to each other about an online table.
import type { Level } from '../engine/bot.ts';
import type { Choice, GameTypes, Request } from '../engine/game.ts';
import type { RefusalCode } from '../engine/refusal.ts';
import type { Seat } from '../engine/seats.ts';
import type { GameId } from '../games/list.ts';
import type { Snapshot } from '../table/snapshot.ts';
import type { FaceId } from '../words/faces.ts';

export const PHRASES = ['hello', 'well-played', 'oops', 'lucky', 'one-moment', 'thanks'] as const;
export type Phrase = (typeof PHRASES)[number];

/** At a slow table, each plays a card when they have a moment. */
export const PACES = ['live', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** A seat that waits for a person, or a bot's. */
export type SeatWish = 'human' | Level;

/** `here` has been heard from just now. For one who is `away`, a bot may be asked to play. */
export type Whereabouts = 'here' | 'gone' | 'away';

export interface SeatView {
  /** Null for a free seat, and for a bot until play starts. */
  readonly name: string | null;
  readonly bot: Level | null;
  /** Null unless the person has chosen one. */
  readonly face: FaceId | null;
  /** Null unless the seat is a person's. */
  readonly presence: Whereabouts | null;
  /** True while a bot plays for the person. */
  readonly standIn: boolean;
  /** How often the host has issued a new link to the seat, which all are told. */
  readonly reissued: number;
  /** True while anyone may take this bot's seat. */
  readonly offered: boolean;
  /** The passes, exchanges and cards of this seat so far, and how many of them a bot chose. */
  readonly decisions: number;
  readonly byBot: number;
  /** Null unless the table waits for this person. */
  readonly wait: WaitView | null;
}

/** With over a quarter of a person's decisions made by a bot, a club files it as a bots' match. */
export function isLeftToBot({ decisions, byBot }: Pick<SeatView, 'decisions' | 'byBot'>): boolean {
  return byBot * 4 > decisions;
}

/** Times are in milliseconds since 1970. */
export interface WaitView {
  readonly since: number;
  /** From when the others may call a bot. Null at a live table, or if there are no others. */
  readonly standInFrom: number | null;
  readonly warned: boolean;
}

export type Filing = 'pending' | 'filed' | 'refused';

export interface ClubView {
  readonly name: string;
  /** The names to offer those who sit down; none once play has started. */
  readonly names: readonly string[];
  readonly filing: Filing;
  /** As the match stands: a bot has a seat, or made over a quarter of someone's decisions. */
  readonly withBots: boolean;
}

/** All that one seat, or a spectator, is told. Each is whole, so a missed one costs nothing. */
export interface TableView {
  /** Grows with each stored event. Presence changes without it. */
  readonly sequence: number;
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly pace: Pace;
  readonly phase: 'lobby' | 'playing' | 'over';
  /** True of a lobby that its host and all its guests have left. */
  readonly closed: boolean;
  /** When the match last moved on or, in the lobby, when anything last changed. */
  readonly changedAt: number;
  /** The seat whose token hosts. With null, only the host's own token does. */
  readonly host: Seat | null;
  /** From when a guest may take over a lobby whose host is not here. */
  readonly takeOverFrom: number | null;
  /** Whether the reader's own forced cards are played for them. */
  readonly playsForced: boolean;
  /** The seat of the token that was shown, which the host may move until play starts. */
  readonly seat: Seat | null;
  readonly seats: readonly SeatView[];
  readonly club: ClubView | null;
  /** The club that an earlier match was filed in, but this one is not: its link was replaced. */
  readonly formerClub: string | null;
  /** Set only if the latest event was a phrase. */
  readonly said: { readonly seat: Seat; readonly phrase: Phrase } | null;
  /** The table where the same tokens play again. */
  readonly rematch: string | null;
  /** Null until the first deal. */
  readonly snapshot: Snapshot | null;
}

/** `GET /api/tables/:id` */
export interface TableReply extends TableView {
  readonly decision: number | null;
  readonly request: Request | null;
  readonly totals: readonly number[];
  readonly over: boolean;
  readonly winners: readonly Seat[] | null;
}

/** A decision that a bot made for a person. */
export interface StoodIn {
  readonly seat: Seat;
  readonly deal: number;
  /** How many cards had been played in the deal. Absent for a pass or an exchange. */
  readonly play?: number;
}

/** `GET /api/tables/:id/records` */
export interface RecordsReply {
  readonly records: readonly object[];
  /** These two come once the match is over. The time is in milliseconds since 1970. */
  readonly endedAt?: number;
  readonly stoodIn?: readonly StoodIn[];
}

/** `GET /api/tables/:id/missed?after=SEQUENCE` */
export interface MissedReply {
  /** In order, from the one with that sequence. By default, from the seat's own last move. */
  readonly snapshots: readonly Snapshot[];
  /** True if the match has gone further than these. */
  readonly more: boolean;
}

/** `GET /api/tables/:id/names` */
export interface NamesReply {
  /** The club's present name. */
  readonly club: string | null;
  /** Its members, the regulars first. None once the match is over. */
  readonly names: readonly string[];
  /** The members who sit at the table under a name that they have given up since. */
  readonly renamed: readonly { readonly name: string; readonly seatedAs: string }[];
}

/** `POST /api/tables`. With `club`, the request carries that club's editing key. */
export interface NewTable {
  readonly game: GameId;
  readonly rules: GameTypes['rules'];
  readonly seats: readonly SeatWish[];
  readonly lobby: boolean;
  readonly pace?: Pace | undefined;
  readonly club?: string | undefined;
}

export type MoveCommand = Choice & { readonly id: string; readonly decision: number };

/** The body and the reply of each `POST /api/tables/:id/…`. */
export interface TableCommands {
  /**
   * Anyone. One who makes the token, and sends it again after a lost reply, gets the same seat.
   * With the host's token beside it, the seat's token hosts too.
   */
  seats: [
    { name: string; token?: string | undefined; hostToken?: string | undefined },
    { seat: Seat; token: string },
  ];

  // With a seat's token.
  actions: [MoveCommand, object];
  phrases: [{ phrase: Phrase }, object];
  'stand-in': [{ seat: Seat }, object];
  /** Takes the seat back from a bot, as connecting, reading the table and moving also do. */
  return: [object, object];
  rematch: [object, { id: string }];
  /** In the lobby. A host who leaves is followed by a guest, or the table closes. */
  leave: [object, object];
  /** Has one's own forced cards played, or no longer. */
  forced: [{ on: boolean }, object];
  /** Until the match is over. */
  face: [{ face: FaceId }, object];
  /** Until the match is over. The host may name another person's seat. */
  rename: [{ name: string; seat?: Seat | undefined }, object];
  /** In the lobby, from `takeOverFrom`. */
  'take-over': [object, object];

  // With the host's token, or that of the seat that hosts.
  /** In the lobby. `seats` must name everyone who has sat down. */
  terms: [
    {
      rules?: unknown;
      seats?: (SeatWish | { name: string })[] | undefined;
      pace?: Pace | undefined;
    },
    object,
  ];
  /** Hands the role to the person named, or to the next. The host's own token stops working. */
  host: [{ name?: string | undefined }, object];
  /** In play. Opens a bot's seat to whoever sits down next, or no longer. */
  offer: [{ seat: Seat; on: boolean }, object];
  /** In the lobby. */
  remove: [{ name: string }, object];
  /** Bots of this level fill the free seats. */
  start: [{ level: Level }, object];
  /** The old token stops working, here and in the rematches. */
  reissue: [{ name: string; token?: string | undefined }, { token: string }];
}

export type TableErrorCode =
  | RefusalCode
  | 'no-table'
  /** What is stored of the table cannot be read, or breaks the rules. */
  | 'damaged-table'
  | 'wrong-token'
  | 'table-full'
  | 'id-reused'
  /** The table is not in a state for this, or no longer is. */
  | 'conflict'
  | 'too-large'
  | 'too-many-requests';

export class TableError extends Error {
  readonly code: TableErrorCode;

  constructor(code: TableErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The one message that a client sends on `/api/tables/:id/socket`, as soon as it is open. */
export interface Hello {
  readonly token: string | null;
  /** From a page that nobody is looking at, which leaves the seat to a bot that stands in. */
  readonly hidden?: boolean;
  /** From a page that has connected again by itself, which leaves the seat to the bot as well. */
  readonly again?: boolean;
}

/** The server sends a beat this often, so a longer silence means a dead connection. */
export const BEAT_MS = 10_000;

/** The first is the table as it stands. After a refusal the server closes the socket. */
export type SocketMessage =
  | { readonly type: 'table'; readonly table: TableView }
  | { readonly type: 'beat' }
  | { readonly type: 'refused'; readonly code: TableErrorCode };
