import { readFileSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { sqlitePathOf } from '../../src/server/db/connect.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { clubAt, manyResults, newClub, won } from '../../src/server/testing/client.ts';
import { KINDS, newLocation } from '../../src/server/testing/locations.ts';
import { serving } from '../../src/server/testing/serving.ts';
import { runOn, serveOn } from './testing/server.ts';

const DAY = '2020-02-02';

describe.each(KINDS)('on %s', (kind) => {
  it('keeps all that it acknowledged, and half of nothing, through kill -9', async () => {
    const location = await newLocation(kind);
    const server = await serveOn(location);
    const club = await newClub(server.url);
    const commands = Array.from({ length: 30 }, (_, index) => ({
      id: `request-${index}`,
      type: 'import',
      results: Array(40).fill(won(DAY, `Player ${index}`)),
    }));
    const acknowledged = new Map();
    await Promise.allSettled(
      commands.map(async (command) => {
        acknowledged.set(command, await club.change(command));
        if (acknowledged.size === 8) await server.stop('SIGKILL');
      }),
    );
    expect(acknowledged.size).toBeGreaterThanOrEqual(8);
    expect(server.stdout + server.stderr).not.toContain(club.links.editKey);

    const again = clubAt((await serving(location)).url, club.links);
    const { revision, entries } = await again.read();
    expect(revision).toBeGreaterThanOrEqual(acknowledged.size);
    expect(entries).toHaveLength(40 * revision);
    for (const command of commands) {
      expect(await again.change(command)).toMatchObject(acknowledged.get(command) ?? { count: 40 });
    }
    expect((await again.read()).entries).toHaveLength(40 * commands.length);
  });

  it('lists clubs and issues new links, while serving', async () => {
    const location = await newLocation(kind);
    const { url } = await serving(location);
    const club = await newClub(url, 'Torsdag \u2028på Ærø');
    await club.add(won(DAY, 'A'));
    const { stdout } = await runOn(location, ['clubs', 'list']);
    expect(stdout).toMatch(new RegExp(`^${club.links.id} .* 1 result +Torsdag på Ærø\n$`));

    async function relink(...args) {
      const printed = (await runOn(location, ['clubs', 'link', ...args])).stdout;
      const [, id, editKey] = /^\/club\/([\w-]+)#edit=([\w-]+)\n$/.exec(printed);
      return clubAt(url, { id, editKey });
    }
    const second = await relink(club.links.id);
    expect([(await club.read()).canEdit, (await second.read()).canEdit]).toEqual([false, true]);
    const third = await relink('torsdag på ærø', '--view');
    expect((await second.ask('')).outcome).toBe('404 no-club');
    expect((await third.read()).canEdit).toBe(true);
  });
});

describe('a SQLite file', () => {
  it('is refused untouched if it is from a newer version', async () => {
    const location = await newLocation('SQLite');
    const backup = readFileSync(new URL('testing/version-1/backup.jsonl', import.meta.url));
    // It stays open, so that what it wrote lies in the log, as after a crash.
    const newer = await openDatabase(location);
    await newer.write((db) => sql`update stikk_version set version = 99`.execute(db));
    const bytes = () =>
      ['', '-wal'].map((end) => readFileSync(sqlitePathOf(location) + end, 'hex'));
    const before = bytes();
    for (const line of ['serve --port 0', 'backup -', 'restore - --overwrite', 'clubs list']) {
      const { status, stderr } = await runOn(location, line.split(' '), backup);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*newer Stikk.*\n$/)]);
    }
    expect(bytes()).toEqual(before);
    await newer.close();
  });

  it('takes nothing of a change when the system refuses to let it grow', async () => {
    const location = await newLocation('SQLite');
    const server = await serveOn(location, ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh']);
    const club = await newClub(server.url);
    const results = manyResults(1000, 'x'.repeat(1000));
    expect((await club.send({ type: 'import', results })).outcome).toBe('507 storage-full');
    await club.add(won(DAY, 'A'));
    await server.stop('SIGKILL');
    expect(server.stderr).toContain('disk seems full');
    expect(await clubAt((await serving(location)).url, club.links).winners()).toEqual(['A']);
  });

  it('loses nothing acknowledged when its log is deleted', async () => {
    const location = await newLocation('SQLite');
    const server = await serveOn(location);
    const club = await newClub(server.url);
    await club.add(won(DAY, 'A'));
    for (const ending of ['-wal', '-shm']) rmSync(sqlitePathOf(location) + ending);
    const { outcome } = await club.send({ type: 'add', result: won(DAY, 'B') });
    await server.stop('SIGKILL');
    const winners = await clubAt((await serving(location)).url, club.links).winners();
    expect([outcome, winners]).toEqual(['ok', ['A', 'B']]);
  });

  it('is served again when it has been deleted and restored under the server', async () => {
    const location = await newLocation('SQLite');
    const server = await serveOn(location);
    const club = await newClub(server.url);
    await club.add(won(DAY, 'A'));
    const { stdout } = await runOn(location, ['backup', '-']);
    rmSync(sqlitePathOf(location));
    expect((await runOn(location, ['restore', '-'], stdout)).status).toBe(0);
    await club.add(won(DAY, 'B'));
    await server.stop('SIGKILL');
    expect(await clubAt((await serving(location)).url, club.links).winners()).toEqual(['A', 'B']);
  });
});
