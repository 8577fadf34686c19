import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore.ts';
import { backupFolderOf, sqlitePathOf } from '../../src/server/db/connect.ts';
import { clubAt, manyResults, newClub, won } from '../../src/server/testing/client.ts';
import { KINDS, newLocation } from '../../src/server/testing/locations.ts';
import { serving } from '../../src/server/testing/serving.ts';
import { runOn } from './testing/server.ts';
import { FOLDER, jsonLines } from './testing/stikk.ts';

// What each version wrote, and what it answered. Every later version must open these as they are.
const fileOf = (version, name) =>
  fileURLToPath(new URL(`testing/version-${version}/${name}`, import.meta.url));
const BACKUP = fileOf(1, 'backup.jsonl');
const TEXT = readFileSync(BACKUP, 'utf8');

async function expectFixtureAt(location, version = 1) {
  const answers = JSON.parse(readFileSync(fileOf(version, 'answers.json'), 'utf8'));
  const { url } = await serving(location);
  const club = clubAt(url, answers.links);
  expect(await club.read()).toMatchObject(answers.club);
  expect(await club.history()).toMatchObject(answers.history);
  const { page = null } = answers;
  expect((await club.ask('/page')).reply).toEqual({ page });
  if (page) expect(await (await fetch(`${url}/api/pages/${page.id}`)).text()).toContain('Vinnerne');
  expect(await club.change(answers.request)).toEqual(answers.receipt);
  for (let change = answers.club.revision; change > 0; change--) await club.undo(change);
  expect(await club.read()).toMatchObject({ entries: [], aliases: [] });
}

const rowsIn = (text) => jsonLines(text).filter(({ table }) => table);

it.each([1, 2])('opens a database of version %i', async (version) => {
  const location = await newLocation('SQLite');
  cpSync(fileOf(version, 'stikk.db'), sqlitePathOf(location));
  await expectFixtureAt(location, version);
});

it.each(KINDS.flatMap((kind) => [2, 3, 4].map((version) => [version, kind])))(
  'restores a backup of version %i on %s',
  async (version, kind) => {
    const location = await newLocation(kind);
    const lines = readFileSync(fileOf(version, 'backup.jsonl'), 'utf8').split('\n');
    await restoreBackup(location, () => lines, false);
    await expectFixtureAt(location, version);
  },
);

it('carries a backup of version 1 through each kind of database, and back', async () => {
  const copies = [];
  let location = null;
  for (const kind of [...KINDS, 'SQLite']) {
    location = await newLocation(kind);
    expect((await runOn(location, ['restore', '-'], copies.at(-1) ?? TEXT)).status).toBe(0);
    copies.push((await runOn(location, ['backup', '-'])).stdout);
  }
  expect(rowsIn(copies.at(-1))).toEqual(rowsIn(copies[0]));
  await expectFixtureAt(location);
});

describe.each(KINDS)('on %s', (kind) => {
  it('backs up one moment of a club that is being written to', async () => {
    const location = await newLocation(kind);
    const club = await newClub((await serving(location)).url);
    await club.import(manyResults(2000));
    const file = join(FOLDER, `${kind}.jsonl`);
    let status = null;
    runOn(location, ['backup', file]).then((ended) => (status = ended.status));
    while (status === null) await club.add(won('2020-02-02', 'A'));
    expect(status).toBe(0);

    const rows = rowsIn(readFileSync(file, 'utf8'));
    const { revision } = rows[0].row;
    const count = (name) => rows.filter(({ table }) => table === name).length;
    expect(revision).toBeGreaterThan(1);
    expect(['changes', 'deeds', 'receipts'].map(count)).toEqual(Array(3).fill(revision));
    expect(['entries', 'touches'].map(count)).toEqual(Array(2).fill(1999 + revision));
  });

  it('overwrites only when told to, and first saves what it replaces', async () => {
    const location = await newLocation(kind);
    const club = await newClub((await serving(location)).url);
    await club.add(won('2020-02-02', 'A'));
    const refused = await runOn(location, ['restore', BACKUP]);
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('--overwrite')]);
    expect(await club.winners()).toEqual(['A']);

    await runOn(location, ['restore', BACKUP, '--overwrite']);
    expect((await club.ask('')).outcome).toBe('404 no-club');
    await expectFixtureAt(location);
    const [saved] = readdirSync(backupFolderOf(location));
    await runOn(location, ['restore', join(backupFolderOf(location), saved), '--overwrite']);
    expect(await club.winners()).toEqual(['A']);
  });
});

it.each([
  ['cut off in a line', TEXT.slice(0, -200), 'cut off or damaged at line'],
  ['cut off after a line', TEXT.replace(/.*\n$/, ''), 'cut off after line'],
  ['edited', TEXT.replace('Søren', 'Sören'), 'checksum'],
  ['doubled', TEXT + TEXT, 'after its end'],
  ['from a newer version', TEXT.replace('"version":1', '"version":99'), 'newer Stikk'],
  ['empty', '', 'not one that'],
])('refuses a backup that is %s, and touches nothing', async (_, text, cause) => {
  const location = await newLocation('SQLite');
  await expect(restoreBackup(location, () => text.split('\n'), true)).rejects.toThrow(cause);
  expect(existsSync(location.data)).toBe(false);
});

it('restores a backup that Windows has saved again, over a damaged database', async () => {
  const location = await newLocation('SQLite');
  mkdirSync(location.data);
  writeFileSync(sqlitePathOf(location), 'scribbles'.repeat(500));
  expect((await runOn(location, ['serve', '--port', '0'])).stderr).toContain('is damaged');
  const resaved = Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  const { stderr } = await runOn(location, ['restore', '-', '--overwrite'], resaved);
  expect(readFileSync(/saved as (.*)/.exec(stderr)[1], 'utf8')).toContain('scribbles');
  await expectFixtureAt(location);
});

it('backs up no missing database, and never onto the database itself', async () => {
  const location = await newLocation('SQLite');
  expect((await runOn(location, ['backup', 'none.jsonl'])).stderr).toContain('no Stikk database');
  cpSync(fileOf(1, 'stikk.db'), sqlitePathOf(location));
  expect((await runOn(location, ['backup', sqlitePathOf(location)])).stderr).toContain(
    'not a backup',
  );
});
