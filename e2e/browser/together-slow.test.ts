import { expect, it, onTestFinished } from 'vitest';
import { newClub } from '../../src/server/testing/client.ts';
import { NAMES, newTable, tableAt } from '../../src/server/testing/tables.ts';
import { PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { startServerAt } from './testing/calendar.ts';
import { forgiveNetwork, startRelay } from './testing/online.ts';
import { cutPauses, handOf, nextPrompt, scoreRows } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const [ANNA, BO, CARL, DORTE] = [0, 1, 2, 3];
const EVERYONE = [ANNA, BO, CARL, DORTE];
const BUT_ANNA = [BO, CARL, DORTE];
const SEATS = EVERYONE.map(() => 'human');
const ONE_DEAL = { target: 1, tie: 'share' };

const app = runningApp(() => startServerAt(Date.UTC(2031, 2, 3, 14, 10)));

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const sheet = (page, deal) => page.getByRole('dialog', { name: `After deal ${deal}` });
const noticeOn = (page) => page.locator('.felt > .notice');
const noteOn = (page) => page.locator('.table-note');

function tableOfFour(terms) {
  return newTable(app.server.url, { seats: SEATS, rules: { target: 100 }, ...terms });
}

async function clubTable(terms) {
  const club = await newClub(app.server.url, 'Torsdag');
  const { id, editKey } = club.links;
  const table = await tableOfFour({ club: id, key: editKey, rules: ONE_DEAL, ...terms });
  return { club, table };
}

/** A phone whose person has opened their personal link. */
async function phoneAt(table, seat, url = app.server.url) {
  const visitor = await app.visit({ viewport: PHONE.viewport, timezoneId: 'UTC' }, url);
  await visitor.page.clock.setSystemTime(app.server.now);
  await visitor.page.goto(`/table/${table.id}#seat=${table.tokens[seat]}`);
  await visitor.page.locator('.table').waitFor();
  // Until the server has taken the link, the page shows the table as a spectator's.
  await visitor.page.locator('.gallery').waitFor({ state: 'detached' });
  return visitor;
}

async function letPass(milliseconds, ...pages) {
  app.server.now += milliseconds;
  for (const page of pages) await page.clock.setSystemTime(app.server.now);
}

/** These seats play by HTTP until a spectator's view is as wanted. */
async function playUntil(table, seats, isDone) {
  for (let view = await table.read(); !isDone(view); view = await table.read()) {
    const seat = seats.find((each) => view.seats[each].wait);
    const move = seat === undefined ? null : await table.moveOf(seat);
    if (move) await table.act(seat, move);
  }
  return table.read();
}

const waitsFor = (seat) => (view) => view.seats[seat].wait !== null;
const waitsOnlyForAnna = (view) => view.seats.every(({ wait }, seat) => !wait || seat === ANNA);
const hasCards = (count) => (view) => view.snapshot.view.plays.length >= count;
const isInDeal = (deal) => (view) => view.snapshot.dealIndex === deal - 1;
const isOver = (view) => view.over;

/** Runs in the page. Keeps each card that comes to lie last in the trick. */
function keepCardsShown() {
  window.cardsShown = [];
  const observer = new MutationObserver(() => {
    const card = [...document.querySelectorAll('.trick-card')].at(-1)?.ariaLabel;
    if (card && card !== window.cardsShown.at(-1)) window.cardsShown.push(card);
  });
  observer.observe(document, { subtree: true, childList: true });
}

async function playersShown(page) {
  const cards = await page.evaluate(() => window.cardsShown);
  return cards.map((card) => card.split(':')[0]);
}

/** Runs in the page, as when a phone is put away or taken out. */
function setHidden(value) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

it('shows each card played since one’s own when the phone is taken out, and only once', async () => {
  const table = await tableOfFour({ pace: 'slow' });
  const { page } = await phoneAt(table, ANNA);
  await page.evaluate(setHidden, true);
  await playUntil(table, EVERYONE, hasCards(4));
  // Fewer cards follow Anna's if she plays late in a trick and early in the next.
  let missed = [];
  while (missed.length < 3) {
    await playUntil(table, BUT_ANNA, waitsFor(ANNA));
    await table.act(ANNA, await table.moveOf(ANNA));
    const { plays } = (await playUntil(table, BUT_ANNA, waitsFor(ANNA))).snapshot.view;
    missed = plays.slice(plays.findLastIndex(({ seat }) => seat === ANNA) + 1);
  }
  await letPass(DAY, page);

  await page.evaluate(keepCardsShown);
  await page.evaluate(setHidden, false);
  await page.locator('.status[data-turn="play"]').waitFor();
  const names = missed.map(({ seat }) => NAMES[seat]);
  expect((await playersShown(page)).slice(-names.length)).toEqual(names);
  expect(await page.title()).toContain('Your turn');

  await page.addInitScript(keepCardsShown);
  await page.reload();
  expect(await nextPrompt(page)).toBe('play');
  expect((await playersShown(page)).length).toBeLessThanOrEqual(1);
});

it('tells who is waited for, warns them, lets a bot in after three days, and shows what it did', async () => {
  const table = await tableOfFour({ pace: 'slow' });
  await playUntil(table, BUT_ANNA, waitsOnlyForAnna);
  const [{ page: anna }, { page: bo }] = await Promise.all([
    phoneAt(table, ANNA),
    phoneAt(table, BO),
  ]);
  const botButton = bo.getByRole('button', { name: 'Let a bot play' });
  await expectText(noteOn(bo), 'Waiting for Anna');
  await expectText(noteOn(bo), 'Since 14:10 today. You can close the page');

  // The server looks only for warnings that have been due a few seconds.
  await letPass(2 * DAY + 10_000, anna, bo);
  await expectText(noticeOn(anna), 'From 14:10 tomorrow they may let a bot play for you.');
  await expectText(noteOn(bo), 'A bot may play for Anna from 14:10 tomorrow.');
  await letPass(DAY - MINUTE, anna, bo);
  expect((await table.ask('/stand-in', table.tokens[BO], { seat: ANNA })).status).toBe(409);
  expect(await botButton.count()).toBe(0);

  await letPass(MINUTE, anna, bo);
  await expectText(noticeOn(anna), 'may now let a bot play for you');
  await anna.goto('/');
  await botButton.waitFor();
  await expectAccessible(bo);
  await expectNoSidewaysScroll(bo);
  await botButton.click();
  await press(bo.getByRole('dialog', { name: 'Let a bot play for Anna?' }), 'Let a bot play');
  await expect.poll(async () => (await table.read()).seats[ANNA].standIn).toBe(true);
  await bo.close();

  await playUntil(table, BUT_ANNA, isInDeal(2));
  const { totals } = await playUntil(table, BUT_ANNA, hasCards(20));
  await anna.addInitScript(cutPauses);
  await anna.goto(`/table/${table.id}`);
  await expectText(noteOn(anna), 'A bot played for you');
  await expectText(sheet(anna, 1), 'Since you last looked');
  expect((await scoreRows(anna)).at(-1)).toEqual(totals);
  expect(await handOf(anna)).toEqual([]);
  await press(sheet(anna, 1), 'Skip');
  const { seats, snapshot } = await table.read();
  const played = snapshot.view.plays.filter(({ seat }) => seat === ANNA);
  await expect.poll(() => handOf(anna)).toHaveLength(13 - played.length);
  expect(await anna.getByRole('dialog').count()).toBe(0);
  expect(seats[ANNA].standIn).toBe(false);
});

it('plays forced cards for one who asks, and says that it can give a little away', async () => {
  const table = await tableOfFour({ pace: 'slow' });
  for (const seat of EVERYONE) await table.act(seat, await table.moveOf(seat));
  // Whoever has the two of clubs must lead it.
  const [leader] = (await table.read()).snapshot.toAct;
  const { page } = await phoneAt(table, leader);
  await press(page, 'Table');
  await expectText(page.getByRole('dialog'), 'this can give a little away');
  const setting = page.getByLabel('Play for me when only one card is allowed');
  await setting.click();
  await expect.poll(() => handOf(page)).toHaveLength(12);
  expect((await table.read()).seats[leader].byBot).toBe(0);

  await page.reload();
  await press(page, 'Table');
  expect(await setting.isChecked()).toBe(true);
});

it('gives the sheet of a deal that ended while offline, and signs one’s turn on it', async () => {
  const table = await tableOfFour();
  const relay = await startRelay(app.server.url);
  onTestFinished(relay.close);
  await playUntil(table, EVERYONE, hasCards(8));
  const [anna, bo] = await Promise.all([phoneAt(table, ANNA, relay.url), phoneAt(table, BO)]);
  await bo.page.evaluate(cutPauses);
  relay.cut();
  await expectText(noticeOn(anna.page), 'No connection');
  const { totals } = await playUntil(table, EVERYONE, isInDeal(2));
  relay.mend();

  for (const { page } of [anna, bo]) {
    await expectText(sheet(page, 1).locator('.sheet-sign'), 'Your turn.');
    expect(await page.title()).toBe('● Your turn – Hearts – Stikk');
    expect((await scoreRows(page)).at(-1)).toEqual(totals);
  }
  await table.act(BO, await table.moveOf(BO));
  await expect.poll(() => bo.page.title()).toBe('Hearts – Stikk');
  expect(await bo.page.locator('.sheet-sign').count()).toBe(0);
  await press(anna.page, 'Next deal');
  expect(await nextPrompt(anna.page)).toBe('pass');
  expect(await anna.page.getByRole('dialog').count()).toBe(0);
  forgiveNetwork(anna);
});

it('keeps a bot in until the person takes the seat back, and counts the match all the same', async () => {
  const { club, table } = await clubTable();
  const relay = await startRelay(app.server.url);
  onTestFinished(relay.close);
  const [anna, { page: bo }] = await Promise.all([
    phoneAt(table, ANNA, relay.url),
    phoneAt(table, BO),
  ]);
  await playUntil(table, BUT_ANNA, waitsOnlyForAnna);
  relay.cut();
  await expectText(noticeOn(anna.page), 'No connection');
  await letPass(2 * MINUTE);
  await expectText(noticeOn(bo), 'Anna is not at the table.');
  await press(bo, 'Let a bot play');
  const question = bo.getByRole('dialog', { name: 'Let a bot play for Anna?' });
  await expectText(question, 'counts in the club’s statistics, unless a bot ends up making over');
  await press(question, 'Let a bot play');
  await expect.poll(async () => (await table.read()).seats[ANNA].byBot).toBeGreaterThan(0);

  relay.mend();
  await expectText(noticeOn(anna.page), 'A bot is playing for you.');
  expect((await table.read()).seats[ANNA].standIn).toBe(true);
  await press(anna.page, 'Take my seat back');
  await expect.poll(async () => (await table.read()).seats[ANNA].standIn).toBe(false);
  await anna.page.close();

  await bo.evaluate(cutPauses);
  await playUntil(table, EVERYONE, isOver);
  await expectText(bo.getByRole('dialog'), 'Torsdag. The match counts in the statistics.');
  expect((await club.read()).entries[0].result.withBots).toBeUndefined();
  forgiveNetwork(anna);
});

it('says when a match does not count, and that a rematch is not filed, and calls nobody away', async () => {
  const { club, table } = await clubTable();
  await letPass(2 * MINUTE);
  await table.ask('/stand-in', table.tokens[BO], { seat: ANNA });
  await playUntil(table, BUT_ANNA, isOver);
  const [{ page: bo }, { page: carl }] = await Promise.all([
    phoneAt(table, BO),
    phoneAt(table, CARL),
  ]);
  await expectText(
    bo.getByRole('dialog'),
    'does not count in the club’s statistics, as a bot made over a quarter of the moves for Anna.',
  );
  expect((await club.read()).entries[0].result.withBots).toBe(true);

  await club.ask('/links', {});
  await table.read(ANNA);
  await press(bo, 'Play again');
  await expectText(noticeOn(bo), 'This match will not be saved in the club Torsdag');
  expect(await nextPrompt(bo)).toBe('pass');
  await expectText(carl.getByRole('dialog'), 'A rematch has begun.');
  expect(await carl.title()).toBe('● Rematch – Hearts – Stikk');
  const rematch = tableAt(app.server.url, { id: (await table.read()).rematch });
  const { seats } = await rematch.read();
  expect(seats.map(({ presence }) => presence)).toEqual(['here', 'here', 'here', 'here']);
  expect(await bo.getByRole('button', { name: 'Let a bot play' }).count()).toBe(0);
});
