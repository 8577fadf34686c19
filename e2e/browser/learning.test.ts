import { expect, it } from 'vitest';
import { CACHING, DESKTOP, PHONE } from './testing/app.ts';
import { expectAccessible } from './testing/axe.ts';
import {
  handOf,
  legalCards,
  moveByMouse,
  nextPrompt,
  playDeal,
  playNow,
  touchCard,
} from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const note = (page, name) => page.getByRole('region', { name });

function hintedCards(page) {
  return page
    .getByRole('button', { name: /suggested$/ })
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

async function expectTableFits(page) {
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  expect(height).toBe(page.viewportSize().height);
}

/** Whether the only stored match is marked for a hint. */
function isMarked(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('stikk'));
    const [match] = await done(database.transaction('matches').objectStore('matches').getAll());
    database.close();
    return match.hinted === true;
  });
}

it('guides a first deal, and can be skipped for a real match', async () => {
  const { page } = await app.visit(PHONE);
  await page.getByRole('link', { name: 'Learn to play: Hearts' }).tap();
  await note(page, 'Fewest points wins').waitFor();
  await page.locator('.hand-card[data-card="AH"]').tap({ force: true });
  await expectText(page.locator('.status'), 'Press “Next” to go on.');
  await expectTableFits(page);
  await expectAccessible(page);

  await button(page, 'Next').tap();
  await note(page, 'Pass three cards').waitFor();
  await moveByMouse(page);
  await expectText(note(page, 'The first trick'), 'Odin has led the 2 of clubs');
  expect(await page.locator('.trick-card').count()).toBe(1);

  await button(page, 'Skip').tap();
  await expectText(page.getByRole('dialog'), 'When someone reaches 100');
  await expectAccessible(page);
  await button(page, 'Play now').tap();
  await page.waitForURL(/\/match\//);
  expect(await nextPrompt(page)).toBe('pass');
});

it('gives hints offline and by keyboard, and none for a move already made', async () => {
  const { context, page } = await app.visit({ ...DESKTOP, ...CACHING });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await playNow(page, 'Hearts');
  await nextPrompt(page);

  for (const card of (await handOf(page)).slice(0, 3)) await touchCard(page, card);
  // In one task, so that the pass is made before the coach can answer.
  await button(page, 'Hint').evaluate((hint) => {
    hint.click();
    document.querySelector('.swap-button').click();
  });
  await expect.poll(() => nextPrompt(page)).toBe('play');
  expect(await page.locator('.table-note').count()).toBe(0);

  await button(page, 'Hint').press('Enter');
  await note(page, /^Play the /).waitFor();
  const hinted = await hintedCards(page);
  expect(hinted).toHaveLength(1);
  expect(await legalCards(page)).toContain(hinted[0]);
  await expect.poll(() => isMarked(page)).toBe(true);

  await button(page, 'Undo').press('Enter');
  await expect.poll(() => nextPrompt(page)).toBe('pass');
  expect(await hintedCards(page)).toEqual([]);

  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Hint').press('Enter');
  await note(page, /^Pass the marked cards/).waitFor();
  expect(await hintedCards(page)).toHaveLength(3);
  await expectTableFits(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: /the figures$/ }).press('Enter');
  await expectText(page.getByRole('dialog').getByRole('row').nth(1), 'the coach’s choice');
  await expectAccessible(page);
});

it('asks an idea’s position before it tells, and takes any card that is as good', async () => {
  const { page } = await app.visit(PHONE);
  await page.goto('/ideas/hearts');
  await page.getByRole('link', { name: 'Keep a stopper' }).tap();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play the position' }).tap();
  await note(page, 'What would you play?').waitFor();
  await touchCard(page, 'KH');
  await note(page, /^Not quite/).waitFor();
  expect(await hintedCards(page)).toEqual([]);
  await touchCard(page, 'AS');
  await expectText(note(page, 'Right!'), 'in case someone goes for the moon');
  await expectTableFits(page);
  await expectAccessible(page);
  await button(page, 'Done').tap();
  await page.waitForURL(/keep-stopper$/);
});

it('sets the deal of the day beside the expert’s, offline, and lets the first try stand', async () => {
  const { context, page } = await app.visit({ ...DESKTOP, ...CACHING });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.getByRole('link', { name: /^Today’s cards/ }).click();
  await button(page, 'Play the deal: Sprøyte').click();
  await nextPrompt(page);
  const hand = await handOf(page);
  await playDeal(page);
  const result = page.getByText(/^Your points: \d+\. The expert’s, from your seat: \d+\./);
  const first = await result.textContent();

  await page.goto('/today');
  expect(await result.textContent()).toBe(first);
  await expectAccessible(page);
  await button(page, 'Play it again: Sprøyte').click();
  await nextPrompt(page);
  expect(await handOf(page)).toEqual(hand);
  await page.goto('/today');
  await button(page, 'Continue: Sprøyte').waitFor();
  expect(await result.textContent()).toBe(first);
});
