// Connections to PostgreSQL that never hang, and that mend themselves.
import { setTimeout } from 'node:timers/promises';
import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StorageError } from './engine.ts';
import type { PostgresTarget } from './postgres-url.ts';

/** A database that says nothing for this long is taken to be lost. */
export const SILENCE_MS = 5000;
/** All work then fails at once for a while, so that those in a queue do not each wait as long. */
const GIVEN_UP_MS = 500;
const GOODBYE_MS = 500;

const DISK_FULL = '53100';
const LOCKED = '55P03';
/** The classes of error that a wrong query or value gives, but for missing tables and rights. */
const OWN_MISTAKE = /^(22|23|42(?!P01|P07|501))/;

/** How pg-pool says that all its connections have been at work for too long. */
const ALL_BUSY = 'timeout exceeded when trying to connect';

function isSilence({ message }: Error): boolean {
  return /timeout/i.test(message);
}

/** Ending a connection politely takes an answer. */
export function cutOff(client: pg.Client): void {
  client.connection.stream.destroy();
}

/** The first way that works, or the failure that says most. */
export async function byAnyWay<Value>(
  { ways }: PostgresTarget,
  attempt: (config: pg.ClientConfig) => Promise<Value>,
): Promise<Value> {
  let failure: unknown;
  for (const way of ways) {
    try {
      return await attempt({ ...way, connectionTimeoutMillis: SILENCE_MS });
    } catch (error) {
      if (isSilence(error as Error)) throw error;
      if (!(failure instanceof pg.DatabaseError)) failure = error;
    }
  }
  throw failure;
}

interface Generation {
  readonly pool: pg.Pool;
  readonly clients: Set<pg.Client>;
}

async function openGeneration(config: pg.ClientConfig): Promise<Generation> {
  const [pool, clients] = [new pg.Pool(config), new Set<pg.Client>()];
  // A broken connection fails its next query and is replaced. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    clients.add(client);
    client.on('error', () => {}).on('end', () => clients.delete(client));
  });
  (await pool.connect()).release();
  return { pool, clients };
}

async function endGeneration({ pool, clients }: Generation, patienceMs: number): Promise<void> {
  await Promise.race([pool.end(), setTimeout(patienceMs, null, { ref: false })]);
  for (const client of clients) cutOff(client);
}

/** When one connection falls silent, as in a failover, all are given up and made anew. */
export class PostgresPool {
  readonly #target: PostgresTarget;
  #present: Promise<Generation> | null = null;
  #givenUpUntil = 0;

  constructor(target: PostgresTarget) {
    this.#target = target;
  }

  /** Each of its queries may take `queryMs`. */
  async connect(queryMs: number): Promise<PostgresPoolClient> {
    if (performance.now() < this.#givenUpUntil) throw this.#explained(new Error('it is silent'));
    this.#present ??= byAnyWay(this.#target, openGeneration);
    const generation = this.#present;
    const client = await generation
      .then(({ pool }) => pool.connect())
      .catch((error) => {
        if (error.message !== ALL_BUSY) this.#giveUp(generation, error);
        throw this.#explained(error);
      });

    let fault: unknown = null;
    const query = async (text: string, values: unknown[]): Promise<unknown> => {
      if (fault) throw fault;
      const config = { text, values, query_timeout: queryMs };
      return client.query(config).catch((error) => {
        const explained = this.#explained(error);
        const isLost = explained instanceof StorageError && explained.fault === 'unavailable';
        if (isLost && error.code !== LOCKED) fault = explained;
        if (!(error instanceof pg.DatabaseError) && isSilence(error))
          this.#giveUp(generation, error);
        throw explained;
      });
    };
    function release(): void {
      client.release(fault !== null);
      if (fault) cutOff(client);
    }
    return { query, release } as unknown as PostgresPoolClient;
  }

  async end(): Promise<void> {
    const generation = await this.#present?.catch(() => null);
    this.#present = null;
    if (generation) await endGeneration(generation, GOODBYE_MS);
  }

  #giveUp(generation: Promise<Generation>, cause: Error): void {
    if (this.#present !== generation) return;
    this.#present = null;
    if (isSilence(cause)) this.#givenUpUntil = performance.now() + GIVEN_UP_MS;
    // A refusal, as for too many connections, says nothing against those that are at work.
    const patienceMs = isSilence(cause) ? 0 : SILENCE_MS;
    generation.then((lost) => endGeneration(lost, patienceMs)).catch(() => {});
  }

  #explained(error: unknown): unknown {
    const { label } = this.#target;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === DISK_FULL) return new StorageError('full', `${label} is full: ${message}`);
    if (error instanceof pg.DatabaseError && OWN_MISTAKE.test(code)) return new Error(message);
    return new StorageError('unavailable', `Cannot use ${label}: ${message || code}`);
  }
}
