// WebKit calls off the scripts that a page is fetching when it is left, and keeps the page.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { startHost } from '../browser/testing/host.ts';
import { launch, WEBKIT } from './testing/browsers.ts';
import { move, nextPrompt, playNow } from './testing/player.ts';
import { PATIENCE } from './testing/processes.ts';

/** Runs in the page. The mark is gone once the page has been loaded anew. */
function leave() {
  window.wasLeft = true;
  setTimeout(() => location.assign('/icon-192.png'));
}

describe.runIf(WEBKIT.isInstalled)('a page that is left while it fetches a script', () => {
  let host = null;
  let page = null;
  beforeEach(async () => {
    host = await startHost(['/']);
    // The service worker would ask for the script too, or answer for it.
    rmSync(join(host.root, 'sw.js'));
    page = await launch(WEBKIT);
  });
  afterEach(() => Promise.all([page?.close(), host?.stop()]));

  async function leaveAndReturn(hold) {
    await vi.waitUntil(hold.timesAsked, PATIENCE);
    await page.run(leave);
    await page.until(() => document.contentType === 'image/png');
    const askedBefore = hold.timesAsked();
    hold.release();
    await page.back();
    await page.until(() => document.contentType === 'text/html' && !window.wasLeft);
    await vi.waitUntil(() => hold.timesAsked() > askedBefore, PATIENCE);
  }

  async function playACard() {
    while ((await move(page)) !== 'play');
    expect(await nextPrompt(page)).toBe('play');
  }

  it('can start a match when it comes back', async () => {
    const hold = host.holdBack(/solo\.worker/);
    await page.visit(host.url);
    await leaveAndReturn(hold);
    await playNow(page, 'Hearts');
    await playACard();
  });

  it('shows the screen that it was fetching', async () => {
    const hold = host.holdBack(/SettingsScreen/);
    await page.visit(host.url);
    await page.see('main[data-ready="true"]');
    await page.run(() => document.querySelector('.home-head a').click());
    await leaveAndReturn(hold);
    await page.see('h1', 'Settings');
  });

  it('plays on, though the bots had not come', async () => {
    const hold = host.holdBack(/\/list-/);
    await page.visit(host.url);
    await playNow(page, 'Hearts');
    await leaveAndReturn(hold);
    await playACard();
  });

  it('fetches the expert when it comes back, and does not leave its seat to `hard`', async () => {
    await page.visit(host.url, { level: 'expert' });
    const hold = host.holdBack(/\/weights-/);
    await playNow(page, 'Hearts');
    await move(page);
    await leaveAndReturn(hold);
    await playACard();
  });
});
