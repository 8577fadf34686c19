import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { webPage } from '../../src/club/files/testing/reading.ts';
import { DESKTOP, PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();

async function startClub(page) {
  await page.goto('/clubs');
  await page.getByLabel('The club’s name').fill('Kortklubben');
  await page.getByRole('button', { name: 'Start a club' }).click();
  return page.getByLabel('Paste your list here');
}

function chooseFile(page, name, buffer) {
  const file = { name, buffer, mimeType: 'application/octet-stream' };
  return page.getByLabel(/choose a(nother)? file/i).setInputFiles(file);
}

async function downloadWorkbook(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Excel' }).click();
  return readFile(await (await download).path());
}

it('takes a pasted web page into a new club, and adds nothing the second time', async () => {
  const { page } = await app.visit(PHONE);
  const box = await startClub(page);
  await box.fill(webPage());
  await expectText(page.locator('.import'), 'Found 55 results');
  await expectText(page.locator('.assumptions'), 'Opdateret 12-01-2025');
  const newNames = await page.locator('.new-names li').allInnerTexts();
  expect(newNames).toEqual(['FFJ', 'LMD', 'RTP', 'SAC']);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole('button', { name: 'Add 55 results' }).click();
  await box.waitFor({ state: 'detached' });
  await expect.poll(() => page.locator('main').innerText()).toMatch(/SAC\s+56\s%\s+31/);

  await page.getByRole('link', { name: 'Files' }).click();
  await box.fill(webPage());
  await expectText(page.locator('.import'), 'The club has them all already');
  expect(await page.getByRole('button', { name: /^Add/ }).count()).toBe(0);
  await box.fill(`${webPage()}11-01-2025 rtp`);
  await expectText(
    page.locator('.import'),
    'New: 111-01-2025 RTP (Hearts)The club has them already: 55',
  );
  expect(await page.locator('.new-names').count()).toBe(0);
  await page.getByRole('button', { name: 'Add 1 result' }).click();
  await expect.poll(() => page.locator('main').innerText()).toMatch(/RTP\s+9\s%\s+5/);
});

it('shows a bad line, leads to it, and saves nothing until it is mended', async () => {
  const { page } = await app.visit(PHONE);
  await (await startClub(page)).fill('13-01-2020 Bo\n30-02-2020 Åse\n14-03-2020 Bo');
  await expectText(page.locator('.problems'), 'Line 2: 30-02-2020 Åse');
  expect(await page.locator('.import .primary').count()).toBe(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Correct: Line 2' }).click();
  await page.keyboard.insertText('29-02-2020 Åse');
  await page.getByRole('button', { name: 'Add 3 results' }).waitFor();
});

it('opens a downloaded workbook again through the file chooser', async () => {
  const { page } = await app.visit(DESKTOP);
  await page.goto('/club/example/files');
  const workbook = await downloadWorkbook(page);
  await expectAccessible(page);

  await startClub(page);
  await chooseFile(page, 'example.xlsx', workbook);
  await page.getByRole('button', { name: 'Add 55 results' }).waitFor();
  await expectText(page.locator('.import'), '28-03-2004 to 11-01-2025');
});

// Zip libraries hand large files to workers of their own, which the security policy would stop.
it('writes and reads a large workbook', async () => {
  const { page } = await app.visit(DESKTOP);
  await startClub(page);
  await chooseFile(
    page,
    'long.csv',
    Buffer.from(`Dato;Bo;Åse\n${'28-03-2004;5;9\n'.repeat(3000)}`),
  );
  await page.getByRole('radio', { name: 'Sprøyte' }).check();
  await expectText(page.getByRole('table', { name: 'Who wins: Sprøyte' }), 'Åse100\u00a0%3,000');
  await page.getByRole('button', { name: 'Add 3,000 results' }).click();
  await page.locator('.import').waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Files' }).click();
  await chooseFile(page, 'long.xlsx', await downloadWorkbook(page));
  await expectText(page.locator('.import'), 'The club has them all already');
});

it('asks about a column, follows the answers, and says what it left out', async () => {
  const { page } = await app.visit(PHONE);
  const rows = ['61;88;104;70;3', '102;45;79;86;2', '93;101;58;60;4', '0;0;0;0;0'];
  const dated = rows.map((totals, place) => `1${place}-02-2020;${totals}`);
  await (await startClub(page)).fill(['Dato;Gro;Leif;Unn;Odd;Vafler', ...dated].join('\n'));
  const question = page.getByRole('group', { name: /Is “Vafler” a player/ });
  await question.waitFor();
  expect(await page.locator('.import .primary').count()).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await question.getByRole('radio', { name: 'No' }).check();
  await expectText(page.locator('.import'), 'Found 3 results');
  await expectText(page.locator('.left-out-rows'), 'No result yet: 1');
  const winners = page.getByRole('table', { name: /Who wins/ });
  await expectText(winners, 'Gro');
  expect(await winners.innerText()).not.toContain('Vafler');

  await page.getByLabel('What is in Gro?').selectOption({ label: 'Leave out' });
  await expect.poll(() => winners.innerText()).not.toContain('Gro');
  await page.getByRole('button', { name: 'Forget my answers' }).click();
  await winners.waitFor({ state: 'detached' });
});
