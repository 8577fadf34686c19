import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { newPad, withDeals } from '../../../club/pad/testing/pads.ts';
import { stubStorage } from '../../platform/testing/storage.ts';

const CLUB = { id: 'club', name: 'Klubben', editKey: 'key', players: [] };
const DAY = 24 * 3_600_000;
const oneMore = (pad) => withDeals(pad, { counts: [0, 9, 1, 3], queen: 2 });
let sent = [];
let answer = null;

/** The app, newly started in a browser that has stored this. */
async function start(stored = {}, hasServer = true) {
  vi.resetModules();
  const storage = stubStorage({ 'stikk.clubs': { version: 1, clubs: [CLUB] }, ...stored });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { documentElement: { hasAttribute: () => hasServer } });
  const app = {
    storage,
    ...(await import('./reporting.ts')),
    ...(await import('./pads.ts')),
    ...(await import('./actions.ts')),
    ...(await import('../club/data/known-clubs.ts')),
    ...(await import('../club/data/relinking.ts')),
  };
  await app.reportPads();
  const begin = (club = CLUB.id) => app.createPad({ ...newPad('hearts'), club });
  const reach = (id, wanted) => vi.waitFor(() => expect(app.reaches.get()[id]).toBe(wanted));
  return { ...app, begin, reach };
}

beforeEach(() => {
  sent = [];
  answer = () => Response.json({ current: true });
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 10), toFake: ['Date'] });
  vi.stubGlobal('fetch', async (url, { body, headers }) => {
    sent.push({ url, key: headers.authorization, ...JSON.parse(body) });
    return answer();
  });
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const later = (ms) => vi.setSystemTime(Date.now() + ms);

it('reports each change once, under a revision that rises though the clock goes back', async () => {
  const app = await start();
  const id = app.begin();
  app.changePad(id, oneMore);
  later(-DAY);
  app.changePad(id, (pad) => ({ ...pad, deals: [] }));
  await app.reportPads();
  expect(sent.map(({ pad }) => pad.deals.length)).toEqual([0, 1, 0]);
  expect(sent.map(({ revision }) => revision - sent[0].revision)).toEqual([0, 1, 2]);
});

it('sends no link to any club', async () => {
  const other = { ...CLUB, id: 'secret', members: [{ id: 7, name: 'Anna', former: [] }] };
  const app = await start({ 'stikk.clubs': { version: 1, clubs: [CLUB, other] } });
  expect(app.pads.read(app.begin()).value.memberIds).toHaveProperty('secret');
  expect(JSON.stringify(sent[0].pad)).not.toMatch(/secret|club/);
});

it('says nothing of a pad without a club, of a device club, or from plain files', async () => {
  const clubs = [CLUB, { ...CLUB, id: 'device.a' }];
  const app = await start({ 'stikk.clubs': { version: 1, clubs } });
  for (const club of [null, 'device.a']) app.removePad(app.begin(club));
  (await start({}, false)).begin();
  expect(sent).toEqual([]);
});

it('catches up the next day, with a change and with a deletion', async () => {
  answer = () => Promise.reject(new Error('offline'));
  const app = await start();
  const [kept, deleted] = [app.begin(), app.begin()];
  app.changePad(kept, oneMore);
  app.removePad(deleted);
  await app.reach(kept, 'waiting');

  sent = [];
  later(DAY);
  await start({ ...app.storage });
  expect(sent.map(({ url, pad }) => [url.split('/').at(-1), pad?.deals.length])).toEqual([
    [kept, 1],
    [deleted, undefined],
  ]);
  expect(Math.round(sent[0].idleMs / 60_000)).toBe(24 * 60);
});

it('repeats itself for a restored server, and after a week forgets a deleted pad', async () => {
  const stored = '{"version":1,"value":{"club":"club","revision":32313600}}';
  const app = await start({ 'stikk.followed.p': stored });
  later(600_000);
  await app.reportPads();
  expect(sent).toMatchObject(Array(2).fill({ revision: 32313600, pad: null }));
  later(7 * DAY);
  await app.reportPads();
  expect(app.storage['stikk.followed.p']).toBeUndefined();
});

it('goes on under new links, and does not nag with the old', async () => {
  answer = () => Response.json({ error: { code: 'wrong-key' } }, { status: 401 });
  const app = await start();
  const id = app.begin();
  await app.reach(id, 'no-link');
  later(60_000);
  await app.reportPads();

  answer = () => Response.json({ current: true });
  app.moveClub(CLUB.id, { id: 'new', editKey: 'new-key' });
  await app.reach(id, 'followed');
  expect(sent.map(({ url, key }) => `${url} ${key}`)).toEqual([
    `/api/clubs/club/pads/${id} Bearer key`,
    `/api/clubs/new/pads/${id} Bearer new-key`,
  ]);
});

it('lets the device that changed a pad last have the highest revision', async () => {
  const old = await start();
  const id = old.begin();
  const moved = { [`stikk.pad.${id}`]: old.storage[`stikk.pad.${id}`] };
  for (let deals = 0; deals < 3; deals++) old.changePad(id, oneMore);
  const highest = sent.at(-1).revision;

  answer = () => Response.json({ current: false });
  later(60_000);
  const app = await start(moved);
  await app.reach(id, 'overtaken');
  expect(sent.at(-1).revision).toBeLessThan(highest);
  app.changePad(id, oneMore);
  expect(sent.at(-1).revision).toBeGreaterThan(highest);
});
