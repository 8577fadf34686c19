import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { INVITATION_HEADER } from '../../src/club/protocol.ts';
import { holdsData } from '../../src/server/backup/save.ts';
import { call, manyResults, newClub, won } from '../../src/server/testing/client.ts';
import { KINDS, newLocation } from '../../src/server/testing/locations.ts';
import { serving } from '../../src/server/testing/serving.ts';
import { newTable } from '../../src/server/testing/tables.ts';
import { runOn } from './testing/server.ts';
import { FOLDER, start } from './testing/stikk.ts';

const DAY_MS = 24 * 3_600_000;

describe.each(KINDS)('on %s', (kind) => {
  it('deletes a club while serving, but only when told yes', async () => {
    const location = await newLocation(kind);
    const { url, database } = await serving(location);
    const club = await newClub(url, 'Torsdag');
    await club.import(manyResults(1200));
    await club.ask('/page', { on: true, language: 'da' });
    for (const answer of ['', 'n\n']) {
      const { status, stderr } = await runOn(location, ['clubs', 'delete', 'torsdag'], answer);
      expect([status, stderr]).toEqual([
        1,
        expect.stringContaining('Delete Torsdag, with 1200 results?'),
      ]);
    }
    expect((await club.ask('')).outcome).toBe('ok');
    expect((await runOn(location, ['clubs', 'delete', club.links.id], 'y\n')).status).toBe(0);
    expect((await club.ask('/deletion', { deleted: false })).outcome).toBe('404 no-club');
    expect(await database.read(holdsData)).toBe(false);
  });

  it('lists, deletes and prunes tables while serving', async () => {
    const location = await newLocation(kind);
    let ago = 40 * DAY_MS;
    const { url } = await serving(location, { now: () => Date.now() - ago });
    const old = await newTable(url, { lobby: true, people: 2 });
    ago = 0;
    const [doomed, kept] = [await newTable(url), await newTable(url)];
    const watcher = doomed.watch(0);
    await watcher.until();
    const outcomes = () =>
      Promise.all([old, doomed, kept].map(async (table) => (await table.ask('')).outcome));

    const { stdout } = await runOn(location, ['tables', 'list']);
    expect(stdout).toMatch(
      new RegExp(`^${old.id}  [\\d-]{10}  hearts   lobby    Anna, Bo\\n.*playing`),
    );
    expect((await runOn(location, ['tables', 'prune', '--older-than', '30'])).status).toBe(1);
    expect(
      (await runOn(location, ['tables', 'delete', `${url}/table/${doomed.id}`, '--yes'])).status,
    ).toBe(0);
    await watcher.closed;
    expect(await outcomes()).toEqual(['ok', '404 no-table', 'ok']);
    const { stderr } = await runOn(location, ['tables', 'prune', '--older-than', '30', '--yes']);
    expect(stderr).toContain('Deleted 1 table.');
    expect(await outcomes()).toEqual(['404 no-table', '404 no-table', 'ok']);
    const { tables } = JSON.parse((await runOn(location, ['tables', 'list', '--json'])).stdout);
    expect(tables).toMatchObject([{ id: kept.id, state: 'playing' }]);
  });

  it('tells sizes, the last backup and what is damaged', async () => {
    const location = await newLocation(kind);
    const { url, database } = await serving(location);
    const club = await newClub(url, 'Torsdag');
    await club.add(won('2020-02-02', 'A'));
    const sound = await runOn(location, ['check']);
    expect(sound.status).toBe(0);
    expect(sound.stdout).toMatch(
      /holds [1-9]\d* kB.*1 club, with 1 result.*no backup.*Nothing is damaged/s,
    );

    await database.write((db) => sql`update entries set result = '{'`.execute(db));
    mkdirSync(join(location.data, 'backups'), { recursive: true });
    await runOn(location, ['backup', join(location.data, 'backups', 'mine.jsonl')]);
    const { status, stdout } = await runOn(location, ['check']);
    expect(status).toBe(1);
    expect(stdout).toContain('The last backup is under an hour old');
    expect(stdout).toContain(
      `Damaged: club ${club.links.id} (Torsdag): result 1 of 2020-02-02 cannot`,
    );
  });
});

it('is closed to all but the invited, and serves metrics without a link or a name', async () => {
  const location = await newLocation('SQLite');
  const server = start([
    'serve',
    '--port',
    '0',
    '--data',
    location.data,
    '--closed',
    'clubs',
    '--metrics-port',
    '0',
  ]);
  const url = (await server.until(/\n/)).trim();
  expect((await call(url, '/api/clubs', { body: { name: 'Torsdag' } })).outcome).toBe('403 closed');
  const [, key] = /^\/invited\/([\w-]+)\n$/.exec((await runOn(location, ['invite'])).stdout);
  const headers = { 'content-type': 'application/json', [INVITATION_HEADER]: key };
  const made = await fetch(`${url}api/clubs`, {
    method: 'POST',
    headers,
    body: '{"name":"Torsdag"}',
  });
  const { id } = await made.json();
  const table = await newTable(url);
  await table.watch(0).until();
  await table.act(0, await table.moveOf(0));

  const metrics = await (await fetch(/"metrics":"(.*?)"/.exec(server.stderr)[1])).text();
  const lines = [
    'tables 1',
    'sockets 1',
    'move_seconds_count 1',
    'refusals_total{code="closed"} 1',
  ];
  for (const line of lines) expect(metrics).toContain(`\nstikk_${line}\n`);
  expect(metrics).toMatch(/\nnodejs_eventloop_lag_p99_seconds .*\nstikk_storage_bytes [1-9]/s);
  for (const secret of [id, table.id, 'Torsdag', 'Anna', '127.0.0.1'])
    expect(metrics).not.toContain(secret);
  expect((await fetch(`${url}metrics`)).status).toBe(404);
  server.child.kill();
  expect(await server.closed).toBe(0);
});

describe('a backup', () => {
  async function stoppedWithClub(results) {
    const location = await newLocation('SQLite');
    const server = start(['serve', '--port', '0', '--data', location.data]);
    await (await newClub((await server.until(/\n/)).trim())).import(results);
    server.child.kill();
    await server.closed;
    return location;
  }

  // Root may write anywhere, unless it gives up that right.
  const asAnyone = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  it('is made from a data folder that cannot be written to', async () => {
    const { data } = await stoppedWithClub([won('2020-02-02', 'Liv')]);
    for (const ending of ['-wal', '-shm']) rmSync(join(data, `stikk.db${ending}`), { force: true });
    chmodSync(data, 0o500);
    const backup = start(['backup', '-', '--data', data], asAnyone);
    await backup.closed;
    chmodSync(data, 0o700);
    expect([backup.stderr, backup.stdout]).toEqual(['', expect.stringContaining('Liv')]);
    expect(readdirSync(data)).not.toContain('stikk.db-shm');
  });

  it('leaves no unfinished file when it is stopped, nor after the next when it is killed', async () => {
    const { data } = await stoppedWithClub(manyResults(20_000, 'x'.repeat(1000)));
    const folder = join(FOLDER, 'saved');
    mkdirSync(folder);
    const backUp = () => start(['backup', join(folder, 'all.jsonl'), '--data', data]);
    for (const [signal, left] of [
      ['SIGTERM', 0],
      ['SIGKILL', 1],
    ]) {
      const watcher = watch(folder);
      const backup = backUp();
      await once(watcher, 'change');
      watcher.close();
      backup.child.kill(signal);
      await backup.closed;
      expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toHaveLength(left);
    }
    await backUp().closed;
    expect(readdirSync(folder)).toEqual(['all.jsonl']);
  });
});
