import { it } from 'vitest';
import { newTable } from '../../src/server/testing/tables.ts';
import { DESKTOP, PHONE } from './testing/app.ts';
import { expectAccessible } from './testing/axe.ts';
import { forgiveNetwork } from './testing/online.ts';
import { enterDeal, FOUR, joinClub, press } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

const link = (page, name) => page.getByRole('link', { name, exact: true });

it("lets a member take a seat from the club's page, and says there when it is their turn", async () => {
  const { page: editor } = await app.visit(PHONE);
  const { club } = await joinClub(editor, app.server.url);
  const { page } = await app.visit(PHONE);
  await page.goto(`/club/${club.id}`);
  const terms = { club: club.id, key: club.editKey, people: 3, pace: 'slow' };
  await newTable(app.server.url, terms);
  await expectText(page.locator('.under-way'), 'Anna, Bo, CarlNot started yet. One seat is free.');
  await link(page, 'Take a seat').click();
  await page.getByLabel('Your name').fill('Dorte');
  await press(page, 'Sit down');
  await page.locator('.hand').waitFor();

  await page.goto(`/club/${club.id}`);
  await link(page, 'Your turn').waitFor();
  await expectAccessible(page);
  await editor.goto(`/club/${club.id}`);
  await link(editor, 'Watch').waitFor();
  await expectText(editor.locator('.under-way'), 'Waiting for Anna, Bo, Carl and Dorte, whose');
});

it('shows a pad on another screen through a lost connection, a rematch and a deletion', async () => {
  const keeper = await app.visit(PHONE);
  const { page, context } = keeper;
  const { club } = await joinClub(page, app.server.url);
  const { page: screen } = await app.visit(DESKTOP);
  await screen.goto(`/club/${club.id}`);
  await page.goto(`/pad?club=${club.id}`);
  await page.getByRole('radio', { name: 'Hearts' }).check();
  for (const name of FOUR) await press(page, name);
  await page.getByText('House rules:').click();
  await page.getByLabel('ends at').fill('20');
  await press(page, 'Start the match');
  await expectText(page.locator('.followed-note'), 'Members of Klubben can follow this match on');

  await link(screen, 'Follow').click();
  await expectText(screen.locator('.board-headline'), 'Deal 1');
  await context.setOffline(true);
  await enterDeal(page, [0, 9, 1], 'queen', 'Carl');
  await expectText(page.locator('.followed-note'), 'as soon as the server can be reached');
  await context.setOffline(false);
  await expectText(screen.locator('.board-totals'), 'Anna 0leadsBo 9Carl 14Dorte 3');
  await expectAccessible(screen);

  await enterDeal(page, [0, 9, 1], 'queen', 'Carl');
  await expectText(screen.locator('.board-headline'), 'Anna wins!');

  await press(page, 'Play again');
  await link(screen, 'Follow the new match').click();
  await expectText(screen.locator('.board-headline'), 'Deal 1');
  await page.goto('/');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expectText(screen.locator('main'), 'It may have been deleted.');
  forgiveNetwork(keeper);
});
