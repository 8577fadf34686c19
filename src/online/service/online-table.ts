// The state of an online table: its lobby and its people, around the match.
import { at } from '../../cards/at.ts';
import type { Level } from '../../engine/bot.ts';
import type { Action } from '../../engine/game.ts';
import { type Match, winnersOf } from '../../engine/match.ts';
import { accept, type Result, unwrap } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { applyEvent, emptyTable, type TableState } from '../../table/state.ts';
import type { Filing, StoodIn } from '../protocol.ts';
import type { Chair, OnlineEvent, TableOpening } from './log.ts';

const STAND_IN_LEVEL: Level = 'hard';

export const FREE_CHAIR: Chair = { name: null, bot: null, tokenHash: null };

/** A person's move, remembered so that it is known when it is sent again. */
export interface RememberedMove {
  readonly id: string;
  readonly decision: number;
  readonly action: Action;
  readonly earlier: RememberedMove | null;
}

export interface OnlineTable extends TableOpening {
  /** How many events have happened. */
  readonly sequence: number;
  readonly lastEvent: OnlineEvent;
  /** How many there have been of each type. */
  readonly counts: Readonly<Partial<Record<OnlineEvent['type'], number>>>;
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
  readonly receipts: RememberedMove | null;
  readonly botsPlayed: boolean;
  readonly filing: Filing;
  readonly rematch: string | null;
}

export function isFree({ bot, tokenHash }: Chair): boolean {
  return bot === null && tokenHash === null;
}

export function seatOf({ chairs }: OnlineTable, tokenHash: string | null): Seat | null {
  const seat = tokenHash === null ? -1 : chairs.findIndex((chair) => chair.tokenHash === tokenHash);
  return seat < 0 ? null : seat;
}

export function isOver({ table }: OnlineTable): boolean {
  return table !== null && winnersOf(table.match) !== null;
}

/** The level that plays each seat just now, and null for a person. */
export function botsOf({ chairs, standIns }: OnlineTable): (Level | null)[] {
  return chairs.map(({ bot }, seat) => (standIns.includes(seat) ? STAND_IN_LEVEL : bot));
}

export function timesReissued({ reissued }: OnlineTable, { tokenHash }: Chair): number {
  return reissued[tokenHash ?? ''] ?? 0;
}

function opened(event: OnlineEvent): OnlineTable {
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

function started({ game, rules }: OnlineTable, chairs: readonly Chair[]): Partial<OnlineTable> {
  const players = chairs.map(({ name, bot }) => ({ name: name ?? '', bot }));
  return { chairs, table: emptyTable({ game, rules, players, online: true }) };
}

function withoutStandIn({ standIns }: OnlineTable, seat: Seat): Seat[] {
  return standIns.filter((other) => other !== seat);
}

function reissuedTo(state: OnlineTable, seat: Seat, tokenHash: string): Partial<OnlineTable> {
  const chair = at(state.chairs, seat);
  const others = Object.entries(state.reissued).filter(([hash]) => hash !== chair.tokenHash);
  return {
    chairs: state.chairs.with(seat, { ...chair, tokenHash }),
    reissued: { ...Object.fromEntries(others), [tokenHash]: timesReissued(state, chair) + 1 },
  };
}

function placeOf(action: Action, { deals }: Match): StoodIn {
  const play = 'card' in action && { play: at(deals, -1).plays.length };
  return { seat: action.seat, deal: deals.length - 1, ...play };
}

function afterMatchEvent(
  state: OnlineTable,
  stored: OnlineEvent & { type: 'match' },
): Result<Partial<OnlineTable>> {
  const { event, id, byBot } = stored;
  if (!state.table) throw new Error('The match has not started');
  const table = applyEvent(state.table, event);
  if (!table.ok) return table;
  const times = { movedAt: stored.at, playedAt: stored.at };
  const moved = { ...times, table: table.value, botsPlayed: byBot ?? state.botsPlayed };
  if (event.type !== 'action') return accept(moved);

  const { action } = event;
  if (byBot && state.standIns.includes(action.seat)) {
    return accept({ ...moved, stoodIn: [...state.stoodIn, placeOf(action, state.table.match)] });
  }
  if (id === undefined) return accept(moved);
  const decision = at(state.table.decisions, action.seat);
  const receipts = { id, decision, action, earlier: state.receipts };
  return accept({ ...moved, receipts, standIns: withoutStandIn(state, action.seat) });
}

function changeBy(event: OnlineEvent, state: OnlineTable): Result<Partial<OnlineTable>> {
  switch (event.type) {
    case 'open':
      throw new Error('The table is open already');
    case 'arrange':
      return accept({ rules: event.rules, chairs: event.chairs });
    case 'start':
      return accept(started(state, event.chairs));
    case 'match':
      return afterMatchEvent(state, event);
    case 'stand-in':
      return accept({ standIns: [...state.standIns, event.seat] });
    case 'return':
      return accept({ standIns: withoutStandIn(state, event.seat), movedAt: event.at });
    case 'reissue':
      return accept(reissuedTo(state, event.seat, event.tokenHash));
    case 'say':
      return accept({ spokeAt: { ...state.spokeAt, [event.seat]: event.at } });
    case 'file':
      return accept({ filing: event.filing });
    case 'rematch':
      return accept({ rematch: event.table });
  }
}

export function applyOnlineEvent(state: OnlineTable, event: OnlineEvent): Result<OnlineTable> {
  const change = changeBy(event, state);
  if (!change.ok) return change;
  const counts = { ...state.counts, [event.type]: (state.counts[event.type] ?? 0) + 1 };
  return accept({
    ...state,
    ...change.value,
    sequence: state.sequence + 1,
    lastEvent: event,
    counts,
  });
}

/** Throws if the log is damaged. */
export function replayOnlineEvents(events: readonly OnlineEvent[]): OnlineTable {
  let state = opened(at(events, 0));
  for (const event of events.slice(1)) state = unwrap(applyOnlineEvent(state, event));
  return state;
}
