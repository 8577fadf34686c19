import { expect, it } from 'vitest';
import { CACHING, PHONE } from './testing/app.ts';
import { expectAccessible } from './testing/axe.ts';
import { enterDeal, FOUR, joinClub, press, rememberClubs, startPad } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

/** A visitor who can edit a club, with a match finished and not yet sent. */
async function afterMatch(options, earlier = []) {
  const visitor = await app.visit({ ...PHONE, ...options });
  const { page, problems } = visitor;
  const joined = await joinClub(page, app.server.url);
  for (const result of earlier) await joined.add(result);
  await startPad(page, 'Hearts', FOUR, { 'ends at': 10 });
  await enterDeal(page, [0, 9, 1], 'queen', 'Carl');
  await page.locator('.chart svg').first().waitFor();
  const forgiveFailedRequests = () => {
    const others = problems.filter((problem) => !problem.includes('Failed to load resource'));
    problems.splice(0, problems.length, ...others);
  };
  return { ...visitor, ...joined, news: page.locator('.sending'), forgiveFailedRequests };
}

async function loseReply(route) {
  await route.fetch();
  await route.abort();
}

const LAST_YEAR = { date: '2024-05-01', game: 'hearts', winners: ['Anna'], players: FOUR };
const today = () => new Date().toLocaleDateString('sv');

it('asks who the names are that the club does not know', async () => {
  const earlier = { ...LAST_YEAR, players: ['Anna', 'Bodil', 'Karl'] };
  const { page, news, results } = await afterMatch({}, [earlier]);
  await press(page, 'Send to Klubben');
  await expectText(page.getByRole('dialog'), 'Who is Bo?');
  await press(page, 'Close');
  expect(await results()).toHaveLength(1);

  await press(page, 'Send to Klubben');
  await press(page, 'Bo is a new member');
  await expectAccessible(page);
  await press(page, 'Karl');
  await page.getByText('someone else in the club').click();
  await press(page, 'Bodil');
  await expectText(news, 'The match was sent to Klubben.');
  expect((await results())[1].players).toEqual(['Anna', 'Bo', 'Karl', 'Bodil']);
  await press(page, 'Play again');
  await expectText(page.locator('.next-deal'), 'Deal 1');
  await expectText(page.locator('.score-sheet thead'), 'AnnaBoKarlBodil');
});

it('follows a member who is renamed, in the match and in the next line-up', async () => {
  const { page } = await app.visit(PHONE);
  const { club, add, change, results } = await joinClub(page, app.server.url);
  await add(LAST_YEAR);
  await page.goto(`/club/${club.id}`);
  await page.locator('.big-number').waitFor();
  await startPad(page, 'Hearts', FOUR, { 'ends at': 10 });
  await enterDeal(page, [0, 9, 1], 'queen', 'Carl');
  await change({ type: 'rename-player', from: 'Anna', to: 'Annette', merge: false });
  await press(page, 'Send to Klubben');
  await expectText(page.locator('.sending'), 'sent to Klubben');
  expect((await results())[1].winners).toEqual(['Annette']);

  await change({ type: 'rename-player', from: 'Bo', to: 'Søren', merge: false });
  await page.getByRole('link', { name: 'Open the club' }).click();
  await expectText(page.locator('main'), 'Søren');
  await page.goto(`/pad?club=${club.id}`);
  await press(page, 'Start the match');
  await expectText(page.locator('.score-sheet thead'), 'AnnetteSørenCarlDorte');
});

it.each([
  ['Yes, it is the same match', 'It counts once.', 2],
  ['No, this is another match', 'The match was sent to Klubben.', 3],
])('asks about a win that was added by hand, and takes "%s"', async (answer, told, count) => {
  const byHand = { date: today(), game: 'hearts', winners: ['Anna'] };
  const { page, news, results, forgiveFailedRequests } = await afterMatch({}, [LAST_YEAR, byHand]);
  await press(page, 'Send to Klubben');
  await expectText(news, 'Is it the same one?');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Score pad' }).click();
  await expectText(page.locator('.pad-list'), 'Needs your answer');
  await page.goBack();
  await page.route('**/changes', loseReply, { times: 1 });
  await press(page, answer);
  await press(page, 'Try now');
  await expectText(news, told);
  expect(await results()).toHaveLength(count);
  expect((await results()).at(-1).totals).toEqual([0, 9, 14, 3]);
  forgiveFailedRequests();
});

it('waits offline, through a reload, and arrives once from another screen', async () => {
  const { context, page, news, results, forgiveFailedRequests } = await afterMatch(CACHING);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  // The browser's offline mode alone can let a request through around a reload.
  await context.route('**/changes', (route) => route.abort());
  await press(page, 'Send to Klubben');
  await expectText(news, 'No connection. The match is waiting');
  await expectAccessible(page);
  await page.reload();
  await expectText(page.locator('main'), 'The sheet is closed');
  expect(await page.getByRole('button', { name: 'Correct deal' }).count()).toBe(0);
  await page.getByRole('link', { name: 'Score pad' }).click();
  await expectText(page.locator('.pad-list'), 'Waiting to be sent');
  expect(await results()).toEqual([]);

  await context.unroute('**/changes');
  await context.setOffline(false);
  await page.locator('.pad-list').waitFor({ state: 'detached' });
  expect(await results()).toEqual([
    {
      date: await page.evaluate(() => new Date().toLocaleDateString('sv')),
      game: 'hearts',
      winners: ['Anna'],
      players: FOUR,
      totals: [0, 9, 14, 3],
      deals: [{ points: [0, 9, 14, 3] }],
      rules: expect.objectContaining({ target: 10, moon: 'add' }),
    },
  ]);
  forgiveFailedRequests();
});

it('arrives once when the first reply is lost', async () => {
  const { page, news, results, forgiveFailedRequests } = await afterMatch();
  await page.route('**/changes', loseReply, { times: 1 });
  await page.clock.install();
  await page.reload();
  await press(page, 'Send to Klubben');
  await expectText(news, 'The match is waiting');
  expect(await results()).toHaveLength(1);
  await page.clock.fastForward('00:30');
  await expectText(news, 'The match was sent to Klubben.');
  expect(await results()).toHaveLength(1);
  forgiveFailedRequests();
});

it('keeps a refused match, and sends it once the link is right', async () => {
  const { page, news, club, results, forgiveFailedRequests } = await afterMatch();
  await rememberClubs(page, [{ ...club, editKey: 'x'.repeat(club.editKey.length) }]);
  await page.reload();
  await press(page, 'Send to Klubben');
  await expectText(news, 'no working editing link to Klubben');
  expect(await results()).toEqual([]);

  await rememberClubs(page, [{ id: 'other', name: 'Other', editKey: 'key', players: [] }, club]);
  await page.reload();
  await page.getByRole('button', { name: 'Send to Other' }).waitFor();
  await press(page, 'Send to Klubben');
  await expectText(news, 'sent to Klubben');
  expect(await results()).toHaveLength(1);
  forgiveFailedRequests();
});

it('waits out a failing server, and follows a club whose links are replaced', async () => {
  const { page, news, club, results, forgiveFailedRequests } = await afterMatch();
  await rememberClubs(page, [{ ...club, id: 'former' }]);
  await page.reload();
  const failure = { status: 503, json: { error: { code: 'storage-unavailable' } } };
  await page.route('**/former/changes', (route) => route.fulfill(failure));
  await press(page, 'Send to Klubben');
  await expectText(news, 'cannot take the match just now');

  await rememberClubs(page, [{ ...club, formerIds: ['former'] }]);
  await page.goto('/');
  await expect.poll(results).toHaveLength(1);
  forgiveFailedRequests();
});
