// All that leaves an online table, built field by field from what the reader may know.
import { matchRequest, totalsOf, winnersOf } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { recordOf } from '../../games/formats.ts';
import { snapshotOf } from '../../table/snapshot.ts';
import type { ClubView, RecordsReply, TableReply, TableView, Whereabouts } from '../protocol.ts';
import { isOver, type OnlineTable, timesReissued } from './online-table.ts';

/** One who connects later than this after a phrase is not shown it. */
const PHRASE_LASTS_MS = 5000;

/** What a view needs that is in no log. */
export interface ViewedTable {
  readonly now: number;
  readonly whereabouts: readonly (Whereabouts | null)[];
}

function clubOf({ club, table, filing }: OnlineTable): ClubView | null {
  return club && { name: club.name, names: table ? [] : club.names, filing };
}

function phraseOf({ lastEvent }: OnlineTable, now: number): TableView['said'] {
  if (lastEvent.type !== 'say' || now - lastEvent.at > PHRASE_LASTS_MS) return null;
  return { seat: lastEvent.seat, phrase: lastEvent.phrase };
}

function phaseOf(state: OnlineTable): TableView['phase'] {
  if (!state.table) return 'lobby';
  return isOver(state) ? 'over' : 'playing';
}

export function viewOf(
  state: OnlineTable,
  seat: Seat | null,
  { now, whereabouts }: ViewedTable,
): TableView {
  return {
    sequence: state.sequence,
    game: state.game,
    rules: state.rules,
    phase: phaseOf(state),
    seat,
    seats: state.chairs.map((chair, place) => ({
      name: chair.name,
      bot: chair.bot,
      presence: whereabouts[place] ?? null,
      standIn: state.standIns.includes(place),
      reissued: timesReissued(state, chair),
    })),
    club: clubOf(state),
    said: phraseOf(state, now),
    rematch: state.rematch,
    snapshot: state.table && snapshotOf(state.table, seat),
  };
}

export function replyOf(state: OnlineTable, seat: Seat | null, moment: ViewedTable): TableReply {
  const view = viewOf(state, seat, moment);
  const match = state.table?.match;
  const isAsked = match && seat !== null && view.snapshot?.turn;
  return {
    ...view,
    decision: seat === null ? null : (state.table?.decisions[seat] ?? 0),
    request: isAsked ? matchRequest(match, seat) : null,
    totals: match ? totalsOf(match) : state.chairs.map(() => 0),
    over: view.phase === 'over',
    winners: match ? winnersOf(match) : null,
  };
}

/** Of the deals that are over, and no other. */
export function recordsOf(state: OnlineTable): RecordsReply {
  const { game, table, playedAt, stoodIn } = state;
  const finished = table?.match.deals.slice(0, table.match.outcomes.length) ?? [];
  const records = finished.map((deal) => recordOf(game, deal));
  return isOver(state) ? { records, endedAt: playedAt, stoodIn } : { records };
}
