import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { indexedDbMatches } from '../workers/match-store.ts';
import { lazyDatabase } from './database.ts';
import { endWorker, isPageHere } from './presence.ts';

vi.mock('./presence.ts', async (original) => ({ ...(await original()), endWorker: vi.fn() }));

const newDatabase = () => lazyDatabase('test', 1, (made) => void made.createObjectStore('counts'));
const countIn = (database) => database.read((all) => all.store.get('count'));

async function addOne(change) {
  const count = (await change.store.get('count')) ?? 0;
  await change.store.put(count + 1, 'count');
  return count + 1;
}

/** Another tab keeps a transaction open. Returns a way to end it. */
async function holdDatabase() {
  const { store, done } = (await openDB('test')).transaction('counts', 'readwrite');
  let isHeld = true;
  void (async () => {
    while (isHeld) await store.get('count');
  })();
  return () => {
    isHeld = false;
    return done;
  };
}

const untilWaiting = () => new Promise(setImmediate);

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});
afterEach(() => vi.useRealTimers());

describe('a page that is left', () => {
  it('ends its worker if that may be creating the database, and not later', async () => {
    const leaveAndReturn = () => [false, true].map((isHere) => isPageHere.set(isHere));
    const database = newDatabase();
    for (const round of [1, 2]) {
      const opening = vi.spyOn(indexedDB, 'open').mockClear();
      const written = database.write(addOne);
      while (opening.mock.calls.length === 0) await Promise.resolve();
      leaveAndReturn();
      expect(endWorker).toHaveBeenCalledOnce();
      expect(await written).toBe(round);
      leaveAndReturn();
    }
  });

  it('lets go in mid-write, and on its return stores each change once and in order', async () => {
    const database = newDatabase();
    let hasLeft = false;
    const first = database.write(async (change) => {
      const count = await addOne(change);
      if (!hasLeft) isPageHere.set(false);
      hasLeft = true;
      return count;
    });
    const second = database.write(addOne);
    await vi.waitUntil(() => hasLeft);

    const nextPage = await openDB('test');
    expect(await nextPage.get('counts', 'count')).toBeUndefined();
    await nextPage.put('counts', 10, 'count');
    isPageHere.set(true);
    expect([await first, await second, await countIn(database)]).toEqual([11, 12, 12]);
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8])('stores once when left after %i steps', async (steps) => {
    const database = newDatabase();
    const written = database.write(addOne);
    for (let step = 0; step < steps; step++) await untilWaiting();
    isPageHere.set(false);
    await untilWaiting();
    isPageHere.set(true);
    expect([await written, await countIn(database)]).toEqual([1, 1]);
  });
});

describe('the time limit', () => {
  it('fails a write that cannot begin, which then never lands', async () => {
    const database = newDatabase();
    await database.write(addOne);
    const release = await holdDatabase();
    const written = database.write(addOne);
    await untilWaiting();
    vi.advanceTimersByTime(5000);
    await expect(written).rejects.toThrow('Storage does not answer');
    // No time passes here: the calls that follow do not wait all over again.
    await expect(countIn(database)).rejects.toThrow('Storage does not answer');

    await release();
    expect(await vi.waitFor(() => countIn(database))).toBe(1);
  });

  it('undoes a write that falls silent', async () => {
    const database = newDatabase();
    const written = database.write(async (change) => {
      await addOne(change);
      vi.advanceTimersByTime(60_000);
      await addOne(change);
    });
    await expect(written).rejects.toThrow('Storage does not answer');
    expect(await vi.waitFor(() => countIn(database))).toBeUndefined();
  });

  it('spares a write of ten minutes that gets answers, and the call behind it', async () => {
    const database = newDatabase();
    const written = database.write(async (change) => {
      for (let step = 0; step < 20; step++) {
        await addOne(change);
        vi.advanceTimersByTime(30_000);
      }
    });
    expect(await Promise.all([written, countIn(database)])).toEqual([undefined, 20]);
  });

  it('does not keep a match from being saved after a write that landed late', async () => {
    const store = indexedDbMatches();
    const matchOf = (...events) => ({ id: 'a', status: 'open', events });
    await store.write(matchOf('deal', 'mine'), 0);
    expect(await store.write(matchOf('deal', 'other', 'next'), 1)).toEqual(matchOf('deal', 'mine'));
    expect(await store.write(matchOf('deal', 'mine', 'next'), 1)).toBeNull();
    expect(await store.read('a')).toEqual(matchOf('deal', 'mine', 'next'));
  });
});

it('stores nothing of a write that throws', async () => {
  const database = newDatabase();
  const written = database.write(async (change) => {
    await addOne(change);
    throw new Error('Refused');
  });
  await expect(written).rejects.toThrow('Refused');
  expect(await countIn(database)).toBeUndefined();
});
