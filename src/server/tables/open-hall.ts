import { setTimeout } from 'node:timers/promises';
import { secureRandom } from '../../cards/random.ts';
import { Hall } from '../../online/hall.ts';
import type { Database } from '../database.ts';
import { logFault } from '../log.ts';
import { hashOf, newSecret } from '../secrets.ts';
import type { BotPool } from './bot-pool.ts';
import { fileResult, stillTied } from './club-tie.ts';
import { readNews, tellNews } from './news.ts';
import { tableStore } from './store.ts';

const SWEEP_MS = 2000;

export interface OpenHall {
  readonly hall: Hall;
  /** Sends the watchers away, and resolves once the tables' own work has ended. */
  close(): Promise<void>;
}

/** The online tables of one server, kept in step with the database and the other servers. */
export function openHall(database: Database, bots: BotPool, now: () => number): OpenHall {
  const hall = new Hall({
    store: tableStore(database),
    random: secureRandom(crypto),
    think: bots.think,
    now,
    newSecret,
    hashOf,
    file: (club, table, result) => fileResult(database, club, table, result),
    stillTied: (club) => stillTied(database, club),
    report: logFault,
  });

  const stopListening = database.channel?.listen({
    connected: () => hall.presence.startOver(),
    heard(message: string): void {
      const { grown, present } = readNews(message);
      for (const [table, length] of grown) hall.rooms.wake(table, length);
      hall.presence.hear(present);
    },
  });

  async function tellPresence(): Promise<void> {
    const present = hall.presence.takeNews();
    if (database.channel && present.length > 0) {
      await database.write((db) => tellNews(database, db, 'present', present));
    }
  }

  const stop = new AbortController();
  async function keepSweeping(): Promise<void> {
    while (await setTimeout(SWEEP_MS, true, { signal: stop.signal }).catch(() => false)) {
      await tellPresence().catch(logFault);
      await hall.rooms.sweep().catch(logFault);
    }
  }
  const sweeping = keepSweeping();

  async function close(): Promise<void> {
    stop.abort();
    stopListening?.();
    await Promise.all([sweeping, hall.rooms.close()]);
    await bots.close();
  }
  return { hall, close };
}
