// Writes out the dates of a plain list that lean on the lines above.
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { hasDate, MONTH, splitAtDates, wholeDate } from '../common/written-dates.ts';
import { DITTO, isCaption, isDivider, isSumRow } from './prose.ts';
import { dateWithin, type WrittenYear, yearHeadedBy } from './years.ts';

const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const FORMS = [
  String.raw`\d{1,2}[-./]\d{1,2}\.?`,
  String.raw`${DAY}\.? ?(?:of )?${MONTH}\.?`,
  String.raw`${MONTH}\.? ${DAY}(?![-./]\d|\.? ?${MONTH}(?!\p{L}))`,
];
const DAY_AND_MONTH = new RegExp(
  String.raw`(?<![\p{L}\d./-])(?:${FORMS.join('|')})(?![\p{L}\d]|[-./]\d)`,
  'giu',
);

/** True of "14. marts Bo". */
export function hasShortDate({ text }: Row): boolean {
  const rest = text.replace(DAY_AND_MONTH, '');
  return rest !== text && /\p{L}/u.test(rest) && !hasDate(text);
}

function withYear(row: Row, year: WrittenYear): Row {
  const complete = (short: string): string => dateWithin(short, year)?.text ?? short;
  return { ...row, cells: row.cells.map((cell) => cell.replace(DAY_AND_MONTH, complete)) };
}

/** Null unless the row has a ditto mark or an empty cell where the row above has its date. */
function withDateAbove(row: Row, above: Row): Row | null {
  if (row.line !== above.line + 1 || isSumRow(row) || isDivider(row)) return null;
  if (isCaption(row.text)) return null;
  const place = above.cells.findIndex((cell) => hasDate(cell) || wholeDate(cell));
  const cell = row.cells[place]?.trim();
  if (cell === undefined || (cell !== '' && !DITTO.test(cell))) return null;
  const dates = [...splitAtDates(above.cells[place] ?? '')].filter((it) => typeof it !== 'string');
  const date = dates.at(-1)?.text ?? above.cells[place];
  return { ...row, cells: row.cells.with(place, `${date} ${cell.replace(DITTO, '')}`.trim()) };
}

export function withFullDates(
  rows: readonly Row[],
  firstYear: WrittenYear | null,
  findings: Findings,
): Row[] {
  const dated = rows.map(({ text }) => hasDate(text));
  const hasFullDates = dated.filter(Boolean).length > 1;
  const full: Row[] = [];
  let year = firstYear;
  let heading: Row | null = null;
  for (const [place, row] of rows.entries()) {
    const above = full.at(-1);
    if (dated[place]) {
      full.push(row);
    } else if (year && (!hasFullDates || /^\s*\d/.test(row.text)) && hasShortDate(row)) {
      if (above === heading) full.pop();
      full.push(withYear(row, year));
      findings.assume('year-from-above', `${row.text.trim()} → ${year.year}`);
    } else {
      const headed = yearHeadedBy(row);
      const repeated = above && !headed ? withDateAbove(row, above) : null;
      if (headed) [year, heading] = [headed, row];
      if (repeated) findings.assume('date-from-above', row.text);
      full.push(repeated ?? row);
    }
  }
  return full;
}
