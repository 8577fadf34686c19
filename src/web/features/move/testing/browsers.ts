// Several browsers in one test. It must import ./globals.ts first, and mock the services.
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { HistoryService } from '../../../../history/service.ts';
import { MatchMover } from '../../../../move/matches.ts';
import { openTab } from '../../../../solo/testing/tabs.ts';
import { bundleOf } from '../../../platform/storage/bundles.ts';
import { isPageHere } from '../../../platform/storage/presence.ts';
import { stubStorage } from '../../../platform/testing/storage.ts';
import { indexedDbArchive } from '../../../platform/workers/archive.ts';
import { indexedDbMatches } from '../../../platform/workers/match-store.ts';
import { movingWith } from '../../../platform/workers/moving.ts';
import { loadFile } from '../loading.ts';
import { makeFile } from '../saving.ts';
import { workers } from './services.ts';

export const SERVER = 'https://stikk.example';

/** The stores listen to this one. */
const page = window;

/** `server` is null for plain files. A browser is in use from when it is made or last used. */
export function newBrowser({ seed = 1, server = SERVER, stored = {} } = {}) {
  const storage = stubStorage(stored);
  const databases = new IDBFactory();
  const [store, archive] = [indexedDbMatches(), indexedDbArchive()];
  const history = new HistoryService(archive);
  Object.assign(history, movingWith(new MatchMover(store, archive, history)));
  const tab = openTab(seed, store);

  const browser = {
    ...{ storage, store, archive, history, tab },
    use() {
      // Closes every database, so that each is opened anew in this browser.
      isPageHere.set(false);
      isPageHere.set(true);
      vi.stubGlobal('window', page);
      vi.stubGlobal('localStorage', storage);
      vi.stubGlobal('indexedDB', databases);
      vi.stubGlobal('navigator', {});
      vi.stubGlobal('location', { origin: server ?? 'https://host.example', hash: '' });
      vi.stubGlobal('document', { documentElement: { hasAttribute: () => server !== null } });
      Object.assign(workers, { solo: tab.service, history });
      page.dispatchEvent(Object.assign(new Event('storage'), { key: null }));
      return browser;
    },
    async save() {
      browser.use();
      return (await makeFile(() => {})).file;
    },
    /** The fault, or how many things met each fate. */
    async load(file) {
      browser.use();
      const loaded = await loadFile(file, () => {});
      if (loaded.fault) return loaded;
      const counts = {};
      for (const { thing, fate } of loaded.verdicts) {
        counts[`${thing} ${fate}`] = (counts[`${thing} ${fate}`] ?? 0) + 1;
      }
      return counts;
    },
  };
  return browser.use();
}

/** A file with just these items, by part. */
export async function fileOf(items, server = SERVER) {
  const parts = {};
  for (const [name, list] of Object.entries(items)) parts[name] = [await bundleOf(list)];
  return new Blob([JSON.stringify({ format: 'stikk-move', version: 1, server, parts })]);
}
