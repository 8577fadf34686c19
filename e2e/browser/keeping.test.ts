import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { CACHING, DESKTOP, PHONE, QUICK, startServer, untilCached } from './testing/app.ts';
import { handOf, playDeal, playMoves, playNow, scoreRows, tableOf } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

/** A server on a copy of the build, which the test may change or stop. */
async function ownServer() {
  const folder = mkdtempSync(join(tmpdir(), 'stikk-'));
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const server = await startServer(join(folder, 'dist/cli.js'));
  onTestFinished(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  return { ...server, web: join(folder, 'dist/web') };
}

/** A later version, in which a script that the open tab has yet to load no longer exists. */
function publishWithoutChart(web) {
  const chart = readdirSync(join(web, 'assets')).find((name) => /^LineChart.*js$/.test(name));
  const worker = readFileSync(join(web, 'sw.js'), 'utf8');
  for (const ending of ['', '.br', '.gz']) {
    rmSync(join(web, `sw.js${ending}`));
    rmSync(join(web, 'assets', chart + ending), { force: true });
  }
  writeFileSync(join(web, 'sw.js'), worker.replace(`assets/${chart}`, 'icon-192.png?new'));
}

it('survives a reload in mid-deal, and a closed tab', async () => {
  const { context, page } = await app.visit(PHONE);
  await playNow(page, 'Hearts');
  await playMoves(page, 3);
  const before = await tableOf(page);
  await page.reload();
  expect(await tableOf(page)).toEqual(before);

  await page.close();
  const later = await context.newPage();
  await later.goto('/');
  await later.getByRole('link', { name: 'Continue: Hearts' }).click();
  expect(await tableOf(later)).toEqual(before);

  const address = later.url();
  await later.goBack();
  await later.getByRole('button', { name: 'Delete match' }).click();
  await later.getByRole('dialog').getByRole('button', { name: 'Delete match' }).click();
  await later.getByText('Continue a match').waitFor({ state: 'hidden' });
  await later.goto(address);
  await expectText(later.getByRole('heading'), 'The match is not here');
});

it('keeps two tabs on one match in step', async () => {
  const { context, page } = await app.visit(DESKTOP);
  await playNow(page, 'Sprøyte');
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [mover, watcher] of [
    [page, other],
    [other, page],
    [page, other],
  ]) {
    await playMoves(mover, 1);
    await expect.poll(() => tableOf(watcher)).toEqual(await tableOf(mover));
  }
  await other.reload();
  expect(await tableOf(other)).toEqual(await tableOf(page));
});

it('plays on when storage is full, and says so', async () => {
  const { context, page } = await app.visit(PHONE);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: app.server.url, quotaSize: 1 });
  await page.reload();
  await playNow(page, 'Sprøyte');
  await playMoves(page, 2);
  await expectText(page.locator('.notice'), 'cannot save the match');
  expect(await handOf(page)).toHaveLength(11);
});

it('plays a match offline after the first visit, expert and chart included', async () => {
  const server = await ownServer();
  const settings = { ...QUICK, level: 'expert' };
  const { context, page } = await app.visit({ ...PHONE, ...CACHING, settings }, server.url);
  await untilCached(page);
  const inWorker = (work) => page.workers().at(-1).evaluate(work);
  const weightsLoaded = () =>
    performance
      .getEntriesByType('resource')
      .filter(({ name, responseStatus }) => name.includes('weights') && responseStatus === 200)
      .length;
  expect(await inWorker(weightsLoaded)).toBe(0);
  await server.stop();
  await context.setOffline(true);
  await page.goto('/rules/hearts');
  await playNow(page, 'Hearts');
  await playDeal(page);
  await page.locator('.chart svg').first().waitFor();
  await expectText(page.getByRole('dialog').getByRole('heading'), ' win');
  expect(await inWorker(weightsLoaded)).toBe(1);
});

it('is installable', async () => {
  const { context, page } = await app.visit({ ...PHONE, ...CACHING });
  await untilCached(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Test browsers are always private ones.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

it('takes a new version when asked, and leaves a match in another tab alone', async () => {
  const server = await ownServer();
  const { context, page, problems } = await app.visit({ ...DESKTOP, ...CACHING }, server.url);
  await untilCached(page);
  await page.reload();
  await playNow(page, 'Hearts');
  await playMoves(page, 2);
  await page.evaluate(() => (window.neverReloaded = true));

  publishWithoutChart(server.web);
  const home = await context.newPage();
  await home.goto('/');
  await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const reloaded = home.waitForEvent('load');
  await home.getByRole('button', { name: 'Update' }).click();
  await reloaded;

  await playMoves(page, 1);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await home.getByRole('link', { name: 'Continue: Hearts' }).click();
  expect(await tableOf(home)).toEqual(await tableOf(page));
  await home.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  await playDeal(page);
  await expect.poll(() => problems.join()).toContain('LineChart');
  expect(await scoreRows(page)).toHaveLength(2);
  await page.waitForLoadState('networkidle');
  problems.length = 0;
});

it('needs under 130 kB of gzipped script for the first screen', async () => {
  const { context, page } = await app.visit(PHONE);
  const scripts = new Set();
  context.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.reload({ waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Play now: Hearts' }).waitFor();

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).text()).length;
  expect([...scripts].join()).toMatch(/index.*worker/);
  expect(bytes).toBeLessThan(130_000);
});
