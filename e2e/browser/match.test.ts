import { expect, it } from 'vitest';
import { DESKTOP, MOVING, PHONE } from './testing/app.ts';
import {
  cardGone,
  handOf,
  legalCards,
  nextPrompt,
  playDeal,
  playNow,
  scoreRows,
} from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

function sum(numbers) {
  return numbers.reduce((a, b) => a + b);
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 25; presses++) {
    if (await page.evaluate((query) => document.activeElement.matches(query), selector)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${selector}`);
}

async function moveByKeyboard(page) {
  const prompt = await nextPrompt(page);
  if (prompt === 'scores') return prompt;
  // No Tab here: the hand must keep the focus from move to move.
  await page.keyboard.press('ArrowDown');
  const card = await page.evaluate(() => document.activeElement.dataset.card);
  expect(await legalCards(page)).toContain(card);
  await page.keyboard.press('Enter');
  if (prompt === 'exchange') {
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
  }
  await cardGone(page, card);
  return prompt;
}

it('plays Hearts from set-up to winner with the mouse, and starts a rematch', async () => {
  const { page } = await app.visit({ ...DESKTOP, settings: { speed: 'fast' } });
  await page.getByRole('link', { name: 'Set up: Hearts' }).click();
  await page.getByLabel('Your name').fill('<b>Åse</b>');
  await page.getByLabel('The match ends at').fill('27');
  await page.getByRole('button', { name: 'Start the match' }).click();

  for (;;) {
    await playDeal(page);
    if (await page.getByRole('button', { name: 'Play again' }).isVisible()) break;
    await page.getByRole('button', { name: 'Next deal' }).click();
  }
  const rows = await scoreRows(page);
  const totals = rows.pop();
  for (const points of rows) expect([26, 78]).toContain(sum(points));
  expect(totals).toEqual(totals.map((_, seat) => sum(rows.map((row) => row[seat]))));
  expect(Math.max(...totals)).toBeGreaterThanOrEqual(27);
  const winner = totals.indexOf(Math.min(...totals));
  const named = [/You win|Åse/, /Idun/, /Odin/, /Loke/][winner];
  expect(await page.getByRole('dialog').getByRole('heading').textContent()).toMatch(named);
  await expectText(page.locator('dialog .score-sheet thead'), '<b>Åse</b>');
  await expect.poll(() => page.locator('.chart [aria-label="line"] path').count()).toBe(4);

  const finished = page.url();
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.waitForURL((url) => url.href !== finished);
  expect(await nextPrompt(page)).toBe('pass');
  expect(await handOf(page)).toHaveLength(13);
});

it('plays Sprøyte to the winner by keyboard alone, at phone size', async () => {
  const { page } = await app.visit({ ...MOVING, viewport: PHONE.viewport });
  await page.getByRole('button', { name: 'Play now: Sprøyte' }).waitFor();
  await tabTo(page, '[aria-label="Play now: Sprøyte"]');
  await page.keyboard.press('Enter');
  await nextPrompt(page);
  await tabTo(page, '.hand-card');

  for (let deal = 1; deal <= 3; deal++) {
    await playDeal(page, moveByKeyboard);
    if (deal < 3) await page.keyboard.press('Enter');
  }
  await expectText(page.getByRole('dialog').getByRole('heading'), ' win');
  expect(await scoreRows(page)).toHaveLength(4);
  const told = await page.getByRole('log', { includeHidden: true }).first().textContent();
  expect(told).toMatch(/plays the .* of .*takes? the trick/);
});

it('deals with one tap and no set-up', async () => {
  const { page } = await app.visit({ ...PHONE, settings: null });
  await playNow(page, 'Hearts');
  expect(await nextPrompt(page)).toBe('pass');
  await expectText(page.locator('.status'), 'Choose three cards to pass to Idun.');
});
