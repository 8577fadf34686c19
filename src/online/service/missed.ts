import type { Seat } from '../../engine/seats.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { MissedReply } from '../protocol.ts';
import { MISSED_SNAPSHOTS } from './limits.ts';
import type { OnlineEvent } from './log.ts';
import type { OnlineTable } from './online-table.ts';
import type { Replayer } from './replaying.ts';
import { snapshotFor } from './views.ts';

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
  replayer: Replayer,
  after: number = lastSeenBy(events, seat),
): Promise<MissedReply> {
  const snapshots: Snapshot[] = [];
  await replayer.replay(events, (state) => {
    const isMissed = state.lastEvent.type === 'match' && (state.table?.sequence ?? 0) >= after;
    const snapshot = isMissed && snapshotFor(state, seat);
    if (snapshot) snapshots.push(snapshot);
    return snapshots.length <= MISSED_SNAPSHOTS;
  });
  return {
    snapshots: snapshots.slice(0, MISSED_SNAPSHOTS),
    more: snapshots.length > MISSED_SNAPSHOTS,
  };
}
