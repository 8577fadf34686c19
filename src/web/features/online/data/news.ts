// What the first screen learns of the tables that this browser knows. It asks as a spectator,
// since a read with a token would take the seat back from a bot that stands in.
import { DAY_MS } from '../../../../input/time.ts';
import type { TableReply } from '../../../../online/protocol.ts';
import { fetchMissed, fetchTable, type ServerReply } from './api.ts';
import { amendTable, followRematch, type KnownTable, knownTable } from './known-tables.ts';
import { reopen } from './seating.ts';

/** For so long after a match, the others may still start a rematch that belongs on the list. */
const REMATCH_WATCH_MS = 60 * DAY_MS;

/** Undefined until the server has answered. */
export type TableNews = ServerReply<TableReply> | undefined;

/** Whether to ask at all. While the screen stays open, only what is recent is asked for again. */
export function isWatched({ endedAt, rematch }: KnownTable, isAgain: boolean): boolean {
  if (!endedAt) return true;
  return !rematch && Date.now() - endedAt < (isAgain ? DAY_MS : REMATCH_WATCH_MS);
}

/** Finds the token's seat, or that it has lost it. Asking what was missed takes no seat back. */
async function findSeat(id: string, token: string, after: number): Promise<void> {
  const reply = await fetchMissed(id, token, after);
  if (knownTable(id)?.token !== token) return;
  if (reply.ok) amendTable(id, { seat: reply.value.snapshots[0]?.view.seat });
  else if (reply.failure === 'wrong-token') amendTable(id, { seat: null, name: null });
}

export async function fetchNews(id: string): Promise<TableNews> {
  const reply = await fetchTable(id, null);
  const known = knownTable(id);
  if (!reply.ok || !known) return reply;
  const { snapshot, seats, rematch, over } = reply.value;
  if (!over) reopen(id);
  const own = seats[known.seat ?? -1];
  const isInDoubt = known.seat === undefined || Boolean(own?.wait || own?.reissued);
  if (snapshot && known.token && isInDoubt) await findSeat(id, known.token, snapshot.sequence);
  const name = seats[seatIn(knownTable(id)) ?? -1]?.name;
  if (name) amendTable(id, { name });
  if (rematch) followRematch(id, rematch);
  return reply;
}

export function seatIn(known: KnownTable | undefined): number | null {
  return known?.token ? (known.seat ?? null) : null;
}

export function isMyTurn(known: KnownTable, news: TableNews): boolean {
  if (!news?.ok || news.value.phase !== 'playing') return false;
  return Boolean(news.value.seats[seatIn(known) ?? -1]?.wait);
}

/** Seats move in a lobby, so the reader's is known only by its name. */
export function isMineToStart(known: KnownTable, news: TableNews): boolean {
  if (!news?.ok || news.value.phase !== 'lobby' || news.value.closed) return false;
  const { host, seats } = news.value;
  if (host === null) return Boolean(known.hostToken);
  return Boolean(known.token) && seats[host]?.name === known.name;
}

const URGENCY = ['my-turn', 'playing', 'over', 'lobby', 'dead'] as const;

function urgencyOf(known: KnownTable, news: TableNews): (typeof URGENCY)[number] {
  if (isMyTurn(known, news)) return 'my-turn';
  if (known.seat === null) return 'dead';
  if (news?.ok) return news.value.closed ? 'dead' : news.value.phase;
  if (news?.failure === 'no-table') return 'dead';
  return known.seat === undefined ? 'lobby' : 'playing';
}

/** The most pressing first: `most` of them, or more if so many wait for the reader. */
export function tablesToShow(
  tables: readonly KnownTable[],
  news: Readonly<Record<string, TableNews>>,
  most = tables.length,
): KnownTable[] {
  const rank = (table: KnownTable): number => URGENCY.indexOf(urgencyOf(table, news[table.id]));
  const sorted = tables.toSorted((one, other) => rank(one) - rank(other));
  return sorted.filter((table, place) => place < most || isMyTurn(table, news[table.id]));
}
