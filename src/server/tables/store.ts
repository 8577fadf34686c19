// The logs of online tables, to and from the database, and the news that tells other servers.

import { sql } from 'kysely';
import * as z from 'zod';
import type { LoggedEvent, OnlineEvent, TableStore } from '../../online/service/log.ts';
import { BATCH_ROWS, batchesOf, type Queries, type Tables } from '../db/engine.ts';
import { grouped } from '../db/grouped.ts';
import { runOnRows } from '../db/on-rows.ts';
import type { Database } from '../storage/database.ts';

/** PostgreSQL carries under 8,000 bytes in one message, and an item is under 50. */
const ITEMS_A_MESSAGE = 150;

const newsSchema = z.object({
  /** Tables with the new length of their logs. */
  grown: z.array(z.tuple([z.string(), z.int()])).default([]),
  /** From `Presence.takeNews`. */
  present: z.array(z.string()).default([]),
});

export type News = z.infer<typeof newsSchema>;

/** It is sent when the transaction commits. */
export async function tellNews<Kind extends keyof News>(
  { channel }: Database,
  db: Queries,
  kind: Kind,
  items: News[Kind],
): Promise<void> {
  for (const batch of batchesOf<unknown>(items, ITEMS_A_MESSAGE)) {
    await channel?.tell(db, JSON.stringify({ [kind]: batch }));
  }
}

/** Anyone with the database may send on the channel, so a message may be anything. */
export function readNews(message: string): News {
  try {
    return newsSchema.parse(JSON.parse(message));
  } catch {
    return { grown: [], present: [] };
  }
}

/** Each may be a whole match, so few are in memory at once. */
const READS_A_GROUP = 50;

interface Reading {
  readonly table: string;
  readonly sequence: number;
}

/**
 * The tables whose event went in: the primary key settles a race. Rows go in by table, so two
 * servers never wait for each other in a ring. With `exists`, PostgreSQL may read every event.
 */
async function insertEvents(db: Queries, entries: readonly LoggedEvent[]): Promise<Set<string>> {
  const rows = entries.map(({ table, sequence, event, after }) => [
    table,
    sequence,
    JSON.stringify(event),
    JSON.stringify(after),
  ]);
  const inserted = await runOnRows<{ table_id: string }>(
    db,
    rows,
    (values) => `
    insert into table_events (table_id, sequence, event)
    select column1, cast(column2 as integer), column3 from (values ${values}) as fresh
    where cast(column2 as integer) = 0 or column4 = (
      select event from table_events
      where table_id = column1 and sequence = cast(column2 as integer) - 1)
    order by column1
    on conflict do nothing
    returning table_id`,
  );
  return new Set(inserted.map(({ table_id }) => table_id));
}

async function noteStandings(db: Queries, entries: readonly LoggedEvent[]): Promise<void> {
  const rows = entries.map(({ table, sequence, event, dueAt, listedIn, botsAlone }) => {
    const dueSince = dueAt === null ? null : new Date(dueAt).toISOString();
    const changedAt = new Date(event.at).toISOString();
    return [table, sequence + 1, dueSince, changedAt, listedIn, botsAlone ? 1 : 0];
  });
  await runOnRows(
    db,
    rows,
    (values) => `
    insert into online_tables (id, events, due_since, changed_at, listed_in, bots_alone)
    values ${values}
    on conflict (id) do update set
      events = excluded.events, due_since = excluded.due_since, changed_at = excluded.changed_at,
      listed_in = excluded.listed_in, bots_alone = excluded.bots_alone`,
  );
}

function appendAll(database: Database, entries: readonly LoggedEvent[]): Promise<boolean[]> {
  // Of two for one table, one is told that it lost, and tries again.
  const chosen = [...new Map(entries.map((entry) => [entry.table, entry])).values()];
  return database.write(async (db) => {
    const tables = await insertEvents(db, chosen);
    const stored = new Set(chosen.filter(({ table }) => tables.has(table)));
    if (stored.size > 0) await noteStandings(db, [...stored]);
    const grown = [...stored].map(({ table, sequence }): [string, number] => [table, sequence + 1]);
    await tellNews(database, db, 'grown', grown);
    return entries.map((entry) => stored.has(entry));
  });
}

async function readAll(db: Queries, readings: readonly Reading[]): Promise<string[][]> {
  const wanted = readings.map(
    ({ table, sequence }, place) =>
      sql`(${sql.lit(place)}, ${table}, cast(${sequence} as integer))`,
  );
  const { rows } = await sql<{ place: number } & Pick<Tables['table_events'], 'event'>>`
    select column1 as place, event from (values ${sql.join(wanted)}) as wanted
    join table_events on table_id = column2 and sequence >= column3
    order by sequence`.execute(db);
  const events = readings.map((): string[] => []);
  for (const { place, event } of rows) events[place]?.push(event);
  return events;
}

async function lengthsOf(db: Queries, tables: readonly string[]): Promise<Map<string, number>> {
  const lengths = new Map<string, number>();
  for (const batch of batchesOf(tables)) {
    // As one text, since a row costs far more to hand over than to find.
    const [found] = await runOnRows<{ list: string | null }>(
      db,
      batch.map((id) => [id]),
      (values) => `
      select string_agg(id || ' ' || events, ',') as list
      from (values ${values}) as wanted join online_tables on id = column1`,
    );
    for (const item of found?.list?.split(',') ?? []) {
      const [id = '', events] = item.split(' ');
      lengths.set(id, Number(events));
    }
  }
  return lengths;
}

async function dueSince(db: Queries, moment: number): Promise<string[]> {
  const rows = await db
    .selectFrom('online_tables')
    .select('id')
    .where('bots_alone', '=', 0)
    .where('due_since', '<=', new Date(moment).toISOString())
    .orderBy('due_since')
    .limit(BATCH_ROWS)
    .execute();
  return rows.map(({ id }) => id);
}

async function leftToBots(db: Queries): Promise<string[]> {
  const query = db.selectFrom('online_tables').select('id').where('bots_alone', '=', 1);
  const rows = await query.where('due_since', 'is not', null).execute();
  return rows.map(({ id }) => id).sort();
}

/** Tables that nobody sits at count as one, as they are no reason to make people wait. */
function callerOf({ table, event, botsAlone }: LoggedEvent): string {
  return botsAlone || event.type === 'open' ? '' : table;
}

export function tableStore(database: Database): TableStore {
  const read = grouped(
    READS_A_GROUP,
    (readings: readonly Reading[]) => database.read((db) => readAll(db, readings)),
    ({ table }) => table,
  );
  return {
    append: grouped(BATCH_ROWS, (entries) => appendAll(database, entries), callerOf),
    async readFrom(table: string, sequence: number): Promise<OnlineEvent[]> {
      // Parsed outside the group, so that a damaged row fails no other table.
      const events = await read({ table, sequence });
      return events.map((event) => JSON.parse(event));
    },
    lengthsOf: (tables) => database.read((db) => lengthsOf(db, tables)),
    dueSince: (moment) => database.read((db) => dueSince(db, moment)),
    leftToBots: () => database.read(leftToBots),
  };
}
