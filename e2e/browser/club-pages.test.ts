import { expect, it } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { click, clubsOn } from './testing/club.ts';
import { expectText, runningApp } from './testing/suite.ts';

const { makeClub, open } = clubsOn(runningApp());

const THIS_YEAR = new Date().getFullYear();
const RESULTS = [
  { date: '2019-01-01', yearOnly: true, game: 'hearts', winners: ['Bo'] },
  {
    date: '2020-03-01',
    game: 'sproyte',
    winners: ['Åse'],
    players: ['Åse', 'Bo', 'Carl'],
    totals: [4, -3, -4],
    deals: [
      { mode: 'nullo', points: [-1, 1, -3], tricks: [5, 3, 5] },
      { mode: 'grand', points: [5, -4, -1], tricks: [9, 0, 4] },
    ],
  },
  {
    date: '2021-05-01',
    game: 'hearts',
    winners: ['Åse'],
    players: ['Åse', 'Bo', 'Carl', 'Dan'],
    totals: [0, 26, 26, 26],
    deals: [{ points: [0, 26, 26, 26], moon: 0 }],
  },
  { date: '2021-06-01', game: 'hearts', winners: ['Carl'] },
  { date: `${THIS_YEAR}-01-01`, game: 'hearts', winners: ['Åse'] },
];

const table = (page, name) => page.getByRole('table', { name });
const part = (page, name) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

it('says no more of a member than a list of winners tells', async () => {
  const { page } = await open('/club/example?from=nonsense');
  await click(page, 'LMD', 'link');
  await expectText(page.locator('.match-count'), 'Joint number 2 in the club');
  await expectText(part(page, 'Form'), 'LMD may not have played');
  await expectText(part(page, 'Against whom'), 'No result says whom LMD played against.');
  expect(await page.getByText(/Did not win|Matches played/).count()).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goto('/club/example?member=99');
  await expectText(page.locator('main'), 'The club has no such member.');
  await click(page, 'The whole club', 'link');
  await expectText(page.locator('.big-number'), '55');
});

it('keeps a member’s page through a rename, a reload and Back', async () => {
  const club = await makeClub(RESULTS);
  const { page } = await open(club.view);
  await click(page, 'Bo', 'link');
  await expectText(part(page, 'Streaks'), 'Last win2019 3 matches ago');
  await expectText(table(page, 'Against whom'), 'Åse10 – 10 – 1');
  await expectAccessible(page);

  await club.change({ type: 'rename-player', from: 'Bo', to: 'Bodil', merge: false });
  await page.reload();
  await expectText(page.locator('.member-head'), 'BodilFormerly Bo');
  await click(page, 'Åse', 'link');
  await expectText(page.locator('.match-count'), `Leading in ${THIS_YEAR}`);
  await page.goBack();
  await expectText(page.locator('.member-name'), 'Bodil');
  await page.goBack();
  await table(page, 'Who wins').waitFor();
});

it('names champions and the best in each mode, and keeps the game and years', async () => {
  const { page } = await open((await makeClub(RESULTS)).view);
  await expectText(page.locator('.match-count'), `2019 to 01-01-${THIS_YEAR}`);
  await expectText(
    table(page, 'Champion of the year'),
    `${THIS_YEAR}Åse leading so far1 of 12021Carl, Åse1 of 22019Bo1 of 1`,
  );
  await click(page, '01-05-2021');
  await expectText(page.getByRole('dialog'), '0 Shot the moon');
  await click(page, 'Close');

  await page.getByLabel('From').selectOption('2021');
  await page.reload();
  await expectText(page.locator('.match-count'), '3Hearts, 01-05-2021');
  await page.getByRole('radio', { name: 'Sprøyte' }).check();
  await page.reload();
  await expectText(part(page, 'Best at each kind of deal'), 'NulloBoGrandÅse');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await click(page, '01-03-2020');
  await expectText(page.getByRole('dialog'), '2 Grand5 9\u00a0tricks');
});

it('keeps the club’s text as plain text, and loses none of it on a failed save', async () => {
  const club = await makeClub(RESULTS);
  const { page, problems } = await open(club.edit);
  const typed = `<b>Since 1974</b>\n\n${'We play on Thursdays. '.repeat(20)}Welcome.`;
  const field = page.getByLabel('Your own words');
  await click(page, 'Write about the club');
  await field.fill(typed);
  await expectAccessible(page);
  await page.route('**/changes', (route) => route.abort(), { times: 1 });
  await click(page, 'Save');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await page.reload();
  await click(page, 'Edit the text');
  expect(await field.inputValue()).toBe(typed);

  await club.change({ type: 'describe-club', from: '', to: 'Written by another' });
  await click(page, 'Save');
  await expectText(page.getByRole('dialog'), 'The text as it is nowWritten by another');
  expect(await field.inputValue()).toBe(typed);
  await click(page, 'Save');
  await expectText(page.locator('.change-notice'), 'The club’s text was changed');
  // The browser logs the two refused requests.
  expect(problems.splice(0).filter((problem) => !/ERR_FAILED|409/.test(problem))).toEqual([]);

  const reader = (await open(club.view)).page;
  expect(await reader.locator('.own-text').innerText()).not.toContain('Welcome.');
  await click(reader, 'Read more');
  expect(await reader.locator('.own-text').innerText()).toBe(typed);
  expect(await reader.getByRole('button', { name: 'Edit the text' }).count()).toBe(0);
  await expectAccessible(reader);
});
