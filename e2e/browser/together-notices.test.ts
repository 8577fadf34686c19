import { expect, it, onTestFinished } from 'vitest';
import { startPushService } from '../../src/server/push/testing/push-service.ts';
import { newTable, tableAt } from '../../src/server/testing/tables.ts';
import { CACHING, DESKTOP, PHONE, startServer } from './testing/app.ts';
import { expectAccessible, expectNoSidewaysScroll } from './testing/axe.ts';
import { usePushService } from './testing/notices.ts';
import { forgiveNetwork, sitDown } from './testing/online.ts';
import { handOf } from './testing/player.ts';
import { expectText, runningApp } from './testing/suite.ts';

const app = runningApp();
const SLOW_FOR_TWO = { pace: 'slow', seats: ['human', 'human', 'easy', 'easy'] };
const PERMITTING = { ...PHONE, ...CACHING, permissions: ['notifications'] };
const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)' };

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const offerOn = (page) => page.locator('.notice-offer');
const seatLink = ({ id, tokens }, seat) => `/table/${id}#seat=${tokens[seat]}`;

async function startPushing() {
  const service = await startPushService();
  const server = await startServer(undefined, ['--port', '0', '--push-origin', service.origin]);
  onTestFinished(server.stop);
  return { service, url: server.url };
}

/** Runs in the page. */
function pocketThePhone() {
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

it('subscribes with one tap, shows the push, and opens the table', async () => {
  const { service, url } = await startPushing();
  const table = await newTable(url, { ...SLOW_FOR_TWO, people: 0 });
  const visitor = await app.visit(PERMITTING, url);
  const { page } = visitor;
  const phone = await usePushService(visitor, service);

  await sitDown(page, `/table/${table.id}`, 'Liv');
  await expectText(offerOn(page), 'when it is your turn?');
  await expectAccessible(page);
  expect(phone.devices).toEqual([]);
  await press(page, 'Yes, tell me');
  await expectText(offerOn(page), 'You will get a notice');

  // Both are to pass, but only Bo is not looking.
  const [device] = phone.devices;
  const { token } = await table.sit('Bo');
  const bosDevice = service.device(device.serverKey);
  await table.ask('/push', token, { subscription: bosDevice.subscription });
  await bosDevice.push(1);
  expect(device.pushes).toEqual([]);
  await page.evaluate(pocketThePhone);
  const { text, message } = await device.push(1);

  await page.goto('/');
  await phone.deliver(text);
  const notice = { title: 'Your turn, Liv', body: 'Hearts with Bo', lang: 'en' };
  await expect.poll(phone.shown).toEqual([notice]);
  await phone.tap();
  await page.waitForURL(`${url}/table/${table.id}`);
  await expect.poll(() => handOf(page)).toHaveLength(13);
  expect(await phone.shown()).toEqual([]);

  // Opening the table by hand closes its notice too, and a later one replaces an earlier.
  await page.goto('/');
  for (const title of ['First', 'Second']) {
    await phone.deliver(JSON.stringify({ ...message, title }));
    await expect.poll(phone.shown).toEqual([{ ...notice, title }]);
  }
  await page.goto(`/table/${table.id}`);
  await expect.poll(phone.shown).toEqual([]);
  await phone.deliver('not JSON');
  await expect.poll(phone.shown).toMatchObject([{ title: 'Stikk' }]);
  expect([phone.devices.length, device.pushes.length]).toEqual([1, 1]);
});

it('offers notices while one waits, opens an unseen rematch, and switches off', async () => {
  const { service, url } = await startPushing();
  const table = await newTable(url, { pace: 'slow' });
  await table.act(0, await table.moveOf(0));
  const visitor = await app.visit({ ...PERMITTING, locale: 'nb-NO' }, url);
  const { page } = visitor;
  const phone = await usePushService(visitor, service);

  await page.goto(seatLink(table, 0));
  await offerOn(page).waitFor();
  await page.route('**/api/push', (route) => route.abort(), { times: 1 });
  await press(page, 'Ja, varsle meg');
  await expectText(offerOn(page), 'Serveren svarte ikke');
  await press(page, 'Prøv igjen');
  await expectText(offerOn(page), 'Du får et varsel');

  await page.goto('/');
  await table.playToEnd();
  const { id } = (await table.ask('/rematch', table.tokens[1], {})).reply;
  const [device] = phone.devices;
  const ofRematch = () => device.pushes.find(({ message }) => message.table === id);
  await expect.poll(ofRematch).toBeDefined();
  await phone.deliver(ofRematch().text);
  await expect
    .poll(phone.shown)
    .toEqual([{ title: 'Din tur, Anna', body: 'Hjerter med Bo, Carl og Dorte', lang: 'nb' }]);
  await phone.tap();
  await page.waitForURL(`${url}/table/${id}`);
  await expect.poll(() => handOf(page)).toHaveLength(13);

  await press(page, 'Bordet');
  const ended = page.waitForResponse(
    (response) =>
      response.url().endsWith(`${id}/push`) && !response.request().postDataJSON().subscription,
  );
  await page.getByLabel('Varsle meg når det er min tur').uncheck();
  expect((await ended).status()).toBe(200);
  forgiveNetwork(visitor);
});

it('keeps the notices of a rematch when the finished table is forgotten', async () => {
  const { service, url } = await startPushing();
  const table = await newTable(url, { pace: 'slow' });
  await table.act(0, await table.moveOf(0));
  const visitor = await app.visit(PERMITTING, url);
  const { page } = visitor;
  const phone = await usePushService(visitor, service);
  await page.goto(seatLink(table, 0));
  await press(page, 'Yes, tell me');
  await expectText(offerOn(page), 'You will get a notice');
  await page.goto('/rules/hearts');
  await table.playToEnd();
  const { id } = (await table.ask('/rematch', table.tokens[1], {})).reply;

  await page.goto('/');
  await page.locator('.open-table', { hasText: 'Your turn' }).waitFor();
  const finished = page.locator('.open-table', { hasText: 'Finished' });
  await finished.getByRole('button', { name: 'Forget the table' }).click();
  await expectText(page.getByRole('dialog'), 'This changes nothing');
  await press(page.getByRole('dialog'), 'Forget the table');
  await finished.waitFor({ state: 'detached' });

  const ofRematch = () => phone.devices[0].pushes.filter(({ message }) => message.table === id);
  await expect.poll(ofRematch).toHaveLength(1);
  const rematch = tableAt(url, { ...table, id });
  for (const seat of [0, 1, 2, 3]) await rematch.act(seat, await rematch.moveOf(seat));
  while (!(await rematch.read()).seats[0].wait) {
    const [seat] = (await rematch.read()).snapshot.toAct;
    await rematch.act(seat, await rematch.moveOf(seat));
  }
  await expect.poll(ofRematch).toHaveLength(2);
});

/** Runs in the page. Browsers count loopback as secure, so what plain HTTP lacks is taken away. */
function asPlainHttp() {
  Object.defineProperty(window, 'isSecureContext', { value: false });
  delete window.PushManager;
  delete Navigator.prototype.share;
  delete Navigator.prototype.clipboard;
}

/** Runs in the page. */
function asSafariTab() {
  delete window.PushManager;
  delete window.Notification;
  navigator.share = async (data) => (window.shared = data);
}

/** Anna has passed her cards, and the table waits for Bo. */
async function visitWaiting(device, pretence, pace = 'slow') {
  const table = await newTable(app.server.url, { ...SLOW_FOR_TWO, pace });
  await table.act(0, await table.moveOf(0));
  const { page } = await app.visit(device);
  if (pretence) await page.addInitScript(pretence);
  await page.goto(seatLink(table, 0));
  return { page, table, link: `${app.server.url}/table/${table.id}` };
}

it('says that plain HTTP is the reason, and gives a reminder to copy', async () => {
  const { page, link } = await visitWaiting({ ...PHONE, locale: 'da-DK' }, asPlainHttp);
  await expectText(offerOn(page), 'fordi adressen ikke begynder med »https«');
  await expectNoSidewaysScroll(page);
  await press(page, 'OK');
  await offerOn(page).waitFor({ state: 'detached' });

  await press(page, 'Påmind Bo');
  await expectText(page.getByRole('dialog'), 'Beskeden er kopieret');
  const [sentences, address] = (await page.getByLabel('Beskeden').inputValue()).split('\n');
  expect(sentences).toMatch(/^Bo, det er din tur i Hjerterfri\. Fra .+ kan en robot/);
  expect(address).toBe(link);
  await expectAccessible(page);
});

it('shows Safari the way to the home screen, and shares a reminder', async () => {
  const { page, table, link } = await visitWaiting(IPHONE, asSafariTab);
  await expectText(offerOn(page), 'only once it is on your home screen');
  await press(page, 'Remind Bo');
  const { text } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/^Bo, it is your turn in Hearts\. From .+, a bot may be asked/);
  expect(text.split('\n')[1]).toBe(link);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await press(page, 'Show me how');
  const ownLink = await page.getByRole('textbox', { name: 'The link to your seat' }).inputValue();
  expect(ownLink).toBe(app.server.url + seatLink(table, 0));
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link').click();
  await page.getByRole('heading', { name: 'On an iPhone or iPad' }).waitFor();
});

it('says where to allow notices once they have been refused, and then asks again', async () => {
  const { page } = await visitWaiting(DESKTOP);
  await page.getByRole('button', { name: 'Remind Bo' }).waitFor();
  await offerOn(page).waitFor();
  // To grant none is to refuse all, as a tap on the browser's "Block" does.
  await page.context().grantPermissions([]);
  await press(page, 'Yes, tell me');
  await expectText(offerOn(page), 'allow them in the settings');
  await press(page, 'OK');
  await offerOn(page).waitFor({ state: 'detached' });

  await page.context().grantPermissions(['notifications']);
  await page.reload();
  await press(page, 'No, thanks');
  await page.reload();
  await page.getByRole('button', { name: 'Remind Bo' }).waitFor();
  expect(await offerOn(page).count()).toBe(0);
});

it('reminds a host who is elsewhere to start', async () => {
  const table = await newTable(app.server.url, { ...SLOW_FOR_TWO, lobby: true, people: 0 });
  await table.ask('/seats', undefined, { name: 'Liv', hostToken: table.hostToken });
  const { page } = await app.visit(IPHONE);
  await page.addInitScript(asSafariTab);
  await sitDown(page, `/table/${table.id}`, 'Bo');
  await press(page, 'Remind Liv');
  const { text } = await page.evaluate(() => window.shared);
  expect(text).toContain('Liv, we are ready to play Hearts.');
});

it('gives the reason and a reminder in the menu of a live table', async () => {
  const { page, link } = await visitWaiting(PHONE, asPlainHttp, 'live');
  await press(page, 'Table');
  await expectText(offerOn(page), 'does not begin with “https”');
  await press(page, 'Remind Bo');
  const message = await page.getByLabel('The message').inputValue();
  expect(message).toBe(`Bo, it is your turn in Hearts.\n${link}`);
  await press(page.getByRole('dialog', { name: 'Send a reminder' }).last(), 'Close');
  await page.getByLabel('The message').waitFor({ state: 'detached' });
  expect(await offerOn(page).isVisible()).toBe(true);
});
