// What the first release wrote. Every later one must read it, so the sample is never made anew.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, it, vi } from 'vitest';
import { explain } from '../coach/explain.ts';
import { indexedDbArchive } from '../web/platform/workers/archive.ts';
import { meansOf, winsByOpponents } from './figures.ts';
import { readHistoryFile } from './file.ts';
import { costliestFirst, reviewedDeals } from './findings.ts';
import { outcomesOf } from './kept.ts';
import { HistoryService } from './service.ts';
import { copy, stores } from './testing/version-1.json';

const newTab = () => new HistoryService(indexedDbArchive());

async function storeAsVersionOne() {
  const database = await openDB('stikk-history', 1, {
    upgrade(created) {
      for (const store of Object.keys(stores)) created.createObjectStore(store);
    },
  });
  for (const [store, values] of Object.entries(stores)) {
    for (const [id, value] of Object.entries(values)) await database.put(store, value, id);
  }
  database.close();
}

async function addFromCopy() {
  const { filed } = await readHistoryFile(new Blob([copy]), () => {});
  await indexedDbArchive().add(filed);
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

it.each([
  ['stored', storeAsVersionOne],
  ['saved as a copy', addFromCopy],
])('opens a history %s in version 1', async (_, restore) => {
  await restore();
  const history = newTab();
  const { entries } = await history.list();
  expect(entries).toMatchObject([
    { id: 'sproyte-2', online: true, assisted: false, deals: 3, totals: [0, 3, 2], loss: null },
    { id: 'hearts-1', assisted: true, loss: { version: 1, points: 31.975, deals: 1 } },
  ]);
  expect(winsByOpponents(entries).map(({ against }) => against)).toEqual(['easy', 'friends']);
  expect(meansOf(entries.slice(1))).toMatchObject({ own: 17, moons: 0 });
  const [online, solo] = await Promise.all(entries.map(({ id }) => history.read(id)));
  expect(outcomesOf(solo.match)).toMatchObject([{ points: [17, -7, 0, 6] }]);
  expect(online.match.stoodIn).toEqual([
    { seat: 0, deal: 1 },
    { seat: 0, deal: 1, play: 4 },
  ]);
});

it('finds that a match stored in version 1 had set deals', async () => {
  await storeAsVersionOne();
  const database = await openDB('stikk-history');
  const match = JSON.parse(await database.get('matches', 'hearts-1'));
  const terms = { ...match.terms, dealCount: 1 };
  await database.put('matches', JSON.stringify({ ...match, terms }), 'hearts-1');
  database.close();
  const { entries } = await newTab().list();
  expect(entries.map(({ setDeals }) => setDeals)).toEqual([null, {}]);
});

it('shows a review stored in version 1', async () => {
  await storeAsVersionOne();
  const { match, review } = await newTab().read('hearts-1');
  const reasons = costliestFirst(reviewedDeals(match, review)).map(({ rating }) =>
    explain(rating.mistake, rating.best, 'hearts', 'en'),
  );
  expect(reasons).toHaveLength(6);
  expect(reasons.join()).not.toMatch(/undefined|NaN/);
});
