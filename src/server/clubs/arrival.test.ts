import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import SAMPLE from '../../web/features/club/data/testing/stored-version-1.json' with {
  type: 'json',
};
import { NEW_CLUBS_AN_HOUR } from '../common/limits.ts';
import { call, clubAt, newClub, won } from '../testing/client.ts';
import { newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

let server = null;
beforeAll(async () => {
  server = await serving(await newLocation('SQLite'));
});

const linksOf = (letter) => ({ id: letter.repeat(32), editKey: `${letter.repeat(32)}-key` });
const send = (links, log = SAMPLE.copy) =>
  call(server.url, '/api/ledgers', { body: { ...log, ...links } });

it('takes in a log of version 1, and lets no other key add to it', async () => {
  const links = linksOf('a');
  expect((await send(links)).reply).toEqual(links);
  expect(await clubAt(server.url, links).read()).toEqual(SAMPLE.club);
  expect((await send({ ...links, editKey: 'x'.repeat(32) })).outcome).toBe('401 wrong-key');
});

it('refuses an id that another club has', async () => {
  const links = linksOf('b');
  await (await newClub(server.url)).ask('/links', { view: true, ...links });
  expect((await send(links)).outcome).toBe('409 conflict');
});

it('names the first fault, and stores nothing', async () => {
  const [links, log] = [linksOf('c'), structuredClone(SAMPLE.copy)];
  log.entries[1].changes[0].slots[0].result.game = 'poker';
  const { message } = (await send(links, log)).reply.error;
  expect(message).toContain('entries[1].changes[0].slots[0].result.game');
  expect((await clubAt(server.url, links).ask('')).outcome).toBe('404 no-club');
});

it('does not follow a log that only claims to begin with the club’s history', async () => {
  function entry(request, name, ids) {
    const member = { id: name.codePointAt(0), name };
    const slots = ids.map((id) => ({ id, result: won(`202${id}-01-01`, member.id) }));
    const change = { deed: { type: 'import', count: ids.length }, enrolled: [member], slots };
    return { ...SAMPLE.copy.entries[0], request, changes: [change] };
  }
  const links = linksOf('e');
  await send(links, { ...SAMPLE.copy, entries: [entry('1', 'A', [1, 2, 3])] });
  await send(links, { ...SAMPLE.copy, entries: [entry('1', 'B', [1]), entry('2', 'C', [2])] });
  const club = clubAt(server.url, links);
  await club.add(won('2024-01-01', 'D'));
  expect((await club.winners()).sort()).toEqual(['A', 'A', 'A', 'C', 'D']);
});

it('refuses a short log that would take long to play', async () => {
  const result = { ...won('2020-01-01', 1), note: 'x'.repeat(1000) };
  const slots = Array.from({ length: 1000 }, (_, index) => ({ id: index + 1, result }));
  const first = { deed: { type: 'import', count: 1000 }, enrolled: [{ id: 1, name: 'A' }], slots };
  const changes = [first, ...Array(10_000).fill({ undo: 1 })];
  const entries = [{ ...SAMPLE.copy.entries[0], changes }];
  expect((await send(linksOf('d'), { ...SAMPLE.copy, entries })).outcome).toBe('413 too-large');
});

it('answers other origins on this route alone, with its refusals too', async () => {
  const allowed = async (method, url) => {
    const headers = { origin: 'https://club.test' };
    return (await server.app.inject({ method, url, headers })).headers[
      'access-control-allow-origin'
    ];
  };
  for (const method of ['OPTIONS', 'GET', 'POST']) {
    expect(await allowed(method, '/api/ledgers')).toBe('*');
    for (const url of ['/api/clubs', '/api/clubs/x', '/api/clubs/x/changes', '/api/tables']) {
      expect(await allowed(method, url)).toBeUndefined();
    }
  }
});

it('counts as a new club in the rate limit', async () => {
  const { app } = await serving(await newLocation('SQLite'));
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  const post = (url) => app.inject({ method: 'POST', url, payload: {} });
  for (let count = 1; count < NEW_CLUBS_AN_HOUR; count++) await post('/api/clubs');
  expect((await post('/api/ledgers')).statusCode).toBe(400);
  const { statusCode, headers } = await post('/api/ledgers');
  expect([statusCode, headers['access-control-allow-origin']]).toEqual([429, '*']);
});
