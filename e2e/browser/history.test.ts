import { expect, it } from 'vitest';
import { historyText, playedMatch } from '../../src/history/testing/matches.ts';
import { CACHING, PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

function loadCopy(page, content) {
  const file = { name: 'copy.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  return page.getByLabel('Choose the file').setInputFiles(file);
}

it('loads an old copy offline, reviews a match with a stop, and keeps the review', async () => {
  const match = await playedMatch('sproyte', 1, { assisted: true });
  const { context, page } = await app.visit({ ...PHONE, ...CACHING });
  const main = page.getByRole('main');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.getByRole('link', { name: 'My history' }).click();
  await expectText(main, 'No finished matches yet');
  await page
    .getByRole('link', { name: /^Move everything/ })
    .first()
    .click();
  await loadCopy(page, historyText([match]).slice(0, -9));
  await expectText(main, 'Nothing was added. The file is cut off or damaged.');
  await loadCopy(page, historyText([match]));
  await expectText(main, '1 finished match');
  await page.goBack();
  await expectText(page.locator('.match-list'), 'Undo or hints used');

  await page.getByRole('link', { name: /^Review/ }).click();
  await page.getByRole('button', { name: 'Stop' }).dispatchEvent('click');
  await expectText(main, 'Stopped.');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByText('The review is ready.').waitFor({ timeout: 120_000 });
  expect(await page.locator('.decision').count()).toBe(3);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const third = page.getByRole('link', { name: /^Try it again/ }).nth(2);
  await third.click();
  await page.getByRole('region', { name: /^What would you/ }).waitFor();
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expect.poll(() => third.evaluate((link) => link === document.activeElement)).toBe(true);
  const { y } = await third.boundingBox();
  expect(y > 0 && y < PHONE.viewport.height).toBe(true);

  await page.getByText('Show the answer').first().click();
  await page.getByRole('link', { name: /^See it in the replay/ }).click();
  const status = page.locator('.replay-status');
  await expectText(status, 'Now comes mistake');
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Ask the coach' }).click();
  await expectText(page.getByRole('dialog'), 'The deal is over.');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'First mistake' }).click();
  await expectText(status, 'Now comes mistake 1:');
  await page.getByRole('button', { name: 'Ask the coach' }).click();
  await expectText(page.getByRole('dialog'), 'A mistake. Cost about');
  expect(await page.getByRole('row', { name: 'what was chosen' }).count()).toBe(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Back', exact: true }).click();

  const verdict = await page.locator('.decisions').textContent();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.getByRole('link', { name: 'My history' }).click();
  await page.getByRole('table', { name: 'Points lost per deal' }).waitFor();
  await page.getByRole('table', { name: 'The ideas that cost you most' }).waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goBack();
  await page.locator('.cards-or-play').waitFor();
  expect(await page.locator('.decisions').textContent()).toBe(verdict);
  expect(workers).toEqual([]);

  // The match was played on an earlier day, so its mistakes have come back.
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /^Today’s cards/ }).click();
  await expectText(main, '3 puzzles');
  await page.getByRole('link', { name: 'Solve them' }).click();
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.getByRole('region', { name: 'The answer' }).waitFor();
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expectText(main, '2 puzzles');
});
