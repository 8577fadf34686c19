import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { manyResults, won } from '../../../../server/testing/client.ts';
import SAMPLE from './testing/stored-version-1.json' with { type: 'json' };
import { ID, openTab, tabWithClub } from './testing/tabs.ts';

const DAY = '2020-02-02';
afterEach(() => vi.restoreAllMocks());

it('neither loses nor doubles a change when two tabs race', async () => {
  const one = await tabWithClub();
  const other = await openTab({ storage: one.storage });
  const names = [...'ABCDEF'];
  await Promise.all(
    names.flatMap((name, index) => [
      [one, other][index % 2].add(won(DAY, name)),
      [other, one][index % 2].change({ id: 'pad', type: 'add', result: won(DAY, 'Pad') }),
    ]),
  );
  expect((await one.winners()).sort()).toEqual([...names, 'Pad']);

  const edit = (name) => ({ type: 'edit', entry: 1, revision: 1, result: won(DAY, name) });
  const replies = await Promise.all([one.send(edit('X')), other.send(edit('Y'))]);
  expect(replies.map(({ failure }) => failure).sort()).toEqual(['conflict', undefined]);
  expect(await other.read()).toEqual(await one.read());
});

it('says that storage is full, keeps nothing of the change, and takes it later', async () => {
  const tab = await tabWithClub();
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await tab.outbox.post('pad', tab.knownClub(ID), won(DAY, 'A'));
  const parcel = () => tab.outbox.parcels.read('pad').value;
  expect(parcel()).toMatchObject({ state: 'waiting', failure: 'device-full' });
  expect(await tab.read()).toMatchObject({ revision: 0, entries: [] });
  await tab.outbox.sendWaiting();
  expect([parcel().state, await tab.winners()]).toEqual(['sent', ['A']]);
});

it('makes no club where storage is refused', async () => {
  const open = () => {
    throw new DOMException('No', 'SecurityError');
  };
  const tab = await openTab({ storage: { open } });
  expect(await tab.createClub(ID, 'Klubben')).toEqual({ ok: false, failure: 'device-refused' });
  expect(tab.knownClubs.get()).toEqual([]);
});

it('does not bring back a club that another tab has deleted', async () => {
  const one = await tabWithClub();
  await one.add(won(DAY, 'A'));
  const other = await openTab({ storage: one.storage });
  await other.removeStored(ID);
  expect((await one.send({ type: 'add', result: won(DAY, 'B') })).failure).toBe('not-here');
  await other.createClub(ID, 'Anew');
  await other.add(won(DAY, 'C'));
  expect(await one.winners()).toEqual(['C']);
});

it('imports 50,000 results, opens them again, and undoes the import', async () => {
  const tab = await tabWithClub();
  await tab.change({ type: 'import', results: manyResults(50_000), revision: 0 });
  const later = await openTab({ storage: tab.storage });
  expect((await later.read()).entries).toHaveLength(50_000);
  expect(await later.change({ type: 'undo', change: 1 })).toEqual({ change: 2, count: 50_000 });
  expect(await tab.winners()).toEqual([]);
});

it('takes no details from a file that would seat one member twice', async () => {
  const tab = await tabWithClub();
  await tab.add(won(DAY, 'A'));
  await tab.change({ type: 'rename-player', from: 'A', to: 'Anna', merge: false });
  const results = [{ ...won(DAY, 'A'), players: ['A', 'Anna'] }];
  expect(await tab.change({ type: 'import', results })).toEqual({ change: null, count: 0 });
});

it('takes a former name beside its present one for two people, also of no results', async () => {
  const tab = await tabWithClub();
  await tab.add(won(DAY, 'A'));
  await tab.change({ type: 'rename-player', from: 'A', to: 'Anna', merge: false });
  await tab.change({ type: 'delete', entry: 1, revision: 2 });
  await tab.add({ ...won(DAY, 'A'), players: ['A', 'Anna'] });
  expect((await tab.read()).entries[0].result.players).toEqual(['A', 'Anna']);
});

it('asks for a copy only while it has changes that no copy holds', async () => {
  const tab = await tabWithClub();
  const needsCopy = () => tab.knownClub(ID).needsCopy;
  expect(needsCopy()).toBe(false);
  await tab.add(won(DAY, 'A'));
  const early = await tab.exportDeviceClubs();
  await tab.add(won(DAY, 'B'));
  await tab.markSaved(early);
  expect(needsCopy()).toBe(true);
  await tab.markSaved(await tab.exportDeviceClubs());
  await tab.change({ type: 'rename-club', from: 'Klubben', to: 'Klubben' });
  expect(needsCopy()).toBe(false);
});

async function storageWith(databases) {
  const storage = new IDBFactory();
  vi.stubGlobal('indexedDB', storage);
  for (const [name, stores] of Object.entries(databases)) {
    const upgrade = (database) => {
      for (const [store, { keyPath, rows }] of Object.entries(stores)) {
        const made = database.createObjectStore(store, { keyPath });
        for (const { key, value } of rows) void made.put(value, key);
      }
    };
    (await openDB(name, 1, { upgrade })).close();
  }
  return storage;
}

it('opens version 1 of a stored club, of its saved copy, and of a copy from a server', async () => {
  const tab = await openTab({ storage: await storageWith(SAMPLE.databases) });
  const { openCopy } = await import('./links.ts');
  expect(await tab.read()).toEqual(SAMPLE.club);
  expect(tab.knownClub(ID)).toMatchObject({ name: 'Torsdag', needsCopy: true });
  expect((await openCopy('served')).data).toEqual({ ...SAMPLE.club, canEdit: false });
  await tab.change({ type: 'undo', change: 4 });
  expect(await tab.winners()).toEqual(['Åse', 'Bo', 'Aase', 'Bo']);

  const other = await openTab();
  expect((await other.takeDeviceClub(SAMPLE.copy)).outcome).toBe('new');
  expect(await other.read()).toEqual(SAMPLE.club);
});
