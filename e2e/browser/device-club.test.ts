import { afterAll, beforeAll, expect, it } from 'vitest';
import { PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { click, inDialog } from './testing/club.ts';
import { startHost } from './testing/host.ts';
import { enterDeal, FOUR, press } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
let host = null;

beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host?.stop());

it('keeps a club among plain files, takes a pad offline, and moves to a server', async () => {
  const { context, page } = await app.visit(PHONE, `${host.url}?at=clubs`);
  await page.getByLabel('The club’s name').fill('Torsdag');
  await click(page, 'Start a club');
  await expectText(page.locator('main'), 'This club is kept only on this device.');
  expect(await page.getByRole('link', { name: 'Play with friends' }).count()).toBe(0);
  const address = page.url();

  await click(page, 'Score pad', 'link');
  for (const [seat, name] of FOUR.entries()) {
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name);
  }
  await press(page, 'Start the match');
  await enterDeal(page, [0, 9, 1], 'queen', 'Carl');
  await click(page, 'End now');
  await inDialog(page, 'End');
  // This visitor caches nothing, and the chart is fetched when it is first shown.
  await page.locator('.chart > div > svg').waitFor();
  await context.setOffline(true);
  await click(page, 'Send to Torsdag');
  await expectText(page.locator('.sending'), 'The match was sent to Torsdag.');
  await context.setOffline(false);

  await page.goto(address);
  await expectText(page.locator('main'), 'It has changes that are not in a saved copy.');
  await click(page, 'Manage', 'link');
  await expectAccessible(page);
  await page.getByLabel('The address of a Stikk server').fill(app.server.url);
  await click(page, 'Move the club');
  await page.getByLabel('Editing link', { exact: true }).waitFor();
  await expectNoSidewaysScroll(page);
  await click(page, 'Open the club', 'link');
  await click(page, 'Changes', 'link');
  expect(page.url()).toContain(app.server.url);
  await expectText(page.locator('.lines'), 'Anna (Hearts');
  expect(host.missed).toEqual([]);
});
