import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it } from 'vitest';
import { SPECTATORS } from '../../online/service/limits.ts';
import {
  NEW_TABLES_AN_HOUR,
  SOCKET_MESSAGE,
  SOCKETS_AN_ADDRESS,
  UNREAD_BYTES,
} from '../common/limits.ts';
import { newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { newTable, watching } from '../testing/tables.ts';

const { url, app } = await serving(await newLocation('SQLite'), { trustProxy: 'loopback' });
const table = await newTable(url);

/** Addresses that are set aside for examples, and only ever named in a header. */
const forwardedFor = (host) => ({ 'x-forwarded-for': `192.0.2.${host}` });

it('lets in a page of its own origin, and no other', async () => {
  await watching(url, table.id, null, { origin: url }).until();
  for (const origin of ['https://example.com', 'null', 'http://127.0.0.1:1']) {
    const stranger = watching(url, table.id, table.tokens[0], { origin });
    await stranger.closed;
    expect(stranger.error.message).toContain('403');
  }
});

it('answers as usual a request that offers to upgrade to HTTP/2', async () => {
  const headers = { connection: 'upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const asking = request(new URL('/api/tables', url), { method: 'POST', headers });
  const [response] = await once(asking.end('{"game": "hearts"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
});

it.each([
  ['a long message', (socket) => socket.send('x'.repeat(SOCKET_MESSAGE + 1))],
  ['a second message', (socket) => socket.send('{}')],
  ['a flood of pings', (socket) => Array.from({ length: 30 }, () => socket.ping())],
])('closes on %s', async (_, misbehave) => {
  const watcher = table.watch();
  await watcher.until();
  misbehave(watcher.socket);
  expect(await watcher.closed).toBeGreaterThan(1005);
});

it('keeps room for the players when spectators fill a table', async () => {
  const crowded = await newTable(url);
  const options = { headers: forwardedFor(1) };
  const crowd = Array.from({ length: SPECTATORS }, () => watching(url, crowded.id, null, options));
  await Promise.all(crowd.map((watcher) => watcher.until()));
  await expect(crowded.watch().until()).rejects.toThrow('too-many-requests');
  expect((await crowded.watch(0).until()).seat).toBe(0);
});

it('limits the sockets of one forwarded address, and frees them as they close', async () => {
  const from = (host, id = table.id) => watching(url, id, null, { headers: forwardedFor(host) });
  const open = [];
  while (open.length < SOCKETS_AN_ADDRESS) {
    const { id } = await newTable(url, { people: 0 });
    open.push(...Array.from({ length: SPECTATORS }, () => from(2, id)));
  }
  await Promise.all(open.map((watcher) => watcher.until()));
  await expect(from(2).until()).rejects.toThrow('429');
  await from(3).until();
  for (const { socket } of open) socket.close();
  await Promise.all(open.map(({ closed }) => closed));
  await from(2).until();
});

it('limits new tables by the forwarded address, but only behind a trusted proxy', async () => {
  async function statusesOn(server) {
    const create = (host) =>
      server.inject({ method: 'POST', url: '/api/tables', headers: forwardedFor(host), body: {} });
    for (let count = 0; count < NEW_TABLES_AN_HOUR; count++) await create(4);
    return [(await create(4)).statusCode, (await create(5)).statusCode];
  }
  expect(await statusesOn(app)).toEqual([429, 400]);
  expect(await statusesOn((await serving(await newLocation('SQLite'))).app)).toEqual([429, 429]);
});

it('cuts off a reader that does not read', async () => {
  const slow = await newTable(url);
  const [[socket]] = await Promise.all([
    once(app.websocketServer, 'connection'),
    slow.watch(0).until(),
  ]);
  // Holding the writes back stands for a system buffer that is full.
  socket._socket.cork();
  let mostUnread = 0;
  for (let count = 0; count < 500 && socket.readyState === socket.OPEN; count++) {
    await slow.asHost('/reissue', { name: 'Bo' });
    mostUnread = Math.max(mostUnread, socket.bufferedAmount);
  }
  expect(socket.readyState).not.toBe(socket.OPEN);
  expect(mostUnread).toBeLessThan(1.1 * UNREAD_BYTES);
});
