import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import type { Channel, Listener } from './engine.ts';
import { byAnyWay, cutOff, SILENCE_MS } from './postgres-pool.ts';
import type { PostgresTarget } from './postgres-url.ts';

const NAME = 'stikk';
const RETRY_MS = 1000;
/** A connection that died without a word is found out by a query this often. */
const CHECK_MS = 5000;

/** Resolves when the connection is lost, or `signal` ends it. Throws if it cannot be made. */
async function listenOnce(
  config: pg.ClientConfig,
  listener: Listener,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const client = new pg.Client({ ...config, query_timeout: SILENCE_MS });
  const lost = new AbortController();
  function giveUp(): void {
    lost.abort();
    cutOff(client);
  }

  async function keepChecking(): Promise<never> {
    await client.query(`listen ${NAME}`);
    listener.connected();
    for (;;) {
      await setTimeout(CHECK_MS, null, { signal: lost.signal });
      await client.query('select 1');
    }
  }

  signal.addEventListener('abort', giveUp);
  client.on('error', giveUp);
  client.on('notification', ({ payload }) => listener.heard(payload ?? ''));
  try {
    await client.connect();
    await keepChecking().catch(() => {});
  } finally {
    signal.removeEventListener('abort', giveUp);
    client.end().catch(() => {});
    cutOff(client);
  }
}

/** LISTEN and NOTIFY. The listener has a connection of its own, which mends itself. */
export function postgresChannel(target: PostgresTarget): Channel {
  async function keepListening(listener: Listener, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await byAnyWay(target, (config) => listenOnce(config, listener, signal)).catch(() => {});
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
