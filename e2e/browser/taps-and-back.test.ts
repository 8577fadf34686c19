import { expect, it } from 'vitest';
import { DESKTOP, PHONE } from './testing/app.ts';
import { enterDeal, FOUR, giveNumbers, joinClub, pick, press, startPad } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
const button = (within, name) => within.getByRole('button', { name, exact: true });
const openDialogs = (page) => page.locator('dialog[open]').count();

async function pointOn(locator, across = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height / 2];
}

/** A phone whose clock moves only when told, so that a slow machine cannot part two taps. */
async function steadyPhone() {
  const { page } = await app.visit(TALL_PHONE);
  await page.clock.install();
  const stopClock = async () =>
    page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  async function tap(point, after) {
    await page.clock.runFor(after);
    await page.touchscreen.tap(...point);
  }
  return { page, stopClock, tap };
}

it('keeps the second tap on "Save" from the "Undo" that takes its place', async () => {
  const { page, stopClock, tap } = await steadyPhone();
  const { club, add, results } = await joinClub(page, app.server.url);
  // So many that the form is tall, and "Save" stands where "Undo" will.
  const players = [...FOUR, 'Erik', 'Frida', 'Gorm', 'Hans', 'Inge', 'Jens', 'Karen', 'Lis'];
  await add({ date: '2024-05-01', game: 'hearts', winners: ['Anna'], players });
  await page.goto(`/club/${club.id}`);
  await press(page, 'Add tonight’s winner');
  await page.getByRole('dialog').getByRole('radio', { name: 'Anna' }).check();
  await stopClock();
  const point = await pointOn(button(page, 'Save'), 0.76);
  await tap(point, 0);
  const undo = button(page.locator('.change-notice'), 'Undo');
  await undo.waitFor();
  const undoing = [];
  page.on('request', (request) => request.method() === 'POST' && undoing.push(request));

  const isOnUndo = (element, [x, y]) => element.contains(document.elementFromPoint(x, y));
  expect(await undo.evaluate(isOnUndo, point)).toBe(true);
  await tap(point, 300);
  expect(await results()).toHaveLength(2);
  expect(undoing).toEqual([]);
  await tap(point, 1000);
  await expect.poll(results).toHaveLength(1);
});

it('lets the same key, its neighbour and the keyboard follow at once', async () => {
  const { page, stopClock, tap } = await steadyPhone();
  await startPad(page, 'Hearts', FOUR);
  await stopClock();
  const enter = await pointOn(button(page, 'Enter the deal'));
  await tap(enter, 0);
  await tap(enter, 300);
  await expectText(page.locator('.entry-prompt'), 'Anna: how many hearts?');

  const edgeOfTwo = await pointOn(button(page, '2'), 0.9);
  await tap(edgeOfTwo, 1000);
  await tap(edgeOfTwo, 100);
  await tap(await pointOn(button(page, '3'), 0.1), 100);
  await expectText(page.locator('.entry-prompt'), 'Dorte has the rest: 6.');
  await pick(page, 'queen', 'Bo');
  await tap(enter, 1000);
  await tap(enter, 300);
  await expectText(page.locator('.next-deal'), 'Deal 2');
  expect(await openDialogs(page)).toBe(0);
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('dialog'), 'Deal 2');
});

it('keeps the second half of a double click from what the first brought', async () => {
  const { page } = await app.visit(TALL_PHONE);
  await startPad(page, 'Hearts', FOUR);
  await press(page, 'Enter the deal');
  await giveNumbers(page, [13]);
  await pick(page, 'queen', 'Bo');
  await button(page, 'Save').dblclick();
  await expectText(page.locator('.next-deal'), 'Deal 2');
  expect(await openDialogs(page)).toBe(0);
});

const back = (page) => page.evaluate(() => history.back());
const expectPath = (page, path) => expect.poll(() => new URL(page.url()).pathname).toBe(path);

it('closes one dialog for each Back, and then leaves the screen', async () => {
  const { page } = await app.visit(DESKTOP);
  await startPad(page, 'Hearts', FOUR);
  const padPath = new URL(page.url()).pathname;
  await press(page, 'Enter the deal');
  await press(page, 'Moon');
  await back(page);
  await expect.poll(() => openDialogs(page)).toBe(1);
  await back(page);
  await expect.poll(() => openDialogs(page)).toBe(0);
  await expectPath(page, padPath);
  await back(page);
  await expectPath(page, '/pad');
  await page.evaluate(() => history.forward());
  await expectText(page.locator('.next-deal'), 'Deal 1');
});

it('needs only one Back after dialogs that were closed otherwise, and a reload', async () => {
  const { page } = await app.visit(DESKTOP);
  await startPad(page, 'Hearts', FOUR);
  await enterDeal(page, [13], 'queen', 'Bo');
  await press(page, 'Enter the deal');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Home' }).click();
  await expectPath(page, '/');
  await back(page);
  await expectText(page.locator('.next-deal'), 'Deal 2');
  await page.reload();
  await expectText(page.locator('.next-deal'), 'Deal 2');
  await back(page);
  await page.locator('.pad-list').waitFor();
});

it('does not return to a screen that a dialog has replaced', async () => {
  const { page } = await app.visit(DESKTOP);
  const { club } = await joinClub(page, app.server.url);
  await page.goto(`/club/${club.id}`);
  await page.getByRole('link', { name: 'Manage' }).click();
  await page.getByRole('button', { name: 'Forget' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await expectPath(page, '/clubs');
  await back(page);
  await expectPath(page, `/club/${club.id}`);
});
