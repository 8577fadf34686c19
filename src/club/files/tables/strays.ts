// Judges the rows of a table that have no date: a remark is skipped, and a likely result refused.
import { nameKey } from '../../../input/names.ts';
import type { FoundResult, Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { isSentence, splitNames, withoutBrackets } from '../common/name-cells.ts';
import { DATE_FRAGMENT, hasDate } from '../common/written-dates.ts';
import { headingOf, mayBeName, totalOf } from '../lists/headings.ts';
import { BROKEN_DATE, DITTO, isCaption, isDivider, isSumRow } from '../lists/prose.ts';
import { yearHeadedBy } from '../lists/years.ts';
import { isMark } from '../roles/numbers.ts';
import { cellAt, type Layout, scorePlaces } from './layout.ts';

export interface StrayRow {
  readonly row: Row;
  readonly layout: Layout;
}

/** True of "Opdateret 12-01-2025", but not of "28-03-2004 Bo rettet". */
function isNotice(row: Row, known: ReadonlySet<string>): boolean {
  const text = withoutBrackets(row.text);
  const words = text.split(/[^\p{L}]+/u, 50);
  const isAfterDate = /^\s*\d/.test(text);
  return isCaption(text) && !(isAfterDate && words.some((word) => known.has(nameKey(word))));
}

export function judgeStrays(
  strays: readonly StrayRow[],
  drafts: readonly FoundResult[],
  findings: Findings,
): void {
  if (strays.length === 0) return;
  const known = new Set([...new Set(drafts.flatMap(({ winners }) => winners))].map(nameKey));
  const lastLine = drafts.at(-1)?.row.line ?? Number.POSITIVE_INFINITY;
  let skipped: Row | null = null;
  for (const { row, layout } of strays) {
    const written = cellAt(row, layout.date ?? layout.year);
    const winners = layout.winners
      .flatMap((place) => splitNames(cellAt(row, place)))
      .filter((name) => mayBeName(name) || !headingOf(name).role);
    const scores = layout.seats.flatMap(scorePlaces).map((place) => cellAt(row, place));
    const hasTotals = scores.some((cell) => totalOf(cell) !== null || isMark(cell));
    const isBelow = row.line > lastLine;
    const isFootnote = isBelow && written !== '' && !/\d/.test(written) && !DITTO.test(written);
    const continuesList = (name: string): boolean =>
      row.line === lastLine + 1 &&
      /^\p{L}/u.test(name) &&
      !isSentence(name) &&
      !isCaption(row.text);
    const hasWinner = winners.some(
      (name) => !isFootnote || known.has(nameKey(name)) || continuesList(name),
    );
    const beginsLikeDate =
      DATE_FRAGMENT.test(written) || BROKEN_DATE.test(written) || DITTO.test(written);
    const isDated = hasDate(row.text);
    const isRemark =
      isSumRow(row) ||
      (isDated && isNotice(row, known) && !winners.some((name) => known.has(nameKey(name)))) ||
      (!isDated && !hasTotals && isDivider(row)) ||
      (yearHeadedBy(row) !== null && !/^\s*\d{4}\s+\p{L}/u.test(row.text));
    if (!isRemark && (hasWinner || hasTotals || isDated || beginsLikeDate)) {
      findings.object(written ? 'unreadable-date' : 'missing-date', row, written);
    } else if (row !== skipped) {
      findings.assume(isDated ? 'dated-lines-skipped' : 'lines-skipped', row.cells.join(' '));
      skipped = row;
    }
  }
}
