import type { DBSchema } from 'idb';
import type { MatchStore, StoredMatch } from '../../../solo/stored-match.ts';
import { type Change, lazyDatabase } from '../storage/database.ts';

interface Schema extends DBSchema {
  matches: { key: string; value: StoredMatch; indexes: { status: string } };
}

const DATABASE_VERSION = 1;

/** A write that gave no answer in time may have landed. Then the store holds this tab's own past. */
function leadsTo({ events }: StoredMatch, match: StoredMatch): boolean {
  if (events.length >= match.events.length) return false;
  return JSON.stringify(events) === JSON.stringify(match.events.slice(0, events.length));
}

/** Reading and writing in one transaction is what keeps two tabs from overwriting each other. */
async function writeUnlessBehind(
  change: Change<Schema>,
  match: StoredMatch,
  knownEvents: number,
): Promise<StoredMatch | null> {
  const matches = change.objectStore('matches');
  const stored = await matches.get(match.id);
  const isBehind =
    stored !== undefined && stored.events.length > knownEvents && !leadsTo(stored, match);
  const latest = isBehind ? stored : match;
  const kept = match.hinted || stored?.hinted ? { ...latest, hinted: true as const } : latest;
  if (kept !== stored) await matches.put(kept);
  return isBehind ? kept : null;
}

export function indexedDbMatches(): MatchStore {
  const database = lazyDatabase<Schema>('stikk', DATABASE_VERSION, (created) => {
    created.createObjectStore('matches', { keyPath: 'id' }).createIndex('status', 'status');
  });

  return {
    read: (id) => database.read((all) => all.objectStore('matches').get(id)),
    list: (status) =>
      database.read((all) => all.objectStore('matches').index('status').getAll(status)),
    listIds: (status) =>
      database.read((all) => all.objectStore('matches').index('status').getAllKeys(status)),
    write: (match, knownEvents) =>
      database.write((change) => writeUnlessBehind(change, match, knownEvents)),
    remove: (id) => database.write((change) => change.objectStore('matches').delete(id)),
  };
}
