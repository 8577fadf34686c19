import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import {
  type Archive,
  type Filed,
  type Holding,
  type KeptReview,
  lossIn,
  type MatchSummary,
} from '../../../history/kept.ts';
import { lazyDatabase } from '../storage/database.ts';

interface Schema extends DBSchema {
  entries: { key: string; value: MatchSummary };
  /** As JSON, which is stored many times as fast as an object for each play. */
  matches: { key: string; value: string };
  reviews: { key: string; value: KeptReview };
}

type Change = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

const DATABASE_VERSION = 1;
const STORES: StoreNames<Schema>[] = ['entries', 'matches', 'reviews'];

async function addNew(change: Change, { match, entry }: Filed): Promise<number> {
  const { id } = match;
  const [isKept, review] = await Promise.all([
    change.objectStore('entries').count(id),
    change.objectStore('reviews').get(id),
  ]);
  if (isKept) return 0;
  const loss = lossIn(review, entry.deals) ?? entry.loss;
  await change.objectStore('entries').put({ ...entry, loss }, id);
  await change.objectStore('matches').put(JSON.stringify(match), id);
  return 1;
}

async function storeReview(change: Change, id: string, review: KeptReview): Promise<void> {
  await change.objectStore('reviews').put(review, id);
  const entry = await change.objectStore('entries').get(id);
  const loss = entry && lossIn(review, entry.deals);
  if (loss) await change.objectStore('entries').put({ ...entry, loss }, id);
}

export function indexedDbArchive(): Archive {
  const database = lazyDatabase<Schema>('stikk-history', DATABASE_VERSION, (created) => {
    for (const store of STORES) created.createObjectStore(store);
  });

  async function atOnce<Value>(work: (change: Change) => Promise<Value>): Promise<Value> {
    const change = (await database()).transaction(STORES, 'readwrite');
    const working = work(change).catch((error) => {
      // A request that fails aborts by itself, but one that throws would leave the rest stored.
      if (!change.error) change.abort();
      throw error;
    });
    const [value] = await Promise.all([working, change.done]);
    return value;
  }

  return {
    entries: async () => (await database()).getAll('entries'),
    ids: async () => (await database()).getAllKeys('entries'),
    async read(id: string): Promise<Holding> {
      const opened = await database();
      const [json, review] = await Promise.all([
        opened.get('matches', id),
        opened.get('reviews', id),
      ]);
      return { match: json && JSON.parse(json), review };
    },
    add: (filed) =>
      atOnce(async (change) => {
        let added = 0;
        for (const each of filed) added += await addNew(change, each);
        return added;
      }),
    putReview: (id, review) => atOnce((change) => storeReview(change, id, review)),
    remove: (id) =>
      atOnce(async (change) => {
        await Promise.all(STORES.map((store) => change.objectStore(store).delete(id)));
      }),
  };
}
