// WebKit keeps a page that is left in its back/forward cache, frozen with its workers.
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { cutPauses, LEGAL } from '../browser/testing/player.ts';
import { launch, WEBKIT } from './testing/browsers.ts';
import { cardGone, cardsIn, move, nextPrompt, tableOf } from './testing/player.ts';
import { startWatchedServer } from './testing/watched.ts';

/** Runs in the page. The bots are making their first moves when it returns. */
function startMatch() {
  document.querySelector('[aria-label="Play now: Sprøyte"]').click();
  return new Promise((resolve) => {
    const look = () => document.querySelector('.hand-card, .notice') && resolve();
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
}

/** Runs in the page, which is gone before the bots have answered. */
function playAndLeave(card) {
  document.querySelector(`.hand-card[data-card="${card}"]`).click();
  window.lastPlayed = card;
  setTimeout(() => location.assign('/'));
}

describe.runIf(WEBKIT.isInstalled)('a page that is left in mid-write', () => {
  let server = null;
  let page = null;
  beforeAll(async () => {
    server = await startWatchedServer();
    page = await launch(WEBKIT);
    await page.visit(server.url);
  });
  afterEach(async () => expect(await page.problems()).toEqual([]));
  afterAll(() => Promise.all([page?.close(), server?.stop()]));

  async function openHome() {
    await page.open(server.url);
    await page.see('main[data-ready="true"]');
  }

  it('does not keep the next pages from storing their matches', async () => {
    for (let round = 0; round < 15; round++) {
      await openHome();
      await page.run(startMatch);
      expect(await page.texts('.table > .notice')).toEqual([]);
    }
    await openHome();
    await page.see('.open-matches', 'Sprøyte');
  });

  it('plays on when it comes back, and has lost no move', async () => {
    await openHome();
    await page.run(startMatch);
    await page.run(cutPauses);
    while ((await nextPrompt(page)) !== 'play') await move(page);

    let returns = 0;
    for (let round = 0; round < 9; round++) {
      await nextPrompt(page);
      const [card] = await cardsIn(page, LEGAL);
      await page.run(playAndLeave, card);
      await page.see('.open-matches', 'Sprøyte');
      await page.back();
      await page.see('.hand-card');
      // Now and then WebKit does not keep the page, and loads it anew.
      if (!(await page.run(() => window.lastPlayed))) continue;
      await cardGone(page, card);
      returns++;
    }
    expect(returns).toBeGreaterThan(0);
    const before = await tableOf(page);
    await page.reload();
    expect(await tableOf(page)).toEqual(before);
  });
});
