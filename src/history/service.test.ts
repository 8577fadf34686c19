import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cleanName } from '../input/names.ts';
import { indexedDbArchive } from '../web/platform/workers/archive.ts';
import { HistoryService } from './service.ts';
import { playedMatch } from './testing/matches.ts';

const [older, newer] = [await playedMatch('sproyte', 1), await playedMatch('hearts', 2)];

const newTab = () => new HistoryService(indexedDbArchive());
const clearBrowser = () => vi.stubGlobal('indexedDB', new IDBFactory());
const idsIn = async (history) => (await history.list()).entries.map(({ id }) => id);

function reviewOf(...deals) {
  const findings = deals.map(([play, standIn = null]) => ({ account: { play }, standIn }));
  return { version: 1, deals: findings };
}

/** Lets so many writes through, and fails the rest. */
function fillStorageAfter(writes) {
  const { put } = IDBObjectStore.prototype;
  let left = writes;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (left-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}

beforeEach(clearBrowser);
afterEach(() => vi.restoreAllMocks());

it('counts a loss once the review is whole, and not where a bot stood in', async () => {
  const history = newTab();
  const loss = async () => (await history.list()).entries[0].loss;
  await history.keep(older);
  await history.keepReview(older.id, reviewOf([-1], [-2, -4]));
  expect(await loss()).toBeNull();
  await history.keepReview(older.id, reviewOf([-1], [-2, -4], [-3]));
  expect(await loss()).toEqual({ version: 1, points: 4, deals: 2 });
});

it('holds a match that the storage refuses, and stores it once there is room', async () => {
  const history = newTab();
  const full = fillStorageAfter(0);
  await history.keep(older);
  expect(await history.list()).toMatchObject({ keeping: 'refused', entries: [{ id: older.id }] });
  full.mockRestore();
  expect((await history.list()).keeping).toBe('kept');
  expect(await idsIn(newTab())).toEqual([older.id]);
});

it('takes in no match that a file could not bring back', async () => {
  const history = newTab();
  // The longest name of an online table, which has doubled in being normalised.
  const players = older.terms.players.with(1, { name: cleanName('\u0958'.repeat(60)), bot: null });
  await history.keep({ ...older, terms: { ...older.terms, players, online: true } });
  await expect(history.keep({ ...newer, seat: 1 })).rejects.toThrow('bad-field');
  expect(await idsIn(history)).toEqual([older.id]);
});

it('leaves the history of a later version untouched', async () => {
  const later = await openDB('stikk-history', 2, {
    upgrade: (database) => database.createObjectStore('entries'),
  });
  const history = newTab();
  await history.keep(older);
  expect((await history.list()).keeping).toBe('newer');
  expect(await later.count('entries')).toBe(0);
});

it('deletes a match with its review', async () => {
  const history = newTab();
  await history.keep(older);
  await history.keep(newer);
  await history.keepReview(older.id, reviewOf([-1]));
  expect(await history.remove(older.id)).toBe(true);
  expect(await history.lacking([older.id, newer.id])).toEqual([older.id]);
  expect(await history.read(older.id)).toEqual({ keeping: 'kept' });
});
