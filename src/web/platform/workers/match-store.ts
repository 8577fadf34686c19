import type { DBSchema } from 'idb';
import type { MatchStore, StoredMatch } from '../../../solo/stored-match.ts';
import { lazyDatabase } from '../storage/database.ts';

interface Schema extends DBSchema {
  matches: { key: string; value: StoredMatch; indexes: { status: string } };
}

const DATABASE_VERSION = 1;

export function indexedDbMatches(): MatchStore {
  const database = lazyDatabase<Schema>('stikk', DATABASE_VERSION, (created) => {
    created.createObjectStore('matches', { keyPath: 'id' }).createIndex('status', 'status');
  });

  async function write(match: StoredMatch, knownEvents: number): Promise<StoredMatch | null> {
    // Reading and writing in one transaction is what keeps two tabs from overwriting each other.
    const transaction = (await database()).transaction('matches', 'readwrite');
    async function writeUnlessBehind(): Promise<StoredMatch | null> {
      const stored = await transaction.store.get(match.id);
      const isBehind = stored !== undefined && stored.events.length > knownEvents;
      const latest = isBehind ? stored : match;
      const kept = match.hinted || stored?.hinted ? { ...latest, hinted: true as const } : latest;
      if (kept !== stored) await transaction.store.put(kept);
      return isBehind ? kept : null;
    }
    const [later] = await Promise.all([writeUnlessBehind(), transaction.done]);
    return later;
  }

  return {
    read: async (id) => (await database()).get('matches', id),
    list: async (status) => (await database()).getAllFromIndex('matches', 'status', status),
    listIds: async (status) => (await database()).getAllKeysFromIndex('matches', 'status', status),
    write,
    remove: async (id) => (await database()).delete('matches', id),
  };
}
