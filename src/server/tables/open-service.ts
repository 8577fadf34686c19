import { setTimeout } from 'node:timers/promises';
import { secureRandom } from '../../cards/random.ts';
import { TableService } from '../../online/service/table-service.ts';
import { logFault } from '../common/log.ts';
import { keepRepeating } from '../common/repeating.ts';
import { hashOf, newSecret } from '../common/secrets.ts';
import type { RouteSetting } from '../http/setting.ts';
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
  { database, jobs, room }: Pick<RouteSetting, 'database' | 'jobs' | 'room'>,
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
    file: (tie, table, result) => fileResult(jobs, { tie, table, result }),
    hasRoom: () => room.measure().then(() => !room.isUsedUp),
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

  const stopSweeping = keepRepeating(SWEEP_MS, async () => {
    await tellPresence().catch(logFault);
    await service.tables.sweep();
  });

  async function close(): Promise<void> {
    stopListening?.();
    await Promise.all([stopSweeping(), service.tables.close()]);
    await bots.close();
  }
  return { service, close };
}
