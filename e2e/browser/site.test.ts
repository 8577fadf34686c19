import { afterAll, beforeAll, expect, it } from 'vitest';
import { CACHING, PHONE } from './testing/app.ts';
import { startHost } from './testing/host.ts';
import { playMoves, playNow, tableOf } from './testing/player.ts';
import { runningApp } from './testing/suite.ts';

const app = runningApp();
let host = null;

beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host?.stop());

it('plays in a subfolder, through a reload and offline', async () => {
  const { context, page } = await app.visit({ ...PHONE, ...CACHING }, host.url);
  await playNow(page, 'Hearts');
  await playMoves(page, 2);
  const before = await tableOf(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  expect(await tableOf(page)).toEqual(before);
  expect(host.missed).toEqual([]);
});
