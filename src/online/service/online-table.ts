// The state of an online table: its lobby and its people, around the match.
import { at } from '../../cards/at.ts';
import type { Level } from '../../engine/bot.ts';
import type { Action } from '../../engine/game.ts';
import { type Match, seatsToAct, winnersOf } from '../../engine/match.ts';
import { accept, type Result, unwrap } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { applyEvent, emptyTable, type Player, type TableState } from '../../table/state.ts';
import type { Filing, Pace, StoodIn } from '../protocol.ts';
import { findSeat, isPerson, withHostAt } from './chairs.ts';
import type { Chair, OnlineEvent, TableOpening } from './log.ts';

const STAND_IN_LEVEL: Level = 'hard';

/** A person's move, remembered so that it is known when it is sent again. */
export interface RememberedMove {
  readonly id: string;
  readonly decision: number;
  readonly action: Action;
  readonly earlier: RememberedMove | null;
}

/** A decision that the table waits for. */
export interface Wait {
  readonly seat: Seat;
  readonly decision: number;
  readonly since: number;
  /** When the person was warned that the others may soon call a bot. */
  readonly warnedAt: number | null;
}

export interface OnlineTable extends TableOpening {
  readonly pace: Pace;
  readonly formerClub: string | null;
  /** How many events have happened. */
  readonly sequence: number;
  readonly lastEvent: OnlineEvent;
  /** How many there have been of each type. */
  readonly counts: Readonly<Partial<Record<OnlineEvent['type'], number>>>;
  /** Null in the lobby. */
  readonly table: TableState | null;
  readonly waits: readonly Wait[];
  readonly standIns: readonly Seat[];
  /** The bots' seats that anyone may take. */
  readonly offered: readonly Seat[];
  /** How often a person's token has been reissued, by the hash of the present one. */
  readonly reissued: Readonly<Record<string, number>>;
  /** When each seat last said a phrase. */
  readonly spokeAt: Readonly<Record<Seat, number>>;
  /** When the lobby's seats, rules or host last changed. */
  readonly arrangedAt: number;
  /** When the match last moved on, or someone took a seat back. */
  readonly movedAt: number;
  /** When the match last moved on. */
  readonly playedAt: number;
  /** Each seat's decisions that a bot made. */
  readonly byBot: readonly (readonly StoodIn[])[];
  readonly receipts: RememberedMove | null;
  readonly filing: Filing;
  readonly rematch: string | null;
}

export function seatOf({ chairs }: OnlineTable, tokenHash: string | null): Seat | null {
  return tokenHash === null ? null : findSeat(chairs, (chair) => chair.tokenHash === tokenHash);
}

export function isOver({ table }: OnlineTable): boolean {
  return table !== null && winnersOf(table.match) !== null;
}

export function isClosed({ table, hostHash, chairs }: OnlineTable): boolean {
  return !table && hostHash === null && !chairs.some(({ hosts }) => hosts);
}

export function isBotsAlone(state: OnlineTable): boolean {
  return state.table !== null && !state.chairs.some(isPerson) && !isOver(state);
}

/** The level that plays each seat just now, and null for a person. */
export function botsOf({ chairs, standIns }: OnlineTable): (Level | null)[] {
  return chairs.map(({ bot }, seat) => (standIns.includes(seat) ? STAND_IN_LEVEL : bot));
}

export function timesReissued({ reissued, counts }: OnlineTable, { tokenHash }: Chair): number {
  return (counts.reissue && reissued[tokenHash ?? '']) ?? 0;
}

function opened(event: OnlineEvent): OnlineTable {
  if (event.type !== 'open') throw new Error("A table's log must begin with its opening");
  const { game, rules, chairs, lobby, hostHash, club, pace = 'live', formerClub = null } = event;
  const { rematchOf } = event;
  return {
    ...{ game, rules, chairs, lobby, hostHash, club, pace, formerClub },
    ...(rematchOf !== undefined && { rematchOf }),
    sequence: 1,
    lastEvent: event,
    counts: {},
    table: null,
    waits: [],
    standIns: [],
    offered: [],
    reissued: {},
    spokeAt: {},
    arrangedAt: event.at,
    movedAt: event.at,
    playedAt: event.at,
    byBot: chairs.map(() => []),
    receipts: null,
    filing: 'pending',
    rematch: null,
  };
}

function playersIn(chairs: readonly Chair[]): Player[] {
  return chairs.map(({ name, bot }) => ({ name: name ?? '', bot }));
}

function started({ game, rules }: OnlineTable, chairs: readonly Chair[]): Partial<OnlineTable> {
  return { chairs, table: emptyTable({ game, rules, players: playersIn(chairs), online: true }) };
}

function withChair(state: OnlineTable, seat: Seat, change: Partial<Chair>): Partial<OnlineTable> {
  const { table } = state;
  const chairs = state.chairs.with(seat, { ...at(state.chairs, seat), ...change });
  const players = playersIn(chairs);
  return { chairs, table: table && { ...table, terms: { ...table.terms, players } } };
}

function without(seats: readonly Seat[], seat: Seat): Seat[] {
  return seats.filter((other) => other !== seat);
}

function withWait({ waits }: OnlineTable, seat: Seat, change: Partial<Wait>): Wait[] {
  return waits.map((wait) => (wait.seat === seat ? { ...wait, ...change } : wait));
}

/** A person has the seat from now on, and gets the full time to think. */
function takenUp(state: OnlineTable, seat: Seat, now: number): Partial<OnlineTable> {
  return {
    standIns: without(state.standIns, seat),
    offered: without(state.offered, seat),
    waits: withWait(state, seat, { since: now, warnedAt: null }),
    movedAt: now,
  };
}

/** When several choose at once, the choice of one gives the others no more time. */
function waitsAt({ match, decisions }: TableState, before: readonly Wait[], now: number): Wait[] {
  return seatsToAct(match).map((seat) => {
    const decision = at(decisions, seat);
    const same = before.find((wait) => wait.seat === seat && wait.decision === decision);
    return same ?? { seat, decision, since: now, warnedAt: null };
  });
}

function reissuedTo(state: OnlineTable, seat: Seat, tokenHash: string): Partial<OnlineTable> {
  const chair = at(state.chairs, seat);
  const others = Object.entries(state.reissued).filter(([hash]) => hash !== chair.tokenHash);
  return {
    chairs: state.chairs.with(seat, { ...chair, tokenHash }),
    // The device that is shut out may hold the host's own token too.
    hostHash: chair.hosts ? null : state.hostHash,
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
  const waits = waitsAt(table.value, state.waits, stored.at);
  const moved = { movedAt: stored.at, playedAt: stored.at, table: table.value, waits };
  if (event.type !== 'action') return accept(moved);

  const { action } = event;
  if (byBot) {
    const made = [...at(state.byBot, action.seat), placeOf(action, state.table.match)];
    return accept({ ...moved, byBot: state.byBot.with(action.seat, made) });
  }
  if (id === undefined) return accept(moved);
  const decision = at(state.table.decisions, action.seat);
  const receipts = { id, decision, action, earlier: state.receipts };
  return accept({ ...moved, receipts, standIns: without(state.standIns, action.seat) });
}

type TableChange = Exclude<OnlineEvent, { type: 'match' }>;

function changeBy(event: TableChange, state: OnlineTable): Partial<OnlineTable> {
  switch (event.type) {
    case 'open':
      throw new Error('The table is open already');
    case 'arrange': {
      const { rules, chairs, pace = state.pace, hostHash = state.hostHash } = event;
      return { rules, chairs, pace, hostHash, arrangedAt: event.at };
    }
    case 'start':
      return started(state, event.chairs);
    case 'warn':
      return { waits: withWait(state, event.seat, { warnedAt: event.at }) };
    case 'stand-in':
      return { standIns: [...state.standIns, event.seat] };
    case 'return':
      return takenUp(state, event.seat, event.at);
    case 'offer': {
      const others = without(state.offered, event.seat);
      return { offered: event.on ? [...others, event.seat].sort() : others };
    }
    case 'join':
      return {
        ...withChair(state, event.seat, event.chair),
        ...takenUp(state, event.seat, event.at),
      };
    case 'rename':
      return withChair(state, event.seat, { name: event.name });
    case 'face':
      return withChair(state, event.seat, { face: event.face });
    case 'forced':
      return withChair(state, event.seat, { playsForced: event.on });
    case 'host':
      return {
        chairs: withHostAt(state.chairs, event.seat),
        hostHash: event.hostHash,
        arrangedAt: event.at,
      };
    case 'reissue':
      return reissuedTo(state, event.seat, event.tokenHash);
    case 'say':
      return { spokeAt: { ...state.spokeAt, [event.seat]: event.at } };
    case 'file':
      return { filing: event.filing };
    case 'rematch':
      return { rematch: event.table };
    default:
      throw new Error("A table's log holds an event of an unknown kind");
  }
}

export function applyOnlineEvent(state: OnlineTable, event: OnlineEvent): Result<OnlineTable> {
  const change =
    event.type === 'match' ? afterMatchEvent(state, event) : accept(changeBy(event, state));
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
