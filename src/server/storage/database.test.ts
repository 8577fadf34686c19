import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { restoreBackup } from '../backup/restore.ts';
import { dump } from '../backup/save.ts';
import { log } from '../common/log.ts';
import { backupFolderOf, sqlitePathOf, versionAt } from '../db/connect.ts';
import { MIGRATIONS, tablesAt } from '../db/migrations.ts';
import { call, clubAt, manyResults, newClub, won } from '../testing/client.ts';
import { cluster, HAS_POSTGRES, KINDS, newLocation, onPostgres } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { openDatabase } from './database.ts';

const VERSION = MIGRATIONS.length;
const NEXT = { statements: ['alter table clubs add column motto text'], tables: {} };
const ADD = { id: 'once', type: 'add', result: won('2020-02-03', 'B') };
const LOST = '503 storage-unavailable';

beforeEach(() => void vi.spyOn(log, 'error').mockImplementation(() => {}));
afterEach(() => {
  MIGRATIONS.splice(VERSION);
  vi.restoreAllMocks();
});

async function servedClub(kind) {
  const location = await newLocation(kind);
  const server = await serving(location);
  const club = await newClub(server.url);
  await club.add(won('2020-02-02', 'A'));
  const health = async () => (await call(server.url, '/healthz')).outcome;
  return { location, path: sqlitePathOf(location), server, club, health };
}

async function winnersAt(location, { links }) {
  return clubAt((await serving(location)).url, links).winners();
}

async function backupOf(database) {
  let text = '';
  await database.read(async (db) => {
    for await (const piece of dump(db)) text += piece;
  });
  return () => text.split('\n');
}

describe.each(KINDS)('on %s', (kind) => {
  it('upgrades a database, which the older server then leaves alone', async () => {
    const { location, club, server } = await servedClub(kind);
    MIGRATIONS.push(NEXT);
    await (await openDatabase(location)).close();
    expect(await winnersAt(location, club)).toEqual(['A']);
    MIGRATIONS.pop();
    expect((await club.send(ADD)).outcome).toBe(LOST);
    await server.stop();
    await expect(openDatabase(location)).rejects.toThrow('from a newer Stikk');
  });

  it('keeps nothing of an upgrade that fails', async () => {
    const { location, club } = await servedClub(kind);
    MIGRATIONS.push({ statements: ['drop table entries', 'nonsense'], tables: {} });
    await expect(openDatabase(location)).rejects.toThrow('syntax error');
    MIGRATIONS.pop();
    expect([await versionAt(location), await club.winners()]).toEqual([VERSION, ['A']]);
  });

  it('upgrades an older backup as it restores it', async () => {
    const { server, club } = await servedClub(kind);
    const backup = await backupOf(server.database);
    MIGRATIONS.push({
      statements: ["update members set name = 'Z'"],
      tables: {},
    });
    const location = await newLocation(kind);
    await restoreBackup(location, backup, false);
    expect(await winnersAt(location, club)).toEqual(['Z']);
  });
});

describe('a SQLite file', () => {
  it('has no table that a backup would miss, and syncs each commit', async () => {
    const { read } = (await serving(await newLocation('SQLite'))).database;
    const rows = (query) => read(async (db) => (await query.execute(db)).rows);
    const tables = await rows(sql`select name from sqlite_master where type = 'table'`);
    expect(tables.map(({ name }) => name)).toEqual(['stikk_version', ...tablesAt(VERSION).keys()]);
    expect(await rows(sql`pragma synchronous`)).toEqual([{ synchronous: 2 }]);
  });

  it('is backed up before an upgrade', async () => {
    const { location, club } = await servedClub('SQLite');
    MIGRATIONS.push(NEXT);
    await (await openDatabase(location)).close();
    MIGRATIONS.pop();
    const [name] = readdirSync(backupFolderOf(location));
    expect(name).toMatch(/^before-upgrade-\d{4}-/);
    const lines = readFileSync(join(backupFolderOf(location), name), 'utf8').split('\n');
    const older = await newLocation('SQLite');
    await restoreBackup(older, () => lines, false);
    expect(await winnersAt(older, club)).toEqual(['A']);
  });

  it('is not upgraded if that backup fails', async () => {
    const { location } = await servedClub('SQLite');
    writeFileSync(backupFolderOf(location), 'not a folder');
    MIGRATIONS.push(NEXT);
    await expect(openDatabase(location)).rejects.toThrow(/not upgraded.*Cannot write the backup/);
    expect(await versionAt(location)).toBe(VERSION);
  });

  it.each(['upgrade', 'restore'])('keeps the latest ten copies after an %s', async (deed) => {
    const { location, server } = await servedClub('SQLite');
    const folder = backupFolderOf(location);
    const earlier = Array.from({ length: 12 }, (_, index) => {
      return `before-${index % 2 ? 'restore' : 'upgrade'}-${2000 + index}-01-01T000000.000Z.jsonl`;
    });
    mkdirSync(folder);
    for (const name of [...earlier, 'before-mine.jsonl']) writeFileSync(join(folder, name), '');
    if (deed === 'restore') await restoreBackup(location, await backupOf(server.database), true);
    else MIGRATIONS.push(NEXT);
    await (await openDatabase(location)).close();
    const names = readdirSync(folder);
    expect(earlier.filter((name) => !names.includes(name))).toEqual(earlier.slice(0, 3));
    expect(names).toHaveLength(11);
  });

  it.each([0, 2])("is not restored from a club's export, indented by %i", async (indent) => {
    const lines = JSON.stringify({ format: 'stikk-club', version: 1 }, null, indent).split('\n');
    const restoring = restoreBackup(await newLocation('SQLite'), () => lines, false);
    await expect(restoring).rejects.toThrow(/one club's export.*Files tab/);
  });

  it('takes nothing of a change that it has no room for', async () => {
    const { server, club } = await servedClub('SQLite');
    const limit = (pages) =>
      server.database.read((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
    const command = { id: 'big', type: 'import', results: manyResults(3000) };
    await limit(100);
    expect((await club.send(command)).outcome).toBe('507 storage-full');
    expect(await club.read()).toMatchObject({ revision: 1, entries: [{ id: 1 }] });
    await limit(1e6);
    expect(await club.change(command)).toEqual({ change: 2, count: 3000 });
  });

  it('takes no write while it is moved away', async () => {
    const { path, club, health } = await servedClub('SQLite');
    renameSync(path, `${path}.away`);
    expect([(await club.send(ADD)).outcome, await health()]).toEqual([LOST, LOST]);
    renameSync(`${path}.away`, path);
    expect([(await club.send(ADD)).outcome, await health()]).toEqual(['ok', 'ok']);
    expect(await club.winners()).toEqual(['A', 'B']);
  });

  it('is rescued when its folder is deleted, and served again once it is put back', async () => {
    const { location, path, club } = await servedClub('SQLite');
    rmSync(location.data, { recursive: true });
    expect((await club.send(ADD)).outcome).toBe(LOST);
    const [rescued] = readdirSync(location.data);
    copyFileSync(join(location.data, rescued), path);
    await club.change(ADD);
    expect(await winnersAt(location, club)).toEqual(['A', 'B']);
  });

  it('acknowledges no write during which it was deleted', async () => {
    const { path, server } = await servedClub('SQLite');
    await expect(server.database.write(async () => rmSync(path))).rejects.toThrow('deleted');
  });
});

describe.runIf(HAS_POSTGRES)('a PostgreSQL server', () => {
  it('is missed while it is down, and found again with all that was acknowledged', async () => {
    const { server, club, health } = await servedClub('PostgreSQL');
    const { crash, start } = await cluster();
    const interrupted = server.database.write(async (db) => {
      await db.deleteFrom('entries').execute();
      await crash();
    });
    await expect(interrupted).rejects.toMatchObject({ fault: 'unavailable' });
    expect([(await club.send(ADD)).outcome, await health()]).toEqual([LOST, LOST]);
    await start();
    expect([(await club.send(ADD)).outcome, await health()]).toEqual(['ok', 'ok']);
    expect(await club.winners()).toEqual(['A', 'B']);
  });

  it('takes nothing of a change when it reports a full disk at the last step', async () => {
    const { location, club } = await servedClub('PostgreSQL');
    await onPostgres(
      location.database,
      `create function no_room() returns trigger language plpgsql
         as 'begin raise disk_full; end';
       create trigger no_room before insert on receipts execute function no_room()`,
    );
    expect((await club.send(ADD)).outcome).toBe('507 storage-full');
    expect(await club.read()).toMatchObject({ revision: 1, entries: [{ id: 1 }] });
  });
});
