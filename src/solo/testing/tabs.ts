import { vi } from 'vitest';
import { seededRandom } from '../../cards/random.ts';
import { soloMatchesIn } from '../../history/kept.ts';
import { firstChoice, seededBots, termsOf } from '../../table/testing/tables.ts';
import { bundleOf } from '../../web/platform/storage/bundles.ts';
import { indexedDbArchive } from '../../web/platform/workers/archive.ts';
import { indexedDbMatches } from '../../web/platform/workers/match-store.ts';
import { SoloService } from '../service.ts';

export const FAST = { interval: 1, timeout: 20_000 };

export function openTab(seed, store = indexedDbMatches(), think = seededBots(seed)) {
  const pastMatches = (...wanted) => soloMatchesIn(indexedDbArchive(), ...wanted);
  const host = { store, pastMatches, bundleOf, random: seededRandom(seed), think };
  const service = new SoloService({ ...host, now: () => seed, tellTabs() {}, report() {} });
  const tab = {
    service,
    news: null,
    join: (id) => service.join(id, (news) => (tab.news = news)),
    settle: () => vi.waitUntil(() => tab.news.snapshot?.turn ?? tab.news.snapshot?.winners, FAST),
    async sitAt(id) {
      tab.news = null;
      await tab.join(id);
      await vi.waitUntil(() => tab.news, FAST);
      await tab.settle();
      return id;
    },
    start: (terms = termsOf('sproyte', { rules: { rounds: 1 } })) =>
      tab.sitAt(service.create(terms)),
    async finish() {
      while (!tab.news.snapshot.winners) await tab.move();
    },
    async move() {
      const { decision, turn } = tab.news.snapshot;
      const accepted = await service.act(decision, firstChoice(turn));
      await tab.settle();
      return accepted;
    },
  };
  return tab;
}
