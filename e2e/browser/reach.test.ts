import { expect, it } from 'vitest';
import { PHONE } from './testing/app.ts';
import { playNow } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)' };

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const sent = { method: 'POST', headers, body: JSON.stringify(body) };
  return (await fetch(`${app.server.url}/api${path}`, sent)).json();
}

async function paste(page, text) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Open a link' }).click();
  await page.getByLabel('Paste a link').fill(text);
  await page.getByRole('button', { name: 'Open the link' }).click();
}

it('opens a club, a table and a seat from one field, and a link whose # was escaped', async () => {
  const { url } = app.server;
  const club = await post('/clubs', { name: 'Torsdag' });
  const table = await post('/tables', { game: 'hearts' });
  const seat = await post(`/tables/${table.id}/seats`, { name: 'Åse' });
  const { page } = await app.visit(PHONE);
  const editing = page.getByRole('link', { name: 'Changes' });

  await paste(page, `Her er klubben: ${url}/club/${club.id}#edit=${club.editKey}.`);
  await expectText(page.locator('h1'), 'Torsdag');
  await editing.waitFor();
  await paste(page, `${url}/table/${table.id}`);
  await expectText(page.locator('main'), 'Åse');
  await paste(page, `${url}/table/${table.id}#seat=${seat.token}`);
  await page.getByText('Move my seat to another device').waitFor();

  await paste(page, 'https://stikk.example.org/club/c1#edit=k');
  await expectText(page.getByRole('status'), 'another Stikk, at stikk.example.org');
  const there = await page.getByRole('link', { name: 'Go there' }).getAttribute('href');
  expect(there).toBe('https://stikk.example.org/club/c1#edit=k');

  const other = (await app.visit(PHONE)).page;
  await other.goto(`/club/${club.id}%23edit=${club.editKey}`);
  await other.getByRole('link', { name: 'Changes' }).waitFor();
  await expect.poll(() => other.url()).toBe(`${url}/club/${club.id}`);
});

it('asks Safari to keep a match, warns when it will not, and shows how to install', async () => {
  const { context, page } = await app.visit(IPHONE);
  await context.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return false;
    };
  });
  await page.reload();
  await playNow(page, 'Hearts');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.goBack();
  const warning = page.locator('.notice', { hasText: 'After a week without a visit' });
  await warning.getByRole('link', { name: 'Install Stikk' }).click();
  await page.getByRole('heading', { name: 'On an iPhone or iPad' }).waitFor();
  await page.getByRole('link', { name: 'Move everything' }).waitFor();
});

it('takes up the browser’s offer to install', async () => {
  const { page } = await app.visit(PHONE);
  await page.getByRole('link', { name: 'Install Stikk' }).click();
  await page.evaluate(() => {
    const prompt = async () => window.dispatchEvent(new Event('appinstalled'));
    window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install Stikk' }).click();
  await page.getByText('Stikk is installed.').waitFor();
});
