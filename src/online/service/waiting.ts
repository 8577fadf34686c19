// Whom a table waits for, and for how long it must.
import type { Card } from '../../cards/card.ts';
import { matchRequest } from '../../engine/match.ts';
import type { Seat } from '../../engine/seats.ts';
import { isDecided } from '../../table/own-event.ts';
import { isPerson } from './chairs.ts';
import { SLOW_PATIENCE_MS, WARNING_MS } from './limits.ts';
import { botsOf, type OnlineTable, type Wait } from './online-table.ts';

/** The one card that the seat can play, if its person wants such cards played for them. */
export function forcedCard({ table, chairs, standIns }: OnlineTable, seat: Seat): Card | null {
  if (!table || !chairs[seat]?.playsForced || standIns.includes(seat)) return null;
  const request = matchRequest(table.match, seat);
  return request?.ask === 'play' && request.legal.length === 1 ? (request.legal[0] ?? null) : null;
}

/** The decisions that only a person can make. */
export function waitsForPeople(state: OnlineTable): Wait[] {
  if (!state.table || isDecided(state.table.match)) return [];
  const bots = botsOf(state);
  return state.waits.filter(({ seat }) => !bots[seat] && forcedCard(state, seat) === null);
}

/**
 * From when the others at a slow table may call a bot. A warning that comes late, as from a server
 * that has been down, puts that off.
 */
export function standInFrom(state: OnlineTable, { since, warnedAt }: Wait): number | null {
  if (state.pace !== 'slow' || state.chairs.filter(isPerson).length < 2) return null;
  return Math.max(since + SLOW_PATIENCE_MS, (warnedAt ?? 0) + WARNING_MS);
}

export function mayBeReplaced(state: OnlineTable, wait: Wait, now: number): boolean {
  const from = standInFrom(state, wait);
  return from !== null && wait.warnedAt !== null && now >= from;
}

/** The first of those who are yet to be warned, and when. */
export function nextWarning(state: OnlineTable): { seat: Seat; at: number } | null {
  if (state.pace !== 'slow') return null;
  const unwarned = waitsForPeople(state).filter(({ warnedAt }) => warnedAt === null);
  const [first] = unwarned.toSorted((one, other) => one.since - other.since);
  const from = first ? standInFrom(state, first) : null;
  return first && from !== null ? { seat: first.seat, at: from - WARNING_MS } : null;
}
