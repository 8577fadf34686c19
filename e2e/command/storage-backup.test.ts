import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { restoreBackup } from '../../src/server/backup/restore.ts';
import { backupFolderOf, sqlitePathOf } from '../../src/server/db/place.ts';
import { clubAt, manyResults, newClub, won } from '../../src/server/testing/client.ts';
import { KINDS, newPlace } from '../../src/server/testing/places.ts';
import { serving } from '../../src/server/testing/serving.ts';
import { runOn } from './testing/server.ts';
import { FOLDER, jsonLines } from './testing/stikk.ts';

// What version 1 wrote, and what it answered. Every later version must open these as they are.
const FIXTURE = fileURLToPath(new URL('testing/version-1', import.meta.url));
const BACKUP = join(FIXTURE, 'backup.jsonl');
const TEXT = readFileSync(BACKUP, 'utf8');
const ANSWERS = JSON.parse(readFileSync(join(FIXTURE, 'answers.json'), 'utf8'));

async function expectFixtureAt(place) {
  const club = clubAt((await serving(place)).url, ANSWERS.links);
  expect(await club.read()).toMatchObject(ANSWERS.club);
  expect(await club.history()).toMatchObject(ANSWERS.history);
  expect(await club.change(ANSWERS.request)).toEqual(ANSWERS.receipt);
  for (let change = ANSWERS.club.revision; change > 0; change--) await club.undo(change);
  expect(await club.read()).toMatchObject({ entries: [], aliases: [] });
}

const rowsIn = (text) => jsonLines(text).filter(({ table }) => table);

it('opens a database of version 1', async () => {
  const place = await newPlace('SQLite');
  cpSync(join(FIXTURE, 'stikk.db'), sqlitePathOf(place));
  await expectFixtureAt(place);
});

it('carries a backup of version 1 through each kind of database, and back', async () => {
  const copies = [];
  let place = null;
  for (const kind of [...KINDS, 'SQLite']) {
    place = await newPlace(kind);
    expect((await runOn(place, ['restore', '-'], copies.at(-1) ?? TEXT)).status).toBe(0);
    copies.push((await runOn(place, ['backup', '-'])).stdout);
  }
  expect(rowsIn(copies.at(-1))).toEqual(rowsIn(copies[0]));
  await expectFixtureAt(place);
});

describe.each(KINDS)('on %s', (kind) => {
  it('backs up one moment of a club that is being written to', async () => {
    const place = await newPlace(kind);
    const club = await newClub((await serving(place)).url);
    await club.import(manyResults(2000));
    const file = join(FOLDER, `${kind}.jsonl`);
    let status = null;
    runOn(place, ['backup', file]).then((ended) => (status = ended.status));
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
    const place = await newPlace(kind);
    const club = await newClub((await serving(place)).url);
    await club.add(won('2020-02-02', 'A'));
    const refused = await runOn(place, ['restore', BACKUP]);
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('--overwrite')]);
    expect(await club.winners()).toEqual(['A']);

    await runOn(place, ['restore', BACKUP, '--overwrite']);
    expect((await club.ask('')).outcome).toBe('404 no-club');
    await expectFixtureAt(place);
    const [saved] = readdirSync(backupFolderOf(place));
    await runOn(place, ['restore', join(backupFolderOf(place), saved), '--overwrite']);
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
  const place = await newPlace('SQLite');
  await expect(restoreBackup(place, () => text.split('\n'), true)).rejects.toThrow(cause);
  expect(existsSync(place.data)).toBe(false);
});

it('restores a backup that Windows has saved again, over a damaged database', async () => {
  const place = await newPlace('SQLite');
  mkdirSync(place.data);
  writeFileSync(sqlitePathOf(place), 'scribbles'.repeat(500));
  expect((await runOn(place, ['serve', '--port', '0'])).stderr).toContain('is damaged');
  const resaved = Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  const { stderr } = await runOn(place, ['restore', '-', '--overwrite'], resaved);
  expect(readFileSync(/saved as (.*)/.exec(stderr)[1], 'utf8')).toContain('scribbles');
  await expectFixtureAt(place);
});

it('backs up no missing database, and never onto the database itself', async () => {
  const place = await newPlace('SQLite');
  expect((await runOn(place, ['backup', 'none.jsonl'])).stderr).toContain('no Stikk database');
  cpSync(join(FIXTURE, 'stikk.db'), sqlitePathOf(place));
  expect((await runOn(place, ['backup', sqlitePathOf(place)])).stderr).toContain('not a backup');
});
