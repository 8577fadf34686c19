import { execFileSync } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { newClub, won } from '../../src/server/testing/client.ts';
import { PHONE, startServer } from './testing/app.ts';
import { expectAccessible } from './testing/axe.ts';
import { forgiveNetwork } from './testing/online.ts';
import { press } from './testing/pad.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

it('deletes a club though the reply is lost, and lets another editor bring it back', async () => {
  const club = await newClub(app.server.url, 'Torsdag');
  await club.add(won('2020-02-02', 'Liv'));
  const { id, editKey } = club.links;
  const visitors = await Promise.all([PHONE, PHONE].map((device) => app.visit(device)));
  const [{ page }, { page: other }] = visitors;

  await page.goto(`/club/${id}/manage#edit=${editKey}`);
  await press(page, 'Delete the club');
  await page.route('**/deletion', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page.getByRole('dialog', { name: 'Delete Torsdag?' }), 'Delete the club');
  await heading(page, 'The club has been deleted');
  await expectAccessible(page);
  await page.goto('/clubs');
  await expectText(page.getByRole('link', { name: 'Torsdag' }), 'Deleted');

  await other.goto(`/club/${id}`);
  await expectText(other.getByRole('alert'), 'no club');
  await other.goto(`/club/${id}#edit=${editKey}`);
  await press(other, 'Bring the club back');
  await expectText(other.locator('.result'), 'Liv');
  await page.getByRole('link', { name: 'Torsdag' }).click();
  await expectText(page.locator('.result'), 'Liv');
  visitors.forEach(forgiveNetwork);
});

it("says that a server is closed, and opens it to one with the operator's link", async () => {
  const server = await startServer(undefined, ['--port', '0', '--closed', 'all']);
  onTestFinished(server.stop);
  const { page } = await app.visit(PHONE, server.url);
  await page.goto('/table');
  await expectText(page.locator('main'), 'only by invitation');
  await page.goto('/clubs');
  await expectText(page.locator('.notice'), 'or keep the club on this device');
  expect(await page.getByRole('radio').count()).toBe(0);

  const path = String(
    execFileSync(process.execPath, ['dist/cli.js', 'invite', '--data', server.data], {
      stdio: 'pipe',
    }),
  ).trim();
  await page.goto('/open');
  await page.getByRole('textbox').fill(server.url + path);
  await page.keyboard.press('Enter');
  await expectText(page.locator('main'), 'You can now start clubs');
  await page.goto(path.slice(0, -1));
  await expectText(page.locator('main'), 'This link does not work.');

  await page.goto('/clubs');
  await page.getByLabel('The club’s name').fill('Torsdag');
  await press(page, 'Start a club');
  await page.waitForURL(/\/club\/[\w-]+$/);
  await page.goto('/table');
  await page.getByLabel('Your name').fill('Liv');
  await press(page, 'Make a table');
  await page.waitForURL(/\/table\/[\w-]+$/);
});
