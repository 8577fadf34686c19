import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { EXAMPLE_RESULTS } from '../../src/club/example.ts';
import { accepted } from '../../src/club/files/testing/reading.ts';
import { PHONE } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { click, clubsOn, expectRefusal, inDialog, loseAnswer } from './testing/club.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const { makeClub, open } = clubsOn(app);

/** The club's own site, on another origin. Gives the address of a file that is put there. */
async function clubSite() {
  const files = new Map();
  const host = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html').end(files.get(url));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  return (name, content) => {
    files.set(`/${name}`, content);
    return `http://127.0.0.1:${host.address().port}/${name}`;
  };
}

it('publishes a file that a phone can read, and that is imported as a browser saves it', async () => {
  const upload = await clubSite();
  const { context, page } = await app.visit(PHONE);
  await page.goto('/club/example/files');
  const downloading = page.waitForEvent('download');
  await page.getByRole('radio', { name: 'Dansk' }).check();
  await click(page, 'Publish');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('example-club.html');

  await page.goto(upload('club.html', readFileSync(await download.path())));
  await expectText(page.getByRole('row', { name: /SAC/ }), '56\u00a0%');
  await page.getByRole('heading', { name: 'Hvem vinder' }).waitFor();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const single = await (await context.newCDPSession(page)).send('Page.captureSnapshot');
  for (const saved of [await page.content(), single.data]) {
    expect(accepted(saved)).toMatchObject({ name: 'Example club', results: EXAMPLE_RESULTS });
  }
});

it('shows the live page in a frame on another site, until it is switched off', async () => {
  const [upload, club] = await Promise.all([clubSite(), makeClub()]);
  const { context, page, problems } = await open(club.edit);
  await click(page, 'Files', 'link');
  const switchOn = page.getByRole('button', { name: 'Switch on' });
  await switchOn.waitFor();
  await page.route('**/page', loseAnswer, { times: 1 });
  await switchOn.click();
  const snippet = await page.getByRole('textbox', { name: 'Show it inside' }).inputValue();
  await expectRefusal(problems, 'ERR_FAILED');
  expect(await page.getByRole('alert').count()).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const site = await context.newPage();
  await site.goto(upload('live.html', snippet));
  const header = site.frameLocator('iframe').locator('header');
  await expectText(header, 'Torsdag');
  expect(await header.evaluate((it) => getComputedStyle(it).textAlign)).toBe('center');
  await site.goto(upload('app.html', `<iframe src="${app.server.url}${club.view}"></iframe>`));
  await expectRefusal(problems, 'frame-ancestors');

  const address = await page.getByRole('textbox', { name: 'Public address' }).inputValue();
  await click(page, 'Switch off');
  await inDialog(page, 'Switch off');
  await switchOn.waitFor();
  expect((await fetch(address)).status).toBe(404);
});
