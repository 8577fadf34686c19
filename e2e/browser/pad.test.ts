import { expect, it } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { enterDeal, FOUR, giveNumbers, pick, press, startPad } from './testing/pad.ts';
import { scoreRows } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

function expectRows(page, rows) {
  return expect.poll(() => scoreRows(page)).toEqual(rows);
}

async function expectNoScrollInDialog(page) {
  const body = page.locator('.dialog-body');
  expect(await body.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
}

it('scores Hjerterfri through a refusal, a reload, a moon and corrections', async () => {
  const { page } = await app.visit(PHONE);
  await startPad(page, 'Hearts', FOUR, { 'ends at': 40 });
  await expectText(page.locator('.next-deal'), 'Pass to the left');
  await press(page, 'Enter the deal');
  await giveNumbers(page, [0, 9, 5]);
  await press(page, 'Save');
  await expectText(page.locator('.entry-prompt'), 'That makes 14 hearts, not 13.');
  await pick(page, 'Hearts', 'Carl');
  await giveNumbers(page, [1]);

  await page.reload();
  await expectText(page.locator('.entry-prompt'), 'Dorte has the rest: 3.');
  await press(page, 'Save');
  await expectText(page.locator('.entry-prompt'), 'Choose who took the queen.');
  await expectAccessible(page);
  await pick(page, 'queen', 'Carl');
  await press(page, 'Save');
  await expectText(page.locator('.next-deal'), 'Pass to the right');
  await expectAccessible(page);

  await press(page, 'Enter the deal');
  await press(page, 'Moon');
  await press(page, 'Bo');
  await press(page, 'Save');
  await page.getByRole('heading', { name: 'Bo wins!' }).waitFor();
  await page.getByRole('link', { name: 'Clubs' }).waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Correct deal 1' }).click();
  await pick(page, 'queen', 'Anna');
  await press(page, 'Save');
  await expectText(page.locator('.next-deal'), 'Pass across');
  await expectRows(page, [
    [13, 9, 1, 3],
    [26, 0, 26, 26],
    [39, 9, 27, 29],
  ]);

  await page.getByRole('button', { name: 'Correct deal 2' }).click();
  await press(page, 'Remove');
  await press(page.getByRole('dialog', { name: 'Remove deal 2?' }), 'Remove');
  await press(page, 'End now');
  await press(page.getByRole('dialog'), 'End now');
  await page.getByRole('heading', { name: 'Carl wins!' }).waitFor();
  await press(page, 'Play on');
  await expectText(page.locator('.next-deal'), 'Deal 2');
});

it('scores Sprøyte to a shared win, and seats the same players next time', async () => {
  const { page } = await app.visit(DESKTOP);
  await startPad(page, 'Sprøyte', ['Åse', 'Bo', 'Carl'], { Rounds: 1, Åse: true });
  await expectText(page.locator('.next-deal'), 'Åse deals, Bo cuts.');
  await page.getByRole('radio', { name: '2–5 Nullo' }).check();
  await press(page, 'Enter the deal');
  await giveNumbers(page, [1, 4]);
  await expectText(page.locator('.count-tiles label').first(), '3 points');
  await expectAccessible(page);
  await press(page, 'Save');
  await expectText(page.locator('.next-deal'), 'Bo deals, Carl cuts.');
  await enterDeal(page, [0, 7], 'Cut card', '6–10');
  await enterDeal(page, [4, 4, 4], 'Cut card', 'Grand');
  await page.getByRole('heading', { name: 'Åse and Bo share the win!' }).waitFor();
  expect((await scoreRows(page)).at(-1)).toEqual([3, 3, 1]);

  await page.getByRole('link', { name: 'Score pad' }).click();
  await expectText(page.locator('.pad-list'), 'Sprøyte · Finished');
  await page.getByRole('textbox', { name: 'Player 3' }).fill(' åSE');
  await press(page, 'Start the match');
  await expectText(page.getByRole('alert'), 'Two players cannot have the same name.');
  await expectAccessible(page);
  await press(page, 'Clear player 3');
  await press(page, 'Carl');
  await press(page, 'Start the match');
  await expectText(page.locator('.score-sheet thead'), 'ÅseBoCarl');
  await expectText(page.locator('main'), 'after 3 deals');
});

it('scores Sprøyte for four, and lets the points follow mended names and seats', async () => {
  const { page } = await app.visit(PHONE);
  await startPad(page, 'Sprøyte', FOUR, { Rounds: 1, Anna: true });
  await expectText(page.locator('.next-deal'), 'Anna deals, Bo cuts. Dorte sits out.');
  await expectText(page.locator('main'), 'after 4 deals');
  await enterDeal(page, [7, 5], 'Cut card', 'Grand');

  await press(page, 'Change names or seats');
  await press(page, 'Move Bo down');
  await page.getByRole('textbox', { name: 'Player 1' }).fill('carl');
  await press(page, 'Save');
  await expectText(page.getByRole('alert'), 'Two players cannot have the same name.');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Anne');
  await press(page, 'Save');
  await expectText(page.locator('.score-sheet thead'), 'AnneCarlBoDorte');
  await expectText(page.locator('.next-deal'), 'Bo deals, Dorte cuts. Carl sits out.');
  await enterDeal(page, [4, 2], 'Cut card', 'Grand');
  expect((await scoreRows(page)).at(-1)).toEqual([3, 0, 1, 2]);
});

it('passes round five in Hjerterfri, and tells like names apart', async () => {
  const { page } = await app.visit(PHONE);
  const names = ['Anne-Marie Kristiansen', 'Anne-Marie Jensen', 'Bo', 'Carl', 'Dorte'];
  await startPad(page, 'Hearts', names);
  await expectText(page.locator('main'), 'The 3 of clubs leads.');
  await expectText(page.locator('.score-sheet thead'), 'AM KristiansenAM Jensen');
  await enterDeal(page, [1, 1, 1, 1], 'queen', 'AM Jensen');
  await enterDeal(page, [13], 'queen', 'Bo');
  await expectText(page.locator('.next-deal'), 'Pass two places to the left');
  expect((await scoreRows(page)).at(-1)).toEqual([14, 14, 14, 1, 9]);
  await expectNoSidewaysScroll(page);
  await press(page, 'Enter the deal');
  await expectNoScrollInDialog(page);
});

it('fits a small phone either way up, and long names at 200 % text', async () => {
  const { context, page } = await app.visit(PHONE);
  await startPad(page, 'Hearts', FOUR.with(3, 'W'.repeat(60)), { 'jack of diamonds': true });
  await press(page, 'Enter the deal');
  await expectNoScrollInDialog(page);
  await page.setViewportSize(PHONE_ON_SIDE.viewport);
  await expectNoScrollInDialog(page);

  await page.setViewportSize(PHONE.viewport);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await giveNumbers(page, [3, 3, 3]);
  await pick(page, 'queen', 'Bo');
  await pick(page, 'jack', 'WWW');
  await press(page, 'Save');
  await expectRows(page, [
    [3, 16, 3, -6],
    [3, 16, 3, -6],
  ]);
  await expectNoSidewaysScroll(page);
  await press(page, 'End now');
  await press(page.getByRole('dialog'), 'End now');
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Score pad' }).click();
  await page.locator('.pad-list').waitFor();
  await expectNoSidewaysScroll(page);
});

it('shows one pad in two tabs, and leaves a later version’s alone', async () => {
  const { context, page } = await app.visit(PHONE);
  const later = JSON.stringify({ version: 99, anything: true });
  await page.evaluate((json) => localStorage.setItem('stikk.pad.later', json), later);
  await startPad(page, 'Hearts', FOUR);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(page, 'Enter the deal');
  await giveNumbers(page, [2, 3]);
  await expectText(other.locator('.entry-prompt'), 'Carl');
  await giveNumbers(other, [4]);
  await pick(other, 'queen', 'Anna');
  await press(other, 'Save');
  await expectRows(page, [
    [15, 3, 4, 4],
    [15, 3, 4, 4],
  ]);

  await page.goto('/pad/later');
  await expectText(page.locator('h1'), 'needs a newer Stikk');
  expect(await page.evaluate(() => localStorage.getItem('stikk.pad.later'))).toBe(later);
});

it('goes on, and says so, with storage refused and on plain HTTP', async () => {
  const { page } = await app.visit(PHONE);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    // Browsers count the loopback address as secure, so what plain HTTP lacks is taken away.
    Object.defineProperty(window, 'isSecureContext', { value: false });
    delete Navigator.prototype.wakeLock;
    delete Navigator.prototype.serviceWorker;
    delete Crypto.prototype.randomUUID;
  });
  await startPad(page, 'Hearts', FOUR);
  await enterDeal(page, [13], 'queen', 'Bo');
  expect((await scoreRows(page)).at(-1)).toEqual([13, 13, 0, 0]);
  await expectText(page.locator('main'), 'cannot save the match');
  await expectText(page.locator('main'), 'no HTTPS');
});

it('keeps the screen on, again after the tab was away, until the pad is left', async () => {
  const { page } = await app.visit(PHONE);
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  await startPad(page, 'Hearts', FOUR);
  await expect.poll(released).toEqual([false]);
  await page.evaluate(async () => {
    await window.locks[0].release();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(released).toEqual([true, false]);
  await page.getByRole('link', { name: 'Score pad' }).click();
  await expect.poll(released).toEqual([true, true]);
});
