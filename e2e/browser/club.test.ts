import { expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/app.ts';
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

const app = runningApp();

const { makeClub, open } = clubsOn(app);

it('shows the example club, read-only, for any span of years', async () => {
  const { page } = await open('/club/example');
  await expectText(page.locator('.match-count'), '55Hearts, 28-03-2004 to 11-01-2025');
  const shares = await page.getByRole('table', { name: 'Who wins' }).textContent();
  expect(shares.replaceAll('\u00a0', ' ')).toMatch(/SAC56 %31FFJ18 %10LMD18 %10RTP7 %4/);
  await expectText(page.locator('main'), 'SAC has won 31 of 55');
  expect(await page.getByRole('button', { name: 'Add' }).count()).toBe(0);
  await expect.poll(() => page.locator('.chart > div > svg').count()).toBe(2);
  for (const summary of await page.getByText('Show as a table').all()) await summary.click();
  await expectText(page.getByRole('table', { name: 'Wins over time' }), '20251010431');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByLabel('From').selectOption('2024');
  await expectList(page, ['27-01-2024 LMD', '14-12-2024 SAC', '11-01-2025 RTP']);
});

it('starts a club, and then adds a winner in three taps from the first screen', async () => {
  const { page, problems } = await app.visit(PHONE);
  await click(page, 'Clubs', 'link');
  await page.getByLabel('The club’s name').fill('<i>Torsdag</i>');
  await expectAccessible(page);
  await click(page, 'Start a club');
  await click(page, 'Add tonight’s winner');
  await page.getByRole('textbox', { name: 'Winner' }).fill('=1+1');
  await inDialog(page, 'Save');
  await expectText(page.locator('.big-number'), '1');

  await page.goto('/');
  await page.getByRole('link', { name: 'Add tonight’s winner' }).tap();
  await page.getByRole('radio', { name: '=1+1' }).tap();
  await page.getByRole('button', { name: 'Save' }).tap();
  // The same winner on the same day may be the same match.
  await inDialog(page, 'No, another match');
  await expectRefusal(problems, 409);
  await expectText(page.locator('.big-number'), '2');
  await expectText(page.locator('h1'), '<i>Torsdag</i>');
  await expectAccessible(page);
});

it('edits, deletes and merges, and undoes each from the history', async () => {
  const { page } = await open((await makeClub()).edit);
  expect(page.url()).not.toContain('edit');
  await click(page, '01-05-2023');
  await page.getByText('Players, points and note').click();
  for (const [name, points] of Object.entries({ Bo: '101', Åse: '0' })) {
    await page.getByRole('group', { name: 'Who played' }).getByLabel(name).first().check();
    await page.getByLabel(`Points: ${name}`).fill(points);
  }
  await expectAccessible(page);
  await inDialog(page, 'Save');
  await click(page, '01-05-2024');
  await inDialog(page, 'Delete');
  await click(page, 'Manage', 'link');
  await click(page, 'Rename: Aase');
  await page.getByLabel('New name').fill('åse');
  await inDialog(page, 'Merge');
  await expectText(page.locator('.change-notice'), 'Merged: Aase → Åse');
  await expectAccessible(page);
  await click(page, 'Results', 'link');
  expect(await page.locator('.change-notice').textContent()).toBe('');
  await expectList(page, ['01-05-2023 Åse Bo\u00a0101, Åse\u00a00', '01-06-2024 Åse']);
  await expectText(page.locator('main'), 'Rests on 1 result.');

  await click(page, 'Changes', 'link');
  for (const deed of ['Merged', 'Deleted', 'Changed']) {
    await click(page, `Undo: ${deed}`);
    await page.getByRole('button', { name: `Undone: ${deed}` }).waitFor();
  }
  await expectAccessible(page);
  await click(page, 'Results', 'link');
  await expectList(page, ['01-05-2023 Bo', '01-05-2024 Åse', '01-06-2024 Aase']);
});

it('marks matches with bots, counts them only when asked, and offers no bot as a winner', async () => {
  const online = { date: '2024-07-01', game: 'hearts', winners: ['Robo'], withBots: true };
  const { page } = await open((await makeClub([RESULTS[0], online])).edit);
  const count = page.getByLabel('Count matches with bots');
  await expectList(page, ['01-05-2023 Bo', '01-07-2024 Robo With bots']);
  await expectText(
    page.locator('.match-count'),
    'Not counted: 1 match with bots.Latest winner: Bo',
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await count.check();
  await expectText(page.locator('.match-count'), 'Includes 1 match with bots.Latest winner: Robo');
  await count.uncheck();

  await click(page, '01-05-2023');
  await page.getByRole('radio', { name: 'Bo', exact: true }).waitFor();
  expect(await page.getByRole('radio', { name: 'Robo' }).count()).toBe(0);
  await page.getByText('Players, points and note').click();
  await page.getByLabel('Bots played in this match').check();
  await inDialog(page, 'Save');
  await expectText(page.locator('main'), 'Not counted: 2 matches with bots.');
  for (const day of ['01-05-2023', '01-07-2024']) {
    await page.locator('.result', { hasText: day }).click();
    await page.getByLabel('Bots played in this match').uncheck();
    await inDialog(page, 'Save');
  }
  await expectList(page, ['01-05-2023 Bo', '01-07-2024 Robo']);
  expect(await count.count()).toBe(0);
});

it('tells the second of two editors, before they may overrule the first', async () => {
  const { edit } = await makeClub();
  const [first, second] = [await open(edit, DESKTOP), await open(edit)];
  for (const [index, { page }] of [first, second].entries()) {
    await click(page, '01-05-2023');
    await page.getByLabel('Date').fill(`2023-05-0${index + 2}`);
  }
  await inDialog(first.page, 'Save');
  await expectText(first.page.locator('.result').first(), '02-05-2023');
  await inDialog(second.page, 'Save');
  await expectText(second.page.getByRole('alert'), 'changed this result meanwhile, to: 02-05-2023');
  await expectRefusal(second.problems, 409);
  await inDialog(second.page, 'Save');
  await expectText(second.page.locator('.result').first(), '03-05-2023');
});

it('adds a result once although the first answer is lost', async () => {
  const { page, problems } = await open((await makeClub()).edit, PHONE);
  await page.route('**/changes', loseAnswer, { times: 1 });
  await click(page, 'Add tonight’s winner');
  await page.getByRole('radio', { name: 'Bo' }).check();
  await inDialog(page, 'Save');
  await expectText(page.getByRole('alert'), 'cannot be reached');
  await expectRefusal(problems, 'ERR_FAILED');
  await inDialog(page, 'Save');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.locator('.big-number').textContent()).toBe('4');
});

it('replaces the winner when another name is tapped', async () => {
  const { page } = await open((await makeClub()).edit);
  await click(page, 'Edit result');
  await page.getByRole('radio', { name: 'Bo' }).check();
  await inDialog(page, 'Save');
  await expectList(page, ['01-05-2023 Bo', '01-05-2024 Åse', '01-06-2024 Bo']);
});

it.each(['Both links', 'Only the editing link'])(
  'replaces both links after the answer to %j is lost',
  async (first) => {
    const { view, edit } = await makeClub();
    const { page, problems } = await open(edit, PHONE);
    await page.route('**/links', loseAnswer, { times: 1 });
    await click(page, 'Manage', 'link');
    await click(page, 'Replace links');
    await inDialog(page, first);
    await expectRefusal(problems, 'ERR_FAILED');
    await inDialog(page, 'Both links');
    await page.waitForURL((url) => !url.href.includes(view));
    await page.getByLabel('Editing link', { exact: true }).waitFor();
  },
);

it('lets a viewer only look, and ends old links when they are replaced', async () => {
  const { view, edit } = await makeClub();
  const viewer = await open(view);
  expect(await viewer.page.locator('button.result').count()).toBe(0);

  const { page } = await open(edit);
  await click(page, 'Manage', 'link');
  const editLink = page.getByLabel('Editing link', { exact: true });
  await click(page, 'Replace links');
  await inDialog(page, 'Only the editing link');
  await expect.poll(() => editLink.inputValue()).not.toContain(edit);
  await viewer.page.goto(edit);
  await expectText(viewer.page.locator('main'), 'has been replaced');

  // The outdated link must not cost the editor the new key.
  await page.goto(edit);
  await page.getByRole('button', { name: 'Add tonight’s winner' }).waitFor();
  await click(page, 'Manage', 'link');
  await click(page, 'Replace links');
  await inDialog(page, 'Both links');
  await page.waitForURL((url) => !url.href.includes(view));
  await expectText(page.locator('main'), 'Both links are replaced');
  await viewer.page.reload();
  await expectText(viewer.page.locator('main'), 'There is no club at this link');
  await expectRefusal(viewer.problems, 404);
});
