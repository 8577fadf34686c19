/** A calendar date as `YYYY-MM-DD`. It has no time, so no time zone can shift it. */
export type Day = string;

export const FIRST_YEAR = 1900;
export const LAST_YEAR = 2199;

function pad(number: number): string {
  return String(number).padStart(2, '0');
}

/** Unchecked. `month` counts from 1. */
export function formatDay(year: number, month: number, day: number): Day {
  return `${year}-${pad(month)}-${pad(day)}`;
}

/** Null if the calendar has no such day. */
export function makeDay(year: number, month: number, day: number): Day | null {
  if (year < FIRST_YEAR || year > LAST_YEAR) return null;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? formatDay(year, month, day) : null;
}

export function isDay(text: string): boolean {
  const parts = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  return parts !== null && makeDay(Number(parts[1]), Number(parts[2]), Number(parts[3])) !== null;
}

export function yearOf(day: Day): number {
  return Number(day.slice(0, 4));
}

/** The day on the wall calendar where the program runs. */
export function localDay(moment: Date): Day {
  return formatDay(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());
}

/** Oldest first. */
export function compareDays(a: Day, b: Day): number {
  return Number(a > b) - Number(a < b);
}

export function addDays(day: Day, days: number): Day {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}
