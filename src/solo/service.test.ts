import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { firstChoice, seededBots, termsOf } from '../table/testing/tables.ts';
import { indexedDbMatches } from '../web/platform/workers/match-store.ts';
import storedAtVersionOne from './testing/match-version-1.json';
import { FAST, openTab } from './testing/tabs.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

function fillable(store) {
  const faulty = {
    ...store,
    full: false,
    write: (...args) => (faulty.full ? Promise.reject(new Error('quota')) : store.write(...args)),
  };
  return faulty;
}

describe('solo matches', () => {
  it('go on in a new tab where they were left', async () => {
    const first = openTab(1);
    const id = await first.start();
    await first.move();
    const second = openTab(2);
    await second.join(id);
    expect(second.news).toEqual(first.news);
    expect(await second.service.listOpen()).toMatchObject([{ id, dealIndex: 0 }]);
  });

  it('are dealt after a reload that came before the first deal', async () => {
    const id = openTab(1).service.create(termsOf('hearts'));
    const reloaded = openTab(2);
    await vi.waitFor(async () => expect(await reloaded.service.listOpen()).toMatchObject([{ id }]));
    await reloaded.sitAt(id);
    expect(await reloaded.move()).toBe(true);
  });

  it('refuse the move of a tab that has fallen behind, and bring it up to date', async () => {
    const [first, second] = [openTab(1), openTab(2)];
    await second.join(await first.start());
    await first.move();
    expect(await second.move()).toBe(false);
    expect(second.news).toEqual(first.news);
  });

  it('go on while storage is full, say so, and are stored whole when it is not', async () => {
    const store = fillable(indexedDbMatches());
    const tab = openTab(1, store);
    const id = await tab.start();
    store.full = true;
    expect(await tab.move()).toBe(true);
    expect(tab.news.saved).toBe(false);
    store.full = false;
    await tab.move();
    expect(tab.news.saved).toBe(true);
    const later = openTab(2);
    await later.join(id);
    expect(later.news).toEqual(tab.news);
  });

  it('never overwrite what another tab stored while this one could not', async () => {
    const store = fillable(indexedDbMatches());
    const [stranded, other] = [openTab(1, store), openTab(2)];
    const id = await stranded.start();
    await other.join(id);
    store.full = true;
    await stranded.move();
    await other.move();
    const stored = await store.read(id);
    store.full = false;
    await stranded.move();
    expect(stranded.news.saved).toBe(false);
    expect(await store.read(id)).toEqual(stored);
  });

  it('can be played and continued when the browser has no storage at all', async () => {
    globalThis.indexedDB = undefined;
    const tab = openTab(1);
    const id = await tab.start();
    expect(tab.news.saved).toBe(false);
    expect(await tab.service.listOpen()).toMatchObject([{ id }]);
  });

  it('are stored as shown, however often one tab joins while the bots play', async () => {
    const tab = openTab(1);
    const id = tab.service.create(termsOf('hearts'));
    await Promise.all([tab.join(id), tab.join(id)]);
    await vi.waitUntil(() => tab.news, FAST);
    for (let moves = 0; moves < 5; moves++) {
      await tab.settle();
      const { decision, turn } = tab.news.snapshot;
      await Promise.all([tab.service.act(decision, firstChoice(turn)), tab.join(id)]);
      await tab.service.wake(id);
    }
    const later = openTab(2);
    await later.join(id);
    expect(later.news).toEqual(tab.news);
  });

  it('stay deleted although a bot was still to move', async () => {
    const store = indexedDbMatches();
    const think = vi.fn(seededBots(1));
    const tab = openTab(1, store, think);
    const id = await tab.start(termsOf('hearts'));
    while (tab.news.snapshot.view.plays.length % 4 === 3 || tab.news.snapshot.turn.ask === 'pass')
      await tab.move();

    let answer = null;
    think.mockImplementationOnce(
      (_level, request) => new Promise((resolve) => (answer = () => resolve(firstChoice(request)))),
    );
    const { decision, turn } = tab.news.snapshot;
    await tab.service.act(decision, firstChoice(turn));
    await vi.waitUntil(() => answer, FAST);
    const removal = tab.service.remove(id);
    // A read waits for any deletion that was asked for before it.
    await store.read(id);
    answer();
    await removal;
    await vi.waitUntil(() => tab.news.snapshot.decision > decision && tab.news.snapshot.turn, FAST);
    expect(await store.read(id)).toBeUndefined();
  });

  it('are saved after all when storage opens at a later try', async () => {
    const working = globalThis.indexedDB;
    await openDB('stikk', 99).then((database) => database.close());
    const tab = openTab(1);
    await tab.start();
    expect(tab.news.saved).toBe(false);
    working.deleteDatabase('stikk');
    await tab.move();
    expect(tab.news.saved).toBe(true);
  });

  it('open at the last score sheet until the person has moved in the new deal', async () => {
    const tab = openTab(1);
    const id = await tab.start();
    while (tab.news.snapshot.dealIndex === 0) await tab.move();
    const firstShown = async () => {
      const shown = [];
      await openTab(2).service.join(id, (news) => shown.push(news.snapshot));
      return shown[0];
    };
    expect(await firstShown()).toMatchObject({ dealIndex: 0, view: { hand: [] } });
    await tab.move();
    expect(await firstShown()).toMatchObject({ dealIndex: 1 });
  });

  it('that were only looked at do not pile up', async () => {
    const played = openTab(1);
    const ids = [await played.start(), await openTab(2).start(), await openTab(3).start()];
    await played.move();
    expect((await played.service.listOpen()).map(({ id }) => id)).toEqual([ids[2], ids[0]]);
  });

  it('leave the list when finished, but are kept', async () => {
    const tab = openTab(1);
    const id = await tab.start();
    while (!tab.news.snapshot.winners) await tab.move();
    expect(await tab.service.listOpen()).toEqual([]);
    expect((await indexedDbMatches().read(id)).status).toBe('finished');
  });

  it('open as stored in version 1', async () => {
    for (const { match, totals, hand } of storedAtVersionOne) {
      await indexedDbMatches().write(match, 0);
      const tab = openTab(1);
      await tab.join(match.id);
      expect(tab.news.snapshot).toMatchObject({ totals, view: { hand }, assisted: true });
    }
  });

  it.each([
    ['newer-match', { version: 2 }],
    ['damaged-match', { events: [{ type: 'undo', seat: 0 }] }],
    ['damaged-match', { events: [{ type: 'shrug' }] }],
  ])('report a %s and leave it untouched', async (problem, change) => {
    const match = { ...storedAtVersionOne[0].match, ...change };
    const store = indexedDbMatches();
    await store.write(match, 0);
    const tab = openTab(1);
    await tab.join(match.id);
    expect(tab.news).toEqual({ problem });
    expect(await tab.service.listOpen()).toEqual([]);
    expect(await store.read(match.id)).toEqual(match);
  });
});
