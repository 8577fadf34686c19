// Each state of the table, in every layout: nothing overflows, overlaps or leaves the screen.
import { expect, it } from 'vitest';
import { pointsTaken } from '../../src/games/hearts/rules/scoring.ts';
import { newTable } from '../../src/server/testing/tables.ts';
import { DESKTOP, QUICK } from './testing/app.ts';
import { expectToFit, SMALLEST } from './testing/fit.ts';
import { forgiveNetwork, startRelay } from './testing/online.ts';
import { matchAt, openPlanted } from './testing/planted.ts';
import { legalCards, moveByMouse, nextPrompt, touchCard } from './testing/player.ts';
import { runningApp } from './testing/suite.ts';

const app = runningApp();
const LONG_NAMES = ['Anne-Marie Kristiansen', 'Hans Peter Østergaard', 'Bjørn', 'Wilhelmine'];

async function tableAt(game, isWanted, terms) {
  const { page } = await app.visit(DESKTOP);
  await openPlanted(page, matchAt(game, isWanted, terms));
  await nextPrompt(page);
  return page;
}

async function askHint(page) {
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.locator('.table-note').waitFor();
}

/** The director's next step never comes, so that a passing scene can be looked at. */
function stopClock(page) {
  return page.evaluate(() => {
    window.setTimeout = () => 0;
  });
}

it('fits the pass, and its hint', async () => {
  const page = await tableAt('hearts', ({ turn }) => turn, { rules: { jackOfDiamonds: true } });
  await expectToFit(page, 'pass');
  await askHint(page);
  await expectToFit(page, 'pass-hint');
});

it('fits the exchange, and its hint', async () => {
  const isSecond = ({ turn, view }) => turn?.limit === 9 && view.cut[0] === '8';
  const page = await tableAt('sproyte', isSecond);
  await expectToFit(page, 'exchange');
  await askHint(page);
  await expectToFit(page, 'exchange-hint');
});

it('fits a full hand with a choice, a refusal and a hint', async () => {
  const isLast = ({ turn, view, dealIndex }) =>
    dealIndex === 2 && view.plays.length === 3 && turn?.legal.length === 4;
  const page = await tableAt('hearts', isLast);
  await expectToFit(page, 'play');
  await askHint(page);
  await expectToFit(page, 'play-hint');
  const barred = page.locator('.hand-card[data-state="illegal"]').first();
  await barred.click({ force: true, position: { x: 14, y: 26 } });
  await expectToFit(page, 'play-hint-refused');
});

it('fits a long match with long names, high piles and a moon', async () => {
  const isMoonNear = ({ turn, view, dealIndex }) => {
    if (dealIndex < 9 || !turn || view.plays.length !== 51) return false;
    const whole = [...view.plays, { seat: 0, card: view.hand[0] }];
    return pointsTaken(view.rules, whole).includes(26);
  };
  const page = await tableAt('hearts', isMoonNear, { names: LONG_NAMES, rules: { target: 200 } });
  await expectToFit(page, 'piles');
  await stopClock(page);
  await touchCard(page, (await legalCards(page))[0]);
  await page.locator('.moonlight').waitFor();
  await expectToFit(page, 'moon');
  await page.reload();
  await page.locator('.moon-event').waitFor();
  await expectToFit(page, 'sheet');
  await page.keyboard.press('Escape');
  await expectToFit(page, 'sheet-closed');
});

it('fits a trump, and the claim', async () => {
  const isRuffed = ({ turn, view: { plays, cut } }) =>
    turn &&
    '6789T'.includes(cut[0]) &&
    plays.length === 23 &&
    plays[22].card[1] === cut[1] &&
    plays[21].card[1] !== cut[1];
  const page = await tableAt('sproyte', isRuffed);
  await page.locator('.highlight').waitFor();
  await expectToFit(page, 'trump');

  const hasTops = ({ turn, view: { hand, plays, cut } }) =>
    turn && cut[0] === 'K' && plays.length === 30 && hand.every((card) => card[0] === 'A');
  await openPlanted(page, matchAt('sproyte', hasTops));
  await page.getByRole('button', { name: 'The rest are mine' }).waitFor();
  await expectToFit(page, 'claim');
});

it('fits the result, and the dialogs', async () => {
  const page = await tableAt('sproyte', ({ winners }) => winners?.join() === '0');
  await page.locator('.chart svg').first().waitFor();
  await expectToFit(page, 'result');
  await page.keyboard.press('Escape');
  for (const name of ['Last trick', 'Scores', 'Rules', 'Settings']) {
    await page.getByRole('button', { name }).click();
    await expectToFit(page, name.toLowerCase().replace(' ', '-'), SMALLEST);
    await page.keyboard.press('Escape');
  }
});

it.each(['hearts', 'sproyte'])('fits every note of the lesson in %s', async (game) => {
  const { page } = await app.visit({ ...DESKTOP, settings: QUICK });
  await page.goto(`/learn/${game}`);
  const note = page.locator('.table-note');
  const next = note.getByRole('button', { name: 'Next' });
  const seen = new Set();
  for (;;) {
    await page.locator('.table-note, .status[data-turn], dialog').first().waitFor();
    if (await page.getByRole('dialog').count()) break;
    const [title] = await note.locator('h2').allTextContents();
    if (title && !seen.has(title))
      await expectToFit(page, `lesson-${game}-${seen.add(title).size}`, SMALLEST);
    if (await next.count()) await next.click();
    else if (await page.locator('.status[data-turn]').count()) await moveByMouse(page);
  }
  expect(seen.size).toBeGreaterThan(7);
});

it('fits an online table with a note and a notice, and a spectator', async () => {
  const terms = { seats: ['human', 'human', 'human', 'easy'], pace: 'slow' };
  const table = await newTable(app.server.url, terms);
  const visitor = await app.visit(DESKTOP);
  const { page } = visitor;
  await page.goto(`/table/${table.id}`);
  await page.locator('.gallery').waitFor();
  await page.locator('.wait-note').waitFor();
  await expectToFit(page, 'spectator');

  await table.act(0, await table.moveOf(0));
  const relay = await startRelay(app.server.url);
  await page.goto(`${relay.url}/table/${table.id}#seat=${table.tokens[0]}`);
  await page.locator('.hand-card').first().waitFor();
  await page.locator('.wait-note').waitFor();
  await expectToFit(page, 'waiting');
  relay.close();
  await page.locator('.felt > .notice').waitFor();
  await expectToFit(page, 'waiting-cut-off');
  await page.close();
  forgiveNetwork(visitor);
});
