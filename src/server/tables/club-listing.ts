// The open tables that a club's page lists.

import { totalsOf } from '../../engine/match.ts';
import { DAY_MS } from '../../input/time.ts';
import type { ListedTable } from '../../online/listed-table.ts';
import { type Pace, TableError } from '../../online/protocol.ts';
import { isPerson } from '../../online/service/chairs.ts';
import type { LiveTables } from '../../online/service/live-tables.ts';
import type { OnlineTable } from '../../online/service/online-table.ts';
import { isStray } from '../../online/service/rematches.ts';
import { viewOf } from '../../online/service/views.ts';
import { logFault } from '../common/log.ts';
import type { Queries, Tables } from '../db/engine.ts';

/** For so long after anything happened at them. */
const LOBBY_LISTED_MS: Readonly<Record<Pace, number>> = { live: DAY_MS / 8, slow: 7 * DAY_MS };
const MATCH_LISTED_MS: Readonly<Record<Pace, number>> = { live: 2 * DAY_MS, slow: 14 * DAY_MS };
const MOST_LOBBIES = 5;
const MOST_MATCHES = 30;
/** Of a club's tables, so many of the latest are looked at. */
const MOST_READ = 200;

const SUMMARIES_KEPT = 10_000;
/** A damaged table is tried again after this, as a restore may have mended it. */
const DAMAGE_KEPT_MS = 600_000;

const STRAY_KEPT_MS = 10_000;

export type OpenRow = Pick<Tables['online_tables'], 'id' | 'events' | 'changed_at'>;

export function openRows(db: Queries, club: string, now: number): Promise<OpenRow[]> {
  return db
    .selectFrom('online_tables')
    .select(['id', 'events', 'changed_at'])
    .where('listed_in', '=', club)
    .where('changed_at', '>', new Date(now - MATCH_LISTED_MS.slow).toISOString())
    .orderBy('changed_at', 'desc')
    .limit(MOST_READ)
    .execute();
}

/** Null unless it is open, and for people. */
function summaryOf(id: string, state: OnlineTable): ListedTable | null {
  const view = viewOf(state, null, { now: 0, whereabouts: [] });
  const { game, pace, changedAt } = view;
  const seats = view.seats.map(({ name, bot, offered }) => ({
    name,
    isBot: bot !== null,
    isOpen: bot === null ? name === null : offered,
  }));
  const isForPeople = seats.some(({ isBot, isOpen }) => isOpen || !isBot);
  // Its host may never have learnt of it, as when the reply that made it was lost.
  const isEmptyLobby = state.lobby && !state.table && !state.chairs.some(isPerson);
  if (isEmptyLobby || view.phase === 'over' || view.closed || !isForPeople) return null;
  const waits = view.seats.flatMap(({ wait }, seat) => (wait ? { seat, since: wait.since } : []));
  const totals = state.table && totalsOf(state.table.match);
  return { id, game, pace, seats, totals, waits, changedAt };
}

function isAlive({ totals, pace, changedAt }: ListedTable, now: number): boolean {
  return now - changedAt < (totals ? MATCH_LISTED_MS : LOBBY_LISTED_MS)[pace];
}

interface Kept {
  /** The time tells a log from one of the same length that a restore has replaced. */
  readonly edition: string;
  readonly summary: Promise<ListedTable | null>;
  staleAt: number;
}

/** Keeps each summary until its table changes, so asking again reads no log. */
export class ClubListing {
  readonly #tables: LiveTables;
  /** The one asked for longest ago comes first. */
  readonly #kept = new Map<string, Kept>();

  constructor(tables: LiveTables) {
    this.#tables = tables;
  }

  /** Lobbies and matches have a limit each, so that neither crowds out the other. */
  async list(rows: readonly OpenRow[], now: number): Promise<ListedTable[]> {
    const alive: ListedTable[] = [];
    // One at a time, so that play goes on while many logs are read.
    for (const row of rows) {
      const table = await this.#summary(row, now);
      if (table && isAlive(table, now)) alive.push(table);
    }
    const lobbies = alive.filter(({ totals }) => !totals).slice(0, MOST_LOBBIES);
    const matches = alive.filter(({ totals }) => totals).slice(0, MOST_MATCHES);
    return [...lobbies, ...matches];
  }

  #summary({ id, events, changed_at }: OpenRow, now: number): Kept['summary'] {
    const edition = `${events} ${changed_at}`;
    const known = this.#kept.get(id);
    const willDo = known?.edition === edition && now < known.staleAt;
    const kept = willDo ? known : this.#read(id, edition, now);
    this.#kept.delete(id);
    this.#kept.set(id, kept);
    const [oldest = id] = this.#kept.keys();
    if (this.#kept.size > SUMMARIES_KEPT) this.#kept.delete(oldest);
    return kept.summary;
  }

  #read(id: string, edition: string, now: number): Kept {
    function leaveOut(error: unknown): null {
      // The service has reported a damaged table. Any other fault may be over by the next time.
      const isDamaged = error instanceof TableError;
      if (!isDamaged) logFault(error);
      kept.staleAt = isDamaged ? now + DAMAGE_KEPT_MS : now;
      return null;
    }
    const reading = this.#tables.stateOf(id).then(async (state) => {
      if (!(await isStray(this.#tables, id, state))) return summaryOf(id, state);
      // Its players may be about to be sent there.
      kept.staleAt = now + STRAY_KEPT_MS;
      return null;
    });
    const kept = { edition, summary: reading.catch(leaveOut), staleAt: Number.POSITIVE_INFINITY };
    return kept;
  }
}
