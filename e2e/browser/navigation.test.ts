import { expect, it } from 'vitest';
import { PHONE } from './testing/app.ts';
import { FOUR, startPad } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

it('shows every part on the first screen of a phone, in each language', async () => {
  const { page } = await app.visit({ ...PHONE, viewport: { width: 390, height: 844 } });
  for (const language of ['Dansk', 'Norsk', 'English']) {
    await page.getByLabel(language).check();
    await page.evaluate(() => window.scrollTo(0, 0));
    expect(await bottomOf(page.locator('.destinations')), language).toBeLessThan(844);
  }
});

it('leads home and up from the screens below a part, and back to an open pad', async () => {
  const { page } = await app.visit(PHONE);
  const trail = page.getByRole('navigation', { name: 'Stikk' }).getByRole('link');
  const expectTrail = (links) => expect.poll(() => trail.allTextContents()).toEqual(links);
  await page.goto('/club/example/files');
  await expectTrail(['Home', 'Clubs']);
  await trail.last().click();
  await expectTrail(['Home']);
  for (const path of ['/deal', '/review/unknown']) {
    await page.goto(path);
    await expectTrail(['Home', 'My history']);
  }

  await startPad(page, 'Hearts', FOUR);
  await expectTrail(['Home', 'Score pad']);
  await trail.first().click();
  await page.getByRole('link', { name: 'Continue: Hearts' }).click();
  await expectText(page.locator('.next-deal'), 'Deal 1');
});

it('keeps the tools clear of the game’s name, on a narrow phone and with large text', async () => {
  const { context, page } = await app.visit({ ...PHONE, locale: 'da' });
  const devtools = await context.newCDPSession(page);
  for (const [width, standard] of [
    [320, 16],
    [390, 32],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.goto('/learn/hearts');
    const head = await page.locator('.table-head').boundingBox();
    const tools = await page.locator('.table-tools').boundingBox();
    expect(head.x + head.width, `${width} wide`).toBeLessThanOrEqual(tools.x);
  }
});
