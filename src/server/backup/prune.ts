import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Day } from '../../club/day.ts';
import { log, stamp } from '../common/log.ts';

const DAYS_KEPT = 14;
const MONTHS_KEPT = 12;
const SAFETY_COPIES_KEPT = 10;
const SAFETY_COPY_NAME = /^before-(?:upgrade|restore)-(\d{4}-[\dT.-]+Z)\.jsonl$/;

function firstOfEach(days: readonly Day[], prefixLength: number): Day[] {
  return days.filter((day, index) => !days[index - 1]?.startsWith(day.slice(0, prefixLength)));
}

/**
 * Which daily backups may go. The rule counts backups and not their age, so that neither years on
 * a shelf nor a wrong clock can empty the folder.
 */
export function surplus(days: readonly Day[], today: Day): Day[] {
  const past = days.filter((day) => day <= today).sort();
  const kept = new Set([
    ...past.slice(-DAYS_KEPT),
    ...firstOfEach(past, 'YYYY-MM'.length).slice(-MONTHS_KEPT),
    ...firstOfEach(past, 'YYYY'.length),
  ]);
  return past.filter((day) => !kept.has(day));
}

function stampIn(name: string): string {
  return SAFETY_COPY_NAME.exec(name)?.[1] ?? '';
}

/** Keeps the latest backups from before an upgrade or a restore. A failure is only logged. */
export async function pruneSafetyCopies(folder: string): Promise<void> {
  const now = stamp(new Date());
  try {
    const past = (await readdir(folder))
      .filter((name) => stampIn(name) !== '' && stampIn(name) <= now)
      .sort((a, b) => stampIn(a).localeCompare(stampIn(b)));
    for (const name of past.slice(0, -SAFETY_COPIES_KEPT)) await rm(join(folder, name));
  } catch (error) {
    log.error(`Cannot prune the backups in ${folder}: ${(error as Error).message}`);
  }
}
