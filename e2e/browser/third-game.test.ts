import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { thirdGamePlugin } from '../third-game/plugin.ts';
import { PHONE, QUICK } from './testing/app.ts';
import { playDeal, scoreRows } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const outDir = mkdtempSync(join(tmpdir(), 'stikk-third-game-'));
let site = null;

beforeAll(async () => {
  const settings = { build: { outDir }, logLevel: 'error' };
  const plugins = () => [thirdGamePlugin()];
  await build({ ...settings, plugins: plugins(), worker: { plugins } });
  site = await preview({ ...settings, preview: { port: 0, host: '127.0.0.1' } });
}, 240_000);

afterAll(async () => {
  await site?.close();
  rmSync(outDir, { recursive: true });
});

it('plays a game that has only joined the lists, and offers nothing that it lacks', async () => {
  const url = new URL(site.resolvedUrls.local[0]).origin;
  const { page } = await app.visit({ ...PHONE, settings: { ...QUICK, level: 'expert' } }, url);
  const tile = page.locator('.game-tile', { hasText: 'Two-hand whist' });
  await expectText(tile, 'Level: Hard');
  await expect.poll(() => tile.getByRole('link').allTextContents()).toEqual(['Rules', 'Set up']);

  await tile.getByRole('button').click();
  await expectText(page.locator('.facts'), 'Trumps');
  expect(await page.getByRole('button', { name: 'Hint' }).count()).toBe(0);
  await playDeal(page);
  await page.getByRole('button', { name: 'Next deal' }).click();
  await playDeal(page);
  expect((await scoreRows(page)).map(([own, others]) => own + others)).toEqual([5, 5, 10]);

  await page.getByRole('link', { name: 'Review the match' }).click();
  await page.getByRole('link', { name: 'Deal 2: replay' }).click();
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByLabel('Link to the deal', { exact: true }).inputValue();
  const friend = (await app.visit(PHONE, url)).page;
  await friend.goto(link);
  await expectText(friend.locator('h1'), 'Two-hand whist');
  expect(await friend.locator('.replay-hand [data-card]').count()).toBe(10);

  // The app as it is shipped lacks the game, and says so.
  await friend.goto(`${app.server.url}/deal${new URL(link).hash}`);
  await expectText(friend.locator('main'), 'made by a newer Stikk');

  await page.goto('/?at=pad');
  await page.getByRole('radio', { name: 'Sprøyte' }).waitFor({ state: 'attached' });
  expect(await page.getByRole('radio', { name: 'Two-hand whist' }).count()).toBe(0);
});
