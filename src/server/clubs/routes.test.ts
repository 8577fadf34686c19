import { once } from 'node:events';
import { request } from 'node:http';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../club/result.ts';
import { CHANGE_BODY, NEW_CLUBS_AN_HOUR, REQUESTS_A_MINUTE } from '../common/limits.ts';
import { call, clubAt, manyResults, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const ADD = { type: 'add', result: won('2020-02-02', 'A') };

describe.each(KINDS)('on %s', (kind) => {
  let server = null;
  beforeAll(async () => {
    server = await serving(await newLocation(kind));
  });

  it('lets a viewer read, and nothing more', async () => {
    const { links } = await newClub(server.url);
    for (const editKey of [null, 'wrong', (await newClub(server.url)).links.editKey]) {
      const viewer = clubAt(server.url, { ...links, editKey });
      expect((await viewer.read()).canEdit).toBe(false);
      const refused = [viewer.send(ADD), viewer.ask('/changes'), viewer.ask('/links', {})];
      for (const { outcome } of await Promise.all(refused)) expect(outcome).toBe('401 wrong-key');
    }
  });

  it.each(['unknown', '%00', "x'--"])('knows no club %s', async (id) => {
    const club = clubAt(server.url, { id, editKey: 'key' });
    expect((await club.ask('')).outcome).toBe('404 no-club');
    expect((await club.send(ADD)).outcome).toBe('404 no-club');
  });

  it('replaces the editing link, or both, and keeps the results', async () => {
    const first = await newClub(server.url);
    await first.change(ADD);
    const second = clubAt(server.url, (await first.ask('/links', { view: false })).reply);
    expect([(await first.read()).canEdit, (await second.read()).canEdit]).toEqual([false, true]);
    const third = clubAt(server.url, (await second.ask('/links', { view: true })).reply);
    expect((await second.ask('')).outcome).toBe('404 no-club');
    expect(await third.winners()).toEqual(['A']);
  });

  it('takes new links that the client has made, unless the id is in use', async () => {
    const [club, other] = [await newClub(server.url), await newClub(server.url)];
    const links = { id: 'i'.repeat(32), editKey: 'k'.repeat(64) };
    const faulty = [links, { editKey: 'short' }, { view: true, id: links.id, editKey: links.id }];
    for (const body of faulty) {
      expect((await club.ask('/links', body)).outcome).toBe('400 bad-request');
    }
    expect((await club.ask('/links', { view: true, ...links })).reply).toEqual(links);
    expect((await clubAt(server.url, links).read()).canEdit).toBe(true);
    expect((await other.ask('/links', { view: true, ...links })).outcome).toBe('409 conflict');
    const { editKey } = links;
    expect((await other.ask('/links', { editKey })).reply).toEqual({ ...other.links, editKey });
  });

  it('stores no key, and lets no cache keep a reply', async () => {
    const club = await newClub(server.url);
    const rows = await server.database.read((db) => db.selectFrom('clubs').selectAll().execute());
    expect(club.links.editKey).toMatch(/^[\w-]{22}$/);
    expect(JSON.stringify(rows)).toContain(club.links.id);
    expect(JSON.stringify(rows)).not.toContain(club.links.editKey);
    expect((await club.ask('')).headers['cache-control']).toBe('no-store');
  });

  it('gives back a full result as it was sent', async () => {
    const club = await newClub(server.url);
    const result = {
      ...won('2020-02-02', "'); drop table clubs; --"),
      players: ["'); drop table clubs; --", '😀 "[\\'],
      totals: [0, 26],
      deals: [{ points: [0, 26], moon: 0 }],
      rules: { target: 100 },
      note: `${'['.repeat(50)}\n\u2028$1 ?`,
    };
    await club.add(result);
    expect((await club.read()).entries).toEqual([{ id: 1, revision: 1, result }]);
  });

  it.each([
    ['text that is not JSON', '{', '400 bad-request'],
    ['no object', 'null', '400 bad-request'],
    [
      'Latin-1',
      Buffer.from(JSON.stringify({ id: 'a', ...ADD, x: 'ø' }), 'latin1'),
      '400 bad-request',
    ],
    ['no request id', ADD, '400 bad-request'],
    ['a request id that cannot be stored', { id: '\0', ...ADD }, '400 bad-request'],
    ['an unknown command', { id: 'a', type: 'drop' }, '400 bad-request'],
    ['a number past all columns', { id: 'a', type: 'undo', change: 2 ** 40 }, '400 bad-request'],
    [
      'deep nesting',
      { id: 'a', ...ADD, x: JSON.parse('['.repeat(20) + ']'.repeat(20)) },
      '400 bad-request',
    ],
    ['a long inner list', { id: 'a', ...ADD, x: [Array(1001).fill(0)] }, '413 too-large'],
    ['too many results', { id: 'a', results: Array(LIMITS.results + 1).fill(0) }, '413 too-large'],
  ])('refuses %s', async (_, body, outcome) => {
    const club = await newClub(server.url);
    expect((await club.ask('/changes', body)).outcome).toBe(outcome);
    expect((await club.read()).revision).toBe(0);
  });

  it('refuses a wrong key or an oversized body before the body has come', async () => {
    const { id, editKey } = (await newClub(server.url)).links;
    async function statusOf(key, length) {
      const headers = {
        authorization: `Bearer ${key}`,
        'content-type': 'application/json',
        'content-length': length,
      };
      const sent = request(`${server.url}/api/clubs/${id}/changes`, { method: 'POST', headers });
      sent.on('error', () => {}).flushHeaders();
      const [response] = await once(sent, 'response');
      sent.destroy();
      return response.statusCode;
    }
    expect(await statusOf('wrong', CHANGE_BODY)).toBe(401);
    expect(await statusOf(editKey, CHANGE_BODY + 1)).toBe(413);
  });
});

it('adds nothing of an import that would overfill the club', async () => {
  const club = await newClub((await serving(await newLocation('SQLite'))).url);
  await club.change(ADD);
  const { outcome } = await club.send({ type: 'import', results: manyResults(LIMITS.results) });
  expect([outcome, await club.winners()]).toEqual(['413 too-large', ['A']]);
});

it.each([
  ['new clubs', { method: 'POST', url: '/api/clubs' }, NEW_CLUBS_AN_HOUR],
  ['other requests', { url: '/api/clubs/x/changes?before=x' }, REQUESTS_A_MINUTE],
])('limits the rate of %s from one address', async (_, sent, limit) => {
  const { app, url } = await serving(await newLocation('SQLite'));
  // However slow the machine, all the requests fall within one minute.
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  for (let count = 0; count < limit; count++) expect((await app.inject(sent)).statusCode).toBe(400);
  const refused = await app.inject(sent);
  expect([refused.statusCode, refused.json().error.code]).toEqual([429, 'too-many-requests']);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await app.inject({ ...sent, remoteAddress: '192.0.2.1' })).statusCode).toBe(400);
  expect((await call(url, '/healthz')).outcome).toBe('ok');
});
