import { expect, it } from 'vitest';
import { call, newClub } from '../../src/server/testing/client.ts';
import { newTable, tableAt } from '../../src/server/testing/tables.ts';
import { PHONE, QUICK } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { forgiveNetwork, makeTable, seatNames, sitDown } from './testing/online.ts';
import { handOf } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const SMALL = { viewport: PHONE.viewport, settings: { ...QUICK, rules: {} } };
const TWO = ['human', 'human', 'easy', 'easy'];

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const dialog = (page, name) => page.getByRole('dialog', { name });
const seatOf = (page, name) => page.locator('.seat-list li', { hasText: name });

it('agrees on a slow, short match, and keeps a host until the last one leaves', async () => {
  const [host, guest] = await Promise.all([app.visit(SMALL), app.visit(SMALL)]);
  await host.page.goto('/table');
  const path = await makeTable(host.page, 'Liv');
  await host.page.getByRole('radio', { name: 'Over several days' }).click();
  await press(host.page, 'Play a short match');
  await host.page.getByText(/This is a short match.* reaches 30\./).waitFor();
  await expectAccessible(host.page);
  await expectNoSidewaysScroll(host.page);

  await guest.page.goto(path);
  await expectText(guest.page.locator('.pace-note'), 'three days');
  await expectText(guest.page.locator('.house-rules'), '30');
  await sitDown(guest.page, path, 'Bo');
  await expectText(seatOf(guest.page, 'Liv'), 'Host');

  await host.page.goto('/');
  await expectText(host.page.locator('.open-table'), 'You start the match Liv, Bo');
  await host.page.getByRole('button', { name: 'Forget the table' }).click();
  await expectText(dialog(host.page), 'Your seat becomes free. Bo becomes the host.');
  await host.page.route('**/leave', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(dialog(host.page), 'Forget the table');
  await expectText(host.page.getByRole('alert'), 'did not answer');
  await press(dialog(host.page), 'Forget the table');
  await host.page.locator('.open-table').waitFor({ state: 'detached' });

  await expectText(seatOf(guest.page, 'Bo'), 'Host');
  await guest.page.getByText('You are now the host.').waitFor();
  await press(guest.page, 'Leave the table');
  await expectText(dialog(guest.page), 'the table closes');
  await press(dialog(guest.page), 'Leave the table');
  await guest.page.getByRole('link', { name: 'Play with friends' }).waitFor();
  await host.page.goto(path);
  await host.page.getByRole('heading', { name: 'The table is closed' }).waitFor();
  forgiveNetwork(host);
  forgiveNetwork(guest);
});

it('makes sure of a name in a club, mends it, and seats a late friend', async () => {
  const { url } = app.server;
  const { reply: club } = await call(url, '/api/clubs', { body: { name: 'Torsdag' } });
  const names = ['Søren', 'Åge', ...[...'ABCDEFGHIJKLMN'].map((letter) => `${letter}nna`)];
  for (let from = 0; from < names.length; from += 4) {
    const players = names.slice(from, from + 4);
    const result = { date: '2020-01-03', game: 'hearts', winners: [players[0]], players };
    const body = { id: `result-${from}`, type: 'add', result };
    await call(url, `/api/clubs/${club.id}/changes`, { key: club.editKey, body });
  }
  const [host, guest] = await Promise.all([app.visit(SMALL), app.visit(SMALL)]);
  await host.page.goto(`/club/${club.id}#edit=${club.editKey}`);
  await host.page.getByRole('link', { name: 'Play with friends' }).click();
  await host.page.getByLabel('Your name').fill('Sørem');
  await press(host.page, 'Make a table');
  await press(dialog(host.page, 'Who is Sørem?'), 'Søren');
  await host.page.getByRole('link', { name: 'Open the club' }).waitFor();
  await press(host.page, 'Start with 3 bots');
  await press(host.page, 'Table');
  await host.page.getByRole('button', { name: 'Give away' }).first().click();
  await press(host.page, 'Offer the seat');

  await guest.page.goto(host.page.url());
  await press(guest.page, 'Take a seat');
  await press(guest.page, 'Show all 16');
  await expectAccessible(guest.page);
  await press(guest.page, 'Søren');
  await press(guest.page, 'Yes, that is me');
  const namesake = dialog(guest.page, 'Søren is already at the table');
  await expectText(namesake, 'Then you have a seat already.');
  await press(namesake, 'Close');
  await guest.page.getByLabel('Your name').fill('søren');
  await press(guest.page, 'Sit down');
  await press(namesake, 'No, call me Søren 2');
  await press(guest.page, 'Søren 2 is a new member');
  await guest.page.locator('.hand-card').first().waitFor();

  await press(host.page, 'More: Søren 2');
  await press(host.page, 'Change the name');
  await host.page.getByLabel('Name', { exact: true }).fill('åge');
  await press(host.page, 'Save the name');
  await press(host.page, 'More: Åge');
  await press(host.page, 'Make host');
  await press(dialog(host.page, 'Make Åge the host?'), 'Make host');
  await expectText(guest.page.locator('.felt > .notice'), 'You are now the host');
  await press(guest.page.locator('.felt > .notice'), 'Close');
  await press(guest.page, 'Table');
  await expectText(seatOf(guest.page, 'Åge'), 'Host · You');
  expect((await seatNames(guest.page)).slice(0, 2)).toEqual(['Søren', 'Åge']);
  await expectAccessible(guest.page);
});

it('takes a link to the latest rematch, and says what is wrong with a bad one', async () => {
  const { url } = app.server;
  const first = await newTable(url, { seats: TWO });
  await first.playToEnd();
  const { id } = (await first.ask('/rematch', first.tokens[0], {})).reply;
  const second = tableAt(url, { ...first, id });
  await second.asHost('/reissue', { name: 'Bo' });
  const visitor = await app.visit(SMALL);
  const { page } = visitor;

  await page.goto(`/table/${first.id.slice(0, -3)}`);
  await page.getByRole('heading', { name: 'The link is cut short' }).waitFor();
  await page.goto(`/table/${id}#seat=${first.tokens[0].slice(0, -1)}`);
  await press(dialog(page, 'The link is cut short'), 'Close');
  await page.goto(`/table/${first.id}#seat=${first.tokens[1]}`);
  await dialog(page, 'That personal link is outdated').waitFor();

  await page.goto('/open');
  await page.getByRole('textbox').fill(`${url}/table/${first.id}#host=${first.hostToken}`);
  await page.keyboard.press('Enter');
  await press(dialog(page, 'You are now the host'), 'I am Bo');
  await press(page, 'This is my seat');
  await expect.poll(() => handOf(page)).toHaveLength(13);
  await expect.poll(async () => (await second.read()).host).toBe(1);

  const other = await app.visit(SMALL);
  await other.page.goto(`/table/${first.id}#seat=${first.tokens[0]}`);
  await expect.poll(() => handOf(other.page)).toHaveLength(13);
  expect(other.page.url()).toBe(`${url}/table/${id}`);
  await other.page.goto('/');
  await expectText(other.page.locator('.open-table'), 'Your turn.');
  const score = other.page.locator('.table-people');
  await expectText(score, 'Anna\u00a00, Bo\u00a00');
  expect(await score.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  forgiveNetwork(visitor);
});

it('knows a member and a club that were renamed while the lobby waited', async () => {
  const { url } = app.server;
  const club = await newClub(url, 'Torsdag');
  await club.add({ date: '2020-01-03', game: 'hearts', winners: ['Anna'] });
  const { id, editKey: key } = club.links;
  const table = await newTable(url, { club: id, key, lobby: true, people: 1 });
  await club.rename('Anna', 'Anna Holm');
  await club.change({ type: 'rename-club', from: 'Torsdag', to: 'Fredag' });

  const { page } = await app.visit(SMALL);
  await page.goto(`/table/${table.id}`);
  await expectText(page.locator('main'), 'will be saved in the club Fredag.');
  await page.getByLabel('Your name').fill('anna holm');
  await press(page, 'Sit down');
  await press(dialog(page, 'Anna is already at the table'), 'Close');
  await expectText(page.locator('.offered-names .taken'), 'Anna Holm');
});

it('gives the seat at a rematch that is opened by its invitation', async () => {
  const first = await newTable(app.server.url, { seats: TWO });
  const { page } = await app.visit(SMALL);
  await page.goto(`/table/${first.id}#seat=${first.tokens[1]}`);
  await expect.poll(() => handOf(page)).toHaveLength(13);
  await page.goto('/rules/hearts');
  await first.playToEnd();
  const { id } = (await first.ask('/rematch', first.tokens[0], {})).reply;
  await page.goto(`/table/${id}`);
  await expect.poll(() => handOf(page)).toHaveLength(13);
});
