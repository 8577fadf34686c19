// All that leaves an online table, built field by field from what the reader may know.
import { at } from '../../cards/at.ts';
import { matchRequest, totalsOf, winnersOf } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { recordOf } from '../../games/formats.ts';
import { type Snapshot, snapshotOf } from '../../table/snapshot.ts';
import type {
  ClubView,
  RecordsReply,
  SeatView,
  StoodIn,
  TableReply,
  TableView,
  WaitView,
  Whereabouts,
} from '../protocol.ts';
import { hostSeat, isPerson } from './chairs.ts';
import { isWithBots } from './club-result.ts';
import { isClosed, isOver, type OnlineTable, timesReissued, type Wait } from './online-table.ts';
import { takeOverFrom } from './people.ts';
import { forcedCard, standInFrom, waitsForPeople } from './waiting.ts';

/** One who connects later than this after a phrase is not shown it. */
const PHRASE_LASTS_MS = 5000;

/** What a view needs that is in no log. */
export interface ViewedTable {
  readonly now: number;
  readonly whereabouts: readonly (Whereabouts | null)[];
}

function clubOf(state: OnlineTable): ClubView | null {
  const { club, table, filing } = state;
  if (!club) return null;
  return { name: club.name, names: table ? [] : club.names, filing, withBots: isWithBots(state) };
}

function waitViewOf(state: OnlineTable, wait: Wait): WaitView {
  const { since, warnedAt } = wait;
  return { since, standInFrom: standInFrom(state, wait), warned: warnedAt !== null };
}

function seatsOf(state: OnlineTable, { whereabouts }: ViewedTable): SeatView[] {
  const waits = waitsForPeople(state);
  return state.chairs.map((chair, seat) => {
    const wait = waits.find((each) => each.seat === seat);
    return {
      name: chair.name,
      bot: chair.bot,
      face: chair.face ?? null,
      presence: whereabouts[seat] ?? null,
      standIn: state.standIns.includes(seat),
      reissued: timesReissued(state, chair),
      offered: state.offered.includes(seat) && !isOver(state),
      decisions: state.table?.decisions[seat] ?? 0,
      byBot: at(state.byBot, seat).length,
      wait: wait ? waitViewOf(state, wait) : null,
    };
  });
}

/** A seat is not asked for a card that is about to be played for it. */
export function snapshotFor(state: OnlineTable, seat: Seat | null): Snapshot | null {
  const snapshot = state.table && snapshotOf(state.table, seat);
  const isPlayedFor = seat !== null && forcedCard(state, seat) !== null;
  return snapshot && isPlayedFor ? { ...snapshot, turn: null } : snapshot;
}

function phraseOf({ lastEvent }: OnlineTable, now: number): TableView['said'] {
  if (lastEvent.type !== 'say' || now - lastEvent.at > PHRASE_LASTS_MS) return null;
  return { seat: lastEvent.seat, phrase: lastEvent.phrase };
}

function phaseOf(state: OnlineTable): TableView['phase'] {
  if (!state.table) return 'lobby';
  return isOver(state) ? 'over' : 'playing';
}

/** For several readers at one moment. Their views share all but the three fields that are their own. */
export function viewsOf(state: OnlineTable, moment: ViewedTable): (seat: Seat | null) => TableView {
  const common = {
    sequence: state.sequence,
    game: state.game,
    rules: state.rules,
    pace: state.pace,
    phase: phaseOf(state),
    closed: isClosed(state),
    changedAt: state.table ? state.playedAt : state.lastEvent.at,
    host: hostSeat(state.chairs),
    takeOverFrom: takeOverFrom(state),
    seats: seatsOf(state, moment),
    club: clubOf(state),
    formerClub: state.formerClub,
    said: phraseOf(state, moment.now),
    rematch: state.rematch,
  };
  return (seat) => ({
    seat,
    playsForced: seat !== null && state.chairs[seat]?.playsForced === true,
    snapshot: snapshotFor(state, seat),
    ...common,
  });
}

export function viewOf(state: OnlineTable, seat: Seat | null, moment: ViewedTable): TableView {
  return viewsOf(state, moment)(seat);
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

function inPlayingOrder(one: StoodIn, other: StoodIn): number {
  return one.deal - other.deal || (one.play ?? -1) - (other.play ?? -1);
}

/** Of the deals that are over, and no other. */
export function recordsOf(state: OnlineTable): RecordsReply {
  const { game, table, playedAt, byBot, chairs } = state;
  const finished = table?.match.deals.slice(0, table.match.outcomes.length) ?? [];
  const records = finished.map((deal) => recordOf(game, deal));
  if (!isOver(state)) return { records };
  const stoodIn = chairs.flatMap((chair, seat) => (isPerson(chair) ? at(byBot, seat) : []));
  return { records, endedAt: playedAt, stoodIn: stoodIn.sort(inPlayingOrder) };
}
