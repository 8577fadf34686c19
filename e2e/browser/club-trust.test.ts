import { expect, it } from 'vitest';
import { CACHING, PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import {
  click,
  clubsOn,
  expectList,
  expectRefusal,
  inDialog,
  loseAnswer,
  RESULTS,
} from './testing/club.ts';
import { expectText, runningApp } from './testing/suite.ts';

const { makeClub, open } = clubsOn(runningApp());

const WITH_DEALS = {
  ...RESULTS[0],
  players: ['Bo', 'Åse', 'Kaj', 'Eva'],
  totals: [2, 5, 6, 13],
  deals: [{ points: [2, 5, 6, 13] }],
};

const notice = (page) => page.locator('.change-notice');

async function paste(page, lines) {
  await click(page, 'Files', 'link');
  await page.getByLabel('Paste your list here').fill(lines.join('\n'));
}

it('asks whom a former name means, and says what it did', async () => {
  const club = await makeClub();
  await club.change({ type: 'rename-player', from: 'Bo', to: 'Bo Peter', merge: false });
  const { page } = await open(club.edit);
  for (const [answer, winner] of [
    ['Bo Peter (formerly Bo)', 'Bo Peter'],
    ['Bo is a new member', 'Bo'],
  ]) {
    await click(page, 'Add tonight’s winner');
    await page.getByRole('dialog', { name: 'Who won at Hearts?' }).waitFor();
    await page.getByRole('textbox', { name: 'Another winner' }).fill('Bo');
    await inDialog(page, 'Save');
    await expectAccessible(page);
    await inDialog(page, answer);
    await expectText(notice(page), `${winner} (Hearts)`);
    await expect.poll(() => page.locator('.result strong').last().textContent()).toBe(winner);
  }
});

it('saves a typed winner in place of the old one', async () => {
  const { page } = await open((await makeClub()).edit);
  await click(page, '01-05-2023');
  await page.getByRole('textbox', { name: 'Another winner' }).fill('åse');
  await inDialog(page, 'Save');
  await expectList(page, ['01-05-2023 Åse', '01-05-2024 Åse', '01-06-2024 Aase']);
});

it('refuses a deal that cannot be, and replaces a player who has deals', async () => {
  const { page } = await open((await makeClub([WITH_DEALS, RESULTS[2]])).edit);
  await click(page, '01-05-2023');
  await page.getByLabel('Deal 1: Åse').fill('55');
  await inDialog(page, 'Save');
  await expectText(page.getByRole('alert'), 'A deal cannot give those points');
  await page.getByLabel('Deal 1: Åse').fill('5');
  await page.getByLabel('Player 2').selectOption('Aase');
  await expectAccessible(page);
  await inDialog(page, 'Save');
  await expectText(page.locator('.result').first(), 'Bo\u00a02, Aase\u00a05');
});

it('asks before a winner is added again after a lost answer', async () => {
  const { page, problems } = await open((await makeClub()).edit);
  async function addBo() {
    await click(page, 'Add tonight’s winner');
    await page.getByRole('radio', { name: 'Bo' }).check();
    await inDialog(page, 'Save');
  }
  await page.route('**/changes', loseAnswer, { times: 1 });
  await addBo();
  await expectRefusal(problems, 'ERR_FAILED');
  await inDialog(page, 'Close');
  await addBo();
  await inDialog(page, 'Yes, the same match');
  await expectRefusal(problems, 409);
  await expectText(notice(page), 'Nothing was changed');
  expect(await page.locator('.big-number').textContent()).toBe('4');
});

it("keeps another editor's note when the date is saved over it", async () => {
  const club = await makeClub([RESULTS[0]]);
  const { page, problems } = await open(club.edit);
  await click(page, '01-05-2023');
  await page.getByLabel('Date').fill('2023-05-02');
  await club.change({
    type: 'edit',
    entry: 1,
    revision: 1,
    result: { ...RESULTS[0], note: 'Cake' },
  });
  await inDialog(page, 'Save');
  await expectRefusal(problems, 409);
  await expectText(page.getByRole('alert'), 'Cake');
  await inDialog(page, 'Save');
  await expectList(page, ['02-05-2023 Bo Cake']);
});

it('names the change that blocks an undo, and undoes both', async () => {
  const club = await makeClub();
  await club.change({ type: 'rename-player', from: 'Bo', to: 'Bo H', merge: false });
  await club.change({ type: 'rename-player', from: 'Bo H', to: 'Åse', merge: true });
  const { page, problems } = await open(club.edit);
  await click(page, 'Changes', 'link');
  await click(page, 'Undo: Renamed');
  await expectText(page.getByRole('dialog'), 'Merged: Bo H → Åse');
  await expectRefusal(problems, 409);
  await inDialog(page, 'Undo both');
  await page.getByRole('button', { name: 'Undone: Renamed' }).waitFor();
  await click(page, 'Results', 'link');
  await expectList(page, ['01-05-2023 Bo', '01-05-2024 Åse', '01-06-2024 Aase']);
});

it('names the match that stops a merge', async () => {
  const { page } = await open((await makeClub([WITH_DEALS])).edit);
  await click(page, 'Manage', 'link');
  await click(page, 'Rename: Kaj');
  await page.getByLabel('New name').fill('Eva');
  await expectText(page.getByRole('alert'), 'both played in 01-05-2023 Bo');
});

it('shows what each pasted row is, and asks about a near name and a tie', async () => {
  const club = await makeClub();
  const corrected = { ...RESULTS[0], date: '2023-05-02' };
  await club.change({ type: 'edit', entry: 1, revision: 1, result: corrected });
  const { page } = await open(club.edit);
  await paste(page, ['01-05-2023 Bo', '01-05-2024 Åse & Bo', '01-06-2024 Aase', '01-07-2024 Bo H']);
  await expectText(page.locator('.import'), 'Corrected here to 02-05-2023 Bo');
  await page.getByRole('group', { name: 'Who is Bo H?' }).getByLabel('Bo').check();
  expect(await page.getByRole('button', { name: /^Add \d/ }).count()).toBe(0);
  await page.getByLabel('The same match, won by Åse and Bo').check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await click(page, 'Add 1 result');
  const lines = ['02-05-2023 Bo', '01-05-2024 Åse and Bo', '01-06-2024 Aase', '01-07-2024 Bo'];
  await expectList(page, lines);
});

it('keeps one club when another editor has replaced its links', async () => {
  const club = await makeClub();
  const { page } = await open(club.edit);
  const { id, editKey } = await club.newLinks();
  await page.goto(`/club/${id}#edit=${editKey}`);
  await page.locator('.big-number').waitFor();
  await page.goto('/clubs');
  const links = page.getByRole('link', { name: 'Torsdag' });
  await links.first().waitFor();
  expect(await links.count()).toBe(1);
  expect(await links.getAttribute('href')).toContain(id);
});

it('fetches only the news, and shows the club offline with the time of the fetch', async () => {
  const club = await makeClub();
  const { page, problems } = await open(club.view, { ...PHONE, ...CACHING });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await club.change({ type: 'delete', entry: 3, revision: 1 });
  const [response] = await Promise.all([page.waitForResponse(/ledger/), page.reload()]);
  expect((await response.json()).slots).toHaveLength(1);
  await expectList(page, ['01-05-2023 Bo', '01-05-2024 Åse']);

  await page.context().setOffline(true);
  await page.reload();
  await expectText(page.locator('main'), 'This is the club as it was fetched');
  await expectList(page, ['01-05-2023 Bo', '01-05-2024 Åse']);
  await expectRefusal(problems, 'ERR_INTERNET_DISCONNECTED');
});
