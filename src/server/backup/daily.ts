import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Day, localDay } from '../../club/day.ts';
import { backupFolderOf, connect, type DatabaseLocation, using } from '../db/connect.ts';
import { surplus } from './prune.ts';
import { holdsData, logFailedBackup, saveBackup } from './save.ts';

const HOUR_MS = 3_600_000;
const DAILY_NAME = /^daily-(\d{4}-\d\d-\d\d)\.jsonl$/;
/** What a server leaves when it is killed in the middle of a backup. */
const PARTIAL_NAME = /^(daily|before)-.*\.partial$/;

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

async function backUpIfDue(location: DatabaseLocation): Promise<void> {
  const folder = backupFolderOf(location);
  const today = localDay(new Date());
  const path = dailyPath(folder, today);
  if (existsSync(path)) return;
  // On a connection of its own, so that no request waits for it.
  const saved = await using(await connect(location, 'ro'), (engine) =>
    engine.read(async (db) => {
      // Backups of a database that has lost everything must not push out the good ones.
      if (!(await holdsData(db))) return false;
      await saveBackup(db, path, { makeFolder: true });
      return true;
    }),
  );
  if (saved) await prune(folder, today);
}

/** Looks now and every hour, so a failure is tried again. Returns the way to stop it. */
export function keepDailyBackups(location: DatabaseLocation): () => Promise<void> {
  let latest = Promise.resolve();
  function look(): void {
    latest = latest.then(() => backUpIfDue(location)).catch(logFailedBackup);
  }
  look();
  const timer = setInterval(look, HOUR_MS);
  return () => {
    clearInterval(timer);
    return latest;
  };
}
