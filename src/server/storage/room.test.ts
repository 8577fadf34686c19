import { describe, expect, it } from 'vitest';
import { INVITATION_HEADER } from '../../club/protocol.ts';
import { deleteClub } from '../operator/deleting.ts';
import { call, manyResults, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable } from '../testing/tables.ts';
import { endInvitations, newInvitation } from './invitations.ts';

const HEARTS = { game: 'hearts' };
const CLUB = { name: 'Klubben' };
const DAY_MS = 24 * 3_600_000;

async function serverWith(kind, options) {
  const clock = { ahead: 0 };
  const server = await serving(await newLocation(kind), {
    now: () => Date.now() + clock.ahead,
    ...options,
  });
  const post = (url, payload, more = {}) =>
    server.app.inject({ method: 'POST', url, payload, ...more });
  const statusOf = async (...asked) => (await post(...asked)).statusCode;
  return { ...server, clock, post, statusOf };
}

describe.each(KINDS)('on %s', (kind) => {
  it('refuses new things once the storage is used up, and lets a match be played and filed', async () => {
    const { url, database, clock } = await serverWith(kind, { maxStorage: 2 });
    const [club, hog] = [await newClub(url), await newClub(url)];
    const table = await newTable(url, {
      club: club.links.id,
      key: club.links.editKey,
      rules: { target: 1 },
    });
    const large = { id: 'large', type: 'import', results: manyResults(1500, 'x'.repeat(1000)) };
    await hog.change(large);
    clock.ahead += 10_000;

    const refused = [
      call(url, '/api/clubs', { body: CLUB }),
      call(url, '/api/tables', { body: HEARTS }),
      club.send({ type: 'add', result: won('2020-02-02', 'A') }),
    ];
    for (const { outcome } of await Promise.all(refused)) expect(outcome).toBe('507 storage-full');
    expect(await hog.change(large)).toEqual({ change: 1, count: 1500 });
    expect((await table.ask('/phrases', table.tokens[0], { phrase: 'hello' })).outcome).toBe('ok');
    await table.playToEnd();
    await expect.poll(club.winners, { timeout: 30_000 }).toHaveLength(1);
    expect((await table.ask('/rematch', table.tokens[0], {})).outcome).toBe('507 storage-full');

    await deleteClub(database, hog.links.id);
    clock.ahead += 10_000;
    expect((await table.ask('/rematch', table.tokens[0], {})).outcome).toBe('ok');
  });

  it('keeps a deleted club from all, tells only its editors, and brings it back whole', async () => {
    const { url } = await serverWith(kind);
    const club = await newClub(url);
    await club.add(won('2020-02-02', 'A'));
    const { page } = (await club.ask('/page', { on: true, language: 'en' })).reply;
    const table = await newTable(url, {
      club: club.links.id,
      key: club.links.editKey,
      rules: { target: 1 },
    });
    const asViewer = (path, body) => call(url, `/api/clubs/${club.links.id}${path}`, { body });
    expect((await asViewer('/deletion', { deleted: true })).outcome).toBe('401 wrong-key');

    const { restorableUntil } = (await club.ask('/deletion', { deleted: true })).reply;
    for (const path of ['', '/ledger', '/changes', '/live', '/page', '/pads/one']) {
      expect((await club.ask(path)).reply.error).toMatchObject({
        code: 'no-club',
        restorableUntil,
      });
      expect((await asViewer(path)).reply.error).toEqual({
        code: 'no-club',
        message: expect.any(String),
      });
    }
    expect((await club.send({ type: 'undo', change: 1 })).outcome).toBe('404 no-club');
    expect((await asViewer('/deletion', { deleted: false })).outcome).toBe('404 no-club');
    expect((await call(url, `/api/pages/${page.id}`)).outcome).toBe('404 no-club');
    await table.playToEnd();
    await expect
      .poll(async () => (await table.read()).club.filing, { timeout: 30_000 })
      .toBe('filed');

    await club.ask('/deletion', { deleted: false });
    expect(await club.winners()).toHaveLength(2);
    expect((await fetch(`${url}/api/pages/${page.id}`)).status).toBe(200);
  });
});

it('lets an address store a share of the room in a day, and says when it may go on', async () => {
  const { url, post, statusOf, clock } = await serverWith('SQLite', { maxStorage: 100 });
  const long = { ...HEARTS, rules: { target: 1000 } };
  const from = (remoteAddress) => statusOf('/api/tables', long, { remoteAddress });
  const statuses = [];
  for (let count = 1; count <= 21; count++) statuses.push(await from(`2001:db8::${count}`));
  expect(statuses).toEqual([...Array(20).fill(200), 429]);
  const { headers } = await post('/api/clubs', CLUB, { remoteAddress: '2001:db8::ffff' });
  expect(Number(headers['retry-after'])).toBeGreaterThan(86_000);
  expect(await from('2001:db8:1::1')).toBe(200);

  const table = await newTable(url, { lobby: true, people: 1 });
  const { id, editKey } = (await newClub(url)).links;
  const asFamily = (key) => ({
    remoteAddress: '2001:db8::1',
    headers: { authorization: `Bearer ${key}` },
  });
  const adding = { id: 'a', type: 'add', result: won('2020-02-02', 'A') };
  expect(await statusOf(`/api/clubs/${id}/changes`, adding, asFamily(editKey))).toBe(200);
  expect(await statusOf(`/api/tables/${table.id}/start`, {}, asFamily(table.hostToken))).toBe(200);
  clock.ahead += DAY_MS;
  expect(await from('2001:db8::1')).toBe(200);
});

it.each([
  ['clubs', 200],
  ['all', 403],
])('closed for %s, lets only the invited make them', async (closed, ofTables) => {
  const { app, database, statusOf } = await serverWith('SQLite', { closed });
  const log = { id: 'i'.repeat(32), editKey: 'k'.repeat(32), version: 1, name: 'Ny', entries: [] };
  const asked = Object.entries({ '/api/clubs': CLUB, '/api/ledgers': log, '/api/tables': HEARTS });
  const withKey = (key) => ({ headers: { [INVITATION_HEADER]: key } });
  const statuses = (more) => Promise.all(asked.map(([url, body]) => statusOf(url, body, more)));
  const key = await database.write(newInvitation);

  expect(await statuses()).toEqual([403, 403, ofTables]);
  expect(await statuses(withKey('guessed'))).toEqual([403, 403, ofTables]);
  expect(await statuses(withKey(key))).toEqual([200, 200, 200]);
  expect((await app.inject('/api/admission')).json()).toEqual({
    clubs: false,
    tables: ofTables === 200,
    invited: false,
  });
  await database.write(endInvitations);
  // The club that has moved in may still be added to.
  expect(await statuses(withKey(key))).toEqual([403, 200, ofTables]);
});
