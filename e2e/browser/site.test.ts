import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { CACHING, PHONE } from './testing/app.ts';
import { startHost } from './testing/host.ts';
import { playDeal, playMoves, playNow, tableOf } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const READY = 'Stikk is ready for use without a connection.';

async function ownHost(folders, missingStatus) {
  const host = await startHost(folders, missingStatus);
  onTestFinished(host.stop);
  return host;
}

it('plays, coaches and shares from a subfolder, through Back, a reload and no connection', async () => {
  const host = await ownHost();
  const { context, page } = await app.visit({ ...PHONE, ...CACHING }, host.url);
  await page.getByText(READY).waitFor();
  await page.getByText('That needs a Stikk server.').waitFor();
  expect(await page.getByRole('link', { name: 'Play with friends' }).count()).toBe(0);
  const browser = await context.newCDPSession(page);
  const { manifest } = await browser.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([host.url, host.url]);

  await context.setOffline(true);
  await playNow(page, 'Sprøyte');
  await playMoves(page, 2);
  const before = await tableOf(page);
  await page.reload();
  expect(await tableOf(page)).toEqual(before);
  await page.goBack();
  await page.getByRole('link', { name: 'Continue: Sprøyte' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: /suggested/ }).waitFor();
  await playDeal(page);
  await page.getByRole('link', { name: 'Review the deals so far' }).click();
  await page.getByRole('link', { name: 'Deal 1: replay' }).click();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByText('Others cannot open this link').waitFor();
  const link = await page.getByLabel('Link to the deal', { exact: true }).inputValue();
  expect(link).toContain(`${host.url}?at=deal#`);

  const friend = (await app.visit(PHONE, host.url)).page;
  await friend.goto(link.replace('#', '%23'));
  await expectText(friend.locator('h1'), 'Sprøyte');
  await friend.goto('?at=table/abc');
  await expectText(friend.locator('h1'), 'Online play needs a server');
  expect(host.missed).toEqual([]);
});

it('leaves a second copy, and the other pages of the host, alone', async () => {
  const host = await ownHost(['/', '/clubs/']);
  writeFileSync(join(host.root, 'history.html'), '<h1>Our story</h1>');
  const { context, page } = await app.visit(
    { ...PHONE, ...CACHING, settings: { level: 'easy' } },
    host.url,
  );
  await page.getByText(READY).waitFor();
  await playNow(page, 'Hearts');
  await page.goto('/history.html');
  await expectText(page.locator('h1'), 'Our story');

  await page.goto('/clubs/');
  await page.getByText(READY).waitFor();
  await expectText(page.locator('.game-tile').first(), 'Level: Medium');
  await playNow(page, 'Sprøyte');

  await context.setOffline(true);
  for (const [folder, game] of Object.entries({ '/': 'Hearts', '/clubs/': 'Sprøyte' })) {
    await page.goto(folder);
    await page.getByRole('link', { name: `Continue: ${game}` }).waitFor();
    expect(await page.getByRole('button', { name: 'Show more' }).count()).toBe(0);
  }
});

it('offers a new version only once all of it has been uploaded', async () => {
  // Some hosts answer for a missing file with a page, as if all were well.
  const host = await ownHost(['/stikk/'], 200);
  const { page } = await app.visit({ ...PHONE, ...CACHING }, host.url);
  await page.getByText(READY).waitFor();
  const file = (name) => join(host.root, 'stikk', name);
  const edit = (name, change) =>
    writeFileSync(file(name), change(readFileSync(file(name), 'utf8')));
  const tryUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });

  const [chunk] = readFileSync(file('sw.js'), 'utf8').match(/assets\/MoveScreen-[\w-]+\.js/);
  const laterChunk = 'assets/MoveScreen-later.js';
  edit('sw.js', (text) => text.replace(chunk, laterChunk));
  expect(await tryUpdate(), 'without a script').toBe('redundant');
  writeFileSync(file(laterChunk), '');
  expect(await tryUpdate(), 'with an empty script').toBe('redundant');
  renameSync(file(chunk), file(laterChunk));

  const [script] = readFileSync(file('index.html'), 'utf8').match(/assets\/index-[\w-]+\.js/);
  const later = 'assets/index-later.js';
  renameSync(file(script), file(later));
  edit('sw.js', (text) => text.replace(script, later).replaceAll('"revision":"', '"revision":"2'));
  expect(await tryUpdate(), 'with the old page').toBe('redundant');

  edit('index.html', (text) => text.replace(script, later));
  expect(await tryUpdate()).toBe('installed');
  await page.getByRole('button', { name: 'Update' }).click();
  await page.locator(`script[src$="${later}"]`).waitFor({ state: 'attached' });
  await page.getByText(READY).waitFor();
});

it('gives the same folder as a zip, which says what to do when opened from a disk', async () => {
  const host = await ownHost(['/stikk/']);
  const { page, problems } = await app.visit({ ...PHONE, ...CACHING });
  await page.getByText(READY).waitFor();
  await page.getByRole('link', { name: 'Stikk on your club’s site' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download Stikk as a folder' }).click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['stikk/index.html', 'stikk/sw.js']));
  for (const [name, content] of Object.entries(files)) {
    expect(readFileSync(join(host.root, name)).equals(content), name).toBe(true);
  }

  expect(problems).toEqual([]);
  await page.goto(pathToFileURL(join(host.root, 'stikk/index.html')).href);
  await page.getByText('once the whole folder has been uploaded').waitFor();
  await page.waitForLoadState('networkidle');
  problems.length = 0;
});
