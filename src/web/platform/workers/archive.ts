import type { DBSchema, StoreNames } from 'idb';
import {
  type Archive,
  type Filed,
  type Holding,
  type KeptReview,
  lossIn,
  type MatchSummary,
  setDealsIn,
} from '../../../history/kept.ts';
import { type Change, lazyDatabase } from '../storage/database.ts';

interface Schema extends DBSchema {
  entries: { key: string; value: MatchSummary };
  /** As JSON, which is stored many times as fast as an object for each play. */
  matches: { key: string; value: string };
  reviews: { key: string; value: KeptReview };
}

const DATABASE_VERSION = 1;
const STORES: StoreNames<Schema>[] = ['entries', 'matches', 'reviews'];

async function addNew(change: Change<Schema>, { match, entry }: Filed): Promise<number> {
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

async function storeReview(change: Change<Schema>, id: string, review: KeptReview): Promise<void> {
  await change.objectStore('reviews').put(review, id);
  const entry = await change.objectStore('entries').get(id);
  const loss = entry && lossIn(review, entry.deals);
  if (loss) await change.objectStore('entries').put({ ...entry, loss }, id);
}

function isComplete(entry: MatchSummary): boolean {
  return entry.setDeals !== undefined;
}

/** The earliest entries do not say whether their deals were set, but their matches do. */
async function completeEntries(change: Change<Schema>): Promise<MatchSummary[]> {
  const entries = change.objectStore('entries');
  for (const entry of await entries.getAll()) {
    if (isComplete(entry)) continue;
    const json = await change.objectStore('matches').get(entry.id);
    const setDeals = json ? setDealsIn(JSON.parse(json).terms) : null;
    await entries.put({ ...entry, setDeals }, entry.id);
  }
  return entries.getAll();
}

export function indexedDbArchive(): Archive {
  const database = lazyDatabase<Schema>('stikk-history', DATABASE_VERSION, (created) => {
    for (const store of STORES) created.createObjectStore(store);
  });

  return {
    async entries(): Promise<MatchSummary[]> {
      const entries = await database.read((all) => all.objectStore('entries').getAll());
      if (entries.every(isComplete)) return entries;
      return database.write(completeEntries).catch(() => entries);
    },
    ids: () => database.read((all) => all.objectStore('entries').getAllKeys()),
    async read(id: string): Promise<Holding> {
      const [json, review] = await database.read((all) =>
        Promise.all([all.objectStore('matches').get(id), all.objectStore('reviews').get(id)]),
      );
      return { match: json && JSON.parse(json), review };
    },
    add: (filed) =>
      database.write(async (change) => {
        let added = 0;
        for (const each of filed) added += await addNew(change, each);
        return added;
      }),
    putReview: (id, review) => database.write((change) => storeReview(change, id, review)),
    remove: (id) =>
      database.write(async (change) => {
        await Promise.all(STORES.map((store) => change.objectStore(store).delete(id)));
      }),
  };
}
