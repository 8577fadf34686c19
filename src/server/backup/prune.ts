import type { Day } from '../../club/day.ts';

const DAYS_KEPT = 14;
const MONTHS_KEPT = 12;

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
