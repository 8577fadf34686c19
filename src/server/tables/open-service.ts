import { setTimeout } from 'node:timers/promises';
import { secureRandom } from '../../cards/random.ts';
import { TableService } from '../../online/service/table-service.ts';
import { logFault } from '../common/log.ts';
import { hashOf, newSecret } from '../common/secrets.ts';
import type { Database } from '../storage/database.ts';
import type { BotPool } from './bot-pool.ts';
import { fileResult, stillTied } from './club-tie.ts';
import { readNews, tableStore, tellNews } from './store.ts';

const SWEEP_MS = 2000;

export interface OpenService {
  readonly service: TableService;
  /** Sends the watchers away, and resolves once the tables' own work has ended. */
  close(): Promise<void>;
}

/** The online tables of one server, kept in step with the database and the other servers. */
export function openTableService(
  database: Database,
  bots: BotPool,
  now: () => number,
): OpenService {
  const service = new TableService({
    store: tableStore(database),
    random: secureRandom(crypto),
    think: bots.think,
    now,
    wait: (milliseconds) => setTimeout(milliseconds),
    newSecret,
    hashOf,
    file: (club, table, result) => fileResult(database, club, table, result),
    stillTied: (club) => stillTied(database, club),
    report: logFault,
  });

  const stopListening = database.channel?.listen({
    connected: () => service.presence.startOver(),
    heard(message: string): void {
      const { grown, present } = readNews(message);
      for (const [table, length] of grown) service.tables.wake(table, length);
      service.presence.hear(present);
    },
  });

  async function tellPresence(): Promise<void> {
    const present = service.presence.takeNews();
    if (database.channel && present.length > 0) {
      await database.write((db) => tellNews(database, db, 'present', present));
    }
  }

  const stop = new AbortController();
  async function keepSweeping(): Promise<void> {
    while (await setTimeout(SWEEP_MS, true, { signal: stop.signal }).catch(() => false)) {
      await tellPresence().catch(logFault);
      await service.tables.sweep().catch(logFault);
    }
  }
  const sweeping = keepSweeping();

  async function close(): Promise<void> {
    stop.abort();
    stopListening?.();
    await Promise.all([sweeping, service.tables.close()]);
    await bots.close();
  }
  return { service, close };
}
