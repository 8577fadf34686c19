// What a server does every hour, with nobody asking.

import { type Day, localDay } from '../../club/day.ts';
import { HOUR_MS } from '../../input/time.ts';
import { backUpForTheDay, isBackupDue } from '../backup/daily.ts';
import { discard, settle } from '../clubs/staging.ts';
import { PAD_KEPT_MS } from '../common/limits.ts';
import { log, logFault } from '../common/log.ts';
import type { Database } from '../storage/database.ts';
import { SERVER } from '../work/fair-queue.ts';
import type { ServerJob } from '../work/job.ts';
import type { JobRunner } from '../work/job-runner.ts';
import { damageInClubs } from './check.ts';
import { purgeClubs } from './deleting.ts';

export const DAILY_BACKUP: ServerJob<Day, void> = {
  name: 'make the daily backup',
  mostMs: 6 * HOUR_MS,
  async run(database, today) {
    await backUpForTheDay(database, today);
    const [first, ...more] = await damageInClubs(database);
    if (!first) return;
    const others = more.length > 0 ? `, and ${more.length} more rows are damaged` : '';
    const damage = `in the club ${JSON.stringify(first.name)}, ${first.fault}${others}`;
    log.error(`Today's backup holds damage: ${damage}. Run "stikk check"`);
  },
};

/** What a server leaves when it is killed in the middle of a change, and old score pads. */
async function tidy(database: Database): Promise<void> {
  const ago = (milliseconds: number): string => new Date(Date.now() - milliseconds).toISOString();
  await purgeClubs(database);
  const { settling, abandoned } = await database.read(async (db) => ({
    settling: await db.selectFrom('clubs').select('id').where('settling', 'is not', null).execute(),
    abandoned: await db
      .selectFrom('staged')
      .select(['club', 'attempt'])
      .distinct()
      .where('made_at', '<', ago(HOUR_MS))
      .execute(),
  }));
  for (const { id } of settling) await settle(database, id);
  for (const attempt of abandoned) await discard(database, attempt);
  await database.write((db) =>
    db.deleteFrom('live_pads').where('changed_at', '<', ago(PAD_KEPT_MS)).execute(),
  );
}

/** Looks now and every hour, so a failure is tried again. Returns the way to stop it. */
export function keepHouse(database: Database, jobs: JobRunner): () => Promise<void> {
  async function backUpIfDue(): Promise<void> {
    const today = localDay(new Date());
    if (await isBackupDue(database, today)) await jobs.runHeavy(DAILY_BACKUP, today, SERVER);
  }

  let latest = Promise.resolve();
  function look(): void {
    latest = latest
      .then(backUpIfDue)
      .catch(({ message }: Error) => log.error(`The automatic backup failed. ${message}`))
      .then(() => tidy(database))
      .catch(logFault);
  }
  look();
  const timer = setInterval(look, HOUR_MS);
  return () => {
    clearInterval(timer);
    return latest;
  };
}
