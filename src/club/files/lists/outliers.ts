// Judges dated lines that were not read as results: a title is skipped, a likely result refused.
import { nameKey } from '../../names.ts';
import type { Draft } from '../draft.ts';
import type { Findings } from '../findings.ts';
import type { WrittenDate } from '../written-dates.ts';
import type { Line } from './pairs.ts';
import { isCaption } from './prose.ts';
import { winnersOf } from './winners.ts';

const INITIALS = /^\p{Lu}{2,4}(?!\p{L})/u;

/** Good enough to compare by, before the file's dates are settled. */
function rankOf({ year, month, day, hasShortYear }: WrittenDate): number {
  const century = year < 50 ? 2000 : 1900;
  return (hasShortYear ? century + year : year) * 10_000 + month * 100 + day;
}

function couldOpen(date: WrittenDate, first: Draft, last: Draft): boolean {
  const isNewestFirst = rankOf(first.date) > rankOf(last.date);
  return isNewestFirst ? rankOf(date) >= rankOf(first.date) : rankOf(date) <= rankOf(first.date);
}

function mayBeResult(line: Line, drafts: readonly Draft[], known: ReadonlySet<string>): boolean {
  const { row, dates, gaps, hasLeadingName } = line;
  const [first, last, date] = [drafts[0], drafts.at(-1), dates[0]];
  const text = (hasLeadingName ? gaps[0] : gaps[1])?.find((gap) => /\p{L}/u.test(gap));
  if (!text || !date) return false;
  if (hasLeadingName) return winnersOf(text).names.some((name) => known.has(nameKey(name)));
  const words = nameKey(text).split(/[ ,:]+/, 5);
  if (words.some((_, at) => known.has(words.slice(0, at + 1).join(' ')))) return true;
  if (!first || !last) return !isCaption(text);
  const isAbove = row.line < first.row.line;
  if (!isAbove && row.line < last.row.line) return true;
  if (isCaption(text) && !INITIALS.test(text)) return false;
  return !isAbove || couldOpen(date, first, last);
}

export function judgeOutliers(
  lines: readonly Line[],
  drafts: readonly Draft[],
  findings: Findings,
): void {
  if (lines.length === 0) return;
  const names = new Set(drafts.flatMap(({ players, winners }) => players ?? winners));
  const known = new Set([...names].map(nameKey));
  for (const line of lines) {
    if (mayBeResult(line, drafts, known)) findings.object('title-or-result', line.row);
    else findings.assume('dated-lines-skipped', line.row.text);
  }
}
