// The second process. It does the jobs that it is sent, and ends with the server.
import { ARRIVAL } from './clubs/arrival.ts';
import { CHANGE, HISTORY } from './clubs/changes.ts';
import { PUBLIC_PAGE } from './clubs/page-route.ts';
import { READ_CLUB, READ_LEDGER } from './clubs/reading.ts';
import { log } from './common/log.ts';
import { DAILY_BACKUP } from './operator/housekeeping.ts';
import { type Database, joinDatabase } from './storage/database.ts';
import { FILE_RESULT, NAMES_AT_TABLE, TIE_TO_CLUB } from './tables/club-tie.ts';
import {
  type JobAnswer,
  type JobMessage,
  type JobOutcome,
  type ServerJob,
  sendable,
} from './work/job.ts';

const JOBS: readonly ServerJob<never, unknown>[] = [
  ARRIVAL,
  CHANGE,
  DAILY_BACKUP,
  FILE_RESULT,
  HISTORY,
  NAMES_AT_TABLE,
  PUBLIC_PAGE,
  READ_CLUB,
  READ_LEDGER,
  TIE_TO_CLUB,
];

let database: Database | undefined;

async function carryOut({ location, logLevel, job, input }: JobMessage): Promise<JobOutcome> {
  try {
    log.level = logLevel;
    database ??= await joinDatabase(location);
    const found = JOBS.find(({ name }) => name === job);
    if (!found) throw new Error(`There is no job "${job}"`);
    return { output: await found.run(database, input as never) };
  } catch (error) {
    return { error: sendable(error as Error) };
  }
}

process.on('message', async (message: JobMessage) => {
  const answer: JobAnswer = { ...(await carryOut(message)), heldBytes: process.memoryUsage.rss() };
  if (process.connected) process.send?.(answer);
});
process.on('disconnect', () => process.exit());
// Ctrl-C and a service manager reach this process too, but the server says when it is to stop.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
