// Divides a sheet at its rows of headings, and reads each part in the way that suits it.
import { LIMITS } from '../../result.ts';
import type { FoundResult, Row, Sheet } from '../common/draft.ts';
import { FILE_LIMITS, type Findings, refuseFile } from '../common/findings.ts';
import { hasDate, wholeDate } from '../common/written-dates.ts';
import { readColumns } from './columns.ts';
import { type Heading, headingOf, isRunOfHeadings, totalOf } from './headings.ts';
import { readLoose } from './loose.ts';
import type { PairedLine } from './pairs.ts';
import { judgeOutliers, withoutSummaries } from './strays.ts';

interface Part {
  readonly head: Row | null;
  /** Null if the headings tell no more than the rows do by themselves. */
  readonly headings: readonly Heading[] | null;
  readonly rows: Row[];
}

function namesWinner({ role }: Heading): boolean {
  return role === 'winner' || role === 'player';
}

/** The dates below show which column is theirs, when it has no heading or a strange one. */
function withDateColumn(headings: readonly Heading[], below: Row | undefined): Heading[] | null {
  const cells = below?.cells ?? [];
  const places = cells.flatMap((cell, place) => (wholeDate(cell) ? [place] : []));
  const totals = headings.filter(
    ({ title }, place) => /\p{L}/u.test(title) && totalOf(cells[place] ?? '') !== null,
  );
  if (places.length === 0 || (totals.length < 2 && !headings.some(namesWinner))) return null;
  return headings.map((heading, place) =>
    places.includes(place) ? { ...heading, role: 'date' } : heading,
  );
}

function partFrom(row: Row, below: Row | undefined, isFirst: boolean): Part | null {
  if (row.cells.some((cell) => /^\s*\d{5}/.test(cell)) || hasDate(row.text)) return null;
  if (row.cells.length > FILE_LIMITS.columns) return null;
  const loose = { head: row, headings: null, rows: [] };
  const named = row.cells.map(headingOf);
  const titled = named.filter(({ title }) => title !== '');
  if (titled.length === 1) return isRunOfHeadings(titled[0]?.title ?? '') ? loose : null;
  const hasDateHeading = named.some(({ role }) => role === 'date');
  if (hasDateHeading && titled.length === 2 && !named.some(namesWinner)) return loose;
  if (hasDateHeading) return { head: row, headings: named, rows: [] };
  const mayBeGuessed = isFirst && (below?.cells.length ?? 0) <= FILE_LIMITS.columns;
  const headings = mayBeGuessed ? withDateColumn(named, below) : null;
  return headings && { head: row, headings, rows: [] };
}

function partsOf(rows: readonly Row[]): Part[] {
  const parts: Part[] = [{ head: null, headings: null, rows: [] }];
  for (const [place, row] of rows.entries()) {
    const part = partFrom(row, rows[place + 1], parts.length === 1);
    if (part) parts.push(part);
    else parts.at(-1)?.rows.push(row);
  }
  return parts;
}

export function readSheet({ rows, epoch }: Sheet, findings: Findings): FoundResult[] {
  const parts = partsOf(withoutSummaries(rows, findings));
  const outliers: PairedLine[] = [];
  let count = 0;
  const all = parts.flatMap((part) => {
    const { head, headings } = part;
    const drafts =
      head && headings
        ? readColumns(head, headings, part.rows, epoch, findings)
        : readLoose(part.rows, epoch, !head && parts.length > 1, outliers, findings);
    count += drafts.length;
    return count > LIMITS.results ? refuseFile('too-many-results') : drafts;
  });
  judgeOutliers(outliers, all, findings);
  return all;
}
