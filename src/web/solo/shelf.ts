import type { DBSchema } from 'idb';
import type { Setup } from '../../engine/game.ts';
import type { TableEvent, TableTerms } from '../../table/state.ts';
import { lazyDatabase } from '../ui/database.ts';
import type { Origin } from './news.ts';

export const MATCH_VERSION = 1;

export interface StoredMatch {
  readonly version: number;
  readonly id: string;
  /** Only an index: the events are the truth. A line is never listed as a match. */
  readonly status: 'open' | 'finished' | 'line';
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly playedAt: number;
  readonly terms: TableTerms;
  readonly events: readonly TableEvent[];
  /** True once a hint has been shown. */
  readonly hinted?: true;
  readonly origin?: Origin;
  /** The deals to be played, where they are set beforehand. */
  readonly setups?: readonly Setup[];
}

export type MatchStart = Omit<StoredMatch, 'version' | 'startedAt' | 'playedAt'>;

/** Where solo matches are kept. Any call may throw, if the browser refuses or is full. */
export interface Shelf {
  read(id: string): Promise<StoredMatch | undefined>;
  list(status: StoredMatch['status']): Promise<StoredMatch[]>;
  listIds(status: StoredMatch['status']): Promise<string[]>;
  /**
   * Stores the match, unless more than `knownEvents` are stored: then it returns that match.
   * Either way the mark of a hint is kept.
   */
  write(match: StoredMatch, knownEvents: number): Promise<StoredMatch | null>;
  remove(id: string): Promise<void>;
}

interface Schema extends DBSchema {
  matches: { key: string; value: StoredMatch; indexes: { status: string } };
}

const DATABASE_VERSION = 1;

export function indexedDbShelf(): Shelf {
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
