import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY_MS } from '../../input/time.ts';
import { Presence } from '../../online/service/presence.ts';
import { restoreBackup } from '../backup/restore.ts';
import { dump } from '../backup/save.ts';
import { log } from '../common/log.ts';
import { hashOf } from '../common/secrets.ts';
import { openDatabase } from '../storage/database.ts';
import { call } from '../testing/client.ts';
import { HAS_POSTGRES, KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable, tableAt } from '../testing/tables.ts';
import { pushSender } from './sender.ts';
import { subscriptionStore } from './store.ts';
import { startPushService } from './testing/push-service.ts';
import { NAMELESS_SUBJECT } from './vapid.ts';

const PATIENT = { timeout: 30_000 };

const keyAt = async ({ url }) => (await call(url, '/api/push')).reply.key;

/** Four people are to pass at a slow table, and the clock can be put forward. */
async function setUp(kind) {
  const [location, service] = [await newLocation(kind), await startPushService()];
  const clock = { ahead: 0 };
  const now = () => Date.now() + clock.ahead;
  async function start() {
    const listening = location.database && nextCall(Presence.prototype, 'startOver');
    const server = await serving(location, {
      pushOrigin: [service.origin],
      now,
      noticeSweepMs: 50,
    });
    onTestFinished(server.stop);
    // At first a server cannot know who is looking, and that time begins anew when it listens.
    await listening;
    clock.ahead += 16_000;
    return server;
  }
  const server = await start();
  const table = await newTable(server.url, { pace: 'slow' });

  async function join(seat, { at = server, answer, ...extras } = {}) {
    const device = service.device(await keyAt(at));
    if (answer) device.answer = answer;
    const body = { subscription: device.subscription, ...extras };
    const { outcome } = await tableAt(at.url, table).ask('/push', table.tokens[seat], body);
    expect(outcome).toBe('ok');
    return device;
  }
  return { location, service, clock, start, server, table, join };
}

function rowsAt({ database }) {
  return database.read((db) => db.selectFrom('push_subscriptions').selectAll().execute());
}

/** Waits until all that is owed has been sent, and that has been written down. */
async function settled(server) {
  const isQuiet = ({ progress, seen_events }) => JSON.parse(progress).isSettled && seen_events > 0;
  await expect.poll(async () => (await rowsAt(server)).every(isQuiet), PATIENT).toBe(true);
}

async function backupOf({ database }) {
  const whole = await database.read((db) => text(dump(db)));
  return () => Readable.from(whole.trimEnd().split('\n'));
}

function nextCall(object, method) {
  const spy = vi.spyOn(object, method);
  return vi.waitFor(() => expect(spy).toHaveBeenCalled(), PATIENT).finally(() => spy.mockRestore());
}

function hushLog() {
  const errors = vi.spyOn(log, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  return errors;
}

describe.each(KINDS)('on %s', (kind) => {
  it('signs and encrypts a notice, and goes on where it was after a restart', async () => {
    const { server, start, table, join, clock } = await setUp(kind);
    const [anna, bo] = [await join(0), await join(1, { language: 'da', timeZone: 'Nowhere' })];
    const { headers, claims, message } = await anna.push(1);
    expect(message).toEqual({
      ...{ version: 1, language: 'en', table: table.id, path: `/table/${table.id}` },
      ...{ title: 'Your turn, Anna', body: 'Hearts with Bo, Carl and Dorte' },
    });
    expect(headers).toMatchObject({ ttl: '259200', urgency: 'normal' });
    expect(headers.topic).toMatch(/^[\w-]{32}$/);
    expect(JSON.stringify(headers)).not.toContain(table.id);
    expect(claims.sub).toBe(NAMELESS_SUBJECT);
    expect((await bo.push(1)).message.title).toBe('Din tur, Bo');

    await table.act(1, await table.moveOf(1));
    await server.stop();
    const restarted = await start();
    clock.ahead += DAY_MS;
    const reminder = await anna.push(2);
    expect(reminder.message.title).toBe('It is still your turn, Anna');
    expect(reminder.headers.topic).toBe(headers.topic);
    clock.ahead += DAY_MS;
    expect((await anna.push(3)).message.body).toMatch(/From .* UTC, they may let a bot play/);
    await settled(restarted);
    expect([anna.pushes.length, bo.pushes.length]).toEqual([3, 1]);
  });

  it("follows the push service's rules, and no redirect", async () => {
    const errors = hushLog();
    const { server, table, join, clock, service } = await setUp(kind);
    const answering = (seat, ...head) =>
      join(seat, { answer: (response) => response.writeHead(...head).end() });
    const busy = await answering(0, 429, { 'retry-after': '600' });
    const moved = await answering(1, 307, { location: `${service.origin}/elsewhere` });
    const gone = [await answering(2, 404), await answering(2, 410)];
    const cut = await join(3, { answer: (response) => response.destroy() });

    await cut.push(2);
    expect(busy.pushes).toHaveLength(1);
    const accept = (response) => response.writeHead(201).end();
    [busy.answer, cut.answer] = [accept, accept];
    clock.ahead += 600_000;
    await busy.push(2);
    await settled(server);
    expect([moved, ...gone].map(({ pushes }) => pushes.length)).toEqual([1, 1, 1]);
    expect(service.paths).not.toContain('/elsewhere');
    const kept = (await rowsAt(server)).map(({ token_hash }) => token_hash);
    expect(kept.sort()).toEqual([0, 1, 3].map((seat) => hashOf(table.tokens[seat])).sort());
    expect(JSON.stringify(errors.mock.calls)).not.toContain(`${service.origin}/`);
  });

  it('ends a subscription on null, on a reissue, and when its row is damaged', async () => {
    const warnings = vi.spyOn(log, 'warn').mockImplementation(() => {});
    const { server, table, join } = await setUp(kind);
    const [phone, tablet] = [await join(0), await join(0)];
    for (const seat of [1, 1, 2, 3]) await join(seat);
    await settled(server);
    const { endpoint } = phone.subscription;
    await table.ask('/push', table.tokens[0], { subscription: null, endpoint });
    await table.ask('/push', table.tokens[1], { subscription: null });
    await server.database.write((db) =>
      db
        .updateTable('push_subscriptions')
        .set({ subscription: '{' })
        .where('token_hash', '=', hashOf(table.tokens[3]))
        .execute(),
    );
    await table.asHost('/reissue', { name: 'Carl' });
    const left = async () => (await rowsAt(server)).map((row) => row.endpoint);
    await expect.poll(left, PATIENT).toEqual([tablet.subscription.endpoint]);
    expect(warnings).toHaveBeenCalledOnce();
    warnings.mockRestore();
  });

  it('keeps its key in a backup, and takes a restored one while it runs', async () => {
    hushLog();
    const { server, location, join, clock } = await setUp(kind);
    const keyless = await backupOf(server);
    const early = await join(0);
    await settled(server);
    const backup = await backupOf(server);

    await restoreBackup(location, keyless, true);
    const late = await join(0);
    expect(late.serverKey).not.toBe(early.serverKey);
    expect((await late.push(1)).message.title).toBe('Your turn, Anna');

    await restoreBackup(location, backup, true);
    expect(await keyAt(server)).toBe(early.serverKey);
    clock.ahead += DAY_MS;
    expect((await early.push(2)).message.title).toBe('It is still your turn, Anna');
  });

  it('reads a subscription of version 1, and pages, moves and advances it', async () => {
    const database = await openDatabase(await newLocation(kind));
    onTestFinished(database.close);
    const row = {
      table_id: 'first',
      token_hash: 'hash',
      subscription:
        '{"version":1,"keys":{"p256dh":"a","auth":"b"},"language":"nb","timeZone":"Europe/Oslo","subject":"https://stikk.example.org","knownTable":"first","subscribedAt":5}',
      progress:
        '{"version":1,"occasion":"first 0 7","step":2,"tries":1,"isSettled":true,"notBefore":0}',
      seen_events: 9,
    };
    const rows = Array.from({ length: 101 }, (_, count) => ({
      ...row,
      endpoint: `${100 + count}`,
    }));
    await database.write((db) => db.insertInto('push_subscriptions').values(rows).execute());

    const store = subscriptionStore(database);
    const page = await store.due(0, null);
    expect(await store.due(0, page.at(-1))).toMatchObject([{ endpoint: '200' }]);
    const [one, two] = page;
    expect(one).toMatchObject({ device: { language: 'nb' }, progress: { step: 2 } });
    const standing = { progress: { ...one.progress, step: 3 }, seenEvents: 1, dueAt: null };
    const race = [1, 2].map(() => store.advance(one, one.progress, standing));
    expect(await Promise.all(race)).toEqual([true, false]);

    await store.put({ ...two, table: 'second' }, { ...two.device, language: 'da' });
    await Promise.all([store.move(one, 'second'), store.move(two, 'second')]);
    const all = await store.ofToken('hash');
    const moved = all.filter(({ table }) => table === 'second');
    expect(all).toHaveLength(101);
    expect(
      moved.map(({ device, progress }) => `${device.language} ${progress.step}`).sort(),
    ).toEqual(['da 0', 'nb 3']);
  });
});

it.runIf(HAS_POSTGRES)('has one key and sends one notice from two servers', async () => {
  const { server, start, table, join, clock } = await setUp('PostgreSQL');
  const other = await start();
  const keys = await Promise.all([server, other, server, other].map(keyAt));
  expect(new Set(keys).size).toBe(1);

  const hearing = vi.spyOn(Presence.prototype, 'hear');
  onTestFinished(() => hearing.mockRestore());
  const watcher = tableAt(other.url, table).watch(3);
  // Servers tell each other who is looking only every few seconds.
  const serversThatSee = () =>
    [...new Set(hearing.mock.contexts)].filter((presence) =>
      presence.isLooking(hashOf(table.tokens[3]), Number.POSITIVE_INFINITY),
    );
  await expect.poll(serversThatSee, PATIENT).toHaveLength(2);
  const devices = [];
  for (let count = 0; count < 15; count++) devices.push(await join(count % 3));
  await settled(server);
  const looking = await join(3);
  await (await join(0)).push(1);
  expect(looking.pushes).toEqual([]);
  expect(devices.map(({ pushes }) => pushes.length)).toEqual(devices.map(() => 1));

  watcher.socket.close();
  await watcher.closed;
  clock.ahead += 60_000;
  await looking.push(1);
  await settled(server);
  expect(looking.pushes).toHaveLength(1);
});

it('plays on and stops while a push service hangs, and sends after the restart', async () => {
  hushLog();
  const { server, start, table, join } = await setUp('SQLite');
  const device = await join(0, { answer() {} });
  await device.push(1);
  expect((await table.act(1, await table.moveOf(1))).outcome).toBe('ok');
  await server.stop();
  device.answer = (response) => response.writeHead(201).end();
  await start();
  expect((await device.push(2)).message.title).toBe('Your turn, Anna');
});

it("takes the language and the site's name from the request", async () => {
  const { server, service, table } = await setUp('SQLite');
  const device = service.device(await keyAt(server));
  await server.app.inject({
    method: 'POST',
    url: `/api/tables/${table.id}/push`,
    headers: {
      authorization: `Bearer ${table.tokens[0]}`,
      'accept-language': 'de, no;q=0.8, en;q=0.5',
      host: 'stikk.example.org',
    },
    payload: { subscription: device.subscription },
  });
  const { claims, message } = await device.push(1);
  expect([claims.sub, message.language]).toEqual(['https://stikk.example.org', 'nb']);
});

it('refuses what cannot be a subscription, stores none of it, and calls no other service', async () => {
  hushLog();
  const [{ server, service, table }, unnamed] = [await setUp('SQLite'), await startPushService()];
  const { subscription } = service.device(await keyAt(server));
  const foreign = unnamed.device(await keyAt(server)).subscription;
  const withKey = (key) => ({ ...subscription, keys: { ...subscription.keys, ...key } });
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const [bad, cause] of [
    [undefined, 'subscription:'],
    [foreign, '--push-origin'],
    [{ ...subscription, endpoint: 'nowhere' }, 'must be a URL'],
    [{ ...subscription, endpoint: `${service.origin}/${'æ'.repeat(400)}` }, '2048'],
    [{ endpoint: subscription.endpoint }, 'subscription.keys'],
    [withKey({ p256dh: offCurve }), 'P-256'],
    [withKey({ auth: 'c2hvcnQ' }), '16 bytes'],
  ]) {
    const { status, reply } = await table.ask('/push', table.tokens[0], { subscription: bad });
    expect([status, reply.error.message]).toEqual([400, expect.stringContaining(cause)]);
  }
  for (const token of [undefined, 'wrong', table.hostToken]) {
    for (const body of [{ subscription }, { subscription: null }]) {
      expect((await table.ask('/push', token, body)).outcome).toBe('401 wrong-token');
    }
  }
  const elsewhere = tableAt(server.url, { id: 'none' });
  const lost = await elsewhere.ask('/push', table.tokens[0], { subscription });
  expect(lost.outcome).toBe('404 no-table');
  expect(await rowsAt(server)).toEqual([]);

  // As after a restart without the flag that once let it in.
  const send = pushSender(server.database, [service.origin], new AbortController().signal);
  const device = { keys: foreign.keys, subject: NAMELESS_SUBJECT };
  const push = { endpoint: foreign.endpoint, device, message: { table: 'a' }, pace: 'live' };
  expect(await send(push)).toEqual({ outcome: 'refused' });
  expect(unnamed.paths).toEqual([]);
});
