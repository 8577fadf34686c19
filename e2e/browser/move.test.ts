import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { historyText, playedMatch } from '../../src/history/testing/matches.ts';
import { PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { startHost } from './testing/host.ts';
import { FOUR, joinClub, press, startPad } from './testing/pad.ts';
import { playMoves, playNow, tableOf } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
let host = null;

beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host?.stop());

/** Returns the lines of the report. */
async function load(page, content) {
  const file = { name: 'stikk.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.getByLabel('Choose the file').setInputFiles(file);
  await page.locator('.move-report').waitFor();
  return page.locator('.move-report :is(h3, li)').allTextContents();
}

it('moves everything to another browser, and to plain files all that works there', async () => {
  const { page } = await app.visit(PHONE);
  await playNow(page, 'Hearts');
  await playMoves(page, 2);
  const table = await tableOf(page);
  const { club } = await joinClub(page, app.server.url);
  await startPad(page, 'Hearts', FOUR);
  await page.goto('/clubs');
  await page.getByRole('radio', { name: 'On this device' }).check();
  await page.getByRole('textbox').fill('Familien');
  await page.locator('form').getByRole('button').click();
  await page.getByRole('link', { name: 'Save a copy' }).first().click();
  const oldCopy = historyText([await playedMatch('sproyte', 1)]);
  expect(await load(page, oldCopy)).toEqual(['Added', '1 finished match']);

  await expectText(page.getByRole('main'), 'The file holds your keys.');
  await press(page, 'Make the file');
  const saving = page.waitForEvent('download');
  await press(page, 'Save the file');
  const file = readFileSync(await (await saving).path());

  const things = ['1 finished match', '1 unfinished match', '1 score pad'];
  const reports = {
    [app.server.url]: ['Added', ...things, '2 clubs: Familien and Klubben', 'your settings'],
    [host.url]: [
      ...['Added', ...things, '1 club: Familien', 'your settings'],
      ...['Not added: cannot be used here', '1 club: Klubben'],
    ],
  };
  for (const [url, report] of Object.entries(reports)) {
    const { page: other } = await app.visit({ ...PHONE, settings: null }, url);
    await other.goto(url === host.url ? '?at=move' : '/move');
    expect(await load(other, file)).toEqual(report);
    if (url === host.url) {
      await expectText(other.locator('.move-report'), `This belongs to Stikk at ${app.server.url}`);
      await expectAccessible(other);
      await expectNoSidewaysScroll(other);
    } else {
      expect(await other.evaluate(() => localStorage['stikk.clubs'])).toContain(club.editKey);
    }
    await other.getByRole('link', { name: 'Go to the first screen' }).click();
    await other.locator('a[href*="match/"]').click();
    expect(await tableOf(other)).toEqual(table);
  }
});
