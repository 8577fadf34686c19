// The Caddyfile, run by a real Caddy in front of the built server, all on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import WebSocket from 'ws';
import { CHANGE_BODY } from '../../src/server/common/limits.ts';
import { manyResults } from '../../src/server/testing/client.ts';
import { serveOn } from '../command/testing/server.ts';
import { FOLDER, PAGE, ROOT } from '../command/testing/stikk.ts';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const DATA = join(FOLDER, 'data');
const PROXIES = /STIKK_TRUST_PROXY: (.*)/.exec(read('compose.yaml'))[1];
const ports = {};
let stikk: Awaited<ReturnType<typeof serveOn>>;
let caddy: ReturnType<typeof spawn>;
let caddyClosed: Promise<unknown[]>;
let caddyLog = '';
let trusting: { ca: Buffer; family: 4 };

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const free = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return free;
}

/** Here Caddy's address is 127.0.0.1, and not one of Docker's. */
function startStikk(port) {
  const settings = [`STIKK_TRUST_PROXY=${PROXIES},127.0.0.1`];
  return serveOn({ data: DATA }, ['env', ...settings], port);
}

async function startCaddy() {
  const forLoopback = `{
    default_bind 127.0.0.1
    http_port ${ports.http}
    https_port ${ports.https}
    local_certs
    skip_install_trust`;
  const file = join(FOLDER, 'Caddyfile');
  const upstream = new URL(stikk.url).host;
  writeFileSync(
    file,
    read('Caddyfile').replace(/^\{/, forLoopback).replace('stikk:4747', upstream),
  );
  const folders = { HOME: FOLDER, XDG_DATA_HOME: FOLDER, XDG_CONFIG_HOME: FOLDER };
  const env = { PATH: process.env.PATH, STIKK_DOMAIN: 'localhost', ...folders };
  caddy = spawn('caddy', ['run', '--config', file], { env });
  await once(caddy, 'spawn');
  caddyClosed = once(caddy, 'close');
  caddy.stderr.on('data', (part) => (caddyLog += part));
}

async function ask(path, { body, headers, ...options } = {}) {
  const sent = request(`https://localhost:${ports.https}${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    ...trusting,
    ...options,
  });
  sent.end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const post = async (path, body) => JSON.parse((await ask(path, { body })).text);

async function watchNewTable() {
  const { id } = await post('/api/tables', { game: 'hearts' });
  const host = `localhost:${ports.https}`;
  const options = { ...trusting, origin: `https://${host}` };
  const socket = new WebSocket(`wss://${host}/api/tables/${id}/socket`, options);
  const heard = [];
  socket.on('message', (message) => heard.push(String(message)));
  await once(socket, 'open');
  socket.send('{"token": null}');
  await once(socket, 'message');
  return { id, socket, heard };
}

beforeAll(async () => {
  [ports.http, ports.https] = await freePorts(2);
  stikk = await startStikk(0);
  await startCaddy();
  const root = join(FOLDER, 'caddy/pki/authorities/local/root.crt');
  await vi.waitFor(async () => {
    expect(caddyLog).toContain('certificate obtained successfully');
    trusting = { ca: readFileSync(root), family: 4 };
    expect((await ask('/healthz')).status).toBe(200);
  }, 60_000);
});

afterAll(async () => {
  caddy?.kill();
  await caddyClosed;
});

it('serves the app over HTTPS, and sends plain HTTP there', async () => {
  expect(await ask('/')).toMatchObject({ status: 200, text: PAGE });
  const plain = get(`http://localhost:${ports.http}/history`, { family: 4 });
  const [{ headers }] = await once(plain, 'response');
  plain.destroy();
  expect(headers.location).toMatch(/^https:\/\/localhost(:\d+)?\/history$/);
});

it("passes on a table's socket", async () => {
  const { id, socket, heard } = await watchNewTable();
  await post(`/api/tables/${id}/seats`, { name: 'Åse' });
  await expect.poll(() => heard.join()).toContain('Åse');
  socket.close();
});

it('counts each visitor by the real address, whatever they claim', async () => {
  async function remaining(localAddress, claimed) {
    const headers = claimed && { 'x-forwarded-for': claimed };
    const reply = await ask('/api/clubs/none', { localAddress, headers });
    return Number(reply.headers['x-ratelimit-remaining']);
  }
  const first = await remaining('127.0.0.2');
  expect(await remaining('127.0.0.2', '127.0.0.8')).toBe(first - 1);
  expect(await remaining('127.0.0.3', '127.0.0.2')).toBe(first);
  // A visitor on a private network has an address that would do for a proxy.
  const nearby = await remaining('127.0.0.1');
  expect(await remaining('127.0.0.1', '127.0.0.9')).toBe(nearby - 1);
});

it('lets the largest import through', async () => {
  const { id, editKey } = await post('/api/clubs', { name: 'Klubben' });
  const change = { id: '1', type: 'import', results: manyResults(1000) };
  const body = JSON.stringify(change).padStart(CHANGE_BODY);
  const headers = { authorization: `Bearer ${editKey}` };
  const reply = await ask(`/api/clubs/${id}/changes`, { body, headers });
  expect(JSON.parse(reply.text)).toMatchObject({ count: 1000 });
});

it('outlasts a restart of Stikk, stops cleanly, and has logged no link or key', async () => {
  const club = await post('/api/clubs', { name: 'Klubben' });
  const path = `/api/clubs/${club.id}`;
  const headers = { authorization: `Bearer ${club.editKey}`, referer: path };
  const before = await watchNewTable();
  const closed = once(before.socket, 'close');
  const first = stikk;
  expect(await first.stop()).toBe(0);
  expect((await closed)[0]).toBe(1012);
  expect((await ask(path, { headers })).status).toBe(502);

  stikk = await startStikk(new URL(first.url).port);
  expect((await ask(path, { headers })).status).toBe(200);
  const after = await watchNewTable();
  caddy.kill('SIGTERM');
  expect(await caddyClosed).toEqual([0, null]);

  expect(caddyLog).toContain('"status":502');
  for (const secret of [club.id, club.editKey, before.id, after.id]) {
    expect(caddyLog + first.stderr + stikk.stderr).not.toContain(secret);
  }
});
