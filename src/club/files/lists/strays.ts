// Judges lines that were not read as results: a title or a sum is skipped, a likely result refused.

import { nameKey } from '../../../input/names.ts';
import type { FoundResult, Row } from '../common/draft.ts';
import { FILE_LIMITS, type Findings } from '../common/findings.ts';
import { hasDate, type WrittenDate } from '../common/written-dates.ts';
import { countsWins, headingOf } from './headings.ts';
import type { PairedLine } from './pairs.ts';
import { isCaption } from './prose.ts';
import { winnersOf } from './winners.ts';

const LAST_TIME = /^\s*(?:sidste?|siste?|seneste?|første|last|latest|first|most recent)(?: |$)/iu;

interface Summary {
  readonly name: number;
  /** The column of wins, or -1. */
  readonly count: number;
}

function summaryUnder({ cells, text }: Row): Summary | null {
  if (cells.length < 2 || cells.length > FILE_LIMITS.columns) return null;
  const count = cells.findIndex(countsWins);
  const hasLastTime = cells.some((cell) => LAST_TIME.test(cell) && !/nav|name/i.test(cell));
  if ((count < 0 && !hasLastTime) || hasDate(text)) return null;
  const roles = cells.map((cell) => headingOf(cell).role);
  if (roles.includes('date')) return null;
  const name = roles.findIndex((role) => role === 'player' || (role === 'winner' && hasLastTime));
  if (name >= 0) return { name, count };
  return count > 0 && hasLastTime ? { name: 0, count } : null;
}

function belongsTo({ name, count }: Summary, { cells }: Row): boolean {
  const player = cells[name] ?? '';
  if (!/\p{L}/u.test(player) || hasDate(player)) return false;
  if (count < 0) return cells.some(hasDate);
  return /^\s*\d{1,5}(?:[.,]\d+)? ?%?\s*$/.test(cells[count] ?? '');
}

export function withoutSummaries(rows: readonly Row[], findings: Findings): Row[] {
  const kept: Row[] = [];
  let summary: Summary | null = null;
  let title = '';
  for (const row of rows) {
    if (!summary || !belongsTo(summary, row)) {
      summary = summaryUnder(row);
      if (summary) title = row.cells.join(' ');
    }
    if (summary) findings.assume('summaries-skipped', title);
    else kept.push(row);
  }
  return kept;
}

const INITIALS = /^\p{Lu}{2,4}(?!\p{L})/u;

/** Good enough to compare by, before the file's dates are settled. */
export function dateRank({ year, month, day, hasShortYear }: WrittenDate): number {
  const century = year < 50 ? 2000 : 1900;
  return (hasShortYear ? century + year : year) * 10_000 + month * 100 + day;
}

function couldOpen(date: WrittenDate, first: FoundResult, last: FoundResult): boolean {
  const isNewestFirst = dateRank(first.date) > dateRank(last.date);
  return isNewestFirst
    ? dateRank(date) >= dateRank(first.date)
    : dateRank(date) <= dateRank(first.date);
}

function mayBeResult(
  line: PairedLine,
  drafts: readonly FoundResult[],
  known: ReadonlySet<string>,
): boolean {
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
  lines: readonly PairedLine[],
  drafts: readonly FoundResult[],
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
