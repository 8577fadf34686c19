// Years that stand apart from their dates: in a heading, a column or the name of a sheet.
import type { Row } from '../common/draft.ts';
import { hasDate, type WrittenDate, wholeDate } from '../common/written-dates.ts';
import { totalOf } from './headings.ts';

export interface WrittenYear {
  readonly year: number;
  /** True of 2004/05, which runs from July to June. */
  readonly isSeason?: boolean;
}

const YEAR = /(?<![\d.,])(19\d\d|2[01]\d\d)(?: ?[-/–] ?(\d{4}|\d\d))?(?!\d)/;
const NOT_A_PERIOD =
  /©|copyright|since|siden|founded|stiftet|etabler|grund?n?lagt|updated|opp?dater|printed/i;
/** As in "12. sesong" and "25 års jubilæum". */
const COUNTED_YEARS =
  /(?<![\d/–-])\d\d?(?:\.|st|nd|rd|th)?[ -]?(?:sesong|sæson|season|år|year|anniversary)/i;
const LONGEST_TITLE = 60;
const FIRST_MONTH_OF_SEASON = 7;

/** The one year or season that a short text names. */
export function yearIn(text: string): WrittenYear | null {
  if (text.length > LONGEST_TITLE) return null;
  const title = text.replace(COUNTED_YEARS, '');
  const found = YEAR.exec(title);
  if (!found || /\d/.test(title.replace(found[0], '')) || NOT_A_PERIOD.test(title)) return null;
  const year = Number(found[1]);
  if (!found[2]) return { year };
  return Number(found[2]) % 100 === (year + 1) % 100 ? { year, isSeason: true } : null;
}

/** For a cell that holds a year and nothing else. */
export function wholeYear(cell: string): WrittenYear | null {
  // A spreadsheet may have written it as any other number: 1997.0 or 1.997.
  const text = String(totalOf(cell) ?? cell);
  return /\p{L}/u.test(text) ? null : yearIn(text);
}

export function yearHeadedBy({ cells }: Row): WrittenYear | null {
  const [title, other] = cells.filter((cell) => cell !== '');
  return title && !other ? yearIn(title) : null;
}

export function yearAlone({ year }: WrittenYear): WrittenDate {
  return { text: String(year), year, month: 1, day: 1, isYearOnly: true };
}

/** Reads a day and a month, such as 14/3 or 14. marts, as a date of the given year. */
export function dateWithin(cell: string, { year, isSeason }: WrittenYear): WrittenDate | null {
  const date = hasDate(cell) ? null : wholeDate(`${cell} ${year}`);
  if (!date || date.year !== year) return null;
  const month = date.month > 12 ? date.day : date.month;
  return isSeason && month < FIRST_MONTH_OF_SEASON ? wholeDate(`${cell} ${year + 1}`) : date;
}

export function lacksYear(cell: string): boolean {
  const date = /\d/.test(cell) ? dateWithin(cell, { year: 2000 }) : null;
  if (!date) return false;
  // 67.0 is a total.
  const least = Math.min(date.day, date.month);
  return least >= 1 && least <= 12 && Math.max(date.day, date.month) <= 31;
}
