// What a card player expects of the table: dragging, sorting, claiming, sound and company.
import { expect, it } from 'vitest';
import { newTable } from '../../src/server/testing/tables.ts';
import { DESKTOP, PHONE, QUICK } from './testing/app.ts';
import { setSettings, setTextSize } from './testing/fit.ts';
import { matchAt, openPlanted } from './testing/planted.ts';
import {
  cardGone,
  handOf,
  legalCards,
  moveByMouse,
  nextPrompt,
  playDeal,
  playMoves,
  playNow,
} from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const hasChoice = ({ turn }) => turn?.ask === 'play' && turn.legal.length > 1;

async function tableAt(game, isWanted, { device = DESKTOP, settings, ...terms } = {}) {
  const { page } = await app.visit({ ...device, settings: { ...QUICK, ...settings } });
  await openPlanted(page, matchAt(game, isWanted, terms));
  await nextPrompt(page);
  return page;
}

/** A finger that moves up by each of these distances, with so many milliseconds between them. */
async function swipe(page, card, rises, gap) {
  const devtools = await page.context().newCDPSession(page);
  const box = await page.locator(`[data-card="${card}"]`).boundingBox();
  let timestamp = Date.now() / 1000;
  const touch = (type, rise) => {
    timestamp += gap / 1000;
    const touchPoints = type === 'touchEnd' ? [] : [{ x: box.x + 14, y: box.y + 26 - rise }];
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };
  await touch('touchStart', 0);
  for (const rise of rises) await touch('touchMove', rise);
  await touch('touchEnd');
}

it('plays a card that is dragged or flicked, and not one that is put back', async () => {
  const page = await tableAt('sproyte', hasChoice, { device: PHONE });
  const [card] = await legalCards(page);
  await swipe(page, card, [30, 120, 60, 5], 200);
  await swipe(page, card, [20, 40], 200);
  await swipe(page, card, [17], 200);
  await expectText(page.locator('.status'), 'Tap again');
  await swipe(page, card, [40, 80, 120], 200);
  await cardGone(page, card);

  await nextPrompt(page);
  const [next] = await legalCards(page);
  await swipe(page, next, [20, 45], 12);
  await cardGone(page, next);
});

it('keeps each card in its row through the deal, also after a reload', async () => {
  const page = await tableAt('hearts', hasChoice, { device: PHONE });
  const rows = () =>
    page
      .locator('.hand-card')
      .evaluateAll((all) =>
        all.map((card) => card.dataset.card + card.style.getPropertyValue('--row')),
      );
  const first = await rows();
  await playMoves(page, 7);
  await page.reload();
  await page.locator('.hand-card').first().waitFor();
  const later = await rows();
  expect(later).toEqual(first.filter((place) => later.includes(place)));
});

it('sorts the hand and lays the table as the settings say', async () => {
  const page = await tableAt(
    'sproyte',
    ({ turn, view }) => turn?.ask === 'play' && view.cut === '7D',
  );
  await button(page, 'Settings').click();
  await page.getByLabel('spades, hearts, clubs, diamonds').first().click({ force: true });
  for (const choice of ['Highest first', 'Trumps first', 'Wine', 'Owl']) {
    await page.getByLabel(choice).check();
  }
  await page.reload();
  await nextPrompt(page);
  const hand = await handOf(page);
  const placeOf = ([rank, suit]) => 'DSHC'.indexOf(suit) * 13 + 'AKQJT98765432'.indexOf(rank);
  expect(hand).toEqual(hand.toSorted((a, b) => placeOf(a) - placeOf(b)));
  expect(await page.locator('html').getAttribute('data-felt')).toBe('wine');
  expect(await page.locator(':is(.seat, .score-sheet) [data-face="owl"]').count()).toBe(2);
});

it('plays a forced card by itself, but lets it be undone', async () => {
  const isForced = ({ turn, view }) => turn?.legal.length === 1 && view.plays.length > 4;
  const page = await tableAt('sproyte', isForced);
  const [card] = await legalCards(page);
  await page.evaluate(setSettings, { playsForced: true });
  await cardGone(page, card);
  await page.evaluate(setSettings, { playsForced: false });
  await nextPrompt(page);
  await page.evaluate(setSettings, { playsForced: true });
  await button(page, 'Undo').click();
  await page.locator(`[data-card="${card}"]`).waitFor();
  expect(await nextPrompt(page)).toBe('play');
});

it('plays out "The rest are mine"', async () => {
  const hasAces = ({ turn, view: { hand, plays, cut } }) =>
    turn && cut[0] === 'K' && plays.length === 30 && hand.every(([rank]) => rank === 'A');
  const page = await tableAt('sproyte', hasAces);
  const own = page.locator('.seat[data-place="bottom"] .pile .card-back');
  const before = await own.count();
  await button(page, 'The rest are mine').dblclick();
  await page.getByRole('dialog').waitFor();
  expect(await own.count()).toBe(before + 2);
});

it('shows the cards that count by their taker, and tells of the queen', async () => {
  const hasFallen = ({ turn, view }) =>
    turn && view.plays.length % 4 === 3 && view.plays.at(-1).card === 'QS';
  const page = await tableAt('hearts', hasFallen);
  await expectText(page.locator('.highlight'), 'The queen of spades falls.');
  await playMoves(page, 1);
  const taker = page.locator('.seat', { has: page.locator('[data-taken="QS"]') });
  const hearts =
    (await taker.locator('.pile-cards').getAttribute('aria-label')).split('hearts').length - 1;
  await expectText(taker.locator('.plate-tally'), `${13 + hearts} this deal`);
});

it.each([
  ['hearts', 'Pass the cards'],
  ['sproyte', /^Exchange \d+ cards?$/],
])('in %s, one tap follows the hint for a swap, also after a reload', async (game, label) => {
  const page = await tableAt(
    game,
    ({ turn, view }) => turn && (view.pass || (turn.limit === 9 && view.cut[0] === '8')),
  );
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: label }).waitFor();
  const advised = await page
    .locator('[data-hinted="true"]')
    .evaluateAll((all) => all.map((card) => card.dataset.card));
  await page.reload();
  await nextPrompt(page);
  await page.getByRole('button', { name: label }).click();
  await cardGone(page, advised[0]);
  expect((await handOf(page)).filter((card) => advised.includes(card))).toEqual([]);
});

it('stands still behind a dialog', async () => {
  const isLead = (seen) => hasChoice(seen) && seen.view.plays.length === 3;
  const page = await tableAt('sproyte', isLead);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await moveByMouse(page);
  await button(page, 'Scores').click();
  await page.clock.runFor(60_000);
  expect(await page.locator('.trick-card').count()).toBe(1);
  await page.keyboard.press('Escape');
  await page.clock.resume();
  await expect.poll(() => page.locator('.seat .card-back:is(.pile *)').count()).toBe(2);
});

it('shows the last trick of a deal, and deals only when asked', async () => {
  const page = await tableAt('sproyte', ({ outcomes }) => outcomes.length === 1, { device: PHONE });
  await page.keyboard.press('Escape');
  await expectText(page.locator('button:focus'), 'Next deal');
  await button(page, 'Last trick').click();
  expect(await page.getByRole('dialog').getByRole('img').count()).toBe(3);
  await button(page, 'Close').click();
  await expectText(page.locator('h1'), 'Deal 1');
  await button(page, 'Next deal').click();
  await expectText(page.locator('h1'), 'Deal 2');
});

it('says that a play-off is one, all through it', async () => {
  const rules = { rounds: 1, tie: 'play-on' };
  const page = await tableAt(
    'sproyte',
    ({ turn, dealIndex }) => turn?.ask === 'play' && dealIndex === 4,
    {
      rules,
    },
  );
  await expectText(page.locator('.beside-sheet'), 'This is a play-off');
  await button(page, 'Rules').click();
  await expectText(page.getByRole('dialog'), 'At a tie, whole rounds are played');
});

it.each(['5000', '2,5'])('keeps the target when %s is typed and left', async (typed) => {
  const { page } = await app.visit({ ...PHONE, settings: null });
  await page.goto('/new/hearts');
  const target = page.getByLabel('The match ends at');
  await target.clear();
  await target.pressSequentially(typed);
  await page.reload();
  expect(await target.inputValue()).toBe('100');
  expect(await page.getByLabel('Medium').isChecked()).toBe(true);
});

it('offers an easier level after a clear loss', async () => {
  const isRouted = ({ winners, totals: [own, ...others], outcomes }) =>
    winners && outcomes.length > 5 && others.every((total) => total < own - 40);
  const page = await tableAt('hearts', isRouted);
  await button(page, 'Play on “Easy”').click();
  await expectText(page.locator('h1'), 'Deal 1');
  await page.getByRole('link', { name: 'Home' }).click();
  await expectText(page.locator('.game-tile').first(), 'Level: Easy');
});

/** Runs in the page. */
function countSoundsAndBuzzes() {
  window.heard = { sounds: 0, buzzes: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    window.heard.sounds++;
    start.apply(this, given);
  };
  navigator.vibrate = () => window.heard.buzzes++;
}

it('sounds the cards until one tap silences it, and vibrates on one’s turn', async () => {
  const { page } = await app.visit(PHONE);
  await page.evaluate(countSoundsAndBuzzes);
  const heard = () => page.evaluate(() => window.heard);
  await playNow(page, 'Sprøyte');
  await playMoves(page, 3);
  await button(page, 'Sound').tap();
  const before = await heard();
  expect(before.sounds).toBeGreaterThan(6);
  await playMoves(page, 2);
  await expect.poll(heard).toEqual({ sounds: before.sounds, buzzes: before.buzzes + 2 });
});

it.each([
  [360, 560],
  [640, 360],
])('makes large text larger at %i × %i', async (width, height) => {
  const page = await tableAt('hearts', hasChoice, { device: { viewport: { width, height } } });
  const sizes = () =>
    page
      .locator('.status, .plate-name, .tool')
      .evaluateAll((all) => all.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
  const usual = await sizes();
  await setTextSize(page, 32);
  await page.reload();
  await nextPrompt(page);
  const large = await sizes();
  expect(Math.min(...large)).toBeGreaterThan(Math.min(...usual) * 1.24);
  expect(Math.max(...large)).toBeGreaterThan(Math.max(...usual) * 1.45);
  await playDeal(page);
});

it('shows the others the face that one chooses online', async () => {
  const table = await newTable(app.server.url, { seats: ['human', 'human', 'easy', 'easy'] });
  const pages = [];
  for (const [seat, face] of ['bun', null].entries()) {
    const { page } = await app.visit({ ...DESKTOP, settings: { ...QUICK, face } });
    await page.goto(`/table/${table.id}#seat=${table.tokens[seat]}`);
    pages.push(page);
  }
  const annaAtBos = pages[1].locator('.seat[data-place="right"] .face');
  await expect.poll(() => annaAtBos.getAttribute('data-face')).toBe('bun');
  await button(pages[0], 'Settings').click();
  await pages[0].getByLabel('Bobble hat').check();
  await expect.poll(() => annaAtBos.getAttribute('data-face')).toBe('bobble-hat');
  await pages[0].goto('/settings');
  await pages[0].getByLabel('Seal').check();
  await pages[0].goto(`/table/${table.id}`);
  await expect.poll(() => annaAtBos.getAttribute('data-face')).toBe('seal');
});
