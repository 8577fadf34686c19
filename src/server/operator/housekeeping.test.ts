import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { surplus } from '../backup/prune.ts';
import { holdsData } from '../backup/save.ts';
import { log } from '../common/log.ts';
import { backupFolderOf } from '../db/connect.ts';
import { newClub, won } from '../testing/client.ts';
import { inThisProcess } from '../testing/jobs.ts';
import { KINDS, newLocation } from '../testing/locations.ts';
import { serving } from '../testing/serving.ts';
import { JobRunner } from '../work/job-runner.ts';
import { keepHouse } from './housekeeping.ts';

const HOUR_MS = 3_600_000;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const keepHouseIn = (database) =>
  keepHouse(database, new JobRunner(database, inThisProcess(database)));

async function folderAtNoon(kind = 'SQLite') {
  const location = await newLocation(kind);
  const { url, database } = await serving(location);
  const club = await newClub(url, 'Torsdag');
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  vi.setSystemTime(new Date(2030, 5, 20, 12));
  return { database, club, folder: backupFolderOf(location) };
}

it('keeps 14 days, 12 months and every year of twenty', () => {
  let kept = [];
  for (let day = Date.UTC(2020, 2, 5); day <= Date.UTC(2040, 5, 20); day += 24 * HOUR_MS) {
    const today = new Date(day).toISOString().slice(0, 10);
    const gone = surplus([...kept, today], today);
    kept = [...kept, today].filter((each) => !gone.includes(each));
  }
  expect(kept.slice(0, 3)).toEqual(['2020-03-05', '2021-01-01', '2022-01-01']);
  expect(kept.slice(19, 22)).toEqual(['2039-01-01', '2039-07-01', '2039-08-01']);
  expect(kept.slice(-15, -13)).toEqual(['2040-06-01', '2040-06-07']);
  expect(kept).toHaveLength(20 + 12 + 14);
});

it('lets no backup from the future crowd out those of the present', () => {
  const future = Array.from({ length: 20 }, (_, day) => `2099-01-${day + 10}`);
  expect(surplus(['2030-06-01', '2030-06-02', ...future], '2030-06-02')).toEqual([]);
});

it.each(KINDS)('backs up %s once a day, and prunes only its own files', async (kind) => {
  const { database, folder } = await folderAtNoon(kind);
  const daily = (day) => `daily-2030-06-${String(day).padStart(2, '0')}.jsonl`;
  const earlier = Array.from({ length: 19 }, (_, index) => daily(index + 1));
  mkdirSync(folder, { recursive: true });
  for (const name of [...earlier, 'mine.jsonl', `${daily(3)}.ab.partial`]) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 0, 0);
  }
  const stop = keepHouseIn(database);
  await vi.waitFor(() => expect(readdirSync(folder)).toContain(daily(20)), 20_000);
  vi.advanceTimersByTime(24 * HOUR_MS);
  await stop();
  const kept = [daily(1), ...earlier.slice(7), daily(20), daily(21), 'mine.jsonl'];
  expect(readdirSync(folder).sort()).toEqual(kept);
  expect(readFileSync(join(folder, daily(21)), 'utf8')).toContain('Torsdag');
});

it('logs a backup that fails, and tries again in an hour', async () => {
  const { database, folder } = await folderAtNoon();
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
  writeFileSync(folder, 'not a folder');
  const stop = keepHouseIn(database);
  await vi.waitFor(() => expect(logged.mock.calls.join()).toContain('backup failed'), 20_000);
  rmSync(folder);
  vi.advanceTimersByTime(HOUR_MS);
  await stop();
  expect(readdirSync(folder)).toEqual(['daily-2030-06-20.jsonl']);
});

it('neither backs up nor prunes when the database holds nothing', async () => {
  const location = await newLocation('SQLite');
  const { database } = await serving(location);
  const folder = backupFolderOf(location);
  const earlier = Array.from({ length: 19 }, (_, index) => `daily-2020-06-${index + 10}.jsonl`);
  mkdirSync(folder);
  for (const name of earlier) writeFileSync(join(folder, name), '');
  await keepHouseIn(database)();
  expect(readdirSync(folder).sort()).toEqual(earlier);
});

it('says so when a backup holds a damaged row', async () => {
  const { database, club } = await folderAtNoon();
  await club.add(won('2020-02-02', 'A'));
  await database.write((db) => db.updateTable('entries').set({ result: '{"date' }).execute());
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
  await keepHouseIn(database)();
  expect(logged.mock.calls.join()).toContain('"Torsdag", result 1 of 2020-02-02 cannot be read');
});

it.each(KINDS)(
  'lets a deleted club on %s come back for 30 days, and then ends it',
  async (kind) => {
    const { database, club } = await folderAtNoon(kind);
    await club.add(won('2020-02-02', 'A'));
    const setDeleted = (deleted) => club.ask('/deletion', { deleted });
    const { restorableUntil } = (await setDeleted(true)).reply;
    expect(Date.parse(restorableUntil) - Date.now()).toBe(30 * 24 * HOUR_MS);

    vi.setSystemTime(Date.parse(restorableUntil) - 1);
    await keepHouseIn(database)();
    expect((await setDeleted(true)).reply).toEqual({ restorableUntil });
    expect((await setDeleted(false)).reply).toEqual({ restorableUntil: null });
    expect(await club.winners()).toEqual(['A']);

    vi.setSystemTime(Date.parse((await setDeleted(true)).reply.restorableUntil));
    expect((await setDeleted(false)).outcome).toBe('404 no-club');
    await keepHouseIn(database)();
    expect(await database.read(holdsData)).toBe(false);
  },
);
