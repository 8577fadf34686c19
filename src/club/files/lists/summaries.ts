// Leaves out tables of standings, whose rows have a name and often a date but are not matches.
import type { Row } from '../draft.ts';
import type { Findings } from '../findings.ts';
import { FILE_LIMITS } from '../limits.ts';
import { hasDate } from '../written-dates.ts';
import { countsWins, headingOf } from './headings.ts';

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
  for (const row of rows) {
    if (summary && belongsTo(summary, row)) continue;
    summary = summaryUnder(row);
    if (summary) findings.assume('summaries-skipped', row.cells.join(' '));
    else kept.push(row);
  }
  return kept;
}
