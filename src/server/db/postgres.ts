import { Kysely, PostgresDialect, type RawBuilder, sql } from 'kysely';
import type { Engine, Tables, Work } from './engine.ts';
import { CREATE_VERSION_TABLE } from './migrations.ts';
import { postgresChannel } from './postgres-channel.ts';
import { PostgresPool, SILENCE_MS } from './postgres-pool.ts';
import { targetOf } from './postgres-url.ts';

/** For a step of an upgrade or a restore. All other work is done in short steps. */
const ALONE_QUERY_MS = 600_000;
/** "stikk" in ASCII, which names the advisory lock for work that is done alone. */
const ALONE_LOCK = 0x7374696b6b;

/** Whatever the server's own setting, a commit is not reported before it is on disk. */
const DURABLE = sql`
  select set_config('synchronous_commit', 'on', true)
  where current_setting('synchronous_commit') = 'off'`;
/** So that a wait for a lock is not taken for silence. */
const IMPATIENT = sql`set local lock_timeout = ${sql.lit(SILENCE_MS - 1000)}`;

// The lock comes before the snapshot, which would see a restore's new tables as empty.
const TO_READ = [IMPATIENT, sql`lock table stikk_version in access share mode`];
// A server that is cut off in mid-change must not hold its club or table for long.
const TO_WRITE = [
  IMPATIENT,
  sql`set local idle_in_transaction_session_timeout = ${sql.lit(SILENCE_MS)}`,
  DURABLE,
];
const TO_BE_ALONE = [
  DURABLE,
  sql`select pg_advisory_xact_lock(${sql.lit(ALONE_LOCK)})`,
  CREATE_VERSION_TABLE,
  sql`lock table stikk_version in access exclusive mode`,
];

/** The openings go in one message. */
function after<Value>(openings: RawBuilder<unknown>[], work: Work<Value>): Work<Value> {
  return async (db) => {
    await sql.join(openings, sql`;`).execute(db);
    return work(db);
  };
}

export function openPostgres(url: string): Engine {
  const target = targetOf(url);
  const connections = new PostgresPool(target);

  function withPatience(queryMs: number): Kysely<Tables> {
    const pool = { connect: () => connections.connect(queryMs), end: async () => {} };
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  }
  const [quick, patient] = [withPatience(SILENCE_MS), withPatience(ALONE_QUERY_MS)];
  const reading = quick
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only');
  // A standby refuses this at once, which is how a failover shows.
  const writing = quick
    .transaction()
    .setIsolationLevel('read committed')
    .setAccessMode('read write');
  const beingAlone = patient.transaction().setIsolationLevel('read committed');

  return {
    kind: 'postgres',
    label: target.label,
    channel: postgresChannel(target),
    read: (work) => reading.execute(after(TO_READ, work)),
    write: (work) => writing.execute(after(TO_WRITE, work)),
    alone: (work) => beingAlone.execute(after(TO_BE_ALONE, work)),
    async isSetUp() {
      const query = sql`select 1 where to_regclass('stikk_version') is not null`;
      return (await query.execute(quick)).rows.length > 0;
    },
    close: () => connections.end(),
  };
}
