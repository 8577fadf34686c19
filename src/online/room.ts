// The state of an online table: its lobby and its people, around the match.
import { at } from '../cards/at.ts';
import type { Level } from '../engine/bot.ts';
import type { Action } from '../engine/game.ts';
import { type Match, winnersOf } from '../engine/match.ts';
import { accept, type Result, unwrap } from '../engine/refusal.ts';
import type { Seat } from '../engine/seats.ts';
import { applyEvent, emptyTable, type TableState } from '../table/state.ts';
import type { Chair, Opening, RoomEvent } from './events.ts';
import type { Filing, StoodIn } from './protocol.ts';

const STAND_IN_LEVEL: Level = 'hard';

export const FREE_CHAIR: Chair = { name: null, bot: null, tokenHash: null };

/** A person's move, remembered so that it is known when it is sent again. */
export interface Receipt {
  readonly id: string;
  readonly decision: number;
  readonly action: Action;
  readonly earlier: Receipt | null;
}

export interface Room extends Opening {
  /** How many events have happened. */
  readonly sequence: number;
  readonly lastEvent: RoomEvent;
  /** How many there have been of each type. */
  readonly counts: Readonly<Partial<Record<RoomEvent['type'], number>>>;
  /** Null in the lobby. */
  readonly table: TableState | null;
  readonly standIns: readonly Seat[];
  /** How often a person's token has been reissued, by the hash of the present one. */
  readonly reissued: Readonly<Record<string, number>>;
  /** When each seat last said a phrase. */
  readonly spokeAt: Readonly<Record<Seat, number>>;
  /** When the match last moved on, or someone took a seat back. */
  readonly movedAt: number;
  /** When the match last moved on. */
  readonly playedAt: number;
  readonly stoodIn: readonly StoodIn[];
  readonly receipts: Receipt | null;
  readonly botsPlayed: boolean;
  readonly filing: Filing;
  readonly rematch: string | null;
}

export function isFree({ bot, tokenHash }: Chair): boolean {
  return bot === null && tokenHash === null;
}

export function seatOf({ chairs }: Room, tokenHash: string | null): Seat | null {
  const seat = tokenHash === null ? -1 : chairs.findIndex((chair) => chair.tokenHash === tokenHash);
  return seat < 0 ? null : seat;
}

export function isOver({ table }: Room): boolean {
  return table !== null && winnersOf(table.match) !== null;
}

/** The level that plays each seat just now, and null for a person. */
export function botsOf({ chairs, standIns }: Room): (Level | null)[] {
  return chairs.map(({ bot }, seat) => (standIns.includes(seat) ? STAND_IN_LEVEL : bot));
}

export function timesReissued({ reissued }: Room, { tokenHash }: Chair): number {
  return reissued[tokenHash ?? ''] ?? 0;
}

function opened(event: RoomEvent): Room {
  if (event.type !== 'open') throw new Error("A table's log must begin with its opening");
  const { game, rules, chairs, lobby, hostHash, club } = event;
  return {
    ...{ game, rules, chairs, lobby, hostHash, club },
    sequence: 1,
    lastEvent: event,
    counts: {},
    table: null,
    standIns: [],
    reissued: {},
    spokeAt: {},
    movedAt: event.at,
    playedAt: event.at,
    stoodIn: [],
    receipts: null,
    botsPlayed: false,
    filing: 'pending',
    rematch: null,
  };
}

function started({ game, rules }: Room, chairs: readonly Chair[]): Partial<Room> {
  const players = chairs.map(({ name, bot }) => ({ name: name ?? '', bot }));
  return { chairs, table: emptyTable({ game, rules, players, online: true }) };
}

function withoutStandIn({ standIns }: Room, seat: Seat): Seat[] {
  return standIns.filter((other) => other !== seat);
}

function reissuedTo(room: Room, seat: Seat, tokenHash: string): Partial<Room> {
  const chair = at(room.chairs, seat);
  const others = Object.entries(room.reissued).filter(([hash]) => hash !== chair.tokenHash);
  return {
    chairs: room.chairs.with(seat, { ...chair, tokenHash }),
    reissued: { ...Object.fromEntries(others), [tokenHash]: timesReissued(room, chair) + 1 },
  };
}

function placeOf(action: Action, { deals }: Match): StoodIn {
  const play = 'card' in action && { play: at(deals, -1).plays.length };
  return { seat: action.seat, deal: deals.length - 1, ...play };
}

function afterMatchEvent(room: Room, stored: RoomEvent & { type: 'match' }): Result<Partial<Room>> {
  const { event, id, byBot } = stored;
  if (!room.table) throw new Error('The match has not started');
  const table = applyEvent(room.table, event);
  if (!table.ok) return table;
  const times = { movedAt: stored.at, playedAt: stored.at };
  const moved = { ...times, table: table.value, botsPlayed: byBot ?? room.botsPlayed };
  if (event.type !== 'action') return accept(moved);

  const { action } = event;
  if (byBot && room.standIns.includes(action.seat)) {
    return accept({ ...moved, stoodIn: [...room.stoodIn, placeOf(action, room.table.match)] });
  }
  if (id === undefined) return accept(moved);
  const decision = at(room.table.decisions, action.seat);
  const receipts = { id, decision, action, earlier: room.receipts };
  return accept({ ...moved, receipts, standIns: withoutStandIn(room, action.seat) });
}

function changeBy(event: RoomEvent, room: Room): Result<Partial<Room>> {
  switch (event.type) {
    case 'open':
      throw new Error('The table is open already');
    case 'arrange':
      return accept({ rules: event.rules, chairs: event.chairs });
    case 'start':
      return accept(started(room, event.chairs));
    case 'match':
      return afterMatchEvent(room, event);
    case 'stand-in':
      return accept({ standIns: [...room.standIns, event.seat] });
    case 'return':
      return accept({ standIns: withoutStandIn(room, event.seat), movedAt: event.at });
    case 'reissue':
      return accept(reissuedTo(room, event.seat, event.tokenHash));
    case 'say':
      return accept({ spokeAt: { ...room.spokeAt, [event.seat]: event.at } });
    case 'file':
      return accept({ filing: event.filing });
    case 'rematch':
      return accept({ rematch: event.table });
  }
}

export function applyRoomEvent(room: Room, event: RoomEvent): Result<Room> {
  const change = changeBy(event, room);
  if (!change.ok) return change;
  const counts = { ...room.counts, [event.type]: (room.counts[event.type] ?? 0) + 1 };
  return accept({
    ...room,
    ...change.value,
    sequence: room.sequence + 1,
    lastEvent: event,
    counts,
  });
}

/** Throws if the log is damaged. */
export function replayRoom(events: readonly RoomEvent[]): Room {
  let room = opened(at(events, 0));
  for (const event of events.slice(1)) room = unwrap(applyRoomEvent(room, event));
  return room;
}
