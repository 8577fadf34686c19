import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Day } from '../../club/day.ts';
import { HOUR_MS } from '../../input/time.ts';
import { backupFolderOf, type DatabaseLocation } from '../db/connect.ts';
import type { Engine } from '../db/engine.ts';
import { surplus } from './prune.ts';
import { holdsData, saveBackup } from './save.ts';

const DAILY_NAME = /^daily-(\d{4}-\d\d-\d\d)\.jsonl$/;
/** What a server leaves when it is killed in the middle of a backup. */
const PARTIAL_NAME = /^(daily|before)-.*\.partial$/;

interface BackedUp extends Pick<Engine, 'read'> {
  readonly location: DatabaseLocation;
}

function dailyPath(folder: string, day: Day): string {
  return join(folder, `daily-${day}.jsonl`);
}

async function prune(folder: string, today: Day): Promise<void> {
  const names = await readdir(folder);
  const days = names.flatMap((name) => DAILY_NAME.exec(name)?.[1] ?? []);
  for (const day of surplus(days, today)) await rm(dailyPath(folder, day));
  for (const name of names.filter((each) => PARTIAL_NAME.test(each))) {
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > HOUR_MS) await rm(path);
  }
}

export async function isBackupDue({ location, read }: BackedUp, today: Day): Promise<boolean> {
  // Backups of a database that has lost everything must not push out the good ones.
  return !existsSync(dailyPath(backupFolderOf(location), today)) && read(holdsData);
}

export async function backUpForTheDay({ location, read }: BackedUp, today: Day): Promise<void> {
  const folder = backupFolderOf(location);
  await read((db) => saveBackup(db, dailyPath(folder, today), { makeFolder: true }));
  await prune(folder, today);
}

export async function latestBackup(folder: string): Promise<{ file: string; made: string } | null> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.jsonl'));
  const backups = names.map(async (name) => {
    const file = join(folder, name);
    return { file, made: (await stat(file)).mtime.toISOString() };
  });
  return (
    (await Promise.all(backups)).sort((one, other) => other.made.localeCompare(one.made))[0] ?? null
  );
}
