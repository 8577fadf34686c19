import { describe, expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { nextPrompt, playDeal, playMoves, playNow } from './testing/player.ts';
import { runningApp } from './testing/suite.ts';

const app = runningApp();
const PAGES = [
  '/',
  '/settings',
  '/new/hearts',
  '/new/sproyte',
  '/rules/hearts',
  '/rules/sproyte',
  '/match/unknown',
  '/unknown',
];

async function open(page, path) {
  await page.goto(path);
  await page.locator('main').waitFor();
  await page.locator('h1').waitFor();
}

describe('axe finds no violation', () => {
  it('on the pages', async () => {
    const { page } = await app.visit(PHONE);
    await playNow(page, 'Hearts');
    for (const path of PAGES) {
      await open(page, path);
      await expectAccessible(page);
    }
  });

  it.each([
    ['Hearts', PHONE],
    ['Sprøyte', DESKTOP],
  ])('at the table of %s, in its dialogs, and after the deal', async (game, device) => {
    const { page } = await app.visit(device);
    await playNow(page, game);
    await nextPrompt(page);
    await expectAccessible(page);
    await playMoves(page, 2);
    await expectAccessible(page);
    for (const name of ['Scores', 'Rules', 'Settings', 'Last trick']) {
      await page.getByRole('button', { name }).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
    await playDeal(page);
    if (game === 'Hearts') await page.locator('.chart svg').first().waitFor();
    await expectAccessible(page);
  });
});

it('needs no sideways scrolling with text at 200 %', async () => {
  const { context, page } = await app.visit({ ...PHONE, locale: 'da' });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await page.getByRole('button', { name: 'Spil nu: Hjerterfri' }).click();
  await playMoves(page, 2);
  await expectNoSidewaysScroll(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  for (const path of PAGES) {
    await open(page, path);
    await expectNoSidewaysScroll(page);
  }
});
