// Settles what the written dates of a file mean, and the order of its results.
import { type Day, FIRST_YEAR, LAST_YEAR, makeDay, yearOf } from '../day.ts';
import type { MatchResult } from '../result.ts';
import type { FoundResult } from './common/draft.ts';
import type { Findings } from './common/findings.ts';
import type { WrittenDate } from './common/written-dates.ts';

export interface Listed {
  readonly result: MatchResult;
  /** Which of the lists that stand side by side it belongs to. */
  readonly list: number;
}

function stepsIn(listed: readonly Listed[]): { forward: number; back: number } {
  const steps = { forward: 0, back: 0 };
  for (const [place, { result }] of listed.entries()) {
    const previous = listed[place - 1]?.result.date ?? result.date;
    if (previous < result.date) steps.forward++;
    if (previous > result.date) steps.back++;
  }
  return steps;
}

function disorderOf(listed: readonly Listed[]): number {
  const { forward, back } = stepsIn(listed);
  return Math.min(forward, back);
}

/** A sheet's results in the order they were played, as far as its own order tells. */
export function inPlayingOrder(across: readonly Listed[], findings: Findings): MatchResult[] {
  const down = across.toSorted((a, b) => a.list - b.list);
  const runsDown = disorderOf(down) < disorderOf(across);
  const listed = runsDown ? down : across;
  const results = listed.map(({ result }) => result);
  const { forward, back } = stepsIn(listed);
  if (runsDown) findings.assume('down-the-columns');
  if (back <= forward) return results;
  findings.assume('reversed');
  return results.reverse();
}

function showsDayFirst({ date }: FoundResult): boolean {
  return Boolean(date.mayBeSwapped) && date.day > 12 && date.day <= 31 && date.month <= 12;
}

function showsMonthFirst({ date }: FoundResult): boolean {
  return Boolean(date.mayBeSwapped) && date.month > 12 && date.month <= 31 && date.day <= 12;
}

function latestYear({ year, month, day }: WrittenDate, today: Day): number {
  const thisYear = yearOf(today);
  const candidate = thisYear - (thisYear % 100) + year;
  const isAhead = candidate * 10_000 + month * 100 + day > Number(today.replaceAll('-', ''));
  return isAhead ? candidate - 100 : candidate;
}

/** Returns the reader of each draft's day. It reports those that it gives no day. */
export function calendarFor(
  drafts: readonly FoundResult[],
  today: Day,
  findings: Findings,
): (draft: FoundResult) => Day | null {
  const dayFirst = drafts.filter(showsDayFirst);
  const monthFirst = drafts.filter(showsMonthFirst);
  const isMonthFirst = monthFirst.length > dayFirst.length;
  const [proof] = isMonthFirst ? monthFirst : dayFirst;
  const contradicts = isMonthFirst ? showsDayFirst : showsMonthFirst;
  if (isMonthFirst) findings.assume('month-first', proof?.date.text);

  return (draft) => {
    const { date: written, row } = draft;
    if (contradicts(draft)) {
      findings.object('mixed-date-orders', row, proof?.date.text);
      return null;
    }
    const isSwapped = isMonthFirst && written.mayBeSwapped;
    const date = isSwapped ? { ...written, month: written.day, day: written.month } : written;
    const year = date.hasShortYear ? latestYear(date, today) : date.year;
    const day = makeDay(year, date.month, date.day);
    if (!day) {
      const isYearAtFault = year < FIRST_YEAR || year > LAST_YEAR;
      findings.object(isYearAtFault ? 'impossible-year' : 'impossible-date', row, date.text);
      return null;
    }
    if (!proof && date.mayBeSwapped && date.day !== date.month) {
      findings.assume('day-first', date.text);
    }
    if (date.hasShortYear) findings.assume('two-digit-years', `${date.text} → ${yearOf(day)}`);
    if (date.isYearOnly) findings.assume('year-only', date.text);
    if (date.isSerial) findings.assume('serial-dates', `${date.text} → ${day}`);
    if (day > today) findings.assume('future-dates', date.text);
    return day;
  };
}
