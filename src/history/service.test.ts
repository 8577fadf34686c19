import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cleanName } from '../input/names.ts';
import { indexedDbArchive } from '../web/platform/workers/archive.ts';
import { HistoryService } from './service.ts';
import { asFile, historyText, playedMatch } from './testing/matches.ts';

const [older, newer] = [await playedMatch('sproyte', 1), await playedMatch('hearts', 2)];
const BOTH = new Blob([historyText([older, newer])]);

const newTab = () => new HistoryService(indexedDbArchive());
const clearBrowser = () => vi.stubGlobal('indexedDB', new IDBFactory());
const idsIn = async (history) => (await history.list()).entries.map(({ id }) => id);
const load = (history, file) => history.import(file, () => {});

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

it('brings matches and their losses through a cleared browser, and adds nothing twice', async () => {
  const before = newTab();
  await before.keep(older);
  await before.keep(newer);
  await before.keepReview(older.id, reviewOf([-1], [-2], [-0.5]));
  const listing = await newTab().list();
  const [file] = await before.export(asFile);

  clearBrowser();
  const after = newTab();
  expect(await idsIn(after)).toEqual([]);
  expect(await load(after, file)).toEqual({ added: 2, had: 0 });
  expect(await load(after, file)).toEqual({ added: 0, had: 2 });
  expect(await after.list()).toEqual(listing);
  expect(listing.entries.map(({ loss }) => loss?.points)).toEqual([undefined, 3.5]);
  expect((await after.read(newer.id)).match).toEqual(newer);
});

it('counts a loss once the review is whole, and not where a bot stood in', async () => {
  const history = newTab();
  const loss = async () => (await history.list()).entries[0].loss;
  await history.keep(older);
  await history.keepReview(older.id, reviewOf([-1], [-2, -4]));
  expect(await loss()).toBeNull();
  await history.keepReview(older.id, reviewOf([-1], [-2, -4], [-3]));
  expect(await loss()).toEqual({ version: 1, points: 4, deals: 2 });
});

it('adds nothing from a file whose last match is damaged', async () => {
  const history = newTab();
  const file = new Blob([historyText([older, { ...newer, seat: 9 }])]);
  expect(await load(history, file)).toMatchObject({ fault: { match: 2 } });
  expect(await idsIn(history)).toEqual([]);
});

it('adds nothing when the storage fills up halfway', async () => {
  const history = newTab();
  fillStorageAfter(3);
  expect(await load(history, BOTH)).toEqual({ fault: { code: 'not-stored' } });
  expect(await idsIn(history)).toEqual([]);
});

it('holds a match that the storage refuses, exports it, and stores it once there is room', async () => {
  const history = newTab();
  const full = fillStorageAfter(0);
  await history.keep(older);
  expect(await history.list()).toMatchObject({ keeping: 'refused', entries: [{ id: older.id }] });
  expect(await (await history.export(asFile))[0].text()).toContain(older.id);
  full.mockRestore();
  expect((await history.list()).keeping).toBe('kept');
  expect(await idsIn(newTab())).toEqual([older.id]);
});

it('makes no copy that lacks the stored matches, if they cannot be read just now', async () => {
  const archive = indexedDbArchive();
  const history = new HistoryService(archive);
  await history.keep(older);
  await history.list();
  vi.spyOn(archive, 'entries').mockRejectedValue(new DOMException('Lost', 'UnknownError'));
  await expect(history.export(asFile)).rejects.toThrow('Lost');
});

it('makes a copy of what it holds where the storage has never answered', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const history = newTab();
  await history.keep(older);
  const [file] = await history.export(asFile);
  clearBrowser();
  expect(await load(newTab(), file)).toEqual({ added: 1, had: 0 });
});

it('takes in no match that would make its copies unreadable', async () => {
  const history = newTab();
  // The longest name of an online table, which has doubled in being normalised.
  const players = older.terms.players.with(1, { name: cleanName('\u0958'.repeat(60)), bot: null });
  await history.keep({ ...older, terms: { ...older.terms, players, online: true } });
  await expect(history.keep({ ...newer, seat: 1 })).rejects.toThrow('bad-field');
  const [file] = await history.export(asFile);
  clearBrowser();
  expect(await load(newTab(), file)).toEqual({ added: 1, had: 0 });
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
  await load(history, BOTH);
  await history.keepReview(older.id, reviewOf([-1]));
  expect(await history.remove(older.id)).toBe(true);
  expect(await history.lacking([older.id, newer.id])).toEqual([older.id]);
  expect(await history.read(older.id)).toEqual({ keeping: 'kept' });
});
