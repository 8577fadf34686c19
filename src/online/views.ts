// All that leaves an online table, built field by field from what the reader may know.
import { matchRequest, totalsOf, winnersOf } from '../engine/match.ts';
import type { Seat } from '../engine/seats.ts';
import { recordOf } from '../games/records.ts';
import { snapshotOf } from '../table/snapshot.ts';
import type { ClubView, RecordsReply, TableReply, TableView, Whereabouts } from './protocol.ts';
import { isOver, type Room, timesReissued } from './room.ts';

/** One who connects later than this after a phrase is not shown it. */
const PHRASE_LASTS_MS = 5000;

/** What a view needs that is in no log. */
export interface Moment {
  readonly now: number;
  readonly whereabouts: readonly (Whereabouts | null)[];
}

function clubOf({ club, table, filing }: Room): ClubView | null {
  return club && { name: club.name, names: table ? [] : club.names, filing };
}

function phraseOf({ lastEvent }: Room, now: number): TableView['said'] {
  if (lastEvent.type !== 'say' || now - lastEvent.at > PHRASE_LASTS_MS) return null;
  return { seat: lastEvent.seat, phrase: lastEvent.phrase };
}

function phaseOf(room: Room): TableView['phase'] {
  if (!room.table) return 'lobby';
  return isOver(room) ? 'over' : 'playing';
}

export function viewOf(room: Room, seat: Seat | null, { now, whereabouts }: Moment): TableView {
  return {
    sequence: room.sequence,
    game: room.game,
    rules: room.rules,
    phase: phaseOf(room),
    seat,
    seats: room.chairs.map((chair, place) => ({
      name: chair.name,
      bot: chair.bot,
      presence: whereabouts[place] ?? null,
      standIn: room.standIns.includes(place),
      reissued: timesReissued(room, chair),
    })),
    club: clubOf(room),
    said: phraseOf(room, now),
    rematch: room.rematch,
    snapshot: room.table && snapshotOf(room.table, seat),
  };
}

export function replyOf(room: Room, seat: Seat | null, moment: Moment): TableReply {
  const view = viewOf(room, seat, moment);
  const match = room.table?.match;
  const isAsked = match && seat !== null && view.snapshot?.turn;
  return {
    ...view,
    decision: seat === null ? null : (room.table?.decisions[seat] ?? 0),
    request: isAsked ? matchRequest(match, seat) : null,
    totals: match ? totalsOf(match) : room.chairs.map(() => 0),
    over: view.phase === 'over',
    winners: match ? winnersOf(match) : null,
  };
}

/** Of the deals that are over, and no other. */
export function recordsOf(room: Room): RecordsReply {
  const { game, table, playedAt, stoodIn } = room;
  const finished = table?.match.deals.slice(0, table.match.outcomes.length) ?? [];
  const records = finished.map((deal) => recordOf(game, deal));
  return isOver(room) ? { records, endedAt: playedAt, stoodIn } : { records };
}
