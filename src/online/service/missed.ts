import { unwrap } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { MissedReply } from '../protocol.ts';
import { MISSED_SNAPSHOTS } from './limits.ts';
import type { OnlineEvent } from './log.ts';
import { applyOnlineEvent, type OnlineTable, replayOnlineEvents } from './online-table.ts';
import { snapshotFor } from './views.ts';

/** Then the moves of other tables get their turn. */
const EVENTS_AT_A_STRETCH = 200;

/** The match's sequence after the last thing that the seat's person is sure to have seen. */
function lastSeenBy(events: readonly OnlineEvent[], seat: Seat | null): number {
  const isOwnMove = (stored: OnlineEvent): boolean =>
    stored.type === 'match' &&
    stored.id !== undefined &&
    stored.event.type === 'action' &&
    stored.event.action.seat === seat;
  const isArrival = (stored: OnlineEvent): boolean =>
    stored.type === 'join' && stored.seat === seat;
  const last = events.findLastIndex((stored) => isOwnMove(stored) || isArrival(stored));
  const seen = seat === null ? events : events.slice(0, last + 1);
  return seen.filter(({ type }) => type === 'match').length;
}

/** The answer for one who has missed nothing, which takes no reading of the log. */
export function nothingMissed(
  state: OnlineTable,
  seat: Seat | null,
  after?: number,
): MissedReply | null {
  const present = snapshotFor(state, seat);
  const from = after ?? (seat === null ? present?.sequence : undefined);
  return present && from === present.sequence ? { snapshots: [present], more: false } : null;
}

/** The match as a seat, or a spectator, would have seen it from some point on. */
export async function missedIn(
  events: readonly OnlineEvent[],
  seat: Seat | null,
  giveWay: () => Promise<void>,
  after: number = lastSeenBy(events, seat),
): Promise<MissedReply> {
  const snapshots: Snapshot[] = [];
  let state = replayOnlineEvents(events.slice(0, 1));
  for (const event of events.slice(1)) {
    if (state.sequence % EVENTS_AT_A_STRETCH === 0) await giveWay();
    state = unwrap(applyOnlineEvent(state, event));
    if (event.type !== 'match' || (state.table?.sequence ?? 0) < after) continue;
    if (snapshots.length === MISSED_SNAPSHOTS) return { snapshots, more: true };
    const snapshot = snapshotFor(state, seat);
    if (snapshot) snapshots.push(snapshot);
  }
  return { snapshots, more: false };
}
