// Subscriptions, to and from the database.
import { type Expression, type SqlBool, sql } from 'kysely';
import * as z from 'zod';
import {
  type Bookmark,
  NO_PROGRESS,
  type Progress,
  type Subscription,
  type SubscriptionId,
  type SubscriptionStore,
  subscriptionKey,
} from '../../online/notices/subscription.ts';
import { LANGUAGES } from '../../words/language.ts';
import { log } from '../common/log.ts';
import type { Queries, Tables, Work } from '../db/engine.ts';
import { grouped } from '../db/grouped.ts';
import type { Database } from '../storage/database.ts';

const VERSION = 1;
/** Few enough that a move does not notice the transaction. */
const ROWS_AT_ONCE = 100;

const deviceSchema = z.object({
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: z.enum(LANGUAGES),
  timeZone: z.string(),
  subject: z.string(),
  subscribedAt: z.number(),
});

const progressSchema = z.object({
  occasion: z.string().nullable(),
  step: z.int(),
  tries: z.int(),
  isSettled: z.boolean(),
  notBefore: z.number(),
});

type Row = Tables['push_subscriptions'];

/** It is compared as text, so the order of the fields is fixed. */
function progressText({ occasion, step, tries, isSettled, notBefore }: Progress): string {
  return JSON.stringify({ version: VERSION, occasion, step, tries, isSettled, notBefore });
}

function idOf({ table_id, token_hash, endpoint }: Row): SubscriptionId {
  return { table: table_id, tokenHash: token_hash, endpoint };
}

function subscriptionIn(row: Row): Subscription | null {
  try {
    const device = deviceSchema.parse(JSON.parse(row.subscription));
    return { ...idOf(row), device, progress: progressSchema.parse(JSON.parse(row.progress)) };
  } catch {
    return null;
  }
}

const KEY = sql`(table_id, token_hash, endpoint)`;

function is({ table, tokenHash, endpoint }: SubscriptionId): Expression<SqlBool> {
  return sql`${KEY} = (${table}, ${tokenHash}, ${endpoint})`;
}

function isAfter({ table, tokenHash, endpoint }: SubscriptionId): Expression<SqlBool> {
  return sql`${KEY} > (${table}, ${tokenHash}, ${endpoint})`;
}

function dueRows(db: Queries, now: number, after: SubscriptionId | null): Promise<Row[]> {
  const due = db
    .selectFrom('push_subscriptions')
    .leftJoin('online_tables', 'id', 'table_id')
    .selectAll('push_subscriptions')
    .where(({ or, eb, ref }) =>
      or([
        eb('events', 'is', null),
        eb('events', '!=', ref('seen_events')),
        eb('due_at', '<=', new Date(now).toISOString()),
      ]),
    )
    .orderBy('table_id')
    .orderBy('token_hash')
    .orderBy('endpoint')
    .limit(ROWS_AT_ONCE);
  return (after ? due.where(isAfter(after)) : due).execute();
}

async function advance(
  db: Queries,
  id: SubscriptionId,
  from: Progress,
  { progress, seenEvents, dueAt }: Bookmark,
): Promise<boolean> {
  const changed = await db
    .updateTable('push_subscriptions')
    .set({
      progress: progressText(progress),
      seen_events: seenEvents,
      due_at: dueAt === null ? null : new Date(dueAt).toISOString(),
    })
    .where(is(id))
    .where('progress', '=', progressText(from))
    .returning('table_id')
    .execute();
  return changed.length > 0;
}

async function remove(db: Queries, id: SubscriptionId): Promise<void> {
  await db.deleteFrom('push_subscriptions').where(is(id)).execute();
}

async function move(db: Queries, id: SubscriptionId, table: string): Promise<void> {
  const there = db
    .selectFrom('push_subscriptions')
    .select('table_id')
    .where(is({ ...id, table }));
  await db
    .updateTable('push_subscriptions')
    .set({ table_id: table, seen_events: 0 })
    .where(is(id))
    .where(({ not, exists }) => not(exists(there)))
    .execute();
  await remove(db, id);
}

interface Change {
  readonly id: SubscriptionId;
  readonly work: Work<unknown>;
}

const keyOf = ({ id }: Change): string => subscriptionKey(id);

/** Rows are changed in one order, so two servers never wait for each other in a ring. */
async function changeAll(db: Queries, changes: readonly Change[]): Promise<unknown[]> {
  const values = new Map<Change, unknown>();
  const inOrder = changes.toSorted((one, other) => keyOf(one).localeCompare(keyOf(other), 'en'));
  for (const change of inOrder) values.set(change, await change.work(db));
  return changes.map((change) => values.get(change));
}

export function subscriptionStore(database: Database): SubscriptionStore {
  const inGroup = grouped(
    ROWS_AT_ONCE,
    (changes: readonly Change[]) => database.write((db) => changeAll(db, changes)),
    keyOf,
  );
  function change<Value>(id: SubscriptionId, work: Work<Value>): Promise<Value> {
    return inGroup({ id, work }) as Promise<Value>;
  }

  /** A damaged row is dropped. The app subscribes again when the table is next opened. */
  async function readable(rows: readonly Row[]): Promise<Subscription[]> {
    const subscriptions: Subscription[] = [];
    for (const row of rows) {
      const subscription = subscriptionIn(row);
      if (subscription) subscriptions.push(subscription);
      else {
        log.warn('A subscription to notices is damaged, and has been ended');
        await change(idOf(row), (db) => remove(db, idOf(row)));
      }
    }
    return subscriptions;
  }

  return {
    async put({ table, tokenHash, endpoint }, device) {
      const subscription = JSON.stringify({ version: VERSION, ...device });
      const id = { table_id: table, token_hash: tokenHash, endpoint };
      const row = { ...id, subscription, progress: progressText(NO_PROGRESS), seen_events: 0 };
      await database.write((db) =>
        db
          .insertInto('push_subscriptions')
          .values(row)
          .onConflict((conflict) =>
            conflict.columns(['table_id', 'token_hash', 'endpoint']).doUpdateSet({ subscription }),
          )
          .execute(),
      );
    },
    async ofToken(tokenHash) {
      const rows = await database.read((db) =>
        db
          .selectFrom('push_subscriptions')
          .selectAll()
          .where('token_hash', '=', tokenHash)
          .execute(),
      );
      return readable(rows);
    },
    due: async (now, after) => readable(await database.read((db) => dueRows(db, now, after))),
    advance: (id, from, to) => change(id, (db) => advance(db, id, from, to)),
    move: (id, table) => change(id, (db) => move(db, id, table)),
    remove: (id) => change(id, (db) => remove(db, id)),
  };
}
