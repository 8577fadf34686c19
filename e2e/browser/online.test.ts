import { expect, it, onTestFinished } from 'vitest';
import { DESKTOP, PHONE, QUICK } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import {
  forgiveNetwork,
  makeTable,
  say,
  seatNames,
  sitDown,
  startRelay,
} from './testing/online.ts';
import {
  cardGone,
  handOf,
  legalCards,
  moveByMouse,
  nextPrompt,
  playDeal,
  scoreRows,
  touchCard,
} from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const MARKUP = '<img src=x> Åse-Marie Ødegaard';
const SMALL = { viewport: PHONE.viewport };
const ONE_DEAL = { ...QUICK, rules: { hearts: { target: 1, tie: 'share' } } };
const LARGE = { ...DESKTOP, settings: ONE_DEAL };

async function api(path, body, key) {
  const response = await fetch(`${app.server.url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
  expect(response.ok, path).toBe(true);
  return response.json();
}

async function clubOf(names) {
  const { id, editKey } = await api('/clubs', { name: 'Fredagsklubben' });
  const result = { date: '2020-01-03', game: 'hearts', winners: [names[0]], players: names };
  await api(`/clubs/${id}/changes`, { id: 'first-result', type: 'add', result }, editKey);
  return { id, editKey };
}

async function tableForTwo() {
  const [host, guest] = await Promise.all([app.visit(LARGE), app.visit(SMALL)]);
  await host.page.getByRole('link', { name: 'Play with friends' }).click();
  const path = await makeTable(host.page, 'Bo');
  await sitDown(guest.page, path, MARKUP);
  return { host, guest, path };
}

async function start(...pages) {
  await pages[0].getByRole('button', { name: 'Start with 2 bots' }).click();
  for (const page of pages) expect(await nextPrompt(page)).toBe('pass');
}

it('plays a club’s match through a lost connection, files it once, and plays again', async () => {
  const club = await clubOf(['Bo', 'Åse', 'Kai', 'Liv']);
  const relay = await startRelay(app.server.url);
  onTestFinished(relay.close);
  const [host, guest] = await Promise.all([app.visit(LARGE), app.visit(SMALL, relay.url)]);
  const pages = [host.page, guest.page];
  await host.page.goto(`/club/${club.id}#edit=${club.editKey}`);
  await host.page.getByRole('link', { name: 'Play with friends' }).click();
  await host.page.getByRole('button', { name: 'Make a table' }).waitFor();
  await expectAccessible(host.page);
  const path = await makeTable(host.page, 'bo');

  await guest.page.goto(path);
  await guest.page.getByRole('button', { name: 'Bo', exact: true }).click();
  await expectText(guest.page.getByRole('dialog'), 'Bo is already at the table');
  await guest.page.keyboard.press('Escape');
  await guest.page.getByRole('button', { name: 'Åse' }).click();
  await expectAccessible(guest.page);
  await guest.page.getByRole('button', { name: 'Sit down' }).click();
  await start(...pages);

  const hand = await handOf(guest.page);
  relay.cut();
  for (const card of hand.slice(0, 3)) await touchCard(guest.page, card);
  await guest.page.locator('.swap-button').click();
  await expectText(guest.page.locator('.status'), 'Your move is on its way');
  await expectText(guest.page.locator('.notice'), 'No connection');
  await moveByMouse(host.page);
  relay.mend();
  await cardGone(guest.page, hand[0]);
  await guest.page.locator('.notice').waitFor({ state: 'detached' });

  await Promise.all(pages.map((page) => playDeal(page)));
  const rows = await scoreRows(host.page);
  expect(await scoreRows(guest.page)).toEqual(rows);
  await expectText(guest.page.getByRole('dialog'), 'Saved in the club Fredagsklubben.');
  await expectAccessible(guest.page);
  const { entries } = await api(`/clubs/${club.id}`);
  expect(entries).toHaveLength(2);
  expect(entries[1].result.players.slice(0, 2)).toEqual(['Bo', 'Åse']);
  expect(entries[1].result.totals).toEqual(rows.at(-1));

  await host.page.getByRole('button', { name: 'Play again' }).click();
  await expectText(guest.page.getByRole('dialog'), 'A rematch has begun');
  await guest.page.getByRole('button', { name: 'Play again' }).click();
  for (const page of pages) await expect.poll(() => handOf(page)).toHaveLength(13);
  expect(new URL(guest.page.url()).pathname).toBe(new URL(host.page.url()).pathname);
  forgiveNetwork(guest);
});

it('keeps a selection and the focus through others’ updates, and plays one card on a double tap', async () => {
  const { host, guest } = await tableForTwo();
  await host.page.getByRole('button', { name: 'Move Bo down' }).click();
  await expect.poll(() => seatNames(guest.page)).toEqual([MARKUP, 'Bo', 'Free seat', 'Free seat']);
  await host.page.getByRole('button', { name: 'Change the house rules' }).click();
  await host.page.getByLabel('The match ends at').fill('77');
  await host.page.getByRole('button', { name: 'Use these rules' }).click();
  await expectText(guest.page.locator('.house-rules'), '77');
  await expectText(host.page.locator('.notice').first(), 'Others cannot open this link');
  await expectNoSidewaysScroll(guest.page);
  await expectAccessible(host.page);
  await start(host.page, guest.page);
  expect(await guest.page.title()).toBe('● Your turn – Hearts – Stikk');

  const chosen = (await handOf(guest.page)).slice(0, 3);
  for (const card of chosen) await touchCard(guest.page, card);
  await moveByMouse(host.page);
  await say(host.page, 'One moment');
  await expectText(guest.page.locator('.seat[data-place="left"] .bubble'), 'One moment');
  await expectText(guest.page.getByRole('log').last(), 'Bo: One moment');
  expect(await host.page.title()).toBe('Hearts – Stikk');
  const height = await host.page.evaluate(() => document.documentElement.scrollHeight);
  expect(height).toBe(DESKTOP.viewport.height);
  expect(await guest.page.locator('[data-raised="true"]').count()).toBe(3);
  expect(await guest.page.evaluate(() => document.activeElement.dataset.card)).toBe(chosen[2]);

  // The server is slow to answer, so the second tap meets a hand that is still whole.
  const sent = [];
  await guest.page.locator('.swap-button').click();
  await cardGone(guest.page, chosen[0]);
  const turns = [host.page, guest.page].map(async (page) => (await nextPrompt(page)) && page);
  const page = await Promise.any(turns);
  await page.route('**/actions', (route) => sent.push(route));
  const hand = await handOf(page);
  const legal = await legalCards(page);
  for (const card of [legal[0], legal[0], legal.at(-1)]) await touchCard(page, card);
  await expectText(page.locator('.status'), 'on its way');
  expect(sent).toHaveLength(1);
  await sent[0].continue();
  await expect.poll(() => handOf(page)).toEqual(hand.filter((card) => card !== legal[0]));
});

it('moves a seat by its personal link, lets the host reissue it, and shows a spectator no hand', async () => {
  const { host, guest, path } = await tableForTwo();
  await guest.page.getByText('Move my seat to another device').click();
  const link = await guest.page.getByLabel('Your personal link', { exact: true }).inputValue();
  await start(host.page, guest.page);
  const hand = await handOf(guest.page);

  const other = await app.visit(SMALL);
  await other.page.goto(path);
  await expectText(other.page.locator('.gallery'), 'You are watching.');
  await expectText(other.page.locator('.status'), `Waiting for Bo and ${MARKUP}`);
  expect(await other.page.locator('.hand-card').count()).toBe(0);
  await expectAccessible(other.page);
  await other.page.goto(link);
  await expect.poll(() => handOf(other.page)).toEqual(hand);
  expect(other.page.url()).toBe(app.server.url + path);

  await host.page.getByRole('button', { name: 'Table', exact: true }).click();
  await expectAccessible(host.page);
  await host.page.getByRole('button', { name: 'More' }).click();
  await host.page.getByRole('button', { name: 'New link' }).click();
  await host.page.getByRole('button', { name: 'Make a new link' }).click();
  const renewed = await host.page.getByLabel('Personal link', { exact: true }).inputValue();
  await expectText(host.page.locator('.felt > .notice'), `made a new link for ${MARKUP}`);
  await expectText(guest.page.locator('.gallery'), 'Your link no longer works');
  await guest.page.goto(renewed);
  await expect.poll(() => handOf(guest.page)).toEqual(hand);

  await guest.page.goto(link);
  await guest.page.getByRole('button', { name: 'Change seats' }).click();
  await expectText(guest.page.getByRole('dialog'), 'You keep the seat that you had.');
  await guest.page.goto('/');
  await expectText(guest.page.locator('.open-table'), 'Your turn.');
  await expectAccessible(guest.page);
  await guest.page.getByRole('button', { name: 'Forget the table' }).click();
  await guest.page.getByRole('dialog').getByRole('button', { name: 'Forget the table' }).click();
  await guest.page.locator('.open-table').waitFor({ state: 'detached' });
  await guest.page.goto(`${path}x`);
  await guest.page.getByRole('heading', { name: 'There is no such table' }).waitFor();
  forgiveNetwork(guest);
});

it('finds the seat again when the answer to sitting down was lost', async () => {
  const { id } = await api('/tables', {
    game: 'sproyte',
    seats: ['human', 'human', 'easy'],
    lobby: true,
  });
  const guest = await app.visit(SMALL);
  const { page } = guest;
  await page.route('**/seats', (route) => route.fetch().then(() => route.abort()));
  await page.goto(`/table/${id}`);
  await page.getByLabel('Your name').fill('Liv');
  await page.getByRole('button', { name: 'Sit down' }).click();
  await page.getByText('You have a seat.').waitFor();
  expect(await seatNames(page)).toEqual(['Liv', 'Free seat', 'Bot']);
  forgiveNetwork(guest);
});
