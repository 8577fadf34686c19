import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPoolClient, type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import {
  type Channel,
  type Engine,
  type Listener,
  StorageError,
  type Tables,
  type Work,
} from './engine.ts';
import { CREATE_VERSION_TABLE } from './migrations.ts';

const NAME = 'stikk';
const RETRY_MS = 1000;
/** A connection that died without a word is found out by a query this often. */
const CHECK_MS = 5000;

/** Throws when the connection is lost, or `signal` ends it. */
async function listenOnce(
  config: pg.ClientConfig,
  listener: Listener,
  signal: AbortSignal,
): Promise<never> {
  const client = new pg.Client({ ...config, query_timeout: CHECK_MS });
  const lost = new AbortController();
  const giveUp = (): void => lost.abort();
  signal.addEventListener('abort', giveUp);
  client.on('error', giveUp);
  client.on('notification', ({ payload }) => listener.heard(payload ?? ''));
  try {
    await client.connect();
    await client.query(`listen ${NAME}`);
    listener.connected();
    for (;;) {
      await setTimeout(CHECK_MS, null, { signal: lost.signal });
      await client.query('select 1');
    }
  } finally {
    signal.removeEventListener('abort', giveUp);
    client.end().catch(() => {});
  }
}

/** LISTEN and NOTIFY. The listener has a connection of its own, which mends itself. */
function postgresChannel(config: pg.ClientConfig): Channel {
  async function keepListening(listener: Listener, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await listenOnce(config, listener, signal).catch(() => {});
      await setTimeout(RETRY_MS, null, { signal }).catch(() => {});
    }
  }

  return {
    async tell(db, message) {
      await sql`select pg_notify(${NAME}, ${message})`.execute(db);
    },
    listen(listener) {
      const stop = new AbortController();
      void keepListening(listener, stop.signal);
      return () => stop.abort();
    },
  };
}

const CONNECT_MS = 10_000;
const QUERY_MS = 120_000;
/** "stikk" in ASCII, which names the advisory lock for work that is done alone. */
const ALONE_LOCK = 0x7374696b6b;

const DISK_FULL = '53100';
/** The classes of error that a wrong query or value gives, but for missing tables and rights. */
const OWN_MISTAKE = /^(22|23|42(?!P01|P07|501))/;

/** Whatever the server's own setting, a commit is not reported before it is on disk. */
const DURABLE = sql`
  select set_config('synchronous_commit', 'on', true)
  where current_setting('synchronous_commit') = 'off'`;

/** Nothing of the URL is repeated but what pg found to be its host, port and database. */
function labelOf(url: string): string {
  try {
    const { host, port, database } = new pg.Client(url);
    // An unescaped / ? or # in a password makes part of it pass for a port or a database.
    if (!/^postgres(ql)?:\/\/[^/?#]*([/?#][^@]*)?$/.test(url)) throw new Error('Not a plain URL');
    return `PostgreSQL at ${host}:${port}/${database}`;
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (path) throw new StorageError('refused', `--database: cannot read ${path} (${code})`);
    throw new StorageError(
      'refused',
      '--database must be like postgres://USER:PASSWORD@HOST:PORT/NAME, ' +
        'with any / ? # or @ in the password percent-encoded',
    );
  }
}

function explained(error: unknown, label: string): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code === DISK_FULL) return new StorageError('full', `${label} is full: ${message}`);
  if (error instanceof pg.DatabaseError && OWN_MISTAKE.test(code)) return new Error(message);
  return new StorageError('unavailable', `Cannot use ${label}: ${message || code}`);
}

export function openPostgres(url: string): Engine {
  const label = labelOf(url);
  const config: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
    fallback_application_name: 'stikk',
  };
  const pool = new pg.Pool(config);
  // A broken connection fails its next query and is replaced. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  function fail(error: unknown): never {
    throw explained(error, label);
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(fail);
    return {
      query: (text: string, values: unknown[]) => client.query(text, values).catch(fail),
      release: (discard?: boolean) => client.release(discard),
    } as unknown as PostgresPoolClient;
  }

  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  const kysely = new Kysely<Tables>({ dialect });
  const reading = kysely
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only');
  const writing = kysely.transaction().setIsolationLevel('read committed');

  function after<Value>(openings: readonly RawBuilder<unknown>[], work: Work<Value>): Work<Value> {
    return async (db) => {
      for (const opening of openings) await opening.execute(db);
      return work(db);
    };
  }

  // The lock comes before the snapshot, which would see a restore's new tables as empty.
  const toRead = [sql`lock table stikk_version in access share mode`];
  // A server that is cut off in mid-change must not hold its club for ever.
  const toWrite = [DURABLE, sql`set local idle_in_transaction_session_timeout = '60s'`];
  const toBeAlone = [
    DURABLE,
    sql`select pg_advisory_xact_lock(${sql.lit(ALONE_LOCK)})`,
    CREATE_VERSION_TABLE,
    sql`lock table stikk_version in access exclusive mode`,
  ];

  return {
    label,
    channel: postgresChannel(config),
    read: (work) => reading.execute(after(toRead, work)),
    write: (work) => writing.execute(after(toWrite, work)),
    alone: (work) => writing.execute(after(toBeAlone, work)),
    async isSetUp() {
      const query = sql`select 1 where to_regclass('stikk_version') is not null`;
      return (await query.execute(kysely)).rows.length > 0;
    },
    close: () => kysely.destroy(),
  };
}
