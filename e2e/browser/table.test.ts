import { expect, it } from 'vitest';
import { ofSuit } from '../../src/cards/card.ts';
import { DESKTOP, MOVING, PHONE, PHONE_ON_SIDE } from './testing/app.ts';
import { matchAt, openPlanted } from './testing/planted.ts';
import {
  cardGone,
  handOf,
  legalCards,
  moveByMouse,
  nextPrompt,
  playMoves,
  playNow,
  touchCard,
} from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

it('raises a card at the first tap and plays it at the second', async () => {
  const { page } = await app.visit({ ...PHONE, ...MOVING });
  await playNow(page, 'Hearts');
  await playMoves(page, 1);
  const [card] = await legalCards(page);
  await touchCard(page, card, 'tap');
  await expectText(page.locator('.status'), 'Tap again to play');
  expect(await handOf(page)).toContain(card);
  await touchCard(page, card, 'tap');
  await cardGone(page, card);
});

it('plays at the first tap when that is the setting', async () => {
  const { page } = await app.visit(PHONE);
  await playNow(page, 'Sprøyte');
  await playMoves(page, 1);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByLabel('Play with one tap').check();
  await page.getByRole('button', { name: 'Close' }).tap();
  const [card] = await legalCards(page);
  await touchCard(page, card, 'tap');
  await expect.poll(() => handOf(page)).not.toContain(card);
});

it('says why a card may not be played, in the language of the browser', async () => {
  const { page } = await app.visit({ ...DESKTOP, locale: 'da-DK' });
  await page.getByRole('button', { name: 'Spil nu: Sprøyte' }).click();
  const illegal = page.locator('.hand-card[data-state="illegal"]');
  while ((await nextPrompt(page)) === 'scores' || (await illegal.count()) === 0) {
    if ((await moveByMouse(page)) === 'scores') await page.getByText('Næste runde').click();
  }
  const hand = await handOf(page);
  await illegal.first().click({ force: true, position: { x: 14, y: 26 } });
  await expectText(page.locator('.status'), 'Du skal bekende kulør: spil en ');
  expect(await handOf(page)).toEqual(hand);
});

it('refuses a fourth card in the pass, and marks the three received', async () => {
  const { page } = await app.visit(DESKTOP);
  await playNow(page, 'Hearts');
  await nextPrompt(page);
  for (const card of (await handOf(page)).slice(0, 4)) await touchCard(page, card);
  await expectText(page.locator('.status'), 'No more than 3 cards');
  await page.getByRole('button', { name: 'Pass the cards' }).click();
  await expect.poll(() => page.getByRole('button', { name: /, new$/ }).count()).toBe(3);
});

it('chooses no card with the second half of a double tap on "Play now"', async () => {
  const { page } = await app.visit(DESKTOP);
  // The page taps by itself, as a tap from here could come after the dealing on a slow machine.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const card = document.querySelector('.hand-card');
      if (!card) return;
      observer.disconnect();
      card.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await playNow(page, 'Hearts');
  await nextPrompt(page);
  await expectText(page.locator('.swap-button'), '0 of 3 chosen');
});

it('undoes a play, and shows the last trick again', async () => {
  const { page } = await app.visit({ ...DESKTOP, ...MOVING });
  await playNow(page, 'Sprøyte');
  await playMoves(page, 1);
  const before = await handOf(page);
  await playMoves(page, 1);
  await page.getByRole('button', { name: 'Last trick' }).click();
  expect(await page.getByRole('dialog').getByRole('img').count()).toBe(3);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(async () => (await handOf(page)).sort()).toEqual(before.sort());
});

it.each([
  ['a phone', PHONE],
  ['a phone on its side', PHONE_ON_SIDE],
  ['a large monitor', { viewport: { width: 2560, height: 1440 } }],
])('leaves every card easy to hit on %s', async (_, device) => {
  const { page } = await app.visit(device);
  const isEightAndFive = ({ view }) =>
    ['C', 'D', 'H'].every((suit) => ofSuit(view.hand, suit).length === 4);
  await openPlanted(
    page,
    matchAt('hearts', (seen) => seen.turn?.ask === 'pass' && isEightAndFive(seen)),
  );
  await nextPrompt(page);
  const covered = await page.locator('.hand-card').evaluateAll((cards) =>
    cards.filter((card) => {
      const { x, y } = card.getBoundingClientRect();
      return !card.contains(document.elementFromPoint(x + 38, y + 43));
    }),
  );
  expect(covered).toEqual([]);
});

it('remembers the set-up and the language', async () => {
  const { page } = await app.visit({ ...PHONE, locale: 'nn-NO', settings: null });
  await page.getByRole('link', { name: 'Tilpass: Sprøyte' }).click();
  await page.getByLabel('Navnet ditt').fill('Søren');
  await page.getByLabel('Lett', { exact: true }).check();
  await page.getByLabel('Spillrunder').fill('21');
  await expectText(page.getByRole('alert'), 'fra 1 til 20');
  await page.getByLabel('Spillrunder').fill('5');
  await page.getByRole('link', { name: 'Forside' }).click();
  await page.getByLabel('Dansk').check();
  await page.goto('/new/sproyte');
  expect(await page.getByLabel('Dit navn').inputValue()).toBe('Søren');
  expect(await page.getByLabel('Omgange').inputValue()).toBe('5');
  expect(await page.getByRole('radio', { name: 'Let', exact: true }).isChecked()).toBe(true);
  expect(await page.locator('html').getAttribute('lang')).toBe('da');
});
