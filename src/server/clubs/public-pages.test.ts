import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { restoreBackup } from '../backup/restore.ts';
import { dump } from '../backup/save.ts';
import { call, clubAt, newClub, won } from '../testing/client.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';

const ON = { on: true, language: 'da' };

describe.each(KINDS)('on %s', (kind) => {
  let location = null;
  let server = null;
  beforeAll(async () => {
    location = await newLocation(kind);
    server = await serving(location);
  });

  async function published() {
    const club = await newClub(server.url);
    await club.add(won('2020-02-02', 'Åse'));
    const { id } = (await club.ask('/page', ON)).reply.page;
    const visit = (headers) => fetch(`${server.url}/api/pages/${id}`, { headers });
    return { club, id, visit, shown: async () => (await visit()).text() };
  }

  it('lets only an editor see or switch the address', async () => {
    const { club, id } = await published();
    for (const editKey of [null, id]) {
      const viewer = clubAt(server.url, { ...club.links, editKey });
      const asked = [undefined, ON, { on: false }].map((body) => viewer.ask('/page', body));
      for (const { outcome } of await Promise.all(asked)) expect(outcome).toBe('401 wrong-key');
    }
    expect((await club.ask('/page', { on: true, language: 'sv' })).outcome).toBe('400 bad-request');
    expect((await club.ask('/page')).reply).toEqual({ page: { id, language: 'da' } });
  });

  it('gives one address however often it is switched on, and a new one after off', async () => {
    const club = await newClub(server.url);
    expect((await club.ask('/page')).reply).toEqual({ page: null });
    const replies = await Promise.all([1, 2, 3].map(() => club.ask('/page', ON)));
    const [id, ...others] = new Set(replies.map(({ reply }) => reply.page.id));
    expect(others).toEqual([]);

    expect((await club.ask('/page', { on: false })).reply).toEqual({ page: null });
    expect((await club.ask('/page', { ...ON, id })).outcome).toBe('409 conflict');
    expect((await club.ask('/page', ON)).reply.page.id).not.toBe(id);
    expect((await call(server.url, `/api/pages/${id}`)).outcome).toBe('404 no-club');
  });

  it('is apart from the club’s links, and outlasts them', async () => {
    const { club, id, visit, shown } = await published();
    const all = JSON.stringify([...(await visit()).headers]) + (await shown());
    for (const secret of [...Object.values(club.links), id]) expect(all).not.toContain(secret);
    expect((await call(server.url, `/api/clubs/${id}`)).outcome).toBe('404 no-club');
    for (const other of [club.links.id, '%00']) {
      expect((await call(server.url, `/api/pages/${other}`)).outcome).toBe('404 no-club');
    }
    await club.ask('/links', { view: true });
    expect(await shown()).toContain('Åse');
  });

  it('shows each change at once, and sends nothing again that has not changed', async () => {
    const { club, id, visit, shown } = await published();
    const asBefore = { 'if-none-match': (await visit()).headers.get('etag') };
    expect((await visit(asBefore)).status).toBe(304);
    expect(await (await visit({ 'accept-encoding': 'identity' })).text()).toBe(await shown());

    await club.rename('Åse', 'Bo');
    expect((await visit(asBefore)).status).toBe(200);
    expect(await shown()).toContain('Bo');
    expect(await shown()).not.toContain('Åse');
    await club.ask('/page', { on: true, language: 'nb', id });
    expect(await shown()).toContain('Hvem vinner');

    await club.ask('/page', { on: false });
    const gone = await visit({ ...asBefore, accept: 'text/html' });
    expect([gone.status, await gone.text()]).toEqual([404, expect.stringContaining('slået')]);
  });

  it('writes a very large club’s page at most once in two minutes', async () => {
    const { club, shown } = await published();
    const results = Array(1000).fill({ ...won('2019-01-01', 'Åse'), note: 'x'.repeat(1000) });
    await club.change({ type: 'import', results });
    vi.setSystemTime('2024-06-01T12:00:00');
    onTestFinished(() => vi.useRealTimers());
    await shown();
    await club.add(won('2021-02-02', 'Newcomer'));
    vi.setSystemTime('2024-06-01T12:01:59');
    expect((await shown()).includes('Newcomer')).toBe(false);
    vi.setSystemTime('2024-06-01T12:02:00');
    expect((await shown()).includes('Newcomer')).toBe(true);
  });

  it('shows the restored club, although its revision has been seen before', async () => {
    const { club, shown } = await published();
    let backup = '';
    await server.database.read(async (db) => {
      for await (const piece of dump(db)) backup += piece;
    });
    await club.add(won('2021-02-02', 'Lost'));
    expect(await shown()).toContain('Lost');
    await restoreBackup(location, () => backup.split('\n'), true);
    await club.add(won('2021-02-02', 'Found'));
    expect(await shown()).toContain('Found');
  });

  it('may be framed, and nothing else may', async () => {
    const { club, id, visit } = await published();
    const fresh = await visit();
    for (const { headers } of [
      fresh,
      await visit({ 'if-none-match': fresh.headers.get('etag') }),
    ]) {
      expect(headers.get('x-frame-options')).toBeNull();
      expect(headers.get('cross-origin-resource-policy')).toBe('cross-origin');
      expect(headers.get('cache-control')).toBe('no-cache');
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'none';style-src 'sha256-[^']+';base-uri 'none';form-action 'none'$/,
      );
    }
    const { id: link } = club.links;
    const others = ['/app.ts', '/healthz', `/api/clubs/${link}`, `/api/clubs/${link}/page`];
    for (const path of [...others, '/api/pages/none', `/api/pages/${id}/more`]) {
      const { headers } = await fetch(server.url + path);
      expect(headers.get('x-frame-options'), path).toBe('DENY');
      expect(headers.get('content-security-policy'), path).toContain("frame-ancestors 'none'");
    }
  });
});
