// The online tables as the operator sees them, straight from the database.

import { unwrap } from '../../engine/refusal.ts';
import type { TableView } from '../../online/protocol.ts';
import { isPerson } from '../../online/service/chairs.ts';
import {
  applyOnlineEvent,
  type OnlineTable,
  replayOnlineEvents,
} from '../../online/service/online-table.ts';
import { viewOf } from '../../online/service/views.ts';
import type { Queries, Tables } from '../db/engine.ts';

export type TableRow = Pick<Tables['online_tables'], 'id' | 'events' | 'changed_at'>;

export interface TableSummary {
  readonly id: string;
  readonly game: string | null;
  readonly state: TableView['phase'] | 'damaged';
  /** Null if it could not be read at an upgrade. */
  readonly changed: string | null;
  readonly people: readonly string[];
  readonly club: string | null;
}

/** The one that changed longest ago comes first. */
export async function tableRows(db: Queries): Promise<TableRow[]> {
  const rows = await db
    .selectFrom('online_tables')
    .select(['id', 'events', 'changed_at'])
    .execute();
  return rows.sort((one, other) => (one.changed_at ?? '').localeCompare(other.changed_at ?? ''));
}

/** The table, or what is wrong with it. */
export async function storedTable(db: Queries, id: string): Promise<OnlineTable | string> {
  const query = db
    .selectFrom('table_events')
    .select(['sequence', 'event'])
    .where('table_id', '=', id);
  const rows = await query.orderBy('sequence').execute();
  const gap = rows.findIndex(({ sequence }, place) => sequence !== place);
  if (gap >= 0 || rows.length === 0) return `event ${Math.max(gap, 0)} is missing`;
  let number = 0;
  try {
    let state = replayOnlineEvents([JSON.parse(rows[0]?.event ?? '')]);
    for (const { sequence, event } of rows.slice(1)) {
      number = sequence;
      state = unwrap(applyOnlineEvent(state, JSON.parse(event)));
    }
    return state;
  } catch {
    return `event ${number} cannot be read, or breaks the rules`;
  }
}

export async function tableSummary(
  db: Queries,
  { id, changed_at: changed }: TableRow,
): Promise<TableSummary> {
  const table = await storedTable(db, id);
  if (typeof table === 'string')
    return { id, game: null, state: 'damaged', changed, people: [], club: null };
  const { game, phase: state } = viewOf(table, null, { now: 0, whereabouts: [] });
  const people = table.chairs.filter(isPerson).map(({ name }) => name ?? '');
  return { id, game, state, changed, people, club: table.club?.name ?? null };
}
